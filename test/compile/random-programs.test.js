// Seeded programs of random operations, shapes and layouts, compiled against eager.
import fc from 'fast-check';
import * as torch from 'typetorch';
import { nn, optim } from 'typetorch';
import { expect, test } from 'vitest';
import { assertCompiledEqualsEager } from '../support/twins.js';

const F = nn.functional;

/** Each maps two earlier `[rows, width]` values, the parameters and a changing number to a third. */
const OPERATIONS = [
  (a, b) => a.add(b),
  (a, b, { rate }) => a.sub(b, { alpha: rate }),
  (a, b) => a.mul(b.tanh()),
  (a, b) => a.div(b.square().add(1)),
  (a, _, { rate }) => a.mul(rate).neg(),
  (a, _, { rate }) => torch.sub(rate, a),
  (a) => a.sigmoid(),
  (a) => F.leaky_relu(a, 0.2),
  (a) => F.hardswish(a),
  (a) => F.logsigmoid(a),
  (a, b, { rate }) => torch.rsub(a, b, { alpha: rate }),
  (a, b) => torch.logaddexp(a, b),
  (a) => a.clone().relu_(),
  (a) => a.tanh().exp().log(),
  (a) => F.dropout(a, 0.3),
  (a) => a.add(torch.randn_like(a)),
  (a) => a.log_softmax(1),
  (a) => a.softmax(0),
  (a, b) => a.sub(b.logsumexp(1, true)),
  (a, b) => a.add(b.mean(0)),
  (a, b) => a.add(b.tanh().sum(1, true)),
  (a, b) => a.mul(b.sigmoid().mean()),
  (a, b) => torch.where(torch.rand_like(a).gt(0.5), a, b),
  (a, b) => a.clone().mul_(2).add_(b.detach()),
  (a) => a.t().contiguous().t(),
  (a, b) => a.add(b.get('-1:')),
  (a, b) => torch.cat([a, b], 1).get(':', '::2'),
  (a, _, { weight, bias }) => F.linear(a, weight, bias),
  (a, _, { weight }) => a.matmul(weight),
  (a, _, { bias }) => a.mul(bias),
  (a, b) => a.mm(b.t()).tanh().mm(b).div(a.shape[0]),
  (a, _, { running }) => (running.mul_(0.5).add_(a.detach().mean(0)), a.sub(running.clone())),
];

const LOSSES = [
  (out) => F.mse_loss(out, torch.ones_like(out)),
  (out) =>
    F.cross_entropy(out, torch.randint(out.shape[1], [out.shape[0]]), {
      ignore_index: 1,
      reduction: 'sum',
    }),
  (out) => F.binary_cross_entropy_with_logits(out, torch.rand_like(out)),
];

const programs = fc.record({
  rows: fc.constantFrom(1, 5, 13, 70),
  width: fc.constantFrom(3, 17, 90),
  lines: fc.array(fc.tuple(fc.nat(OPERATIONS.length - 1), fc.nat(2), fc.nat(9)), {
    minLength: 2,
    maxLength: 8,
    size: 'max',
  }),
  loss: fc.nat(LOSSES.length - 1),
  byHand: fc.boolean(),
  transposed: fc.boolean(),
});

function train({ rows, width, lines, loss, byHand, transposed }, compile, report) {
  const [weight, bias] = [torch.randn(width, width).div(width), torch.randn(width)].map((p) =>
    p.requires_grad_(),
  );
  const context = { weight, bias, running: torch.zeros(width), rate: 0 };
  const optimizer = new optim.SGD([weight, bias], { lr: 0.01, momentum: 0.5 });
  const step = compile((x) => {
    const values = [x, F.linear(x, weight, bias)];
    for (const [operation, back, other] of lines) {
      const [a, b] = [values.at(-1 - (back % values.length)), values[other % values.length]];
      values.push(OPERATIONS[operation](a, b, context));
    }
    optimizer.zero_grad();
    LOSSES[loss](values.reduce((a, b) => a.add(b)).div(values.length))
      .div(rows)
      .backward();
    if (!byHand) optimizer.step();
    else torch.no_grad(() => [weight, bias].forEach((p) => p.sub_(p.grad.mul(context.rate / 50))));
    return values;
  });
  for (let i = 0; i < 5; i++) {
    // A graph saves an alpha, which then cannot vary without a new recording.
    context.rate = lines.some(([operation]) => operation === 1) ? 0.5 : 0.5 + i / 8;
    const values = step(transposed ? torch.randn(width, rows).t() : torch.randn(rows, width));
    report(values, weight, bias, weight.grad, context.running);
  }
}

test('random programs equal eager, and most of them replay', () => {
  const numRuns = Number(process.env.TYPETORCH_RANDOM_PROGRAMS ?? 150);
  let replayed = 0;
  const agrees = fc.property(programs, (program) => {
    const { hits } = assertCompiledEqualsEager((compile, report) =>
      train(program, compile, report),
    );
    if (hits === 3) replayed++;
  });
  fc.assert(agrees, { seed: 1, numRuns });
  expect(replayed).toBeGreaterThan(0.9 * numRuns);
});
