// Which schemas become public functions and methods, and why the others do not.
import { type AtenOperator, takesNumbers, type Variant } from './aten.js';

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Python's behaviour is not the schema's, so lib/ops has its own. */
const HAND_WRITTEN = words(`
  backward einsum full is_contiguous item nonzero norm numel dim size split stride to
  requires_grad_ storage_offset
`);

/** Undocumented or thinly wrapped in Python, yet common in real programs. */
const KEPT = words(`
  celu clamp_max clamp_max_ clamp_min clamp_min_ detach index_fill index_put index_put_ index_reduce
  is_nonzero is_same_size is_signed log_softmax masked_fill masked_scatter prelu relu relu_ rsub
  scalar_tensor selu split_with_sizes unflatten zero_
`);

const UNSUPPORTED: [RegExp, string][] = [
  [
    /sparse|coalesce|indices(_copy)?$(?<!tri[lu]_indices)|^values|dense|^(smm|hspmm|sspaddmm)$/,
    'sparse tensors are not supported',
  ],
  [/quantize|^q_|^qscheme$|^int_repr$/, 'quantized tensors are not supported'],
  [/mkldnn|padded_tensor/, 'only strided tensors are supported'],
  [/^(complex|polar|chalf|i?stft|view_as_complex.*)$/, 'complex tensors are not supported'],
  [/^unsafe_|^(set_|from_file|range)$/, 'unsafe or deprecated'],
];

const BOUND_TYPE =
  /^(Tensor|Scalar|SymInt|int|float|bool|str|ScalarType|Layout|MemoryFormat|Device|Generator)\b/;

export function reasonToOmit(operator: AtenOperator, variant: Variant): string | undefined {
  const { name, overload, args, module } = operator;
  const exposure = operator[variant];
  if (name.startsWith('_')) return 'private in PyTorch';
  if (HAND_WRITTEN.has(name)) return 'written by hand in lib/ops';
  const unsupported = UNSUPPORTED.find(([pattern]) => pattern.test(name));
  if (unsupported) return unsupported[1];
  if (!exposure) return module ? `belongs to torch.${module}` : `not a ${variant}`;
  if (exposure === 'absent') return 'not callable from Python';
  if (exposure === 'wrapped' && !KEPT.has(name)) return 'Python wraps it in code of its own';
  if (exposure === 'undocumented' && !KEPT.has(name)) return 'undocumented in PyTorch';
  if (takesNumbers(operator) && overload.includes('.Scalar'))
    return 'covered by the Tensor overload';
  const unbound = args.find(({ type }) => !BOUND_TYPE.test(type));
  return unbound && `takes a ${unbound.type}`;
}
