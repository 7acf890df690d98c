// Exchanges that every rank must call, in the same order. Each returns when its result is there.
import { native } from '../core/dispatch.js';
import type { Tensor } from '../core/handles.js';
import { type Args, signature } from '../ops/signature.js';

/** How `all_reduce` combines the ranks' values. `BAND`, `BOR` and `BXOR` are bitwise. */
export const ReduceOp = Object.freeze({
  SUM: 'SUM',
  AVG: 'AVG',
  PRODUCT: 'PRODUCT',
  MIN: 'MIN',
  MAX: 'MAX',
  BAND: 'BAND',
  BOR: 'BOR',
  BXOR: 'BXOR',
});
export type ReduceOp = keyof typeof ReduceOp;

const allReduce = native<(tensor: Tensor, op: ReduceOp) => void>(
  'typetorch::all_reduce',
  'all_reduce',
);
const parseAllReduce = signature(
  'all_reduce',
  "Tensor tensor, SUM|AVG|PRODUCT|MIN|MAX|BAND|BOR|BXOR op='SUM'",
);

/** Replaces `tensor`, on every rank, by the sum or another combination of all ranks' tensors. */
export function all_reduce(...args: Args<'all_reduce'>): void {
  const { tensor, op } = parseAllReduce(args);
  allReduce(tensor, op);
}

/** Sends many tensors in messages of about `bucketBytes`. */
export const broadcaster = (
  call: string,
): ((tensors: Tensor[], source: number, bucketBytes: number) => void) =>
  native('typetorch::broadcast', call);

const send = broadcaster('broadcast');
const parseBroadcast = signature('distributed.broadcast', 'Tensor tensor, integer src');

/** Copies rank `src`'s tensor into every other rank's. */
export function broadcast(...args: Args<'distributed.broadcast'>): void {
  const { tensor, src } = parseBroadcast(args);
  send([tensor], src, 0);
}

const allGather = native<(outputs: readonly Tensor[], tensor: Tensor) => void>(
  'typetorch::all_gather',
  'all_gather',
);
const parseAllGather = signature('all_gather', 'Tensor[] tensor_list, Tensor tensor');

/** Copies each rank's `tensor` into `tensor_list[rank]`, on every rank. All have one shape. */
export function all_gather(...args: Args<'all_gather'>): void {
  const { tensor_list, tensor } = parseAllGather(args);
  allGather(tensor_list, tensor);
}

const waitForAll = native<() => void>('typetorch::barrier', 'barrier');
const parseBarrier = signature('barrier', '');

/** Returns when every rank has called it. */
export function barrier(...args: Args<'barrier'>): void {
  parseBarrier(args);
  waitForAll();
}
