/** A pattern of the course's library, with every name that an exercise may call it by. */
export interface NamedPattern {
  readonly id: string;
  readonly name: string;
  readonly otherNames?: readonly string[];
  readonly rle: string;
}

/** Whether two names of an object agree, whatever their case and punctuation: "Long boat" and "long-boat" do. */
export function sameName(a: string | undefined, b: string): boolean {
  const plain = (name: string): string =>
    name
      .toLowerCase()
      .replace(/^the /, '')
      .replace(/[^\p{L}\p{N}]/gu, '');
  return a !== undefined && plain(a) === plain(b);
}

/** "Max (spacefiller)" is also plain "Max". */
export function namesOf({ id, name, otherNames = [] }: NamedPattern): string[] {
  return [name, id, ...otherNames, name.replace(/ \(.*\)$/, '')];
}

/** A pattern's own name goes before another's id or other name. */
export function findNamed(library: readonly NamedPattern[], wanted: string): NamedPattern | undefined {
  return (
    library.find(({ name }) => sameName(name, wanted)) ??
    library.find((pattern) => namesOf(pattern).some((name) => sameName(name, wanted)))
  );
}
