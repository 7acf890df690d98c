// Emits docs/compatibility.md. It has a line for each name and no totals, so that changes merge.
import { digest } from './aten.js';
import { exportReader } from './exports.js';

/** Names that programs do not use: PyTorch's own plumbing, which it happens to expose. */
const PLUMBING = new RegExp(
  [
    /\.(sym_|Sym[A-Z]|Script|parse_|import_ir|has_torch_function|handle_torch_function)/,
    /\.(AggregationType|DispatchKey|Tag|DeviceType|NestedIOFunction|boolean_dispatch)$/,
    /\.(merge_type_from_type_comment|unify_type_list|factory_kwargs|compiled_with_cxx11_abi)$/,
    /\.(init_num_threads|module_load|PackedSequence_|copy_method_params|invert_permutation|lr_scheduler\.Optimizer|swa_utils\.(LRScheduler|Module|Optimizer|Tensor))$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** The first pattern that a name's whole path fits gives its note. */
const NOTES: [RegExp, string][] = [
  [/\.(from_numpy|frombuffer|asarray)$/, '`torch.tensor(typedArray)`'],
  [/\.numpy$/, '`typed_array()`'],
  [/^torch\.range$/, '`torch.arange`'],
  [/_with_indices$/, 'The plain function with `{ return_indices: true }`'],
  [/^torch\.nn\.init\./, 'Deprecated: use the name that ends in `_`'],
  [/clip_grad_norm$/, 'Deprecated: use `clip_grad_norm_`'],
  [
    /\.autograd\.(enable_grad|no_grad|inference_mode|set_grad_enabled)$/,
    'The same name in `torch`',
  ],
  [/\.(Lazy|Uninitialized)/, 'State the input size in the plain layer'],
  [/\.nn\.Buffer$/, '`register_buffer`'],
  [/\.(get|set)_default_device$/, 'Pass `{ device }`, or call `to(device)`'],
  [/\.set_default_tensor_type$/, '`torch.set_default_dtype`'],
  [/\.(LinAlgError|AcceleratorError)$/, '`torch.RuntimeError` is thrown'],
  [/DataPipe$/, '`Dataset` or `IterableDataset`'],
  [
    /[sS]parse|coalesce|dense|\.(c?(row|col)_)?(indices|values)(_copy)?$|\.(smm|hspmm|sspaddmm)$/,
    'No sparse tensors',
  ],
  [/quantize|\.q(_|u?int|scheme)|int_repr/, 'No quantized tensors'],
  [
    /^torch\.(bit|u?int\d$|float[48]_|bcomplex)|scaled_.*mm|ScalingType|SwizzleType/,
    'No such dtypes',
  ],
  [/storage|data_ptr|dlpack|share_memory|\.(is_shared|set_|from_file)$/, 'No access to raw memory'],
  [/(\.|is_)(ipu|mps|xla|xpu|mtia)$/, 'CPU and CUDA only'],
  [/Transform(edDistribution)?$|\.(biject_to|transform_to|identity_transform)$/, 'No transforms'],
];

const INTRODUCTION = `# Compatibility

The documented names of PyTorch ${digest.version.split('+')[0]} that typetorch lacks, for each namespace below.
Every other documented name in them exists. [Coming from PyTorch](coming-from-pytorch.md) tells what
JavaScript changes in those.

Whole packages that are absent include \`torch.jit\`, \`fx\`, \`export\`, \`onnx\`, \`func\`, \`sparse\`,
\`masked\`, \`nested\`, \`ao\`, \`profiler\` and \`hub\`.
`;

export function emitCompatibility(lib: string): string {
  const exportsOf = exportReader(lib);
  const sections = digest.namespaces.map(({ path, names }) => {
    const ours = exportsOf(path);
    const documented = names.filter((name) => !PLUMBING.test(`${path}.${name}`));
    const rows = documented
      .filter((name) => !ours.has(name))
      .map((name) => {
        const [, note = ''] = NOTES.find(([pattern]) => pattern.test(`${path}.${name}`)) ?? [];
        return `| \`${name}\` | ${note} |\n`;
      });
    const body =
      rows.length > 0
        ? `Of ${documented.length} names, these are missing:\n\n| Name | Instead, or why |\n| --- | --- |\n${rows.join('')}`
        : `All ${documented.length} names exist.\n`;
    return `## ${path}\n\n${body}`;
  });
  return [INTRODUCTION, ...sections].join('\n');
}
