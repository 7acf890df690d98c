import * as torch from 'typetorch';
import { expect, onTestFinished, test } from 'vitest';

const { Bernoulli, Categorical, constraints, Distribution, kl_divergence, Normal, register_kl } =
  torch.distributions;

class Exponential extends Distribution {
  has_rsample = true;

  constructor(rate) {
    super(rate.shape);
    this.rate = rate;
    this.checkParameters();
  }

  get arg_constraints() {
    return { rate: constraints.positive };
  }

  rsample(...args) {
    return torch.empty(this.shapeOfSample(args)).exponential_().div(this.rate);
  }
}

test("a user's distribution is checked, printed and sampled", () => {
  const waits = new Exponential(torch.ones(3, { requires_grad: true }));
  const draws = waits.sample({ sample_shape: [2] });
  expect([draws.shape, draws.requires_grad]).toEqual([[2, 3], false]);
  expect(String(waits)).toBe('Exponential(rate: torch.Size([3]))');
  expect(() => waits.entropy()).toThrow('Exponential has no entropy');
  expect(() => new Exponential(torch.zeros(1))).toThrow('Exponential(): rate must be positive');
});

test('kl_divergence takes the rule of the nearest classes', () => {
  class Wide extends Normal {}
  const [wide, standard] = [new Wide(2, 1), new Normal(0, 1)];
  expect(kl_divergence(wide, standard).item()).toBe(2);
  register_kl(Wide, Normal)(() => torch.tensor(-1));
  expect(kl_divergence({ p: wide, q: standard }).item()).toBe(-1);
  expect(kl_divergence(standard, wide).item()).toBe(2);
});

test('a parameter first used without gradients still has them afterwards', () => {
  const coin = new Bernoulli({ logits: torch.zeros(2, { requires_grad: true }) });
  coin.sample();
  expect(coin.mean.requires_grad).toBe(true);
});

test('a number beside a whole-number tensor keeps its fraction', () => {
  expect(new Normal(torch.arange(2), 0.5).scale.tolist()).toEqual([0.5, 0.5]);
});

test('checks can be switched off for all, and on again for one', () => {
  Distribution.set_default_validate_args(false);
  onTestFinished(() => Distribution.set_default_validate_args(true));
  expect(new Normal(0, -1).scale.item()).toBe(-1);
  expect(() => new Normal(0, -1, true)).toThrow(torch.ValueError);
});

test.each([
  ["'loc' must be a Tensor or a number", () => new Normal([0], 1)],
  ['Normal(): scale must be positive', () => new Normal(0, 0)],
  ["did you mean 'logits'", () => new Categorical({ logit: torch.ones(2) })],
  ["'sample_shape' must be an array", () => new Normal(0, 1).sample(3)],
  ["'value' must be a Tensor", () => new Normal(0, 1).log_prob(0)],
  [
    'Categorical.log_prob(): value must be a whole number from 0 to 1',
    () => new Categorical(torch.ones(2)).log_prob(torch.tensor(2)),
  ],
  ['shape [3] does not fit', () => new Normal(torch.ones(2), 1).cdf(torch.ones(3))],
  ['q must be a Distribution', () => kl_divergence(new Normal(0, 1), torch.ones(1))],
  ['no rule for Normal and Bernoulli', () => kl_divergence(new Normal(0, 1), new Bernoulli(1))],
])('refused: %s', (message, attempt) => {
  expect(attempt).toThrow(message);
});
