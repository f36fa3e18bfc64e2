/** Without the noise of binary fractions, so that 0.1 and 0.2 make 0.3. It is not rounded. */
export function tidyScore(score: number): number {
  return Number(score.toPrecision(12));
}

export function totalOf(scores: readonly number[]): number {
  return tidyScore(scores.reduce((sum, score) => sum + score, 0));
}

/**
 * Two decimal places, as gradebooks show marks. Call it once, on what is shown or written: a marking is never rounded.
 * Given what the score is out of, it never turns a near miss into full marks.
 */
export function roundScore(score: number, outOf?: number): number {
  const hundredths = Math.round(tidyScore(score * 100));
  if (outOf === undefined) return hundredths / 100;
  const [exact, full] = [tidyScore(score * 100), tidyScore(outOf * 100)];
  if (exact === full) return tidyScore(outOf);
  return (exact < full ? Math.min(hundredths, Math.ceil(full) - 1) : hundredths) / 100;
}
