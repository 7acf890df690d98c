// How `linear_cross_entropy` avoids holding the logits of a whole batch at once.
import { Function, type FunctionCtx, grad as gradientsOf } from '../../autograd/index.js';
import { enable_grad } from '../../autograd/modes.js';
import type { DType } from '../../core/constants.js';
import { ValueError } from '../../core/errors.js';
import type { Tensor } from '../../core/handles.js';
import { pythonText } from '../../ops/python-text.js';
import { type Args, signature } from '../../ops/signature.js';
import { checkPositive } from './checks.js';

const parse = signature(
  'LinearCrossEntropyOptions',
  `bool allow_retain_graph=false, integer? batch_chunk_size=null, str? chunking_method='auto',
   auto|accurate|compact acc_policy='auto', ScalarType? acc_dtype=null`,
);

/** Has `linear_cross_entropy` work through the batch in chunks, which takes less memory. */
export class LinearCrossEntropyOptions {
  /** Has no effect: the graph can always be retained. */
  readonly allow_retain_graph: boolean;
  /** The rows in a chunk. If `null`, `chunking_method` decides. */
  readonly batch_chunk_size: number | null;
  /** `'aspect_ratio:n'` makes a chunk's logits an nth of the input's size; `'auto'` takes n = 1. */
  readonly chunking_method: string | null;
  /** Has no effect: each chunk is computed wholly in `acc_dtype`. */
  readonly acc_policy: 'auto' | 'accurate' | 'compact';
  /** If `null`, the input's dtype, but at least float32. */
  readonly acc_dtype: DType | null;

  constructor(...args: Args<'LinearCrossEntropyOptions'>) {
    const call = 'LinearCrossEntropyOptions';
    ({
      allow_retain_graph: this.allow_retain_graph,
      batch_chunk_size: this.batch_chunk_size,
      chunking_method: this.chunking_method,
      acc_policy: this.acc_policy,
      acc_dtype: this.acc_dtype,
    } = parse(args));
    checkPositive(call, { batch_chunk_size: this.batch_chunk_size ?? 1 });
    if (!/^(auto|aspect_ratio(:[1-9]\d*)?)$/.test(this.chunking_method ?? 'auto')) {
      throw new ValueError(
        `${call}(): chunking_method must be 'auto', 'aspect_ratio' or 'aspect_ratio:n'`,
      );
    }
    if (this.acc_dtype && !this.acc_dtype.is_floating_point) {
      throw new ValueError(`${call}(): acc_dtype must be floating point`);
    }
  }

  /** The text that Python prints. */
  toString(): string {
    const show = (value: unknown): string =>
      typeof value === 'string' ? `'${value}'` : pythonText(value);
    const fields = Object.entries(this).map(([name, value]) => `${name}=${show(value)}`);
    return `LinearCrossEntropyOptions(${fields.join(', ')})`;
  }
}

export function checkChunking(call: string, options: unknown): LinearCrossEntropyOptions | null {
  if (options === null || options instanceof LinearCrossEntropyOptions) return options;
  throw new TypeError(`${call}(): options must be an nn.LinearCrossEntropyOptions`);
}

export function rowsPerChunk(
  options: LinearCrossEntropyOptions,
  input: Tensor,
  logitsPerRow: number,
): number {
  const { batch_chunk_size, chunking_method } = options;
  if (batch_chunk_size !== null) return batch_chunk_size;
  if (chunking_method === null) return input.size(0);
  const [, divisor = 1] = chunking_method.split(':');
  return Math.ceil(input.numel() / Math.max(1, logitsPerRow) / Number(divisor));
}

type Computation = (...inputs: Tensor[]) => Tensor;

/** Keeps a computation's inputs only, and runs it again for the backward pass. */
export class Recomputed extends Function {
  static forward(
    ctx: FunctionCtx<{ compute: Computation }>,
    compute: Computation,
    ...inputs: Tensor[]
  ): Tensor {
    ctx.compute = compute;
    ctx.save_for_backward(...inputs);
    return compute(...inputs);
  }

  static backward(ctx: FunctionCtx<{ compute: Computation }>, grad: Tensor): (Tensor | null)[] {
    const inputs = ctx.saved_tensors.map((x) => x.detach().requires_grad_(x.requires_grad));
    const leaves = inputs.filter((x) => x.requires_grad);
    const grads = gradientsOf(
      enable_grad(() => ctx.compute(...inputs)),
      leaves,
      grad,
    );
    return [null, ...inputs.map((x) => grads[leaves.indexOf(x)] ?? null)];
  }
}
