"""Every random operator, drawing from the default generator and from one of its own."""

import torch

from capture import call

FILLS = [
    ("bernoulli_", 0.3), ("bernoulli_", torch.linspace(0, 1, 5)), ("cauchy_", 1, 2), ("exponential_", 2),
    ("geometric_", 0.2), ("log_normal_",), ("normal_", 1, 3), ("uniform_", -1, 1), ("random_",),
    ("random_", 10), ("random_", -5, 5),
]  # fmt: skip


def draws():
    """A name, arguments and options."""
    weights = torch.rand(3, 6)
    # From 16 elements up, normal draws take another route.
    for shape in [(3,), (4, 9)]:
        for dtype in (torch.float32, torch.float64, torch.bfloat16, torch.complex64):
            for name in ("rand", "randn"):
                yield name, shape, {"dtype": dtype}
                yield f"{name}_like", (torch.ones(shape, dtype=dtype),), {}
    for dtype in (torch.uint8, torch.int32, torch.int64, torch.float32):
        yield "randint", (3, 100, (7,)), {"dtype": dtype}
        yield "randint_like", (torch.ones(7, dtype=dtype), 100), {}
        yield "randperm", (20,), {"dtype": dtype}
    yield "randint", (-(2**62), 2**62, (3,)), {}
    yield "randint", (2, (9,)), {"dtype": torch.bool}
    for args in [(weights, weights), (weights, 2), (1, weights), (0.5, 2, (4, 5))]:
        yield "normal", args, {}
    yield "bernoulli", (weights,), {}
    yield "poisson", (weights * 30,), {}
    yield "binomial", (torch.full((3, 6), 40.0), weights), {}
    yield "multinomial", (weights, 4), {}
    yield "Tensor.multinomial", (weights, 9), {"replacement": True}
    yield "rrelu", (weights - 0.5,), {"training": True}
    for name, *args in FILLS:
        for target in (torch.zeros(4, 5), torch.zeros(5, 4, dtype=torch.float64).T):
            yield f"Tensor.{name}", (target, *args), {}
    for dtype in (torch.bool, torch.int16, torch.int64):
        yield "Tensor.random_", (torch.zeros(6, dtype=dtype),), {}


def cases():
    for name, args, options in draws():
        yield call(name, *args, **options)
        for seed in (3, 2**64 - 1):
            yield call(name, *args, **options, generator=torch.Generator().manual_seed(seed))
