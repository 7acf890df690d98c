// The doc comment of each generated function and method.
import { ALIASES } from './aliases.js';
import { ELEMENTWISE } from './elementwise.js';
import { FACTORIES } from './factories.js';
import { LAYERS } from './layers.js';
import { LINALG } from './linalg.js';
import { REDUCTIONS } from './reductions.js';
import { SHAPES } from './shapes.js';
import { SPECIAL } from './special.js';
import { SPECTRAL } from './spectral.js';

const TABLES = [ELEMENTWISE, FACTORIES, LAYERS, LINALG, REDUCTIONS, SHAPES, SPECIAL, SPECTRAL];
const SENTENCES = new Map(TABLES.flatMap((table) => Object.entries<string>(table)));

/** A part of a name that marks a variant, and what that adds to the plain name's sentence. */
const VARIANTS: [mark: RegExp, note: string][] = [
  [/_$/, 'This form works in place.'],
  [/_copy$/, 'This form copies, where the plain one gives a view.'],
  [/_ex$/, 'This form reports a failure in `info`, and throws only with `check_errors`.'],
  [/(?<=fft)2$/, 'This form is over two dimensions.'],
  [/(?<=fft)n$/, 'This form is over any number of dimensions, by default all.'],
  [/shifted_/, 'This form is shifted to the range from 0 to 1.'],
];

/** `name` is as under `torch`: `add_`, `linalg.norm`. */
export function describe(name: string): string {
  const sentence = SENTENCES.get(name);
  if (sentence) return sentence;
  const original = ALIASES[name];
  if (original) return `${describe(original)} Another name for \`${original}\`.`;
  const variant = VARIANTS.find(([mark]) => mark.test(name));
  if (variant) return `${describe(name.replace(variant[0], ''))} ${variant[1]}`;
  throw new Error(`${name} has no sentence in scripts/generate/descriptions`);
}
