import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { describe, expect, test } from 'vitest';

class Net extends nn.Module {
  name = 'net';
  body = new nn.Sequential({ L1: new nn.Linear(2, 3), drop: new nn.Dropout() });
  scale = new nn.Parameter(torch.ones(3));
  notAParameter = torch.ones(1);

  constructor() {
    super();
    this.register_buffer('count', torch.tensor(0n));
    this.register_buffer('scratch', torch.zeros(1), { persistent: false });
  }

  forward(x) {
    return this.body(x).mul(this.scale);
  }
}

const names = (pairs) => pairs.map(([name]) => name);

test("fields register themselves, under Python's keys", () => {
  const net = new Net();
  expect(names(net.named_parameters())).toEqual(['scale', 'body.L1.weight', 'body.L1.bias']);
  expect(names(net.named_buffers())).toEqual(['count', 'scratch']);
  expect(names(net.named_modules())).toEqual(['', 'body', 'body.L1', 'body.drop']);
  expect(Object.keys(net.state_dict())).toEqual([
    'scale',
    'count',
    'body.L1.weight',
    'body.L1.bias',
  ]);
  expect(net.parameters({ recurse: false })).toHaveLength(1);
  expect([net instanceof Net, net.name, net(torch.ones(4, 2)).shape]).toEqual([
    true,
    'net',
    [4, 3],
  ]);
});

test('eval reaches nested containers', () => {
  const net = new nn.Sequential(new nn.Sequential(new Net()));
  new nn.ModuleDict({ list: new nn.ModuleList([net]) }).eval();
  expect(net.modules().map(({ training }) => training)).not.toContain(true);
  const x = torch.ones(50, 2);
  expect(torch.equal(net(x), net(x))).toBe(true);
  expect(torch.equal(net.train()(x), net(x))).toBe(false);
});

test('tied weights are trained once and saved twice', () => {
  const net = new nn.Sequential(new nn.Linear(2, 2, false), new nn.Linear(2, 2, false));
  net.get(1).weight = net.get(0).weight;
  for (const moved of [net.double(), net.to('meta')]) {
    expect([moved.parameters().length, Object.keys(moved.state_dict())]).toEqual([
      1,
      ['0.weight', '1.weight'],
    ]);
  }
});

test('a tied weight gets the gradients of both its uses', () => {
  const net = new nn.Sequential(new nn.Linear(1, 1, false), new nn.Linear(1, 1, false));
  net.get(1).weight = nn.init.constant_(net.get(0).weight, 3);
  net(torch.ones(1)).backward();
  expect(net.get(0).weight.grad.item()).toBe(6);
});

test('what would silently not train is an error', () => {
  class Hidden extends nn.Module {
    layers = [new nn.Linear(1, 1)];
    forward = (x) => x;
  }
  expect(() => new Hidden().parameters()).toThrow(/Hidden.layers .* nn.ModuleList/);
  expect(() => new Hidden()(torch.ones(1))).toThrow('ModuleList');
  expect(() => (new nn.Linear(1, 1).weight = torch.ones(1, 1))).toThrow('must be an nn.Parameter');
  expect(() => new nn.Module()(1)).toThrow('no forward');
});

test('to converts in place, so that an optimizer made earlier still trains', () => {
  const net = new Net();
  const optimizer = new optim.Adagrad(net.parameters());
  net(torch.ones(40, 2)).sum().backward();
  net.to(torch.float64);
  expect([net.scale.grad.dtype, net.scratch.dtype, net.count.dtype]).toEqual([
    torch.float64,
    torch.float64,
    torch.int64,
  ]);
  optimizer.step();
  expect(net.scale.ne(1).all().item()).toBe(true);
  expect(() => net.to(torch.int32)).toThrow('floating point');
});

test('to gives a memory format to the tensors that can have it', () => {
  const conv = new nn.Conv2d(2, 2, 2).to({ memory_format: torch.channels_last });
  expect([conv.weight.stride(), conv.bias.stride()]).toEqual([[8, 1, 4, 2], [1]]);
});

test('apply visits children before their parent, and may initialise them', () => {
  const net = new Net();
  const seen = [];
  const returned = net.apply((module) => {
    seen.push(module.constructor.name);
    if (module instanceof nn.Linear) nn.init.ones_(module.bias);
  });
  expect(seen).toEqual(['Linear', 'Dropout', 'Sequential', 'Net']);
  expect([returned === net, net.body.L1.bias.tolist()]).toEqual([true, [1, 1, 1]]);
});

