// Max pooling returns either its values, or its values and where it found them.
import type { Tensor } from '../../core/handles.js';
import type { Args, Values } from '../../ops/signature.js';
import { named } from './aten.js';
import { checkFlag } from './checks.js';
import type { Member } from './family.js';

type Name = 'max_poolNd' | 'adaptive_max_poolNd' | 'fractional_max_poolNd';

/** The type of the `custom` parameter. */
export type IndexFlag<Indices extends boolean = boolean> = { return_indices: Indices };
export type WithIndices = [values: Tensor, indices: Tensor];
export type Pooled<Indices extends boolean> = Indices extends true ? WithIndices : Tensor;

export interface MaxPooling<N extends Name> {
  (...args: Args<N, IndexFlag<false>>): Tensor;
  (...args: Args<N, IndexFlag<true>>): WithIndices;
  (...args: Args<N, IndexFlag>): Tensor | WithIndices;
}

/** A function that keeps the indices from `pool` if its `return_indices` says so. */
export function maxPooling<N extends Name>(
  { call, parse }: Member<N>,
  pool: (options: Values<N>, wantsIndices: boolean) => Tensor | WithIndices,
): MaxPooling<N> {
  return named(call, (...args: unknown[]) => {
    const options = parse(args);
    const wantsIndices = checkFlag(call, 'return_indices', options.return_indices);
    const result = pool(options, wantsIndices);
    return Array.isArray(result) && !wantsIndices ? result[0] : result;
  }) as MaxPooling<N>;
}
