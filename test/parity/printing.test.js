import { inspect } from 'node:util';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { expect, test } from 'vitest';
import { decode, recorded } from '../support/recordings.js';

const recordings = recorded('printing');
const { named } = recordings.pop();

test.each(recordings)('tensor %#', ({ tensor, texts }) => {
  for (const [options, text] of texts) {
    torch.set_printoptions({ profile: 'default' });
    torch.set_printoptions(options);
    expect(String(decode(tensor))).toBe(text);
  }
});

test('parameters, graphs, modules and optimizers', () => {
  torch.set_printoptions({ profile: 'default' });
  const [linear, x] = [new nn.Linear(2, 2), torch.ones(1, 2)];
  linear.parameters().forEach((parameter) => nn.init.ones_(parameter));
  const inner = new nn.ModuleList([new nn.Tanh(), new nn.Tanh(), new nn.Sequential(linear)]);
  const values = {
    parameter: linear.weight,
    linear: linear(x),
    unbiased: nn.functional.linear(x, linear.weight),
    scaled: linear.bias.mul(2).add(1),
    indexed: linear.weight.get(0, '1:'),
    meta: torch.empty(2, 3, { device: 'meta', dtype: torch.int64 }),
    nested: new nn.Sequential(inner, new nn.MSELoss(), new nn.Sequential()),
    optimizer: new optim.AdamW([{ params: linear.bias, lr: 1e-5 }, { params: x }]),
  };
  for (const [name, text] of Object.entries(named)) {
    expect([`${values[name]}`, inspect(values[name])]).toEqual([text, text]);
  }
});
