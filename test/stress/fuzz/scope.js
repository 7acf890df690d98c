// The names that a generated call may use.
import * as torch from 'typetorch';
import { addon } from '../../../dist/binding/addon.js';
import { native } from '../../../dist/core/dispatch.js';

/** The tensors made for the call in progress. */
const made = [];

function remember(tensor) {
  made.push(tensor);
  return tensor;
}

/** Uses a result as a program would, since a bad view or graph does its harm later. */
function use(result) {
  if (Array.isArray(result)) return result.slice(0, 4).forEach(use);
  if (result instanceof Promise) return void result.catch(() => {});
  if (!torch.is_tensor(result)) return;
  if (result.numel() > 2 ** 16) return void result.get(...result.shape.map(() => -1)).clone();
  result.clone();
  if (result.requires_grad) result.backward(torch.ones_like(result));
}

const own = (name) => native(`typetorch::${name}`, name);

function traced(action) {
  own('trace_begin')();
  try {
    return action();
  } finally {
    own('trace_end')();
  }
}

/** Records a plan for tensors of shape [2, 2], and runs it on these. */
function runPlan(inputs, operands, index) {
  const examples = inputs.map(({ dtype }) => torch.ones([2, 2], { dtype }));
  const [plan] = traced(() => {
    examples.forEach((example) => own('trace_input')(example));
    const sum = examples.reduce((a, b) => a.add(b)).mul(2);
    return own('trace_finish')([sum, sum.relu().sum(1), examples[0].t()]);
  });
  const page = own('trace_page')();
  own('run_plan')(plan, page, inputs, operands);
  return own('trace_materialize')(page, 0, index);
}

/** Has one compiled function make each call twice, so that the second time can run as a plan. */
function compiled(...calls) {
  const step = torch.compile((call) => use(call()));
  for (const call of calls.flatMap((call) => [call, call])) returns(() => step(call));
}

const scope = {
  traced,
  runPlan,
  compiled,
  torch,
  addon,
  operator: (name) => native(name, name),
  ones: (shape) => remember(torch.ones(shape)),
  ramp(shape) {
    const count = shape.reduce((product, size) => product * size, 1);
    return remember(torch.linspace(0.1, 1.9, count).reshape(shape).clone());
  },
  filled: (tensor, value) => remember(torch.full_like(tensor, value)),
  /** With only its first or its last element changed. */
  poked(tensor, index, value) {
    const copy = remember(tensor.detach().clone());
    copy.view(-1).get(index).fill_(value);
    return copy.requires_grad_(tensor.requires_grad);
  },
  expanded: (tensor) => tensor.flatten().get(0).expand(tensor.shape),
  /** Huge in one dimension, which takes no memory on the meta device. */
  vast: (tensor, dim, size) => tensor.new_empty(tensor.shape.with(dim, size), { device: 'meta' }),
  /** The call's first tensor, so that two arguments share memory. */
  again: (tensor) => made[0] ?? tensor,
  disposed() {
    const tensor = torch.ones(2);
    tensor.dispose();
    return tensor;
  },
  detached() {
    const array = new Float32Array(4);
    structuredClone(array.buffer, { transfer: [array.buffer] });
    return array;
  },
  lying: () => Object.defineProperty(new Float32Array(2), 'length', { value: 2 ** 20 }),
  cyclic() {
    const list = [];
    list.push(list);
    return list;
  },
  revoked() {
    const { proxy, revoke } = Proxy.revocable([], {});
    revoke();
    return proxy;
  },
  /** Gives the object a getter that disposes of all the call's tensors when it is read again. */
  sabotage(object) {
    const [key, value] = Object.entries(object).at(-1);
    let reads = 0;
    const get = () => {
      if (++reads > 1 || !Array.isArray(object)) made.forEach((tensor) => tensor.dispose());
      return value;
    };
    return Object.defineProperty(object, key, { get });
  },
  optimize(tensor, make) {
    const parameter = new torch.nn.Parameter(tensor);
    const optimizer = make([parameter]);
    optimizer.step(() => {
      const loss = parameter.square().sum();
      loss.backward();
      return loss;
    });
  },
  draw: (distribution, value) => [distribution.sample(), distribution.log_prob(value)],
  /** Fills the start of the wire with these cells. */
  wire: (cells) => addon.reserveWire(1024).set(cells),
};

function returns(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** Runs a call, and tells whether it returned. Whatever it throws is a proper answer. */
export function attempt(source) {
  const call = new Function(...Object.keys(scope), `return ${source}`);
  let result;
  made.length = 0;
  const returned = returns(() => (result = call(...Object.values(scope))));
  // A call that fails must leave its arguments fit for use.
  returns(() => (returned ? use(result) : made.forEach((tensor) => use(tensor.detach()))));
  return returned;
}
