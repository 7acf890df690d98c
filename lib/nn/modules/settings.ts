// The text between a printed module's brackets.
import { pythonText } from '../../ops/python-text.js';

/**
 * `{ p: 0.5, inplace: false }` as `p=0.5, inplace=False`, leaving out what is undefined. The
 * `unnamed` values come first.
 */
export function showSettings(settings: object, ...unnamed: unknown[]): string {
  const named = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${pythonText(value)}`);
  return [...unnamed.map(pythonText), ...named].join(', ');
}

/** For a setting that is a float in Python, where 1 prints as `1.0`. */
export function asFloat(value: number | null): string {
  const text = pythonText(value);
  if (!/^-?\d+$/.test(text)) return text;
  return Math.abs(value!) < 1e16 ? `${text}.0` : value!.toExponential();
}

/** For a setting that Python mentions only when it, or an item of it, is not the usual value. */
export function unless<T>(usual: unknown, value: T): T | undefined {
  return [value].flat().every((item) => item === usual) ? undefined : value;
}
