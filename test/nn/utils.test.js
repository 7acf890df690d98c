import * as torch from 'typetorch';
import { nn } from 'typetorch';
import { describe, expect, test } from 'vitest';
import { decode, recorded } from '../support/recordings.js';

const { clip_grad_norm_, deepcopy, parameters_to_vector, vector_to_parameters } = nn.utils;

describe('deepcopy', () => {
  test('a copy of any layer prints and computes as the original does', () => {
    const cases = recorded('modules').filter((recording) => 'result' in recording);
    const oneOfEach = new Map(cases.map((recording) => [recording.module, recording]));
    expect(oneOfEach.size).toBeGreaterThan(90);
    for (const [name, { args, kwargs, inputs }] of oneOfEach) {
      const layer = new nn[name](...decode(args), decode(kwargs));
      const [original, copy] = [layer, deepcopy(layer)].map((module) => {
        torch.manual_seed(0);
        const outputs = [module(...decode(inputs))].flat();
        return [String(module), outputs.map((output) => output.tolist())];
      });
      expect(copy, name).toEqual(original);
    }
  });

  test('it has weights of its own, tied as before, and draws nothing', () => {
    const net = new nn.Sequential(new nn.Linear(1, 1), new nn.Linear(1, 1)).eval();
    net.get(1).weight = nn.init.ones_(net.get(0).weight);
    const state = torch.get_rng_state();
    const copy = deepcopy(net);
    expect(torch.equal(torch.get_rng_state(), state)).toBe(true);
    nn.init.zeros_(copy.get(0).weight);
    expect([copy.get(1).weight.item(), net.get(1).weight.item(), copy.training]).toEqual([
      0,
      1,
      false,
    ]);
  });

  test('it refuses what would go on using the original', () => {
    class Arrow extends nn.Module {
      fc = new nn.Linear(1, 1);
      forward = (x) => this.fc(x);
    }
    class Private extends nn.Module {
      #scale = 2;
      forward(x) {
        return x.mul(this.#scale);
      }
    }
    expect(() => deepcopy(new Arrow())).toThrow('make it a method');
    expect(() => deepcopy(new Private())).toThrow('#private members');
  });
});

test('a vector goes back into the parameters that it came from', () => {
  const layer = new nn.Linear(2, 2);
  vector_to_parameters(torch.arange(6).float(), layer.parameters());
  expect(layer.bias.tolist()).toEqual([4, 5]);
  expect(parameters_to_vector(layer.parameters()).tolist()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(() => vector_to_parameters(torch.ones(5), layer.parameters())).toThrow('6 elements');
});

test('clipping can refuse a norm that is not finite, and takes no module', () => {
  const x = Object.assign(torch.ones(2), { grad: torch.tensor([1, Infinity]) });
  expect(() => clip_grad_norm_(x, 1, { error_if_nonfinite: true })).toThrow('non-finite');
  expect(x.grad.tolist()).toEqual([1, Infinity]);
  expect(() => clip_grad_norm_(new nn.Linear(1, 1), 1)).toThrow('net.parameters()');
});
