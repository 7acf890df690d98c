import * as torch from 'typetorch';
import { nn } from 'typetorch';
import { describe, expect, test } from 'vitest';

const keysOf = (module) => Object.keys(module.state_dict());
const [a, b, c] = [1, 2, 3].map((outputs) => new nn.Linear(1, outputs, { bias: false }));
const widths = (layers) => [...layers].map(({ out_features }) => out_features);

describe('ModuleList', () => {
  test('is read by position and by slice', () => {
    const list = new nn.ModuleList([a, b, c]);
    expect([list.length, list.get(-1) === c]).toEqual([3, true]);
    expect(list.get('1:')).toBeInstanceOf(nn.ModuleList);
    expect(widths(list.get('1:'))).toEqual([2, 3]);
    expect(widths(list.get('::2'))).toEqual([1, 3]);
    expect(() => list.get(3)).toThrow('index 3 is out of range for 3 items');
  });

  test('keeps its keys in step with its order through every change', () => {
    const list = new nn.ModuleList().append(a).extend([b]).insert(0, c).insert(3, a);
    expect(widths(list)).toEqual([3, 1, 2, 1]);
    expect(list.pop(1)).toBe(a);
    list.set(-1, c);
    expect(widths(list)).toEqual([3, 2, 3]);
    expect(keysOf(list)).toEqual(['0.weight', '1.weight', '2.weight']);
    expect(list.parameters()).toHaveLength(2);
  });

  test('takes only modules, and adds none if one is wrong', () => {
    const list = new nn.ModuleList([a]);
    expect(() => list.extend([b, torch.relu])).toThrow('expected a Module');
    expect(() => new nn.ModuleList(a)).toThrow('expected an array');
    expect(list.length).toBe(1);
  });
});

describe('ModuleDict', () => {
  test('keeps the order of insertion, and a replaced item its place', () => {
    const dict = new nn.ModuleDict({ z: a, y: b });
    dict.set('7', a);
    dict.update(new nn.ModuleDict({ z: c }));
    expect([[...dict], widths(dict.values())]).toEqual([
      ['z', 'y', '7'],
      [3, 2, 1],
    ]);
    expect([dict.pop('y') === b, dict.has('y'), dict.z === c]).toEqual([true, false, true]);
    dict.clear();
    expect([dict.length, keysOf(dict)]).toEqual([0, []]);
  });

  test('its own members are not items', () => {
    const dict = new nn.ModuleDict({ z: a });
    expect(() => dict.get('training')).toThrow("has no item 'training'");
    for (const key of ['keys', 'training', 'length'])
      expect(() => dict.set(key, b)).toThrow('already has a member');
  });
});

test('containers of parameters make parameters of tensors, which train and move', () => {
  const given = new nn.Parameter(torch.ones(1));
  const list = new nn.ParameterList([given, torch.tensor([2])]);
  const dict = new nn.ParameterDict({ shift: torch.tensor([3]) });
  new nn.ModuleList([list, dict]).double();
  expect([list.get(0) === given, given.dtype]).toEqual([true, torch.float64]);
  list.get(1).mul(dict.get('shift')).backward();
  expect([list.get(1).grad.item(), dict.get('shift').grad.item()]).toEqual([3, 2]);
});

test("a slice of a Sequential keeps its children's names, and runs", () => {
  const head = new nn.Sequential({ a, relu: new nn.ReLU(), b }).get('1:');
  expect(keysOf(head)).toEqual(['b.weight']);
  expect(head(torch.ones(1)).tolist()).toEqual(b(torch.ones(1)).tolist());
});
