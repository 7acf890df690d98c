"""x[index], and x[index] = value."""

import random

import torch

from capture import gradients, leaf
from encoding import encode


class Subscript:
    def __getitem__(self, index: object) -> tuple:
        return index if isinstance(index, tuple) else (index,)


def random_index(shape: torch.Size, choose: random.Random) -> tuple:
    def bound(size: int) -> int | None:
        return choose.choice([None, choose.randint(-size - 1, size + 1)])

    def along(size: int) -> object:
        return choose.choice([
            choose.randrange(-size, size),
            slice(bound(size), bound(size), choose.choice([None, 2])),
            choose.sample(range(size), 2),
            torch.randperm(size)[:2].view(choose.choice([(2,), (2, 1)])) - size,
            torch.randperm(size) < 2,
        ])  # fmt: skip

    index = [along(size) for size in shape]
    first, last = sorted(choose.randint(0, len(shape)) for _ in range(2))
    index[first:last] = [...]
    for _ in range(choose.randint(0, 2)):
        index.insert(choose.randint(0, len(index)), choose.choice([None, None, True]))
    return tuple(index)


def cases():
    x, at = leaf(3, 4, 5), Subscript()
    rows, mask = torch.tensor([2, 0]), torch.tensor([True, False, True])
    choose = random.Random(0)
    for index in [
        at[0], at[-1, 2], at[1, 2, 3], at[1:], at[:, 1:3], at[:, ::2, -2:], at[5:], at[..., 0], at[...],
        at[None], at[0, 2:, ..., None], at[True], at[False], at[[0, 2]], at[[0, 2], [1, 3]], at[[]],
        at[:, [[0, 1], [2, 3]]], at[rows], at[rows, :, rows], at[1, :, rows], at[mask], at[mask, 0],
        at[[True, False, True]], at[x > 0], at[torch.tensor(1)], at[None, rows, ..., 1:2], at[()],
        *(random_index(x.shape, choose) for _ in range(200)),
    ]:  # fmt: skip
        result = x[index]
        case = {"x": encode(x), "index": encode(index), "result": encode(result)}
        case["is_view"] = result._is_view()
        case["writes"] = []
        for value in (7, 0.5, torch.randn(result.shape), torch.randn(result.shape[-1:]).tolist()):
            written = x.detach().clone()
            written[index] = torch.tensor(value) if isinstance(value, list) else value
            case["writes"].append(encode([value, written]))
        yield case | gradients(result, [x], 1)
