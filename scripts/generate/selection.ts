// Which schemas become public functions and methods, and why the others do not.
import { type AtenOperator, publicName, takesNumbers, type Variant } from './aten.js';

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Python's behaviour is not the schema's, so lib/ops has its own. */
const HAND_WRITTEN = words(`
  atleast_1d atleast_2d atleast_3d backward block_diag broadcast_tensors cartesian_prod cdist
  chain_matmul chalf dim einsum full is_contiguous item meshgrid nonzero norm numel requires_grad_
  size split storage_offset stride tensordot to unique_consecutive
`);

/**
 * Undocumented or thinly wrapped in Python, yet found in real programs. Many other undocumented
 * operators trust their caller, and crash on sizes that do not fit.
 */
const KEPT = words(`
  adaptive_max_pool1d alpha_dropout batch_norm binomial celu clamp_max clamp_max_ clamp_min
  clamp_min_ constant_pad_nd detach dropout dropout_ embedding feature_alpha_dropout feature_dropout
  fill grid_sampler_2d grid_sampler_3d group_norm hash_tensor index_fill index_put index_put_
  index_reduce instance_norm is_nonzero is_same_size is_signed istft layer_norm log_softmax
  masked_fill masked_scatter max_pool1d max_pool2d max_pool3d
  native_group_norm native_layer_norm prelu relu relu_
  rms_norm rrelu rsub scalar_tensor selu split_with_sizes stft.center threshold unflatten zero_
`);

const UNSUPPORTED: [RegExp, string][] = [
  [
    /sparse|coalesce|^(c?(row|col)_)?(indices|values)(_copy)?$|dense|^(smm|hspmm|sspaddmm)$/,
    'sparse tensors are not supported',
  ],
  [/quantize|^q_|^qscheme$|^int_repr$/, 'quantized tensors are not supported'],
  [/mkldnn|padded_tensor/, 'only strided tensors are supported'],
  [/^(set_|from_file|range)$/, 'unsafe or deprecated'],
];

const BOUND_TYPE =
  /^(Tensor|Scalar|SymInt|int|float|bool|str|ScalarType|Layout|MemoryFormat|Device|Generator)\b/;

export function reasonToOmit(operator: AtenOperator, variant: Variant): string | undefined {
  const { name, overload, args, module } = operator;
  const exposure = operator[variant];
  if (/(^|\.)_/.test(publicName(operator))) return 'private in PyTorch';
  if (HAND_WRITTEN.has(name)) return 'written by hand in lib/ops';
  const unsupported = UNSUPPORTED.find(([pattern]) => pattern.test(name));
  if (unsupported) return unsupported[1];
  if (!exposure) return module ? `belongs to torch.${module}` : `not a ${variant}`;
  if (exposure === 'absent') return 'not callable from Python';
  const isKept = KEPT.has(name) || KEPT.has(overload);
  if (exposure === 'wrapped' && !isKept) return 'Python wraps it in code of its own';
  if (exposure === 'undocumented' && !isKept) return 'undocumented in PyTorch';
  if (takesNumbers(operator) && overload.includes('.Scalar'))
    return 'covered by the Tensor overload';
  const unbound = args.find(({ type }) => !BOUND_TYPE.test(type));
  return unbound && `takes a ${unbound.type}`;
}
