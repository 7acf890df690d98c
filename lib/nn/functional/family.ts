// What the 1d, 2d and 3d forms of a function or a module share.
import { ValueError } from '../../core/errors.js';
import { describeValue } from '../../core/kinds.js';
import { type Parser, signature } from '../../ops/signature.js';

type Name = Parameters<typeof signature>[0];

/** The number of spatial dimensions. */
export type Dims = 1 | 2 | 3;

/** One number for every spatial dimension, or one for each. */
export type Sizes = number | readonly number[];

export interface Member<N extends Name> {
  /** Its own name, such as `conv2d`. */
  call: string;
  parse: Parser<N>;
}

export const family = {
  /** One declaration for three callables, whose names have `1d`, `2d` and `3d` in place of `Nd`. */
  signature<N extends Name>(name: N, declaration: string): Record<Dims, Member<N>> {
    const member = (dims: Dims): Member<N> => {
      const call = name.replace('Nd', `${dims}d`);
      return { call, parse: signature(call as N, declaration) };
    };
    return { 1: member(1), 2: member(2), 3: member(3) };
  },
};

/** The setting `name` as `count` items. A single one stands for all. */
export function perDimension<Item>(
  call: string,
  name: string,
  value: Item | readonly Item[],
  count: number,
): Item[] {
  const items = [value].flat() as Item[];
  if (items.length === count) return items;
  if (items.length === 1) return Array<Item>(count).fill(items[0]);
  throw new ValueError(
    `${call}(): ${name} must be one number or ${count}, not ${describeValue(value)}`,
  );
}

export const product = (sizes: readonly number[]): number => sizes.reduce((a, b) => a * b, 1);