test('members are found by their dotted names', () => {
  const net = new Net();
  expect(net.get_submodule('body.L1')).toBe(net.body.L1);
  expect(net.get_parameter('body.L1.bias')).toBe(net.body.L1.bias);
  expect(net.get_buffer('count')).toBe(net.count);
  expect(() => net.get_parameter('body.L2.bias')).toThrow("there is no submodule 'L2'");
});

test('a training step runs on another device', () => {
  const net = new Net().to('meta');
  const optimizer = new optim.Adam(net.parameters());
  net(torch.ones(4, 2, { device: 'meta' }))
    .sum()
    .backward();
  optimizer.step();
  expect(optimizer.state.get(net.scale).exp_avg.device.type).toBe('meta');
});

describe('load_state_dict', () => {
  test('copies values into the same parameters', () => {
    const [from, to] = [new Net(), new Net()];
    const { weight } = to.body.L1;
    expect(to.load_state_dict(from.state_dict())).toEqual({
      missing_keys: [],
      unexpected_keys: [],
    });
    expect(weight.tolist()).toEqual(from.body.L1.weight.tolist());
  });

  test('a wrong shape or value is refused even when not strict', () => {
    const net = new Net();
    const state = { scale: torch.zeros(3), 'body.L1.weight': torch.ones(1, 2), count: 3 };
    expect(() => net.load_state_dict(state, false)).toThrow(
      /"count" must be a Tensor.*body.L1.weight: the state dict has \[1, 2\], the model \[3, 2\]/s,
    );
    expect(net.scale.tolist()).toEqual([1, 1, 1]);
  });

  test('assign fills a model from the meta device, and keeps its weights tied', () => {
    const make = () => new nn.ModuleList([new nn.Linear(2, 2), new nn.Linear(2, 2)]);
    const [from, to] = [make(), make().to('meta')];
    to.get(1).weight = to.get(0).weight;
    to.load_state_dict(from.state_dict(), { assign: true });
    expect(to.get(0).weight).toBe(to.get(1).weight);
    expect(to.get(0).weight.tolist()).toEqual(from.get(1).weight.tolist());
    expect(to.parameters().map((p) => p.requires_grad)).toEqual([true, true, true]);
  });

  test('names every problem and changes nothing', () => {
    const net = new Net();
    const state = { scale: torch.zeros(3), extra: torch.ones(1), 'body.L1.bias': torch.ones(1) };
    expect(() => net.load_state_dict(state)).toThrow(
      /Missing.*"count", "body.L1.weight".*Unexpected.*"extra".*size mismatch for body.L1.bias/s,
    );
    expect(net.scale.tolist()).toEqual([1, 1, 1]);
    delete state['body.L1.bias'];
    expect(net.load_state_dict(state, { strict: false }).unexpected_keys).toEqual(['extra']);
    expect(net.scale.tolist()).toEqual([0, 0, 0]);
  });
});

describe('Sequential', () => {
  const [a, b] = [new nn.Tanh(), new nn.ReLU()];

  test('keeps the order that it was given', () => {
    const pairs = [
      ['1', a],
      ['0', b],
    ];
    for (const given of [pairs, new Map(pairs)]) {
      expect(names(new nn.Sequential(given).named_children())).toEqual(['1', '0']);
    }
    expect(names(new nn.Sequential({ z: a }).append(b).named_children())).toEqual(['z', '1']);
    expect(() => new nn.Sequential({ z: a, 0: b })).toThrow('reorders');
  });

  test('runs a repeated layer twice, and a replaced one in its place', () => {
    const net = new nn.Sequential({ first: a, second: a });
    const x = torch.tensor([-1, 1]);
    expect(net(x).tolist()).toEqual(x.tanh().tanh().tolist());
    net.first = b;
    expect(net(x).tolist()).toEqual(x.relu().tanh().tolist());
    expect([net.length, net.get(-1) === a, [...net].length]).toEqual([2, true, 2]);
  });

  test('refuses what is no module, and names that are taken', () => {
    expect(() => new nn.Sequential(a, torch.relu)).toThrow('expected a Module');
    expect(() => new nn.Sequential({ train: a })).toThrow("already has a member 'train'");
    expect(() => new nn.Sequential({ 'a.b': a })).toThrow('dots');
  });
});
