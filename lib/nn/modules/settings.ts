import { pythonText } from '../../ops/python-text.js';

/** `{ p: 0.5, inplace: false }` as `p=0.5, inplace=False`, leaving out what is undefined. */
export function showSettings(settings: Record<string, unknown>): string {
  return Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${pythonText(value)}`)
    .join(', ');
}
