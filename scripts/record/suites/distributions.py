"""Every member of each distribution. test/parity/distributions.test.js replays them."""

from itertools import product
from math import inf

import torch
from torch import distributions, tensor

from capture import SEED, differentiable, fresh, gradients, leaf
from encoding import encode


def positive(*shape: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    return (torch.rand(shape, dtype=dtype) * 0.8 + 0.1).requires_grad_()


def learnt(*values: float) -> torch.Tensor:
    return tensor(values, dtype=torch.float32, requires_grad=True)


def gaussians() -> list[tuple[str, dict]]:
    factor = torch.randn(3, 3).tril(-1) / 2 + torch.eye(3)
    spreads = {
        "covariance_matrix": factor @ factor.T,
        "precision_matrix": torch.stack([factor @ factor.T, factor.T @ factor]),
        "scale_tril": factor,
    }
    return [
        ("MultivariateNormal", {"loc": leaf(*shape), form: matrix.requires_grad_()})
        for shape, (form, matrix) in zip([(3,), (3,), (2, 3)], spreads.items())
    ]


def independent(count: int) -> tuple[str, dict]:
    base = ("Normal", {"loc": leaf(2, 3), "scale": positive(3)})
    return "Independent", {"base_distribution": base, "reinterpreted_batch_ndims": count}


def specimens() -> list[tuple[str, dict]]:
    double = torch.float64
    return [
        ("Normal", {"loc": 0, "scale": 1}),
        ("Normal", {"loc": 1e20, "scale": 1e-5}),
        ("Normal", {"loc": leaf(2, 3), "scale": positive(3)}),
        ("Normal", {"loc": leaf(20, dtype=double), "scale": 0.3}),
        ("Normal", {"loc": leaf(1), "scale": positive()}),
        ("Uniform", {"low": -1, "high": 2.5}),
        ("Uniform", {"low": learnt(-2, -0.5, 0), "high": positive(2, 3)}),
        ("Uniform", {"low": 0, "high": positive(20, dtype=double)}),
        ("Bernoulli", {"probs": 0.3}),
        ("Bernoulli", {"probs": positive(2, 3)}),
        ("Bernoulli", {"probs": learnt(0, 0.5, 1)}),
        ("Bernoulli", {"logits": leaf(2, 3, dtype=double)}),
        ("Bernoulli", {"logits": learnt(-200, 0, 200)}),
        ("Categorical", {"probs": positive(4)}),
        ("Categorical", {"probs": learnt(0, 3, 1, 0)}),
        ("Categorical", {"probs": positive(2, 3, 4, dtype=double)}),
        ("Categorical", {"logits": leaf(3, 4)}),
        ("Categorical", {"logits": learnt(-inf, 0, 2, -1)}),
        ("Gamma", {"concentration": 2.5, "rate": 0.5}),
        ("Gamma", {"concentration": tensor([0.4, 1, 7]), "rate": positive(2, 3)}),
        ("Beta", {"concentration1": 0.2, "concentration0": 0.2}),
        ("Beta", {"concentration1": learnt(0.6, 2, 5), "concentration0": learnt(3)}),
        ("Dirichlet", {"concentration": learnt(0.7, 2, 5)}),
        ("Dirichlet", {"concentration": positive(2, 3, dtype=double)}),
        *gaussians(),
        independent(1),
        independent(2),
    ]


def build(specimen: tuple[str, dict]) -> distributions.Distribution:
    name, options = specimen
    if name == "Independent":
        options = options | {"base_distribution": build(options["base_distribution"])}
    return getattr(distributions, name)(**options)


def outcome(action, *inputs: object) -> dict:
    inputs = fresh(inputs)
    with torch.random.fork_rng():
        torch.manual_seed(SEED)
        try:
            result = action(*inputs)
        except (ValueError, NotImplementedError) as error:
            return {"error": type(error).__name__}
        case = {"seed": SEED, "result": encode(result), "next_draw": torch.rand(()).item()}
    return case | gradients(result, differentiable(inputs), 1)


def member(specimen: tuple[str, dict], *steps: tuple) -> dict:
    """A step is a property's name, or a method's with its arguments. Each acts on the last result."""

    def action(specimen, steps):
        value = build(specimen)
        for name, *args in steps:
            value = getattr(value, name)
            value = value(*args) if callable(value) else value
        return value

    return {"specimen": encode(specimen), "steps": encode(steps)} | outcome(action, specimen, steps)


def members(specimen: tuple[str, dict]):
    built = build(specimen)
    names = "batch_shape event_shape has_rsample has_enumerate_support mean mode variance stddev entropy perplexity"
    steps = [(name,) for name in [*names.split(), *built.arg_constraints]]
    steps += [(name, *shape) for name in ("sample", "rsample") for shape in ([], [[2]], [[5, 4]])]
    draws = built.sample([4])
    if built.has_rsample:
        steps.append(("icdf", positive(4, *built.batch_shape, dtype=draws.dtype)))
        draws.requires_grad_()
    else:
        steps += [("param_shape",), ("enumerate_support",), ("enumerate_support", False), ("icdf", draws)]
        steps.append(("log_prob", built.enumerate_support(False)))
    strays = (draws.detach() + 7, draws.detach() + 0.5, draws.detach() * torch.nan, draws.new_zeros(7))
    steps += [(name, value) for name in ("log_prob", "cdf") for value in (draws, *strays)]
    yield from (member(specimen, step) for step in steps)
    yield member(specimen, ("expand", [2, *built.batch_shape]), ("sample", [3]))
    yield member(specimen, ("expand", [2, *built.batch_shape]), ("entropy",))


def texts(specimen: tuple[str, dict]) -> dict:
    built = build(specimen)
    before = str(built)
    built.entropy()
    return {"specimen": encode(specimen), "texts": [before, str(built)]}


def divergence(p: tuple[str, dict], q: tuple[str, dict]) -> dict:
    found = outcome(lambda p, q: distributions.kl_divergence(build(p), build(q)), p, q)
    return {"pair": encode([p, q])} | found


def divergences():
    normals = [("Normal", {"loc": leaf(2, 3), "scale": positive(3)}) for _ in range(2)]
    uniforms = [("Uniform", {"low": learnt(-2, -1, 0), "high": positive(2, 3)}) for _ in range(2)]
    coins = [("Bernoulli", {"probs": learnt(*probs)}) for probs in ([0, 0, 1, 1, 0.2], [0, 1, 0.4, 1, 0])]
    coins.append(("Bernoulli", {"logits": leaf(5)}))
    dice = [("Categorical", {"probs": learnt(0, 3, 1)}), ("Categorical", {"logits": leaf(2, 3)})]
    dice.append(("Categorical", {"probs": positive(3)}))
    gammas = [("Gamma", {"concentration": positive(2, 3), "rate": positive(3)}) for _ in range(2)]
    betas = [("Beta", {"concentration1": positive(2, 3), "concentration0": positive(3)}) for _ in range(2)]
    shares = [("Dirichlet", {"concentration": positive(*shape)}) for shape in [(2, 3), (3,)]]
    joints = [independent(count) for count in (1, 1, 2)]
    for family in (normals + uniforms, coins, dice, gammas, betas, shares, gaussians(), joints):
        yield from (divergence(p, q) for p, q in product(family, family) if p is not q)
    yield divergence(normals[0], coins[0])


def validation():
    nan = torch.nan
    for name, options in [
        ("Normal", {"loc": 0, "scale": 0}),
        ("Normal", {"loc": nan, "scale": 1}),
        ("Uniform", {"low": 1, "high": tensor([2.0, 1.0])}),
        ("Bernoulli", {}),
        ("Bernoulli", {"probs": 0.5, "logits": 0}),
        ("Bernoulli", {"probs": 1.5}),
        ("Bernoulli", {"logits": nan}),
        ("Categorical", {"probs": tensor(1.0)}),
        ("Categorical", {"probs": tensor([2.0, -1.0])}),
        ("Categorical", {"probs": torch.zeros(2)}),
        ("Categorical", {"logits": tensor([nan, 0])}),
        ("Gamma", {"concentration": 1, "rate": 0}),
        ("Beta", {"concentration1": -1, "concentration0": 1}),
        ("Dirichlet", {"concentration": tensor(1.0)}),
        ("Dirichlet", {"concentration": tensor([1.0, 0])}),
        ("MultivariateNormal", {"loc": torch.zeros(2)}),
        ("MultivariateNormal", {"loc": torch.zeros(2), "scale_tril": torch.ones(2, 2)}),
        ("MultivariateNormal", {"loc": torch.zeros(2), "covariance_matrix": tensor([[2.0, 1], [0, 2]])}),
        independent(3),
    ]:
        for validate_args in (None, False):
            yield member((name, options | {"validate_args": validate_args}), ("batch_shape",))
    unchecked = ("Uniform", {"low": 0, "high": 2, "validate_args": False})
    yield from (member(unchecked, (name, tensor([-1.0, 0, 1, 2, 3]))) for name in ("log_prob", "cdf"))


def cases():
    for specimen in specimens():
        yield texts(specimen)
        yield from members(specimen)
    yield from divergences()
    yield from validation()
