import { native } from '../core/dispatch.js';
import { type Args, signature } from '../ops/signature.js';

const PRECISIONS = ['highest', 'high', 'medium'] as const;

const get = native<() => number>(
  'typetorch::get_float32_matmul_precision',
  'get_float32_matmul_precision',
);
const set = native<(index: number) => void>(
  'typetorch::set_float32_matmul_precision',
  'set_float32_matmul_precision',
);
const parse = signature('set_float32_matmul_precision', 'highest|high|medium precision');

/** What `set_float32_matmul_precision` set; at first `'highest'`. */
export const get_float32_matmul_precision = (): (typeof PRECISIONS)[number] => PRECISIONS[get()];

/** Lets float32 products round their inputs: to TF32 with `'high'`, or to bfloat16 with `'medium'`. */
export function set_float32_matmul_precision(...args: Args<'set_float32_matmul_precision'>): void {
  set(PRECISIONS.indexOf(parse(args).precision));
}
