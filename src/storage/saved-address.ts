/** The end of an address that opens a document of this browser's, as in `#saved=week-3`. */
export function savedAddress(id: string): string {
  return `#saved=${encodeURIComponent(id)}`;
}

/** The way back, with or without the `#`. Undefined for an address of any other sort. */
export function savedIdIn(hash: string): string | undefined {
  return new URLSearchParams(hash.replace(/^#/, '')).get('saved') ?? undefined;
}

/** Whether an address is meant as a share link, whole or not. It is here so that a page can ask without the unpacker. */
export function isShareLink(hash: string): boolean {
  return /^#v\d/.test(hash);
}
