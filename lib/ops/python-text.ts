// Numbers and values, spelled as Python spells them.

const nonFinite = (x: number): string => (Number.isNaN(x) ? 'nan' : x > 0 ? 'inf' : '-inf');
const signOf = (x: number): string => (x < 0 || Object.is(x, -0) ? '-' : '');
const twoDigitExponent = (text: string): string => text.replace(/e([+-])(\d)$/, 'e$10$2');

/** JavaScript rounds an exact half away from zero, and Python to the even digit. */
function roundHalfEven(format: (digits: number) => string, digits: number): string {
  const [mantissa, exponent] = format(100).split('e');
  const cut = mantissa.indexOf('.') + 1 + digits;
  const kept = mantissa.slice(0, cut).replace(/\.$/, '');
  const roundsDown = /^50*$/.test(mantissa.slice(cut)) && /[02468]$/.test(kept);
  return roundsDown ? kept + (exponent ? `e${exponent}` : '') : format(digits);
}

/** Python's `f'{x:.{digits}f}'`. */
export function fixed(x: number, digits: number): string {
  if (!Number.isFinite(x)) return nonFinite(x);
  const size = Math.abs(x);
  // From here on, toFixed would switch to an exponent.
  if (size >= 1e21) return `${BigInt(x)}${(0).toFixed(digits).slice(1)}`;
  return signOf(x) + roundHalfEven((count) => size.toFixed(count), digits);
}

/** Python's `f'{x:.{digits}e}'`. */
export function scientific(x: number, digits: number): string {
  if (!Number.isFinite(x)) return nonFinite(x);
  const text = roundHalfEven((count) => Math.abs(x).toExponential(count), digits);
  return signOf(x) + twoDigitExponent(text);
}

/** Python's `str`, taking a whole number for an int. */
export function pythonText(value: unknown): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (Array.isArray(value)) {
    return `(${value.map(pythonText).join(', ')}${value.length === 1 ? ',' : ''})`;
  }
  if (typeof value !== 'number') return (value as { toString(): string }).toString();
  if (!Number.isFinite(value)) return nonFinite(value);
  return twoDigitExponent(
    value !== 0 && Math.abs(value) < 1e-4 ? value.toExponential() : `${value}`,
  );
}
