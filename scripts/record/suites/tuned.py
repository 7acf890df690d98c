"""The operators that have tuned kernels, at the edges of their tiles and in every layout."""

from itertools import product

import torch

from capture import call, leaf

LAYOUTS = {
    "rows": lambda rows, columns: torch.randn(rows, columns),
    "columns": lambda rows, columns: torch.randn(columns, rows).t(),
    "spaced": lambda rows, columns: torch.randn(rows, 2 * columns)[:, ::2],
    "repeated": lambda rows, columns: torch.randn(1, columns).expand(rows, columns),
}
SHAPES = [(1, 1, 1), (9, 1, 12), (9, 12, 1), (7, 17, 5), (13, 67, 35), (2, 130, 3), (34, 33, 35)]


def cases():
    linear = "nn.functional.linear"
    for (batch, inputs, outputs), left, right in product(SHAPES, LAYOUTS, ("rows", "columns")):
        x = LAYOUTS[left](batch, inputs).requires_grad_()
        weight = LAYOUTS[right](outputs, inputs).requires_grad_()
        yield call(linear, x, weight, leaf(outputs), order=2 if batch < 10 else 1)
    for layout in LAYOUTS.values():
        yield call("mm", leaf(7, 40), layout(40, 19).requires_grad_(), order=2)
        yield call("mm", layout(37, 21), leaf(21, 1))
        yield call("addmm", leaf(19), leaf(7, 9), layout(9, 19))
    x, weight, bias = leaf(5, 6), leaf(4, 6), leaf(4)
    for wanted in product((True, False), repeat=3):
        yield call(linear, *(t if w else t.detach() for t, w in zip((x, weight, bias), wanted)))
    yield call(linear, x, weight, order=2)
    yield call(linear, x, weight, torch.randn(8)[::2])
    yield call(linear, x, weight, leaf(1))
    yield call(linear, leaf(6), weight, bias)
    yield call(linear, leaf(2, 5, 6), weight, bias)
    yield call(linear, leaf(0, 6), weight, bias)
    yield call(linear, leaf(5, 0), leaf(4, 0), bias)
    yield call(linear, *(leaf(*t.shape, dtype=torch.float64) for t in (x, weight, bias)))
    yield call("mm", torch.tensor([[0.0, float("inf")], [float("nan"), 1]]), torch.eye(2))
    yield call("mm", torch.arange(6).view(2, 3), torch.arange(6).view(3, 2))
    yield call("addmm", bias, x, weight.detach().t(), beta=0.5, alpha=2)
    yield call("addmm", leaf(5, 4), x, weight.detach().t())

    dropout = "nn.functional.dropout"
    for size, p in product((1, 311, 312, 313, 1300), (0.1, 0.5)):
        yield call(dropout, torch.ones(size, requires_grad=True), p)
    for p in (0, 1, 0.999):
        yield call(dropout, x, p)
    yield call(dropout, x, 0.3, order=2)
    yield call(dropout, x, 0.3, False)
    yield call(dropout, x.detach(), 0.3, inplace=True)
    yield call(dropout, x.detach().t(), 0.3)
    yield call(dropout, x.detach().double(), 0.3)
