// Calls that work, for functions whose arguments must agree in ways that chance seldom finds.
// Each is the function, then its arguments.
const floats = (...shape) => `ramp([${shape}])`;
const leaf = (...shape) => `${floats(...shape)}.requires_grad_()`;
const longs = (value, ...shape) => `filled(${floats(...shape)}.long(), ${value})`;
const ints = (value, ...shape) => `filled(${floats(...shape)}.int(), ${value})`;
const F = (name) => `torch.nn.functional.${name}`;

/** A layer that runs after its tensors have been given other data. */
const tampered = (layer, ...names) =>
  `((x, ...data) => { const m = new torch.nn.${layer}; ${JSON.stringify(names)}.forEach((name, i) => (m[name].data = data[i])); return m(x); })`;
const packed = (use) =>
  `((data, sizes) => (${use})(new torch.nn.utils.rnn.PackedSequence(data, sizes)))`;

// prettier-ignore
export const EXAMPLES = [
  [F('ctc_loss'), leaf(4, 2, 3), longs(1, 2, 2), longs(4, 2), longs(2, 2), 0],
  [F('ctc_loss'), leaf(4, 2, 3), longs(1, 4), [4, 4], [2, 2], 0],
  [F('embedding_bag'), longs(1, 4), leaf(3, 2), longs(0, 2), null, 2, false, "'sum'", false, leaf(4)],
  [F('embedding_bag'), longs(1, 4), leaf(3, 2), longs(0, 2), null, 2, false, "'max'", false, null, true, 0],
  [F('embedding_bag'), longs(1, 4), leaf(3, 2), longs(0, 2), 1, 2, true, "'mean'"],
  [F('embedding'), longs(1, 4), leaf(3, 2), 0, 1, 2, true],
  [F('max_unpool1d'), leaf(1, 1, 2), longs(0, 1, 1, 2), [2], [2], [0], [4]],
  [F('max_unpool2d'), leaf(1, 1, 2, 2), longs(0, 1, 1, 2, 2), [2, 2], [2, 2], [0, 0], [4, 4]],
  [F('max_unpool3d'), leaf(1, 1, 2, 2, 2), longs(0, 1, 1, 2, 2, 2), 2, 2, 0, [4, 4, 4]],
  [F('fractional_max_pool2d'), leaf(1, 2, 5, 5), [2, 2], [3, 3], null, false, `${floats(1, 2, 2)}.div(2)`],
  [F('fractional_max_pool3d'), leaf(1, 1, 5, 5, 5), [2, 2, 2], [3, 3, 3], null, false, `${floats(1, 1, 3)}.div(2)`],
  [F('fold'), leaf(1, 4, 4), [3, 3], [2, 2], [1, 1], [0, 0], [1, 1]],
  [F('grid_sample'), leaf(1, 2, 3, 3), leaf(1, 2, 2, 2), "'bicubic'", "'reflection'", true],
  [F('grid_sample'), leaf(1, 2, 3, 3, 3), leaf(1, 2, 2, 2, 3), "'bilinear'", "'border'", true],
  [F('affine_grid'), leaf(1, 2, 3), [1, 1, 3, 3], true],
  [F('interpolate'), leaf(1, 2, 3, 3), null, [1.5, 2], "'bicubic'", false, false, true],
  [F('interpolate'), leaf(1, 2, 3, 3), [2, 5], null, "'bilinear'", false, null, true],
  [F('batch_norm'), leaf(3, 2), floats(2), floats(2), leaf(2), leaf(2), true],
  [F('instance_norm'), leaf(3, 2, 2), floats(2), floats(2), leaf(2), leaf(2), false],
  [F('group_norm'), leaf(3, 4, 2), 2, leaf(4), leaf(4)],
  [F('conv_transpose2d'), leaf(1, 2, 3, 3), leaf(2, 1, 2, 2), leaf(2), [2, 2], [1, 1], [1, 1], 2, [1, 1]],
  [F('conv3d'), leaf(1, 2, 3, 3, 3), leaf(2, 1, 2, 2, 2), leaf(2), 1, 1, 2, 2],
  [F('multi_margin_loss'), leaf(2, 3), longs(1, 2), 1, 1, floats(3)],
  [F('multilabel_margin_loss'), leaf(2, 3), longs(1, 2, 3)],
  [F('cross_entropy'), leaf(2, 3, 2, 2), longs(1, 2, 2, 2), floats(3)],
  [F('pixel_shuffle'), leaf(1, 4, 2, 2), 2],
  [F('scaled_dot_product_attention'), leaf(1, 2, 3, 4), leaf(1, 2, 3, 4), leaf(1, 2, 3, 4), floats(3, 3)],
  [tampered('LSTM(2, 2)', 'weight_ih_l0', 'weight_hh_l0', 'bias_ih_l0'), leaf(3, 1, 2), floats(8, 2), floats(8, 2), floats(8)],
  [tampered('GRU(2, 2)', 'weight_ih_l0', 'weight_hh_l0', 'bias_hh_l0'), leaf(3, 1, 2), floats(6, 2), floats(6, 2), floats(6)],
  ['((x, h, c) => new torch.nn.LSTM(2, 2)(x, [h, c]))', leaf(3, 1, 2), leaf(1, 1, 2), leaf(1, 1, 2)],
  [packed('new torch.nn.LSTM(2, 2, { bidirectional: true })'), leaf(4, 2), longs(2, 2)],
  [packed('torch.nn.utils.rnn.pad_packed_sequence'), leaf(4, 2), longs(2, 2)],
  ['((...args) => torch.nn.utils.rnn.pack_padded_sequence(...args).data)', leaf(3, 2, 2), longs(2, 2)],
  ['torch.lu_solve', leaf(2, 2), leaf(2, 2), ints(2, 2)],
  ['torch.lu_unpack', leaf(2, 2), ints(2, 2)],
  ['torch.linalg.lu_solve', leaf(2, 2), ints(2, 2), leaf(2, 2)],
  ['torch.linalg.ldl_solve', floats(2, 2), ints(2, 2), floats(2, 2)],
  ['torch.linalg.householder_product', leaf(3, 2), leaf(2)],
  ['torch.ormqr', leaf(3, 2), leaf(2), leaf(3, 3)],
  ['torch.index_add', leaf(3, 2), 0, longs(1, 2), leaf(2, 2)],
  ['torch.index_copy', leaf(3, 2), 0, longs(1, 2), leaf(2, 2)],
  ['torch.index_reduce', leaf(3, 2), 0, longs(1, 2), leaf(2, 2), "'prod'"],
  ['torch.scatter_reduce', leaf(3, 2), 0, longs(1, 2, 2), leaf(2, 2), "'amax'"],
  ['torch.as_strided_scatter', leaf(4), leaf(2), [2], [2], 1],
  ['((x, lengths) => torch.segment_reduce(x, "max", { lengths }))', leaf(4), longs(2, 2)],
  ['((x, offsets) => torch.segment_reduce(x, "sum", { offsets }))', leaf(4), longs(2, 2)],
  ['((x, lengths) => torch.segment_reduce(x, "sum", { lengths, unsafe: true }))', leaf(4), longs(2, 2)],
  ['((x, y, sorter) => torch.searchsorted(x, y, { sorter }))', floats(3), floats(2), longs(1, 3)],
  ['((x, repeats, output_size) => x.repeat_interleave(repeats, 0, { output_size }))', leaf(2), longs(2, 2), 4],
  ['((x, ...args) => torch.stft(x, ...args, true, "reflect", false, null, true))', leaf(16), 4, 2, 4, floats(4)],
  ['((x, ...args) => torch.istft(torch.view_as_complex(x), ...args))', leaf(3, 5, 2), 4, 2, 4, floats(4), true, false, true, 8],
  ['((x, ...args) => torch.fft.irfftn(torch.view_as_complex(x), ...args))', leaf(3, 3, 2), [3, 4], [0, 1]],
  ['((x, i) => torch.set_rng_state(torch.get_rng_state().index_fill_(0, i, x)))', 1, longs(9, 1)],
];
