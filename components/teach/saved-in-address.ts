/** The document that this tab's address names, as in `#saved=week-3`. My work links to one so. */
export function savedInAddress(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('saved') ?? undefined;
}
