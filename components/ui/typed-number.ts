export interface NumberLimits {
  min?: number;
  max?: number;
  /** Takes fractions too. */
  decimal?: boolean;
}

/** Reads a number with a decimal point or comma. Text that is not empty gives a value, or a fault that says why not. */
export function readTypedNumber(
  typed: string,
  { min = -Infinity, max = Infinity, decimal }: NumberLimits,
): { value?: number; fault?: string } {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  if (!text) return {};
  const pointed = text.replace(',', '.');
  const value = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(pointed) ? Number(pointed) : Number.NaN;
  // Each of 1,000 and 1.000 is a thousand in some countries, and one in others.
  if (/^[+-]?[1-9]\d{0,2}(,\d{3}|\.000)$/.test(text))
    return { fault: `Write ${text.replace(/[,.]/, '')} or ${value}, whichever you mean.` };
  if (!(decimal ? Number.isFinite(value) : Number.isSafeInteger(value)))
    return { fault: decimal ? 'Give a number, such as 2.5.' : 'Give a whole number.' };
  if (value < min) return { fault: `Give ${min} or more.` };
  return value > max ? { fault: `Give ${max} or less.` } : { value };
}
