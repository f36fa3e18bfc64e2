const EXCERPT_LENGTH = 70;

/** The start of a text, on one line, for a summary. */
export function excerptOf(text: string): string {
  const line = text
    .slice(0, 10 * EXCERPT_LENGTH)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH)}…` : line;
}

/** `randomUUID` is missing on a site that is served without HTTPS. */
export function newId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint).toString(36);
}
