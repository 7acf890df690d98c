// What the recordings in parity/sequences.test.js cannot show.
import * as torch from 'typetorch';
import { nn } from 'typetorch';
import { expect, test } from 'vitest';

const { PackedSequence, pack_padded_sequence, pad_packed_sequence } = nn.utils.rnn;

const x = torch.ones(3, 2, 4);
const [gru, lstm, attention] = [
  new nn.GRU(4, 5),
  new nn.LSTM(4, 5),
  new nn.MultiheadAttention(4, 2),
];
const packed = (...sizes) => new PackedSequence(torch.ones(3, 4), torch.tensor(sizes).long());
const shrunk = (layer, name) =>
  Object.assign(layer, { [name]: new nn.Parameter(torch.ones(1, 1)) });

test.each([
  ['must have shape [3, 2, 4], not [3, 2, 3]', () => gru(torch.ones(3, 2, 3))],
  ['must have 2 or 3 dimensions', () => gru(torch.ones(4))],
  ['hx must have shape [1, 2, 5], not [1, 1, 5]', () => gru(x, torch.ones(1, 1, 5))],
  ['hx must be a pair [h, c]', () => lstm(x, torch.ones(1, 2, 5))],
  ['hx[1] must have shape [2, 5]', () => new nn.LSTMCell(4, 5)(x.get(0), [torch.ones(2, 5), x])],
  ['the input is torch.float64', () => lstm(x.double())],
  ['weight_hh_l0 must have shape [20, 5]', () => shrunk(new nn.LSTM(4, 5), 'weight_hh_l0')(x)],
  ['weight_ih must have shape [15, 4]', () => shrunk(new nn.GRUCell(4, 5), 'weight_ih')(x.get(0))],
  ['proj_size', () => new nn.LSTM(4, 5, { proj_size: 5 })],
  ['num_layers', () => new nn.RNN(4, 5, 0)],
  ['batch_sizes must be', () => lstm(packed(1, 2))],
  ['batch_sizes must be', () => pad_packed_sequence(packed(9, 1))],
  ['needs a length from 1', () => pack_padded_sequence(x, [4, 1])],
  ['sorted in decreasing order', () => pack_padded_sequence(x, [1, 3])],
  ['total_length is 1', () => pad_packed_sequence(packed(2, 1), { total_length: 1 })],
  ['not divisible by num_heads', () => new nn.MultiheadAttention(4, 3)],
  ['value, as [length, batch, features], must', () => attention(x, x, x.get(':2'))],
  ['attn_mask must have shape [3, 3] or [4, 3, 3]', () => attention(x, x, x, { attn_mask: x })],
  ['key_padding_mask must have shape [2, 3]', () => attention(x, x, x, torch.ones(3, 2))],
  ['must be bool or floating point', () => attention(x, x, x, torch.ones(2, 3).long())],
  ['is_causal only describes attn_mask', () => attention(x, x, x, { is_causal: true })],
  ['do not fit', () => nn.functional.scaled_dot_product_attention(x, x, x.get(':', ':1'))],
  ["must be 'relu', 'gelu'", () => new nn.TransformerEncoderLayer(4, 2, { activation: 'tanh' })],
  ['the same batch size', () => new nn.Transformer(4, 2, 1, 1, 4)(x, x.get(':', ':1'))],
])('a mistake is named: %s', (message, call) => {
  expect(call).toThrow(message);
});

test('an empty sequence is refused, and an empty batch is not', () => {
  for (const layer of [gru, lstm]) {
    expect(() => layer(torch.ones(0, 2, 4))).toThrow('sequence length');
    expect(layer(torch.ones(3, 0, 4))[0].shape).toEqual([3, 0, 5]);
  }
});

test('a recurrent layer follows its weights when they are converted, flattened or replaced', () => {
  const rnn = new nn.RNN(1, 1, { nonlinearity: 'relu', bias: false }).double();
  rnn.flatten_parameters();
  rnn.weight_ih_l0 = new nn.Parameter(torch.tensor([[2]]).double());
  rnn.weight_hh_l0 = new nn.Parameter(torch.tensor([[3]]).double());
  expect(rnn(torch.ones(3, 1).double())[0].tolist()).toEqual([[2], [8], [26]]);
});

test("an encoder stacks a layer of the user's own", () => {
  class Doubler extends nn.Module {
    forward(src) {
      return src.mul(2);
    }
  }
  expect(new nn.TransformerEncoder(new Doubler(), 3)(torch.tensor(1)).item()).toBe(8);
});
