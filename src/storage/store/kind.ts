import type { Version } from './entry.ts';

/** A sort of document: its format, and what My work needs to know of it. */
export interface Kind<Value> {
  /** Part of every key, so it never changes. */
  readonly name: string;
  readonly version: number;
  /** Checks what was stored, and migrates it if its version is older. Throws if it cannot. */
  read(data: unknown, version: number): Value;
  /** What a list shows. `summary` tells one version from another; `owner` is the student whose it is. */
  describe(value: Value, id: string): Pick<Version, 'name' | 'summary' | 'owner' | 'passing'>;
  /** Where it opens, from the site's root. */
  pathOf(id: string): string;
  /** For a kind that stands by itself and has a title. Any other is tied to something by its id, and cannot be copied. */
  renamed?(value: Value, name: string): Value;
  /** What else must differ in a duplicate. */
  copied?(value: Value): Value;
  /** For a tied kind: fills the gaps in `here` from a backup, and changes nothing that `here` has. */
  merged?(here: Value, other: Value): Value;
}

/** The value of a version whose body has been fetched. Undefined if it is damaged, or from a newer release. */
export function valueIn<Value>(kind: Kind<Value>, version: Version | undefined): Value | undefined {
  if (!version?.body || version.format > kind.version) return undefined;
  try {
    return kind.read(version.body.data, version.format);
  } catch {
    return undefined;
  }
}

export function versionOf<Value>(
  kind: Kind<Value>,
  id: string,
  value: Value,
  origin: Pick<Version, 'stamp' | 'writer' | 'savedAtMs'>,
): Version {
  const { stamp, writer, savedAtMs } = origin;
  return { stamp, writer, savedAtMs, ...kind.describe(value, id), format: kind.version, body: { data: value } };
}

/** `randomUUID` is missing on a site that is served without HTTPS. */
export function newId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint).toString(36);
}
