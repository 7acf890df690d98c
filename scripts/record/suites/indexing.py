"""x[index], and x[index] = value."""

import torch

from capture import gradients, leaf
from encoding import encode


class Subscript:
    def __getitem__(self, index: object) -> tuple:
        return index if isinstance(index, tuple) else (index,)


def cases():
    x, at = leaf(3, 4, 5), Subscript()
    rows, mask = torch.tensor([2, 0]), torch.tensor([True, False, True])
    for index in [
        at[0], at[-1, 2], at[1, 2, 3], at[1:], at[:, 1:3], at[:, ::2, -2:], at[5:], at[..., 0], at[...],
        at[None], at[0, 2:, ..., None], at[True], at[False], at[[0, 2]], at[[0, 2], [1, 3]], at[[]],
        at[:, [[0, 1], [2, 3]]], at[rows], at[rows, :, rows], at[1, :, rows], at[mask], at[mask, 0],
        at[[True, False, True]], at[x > 0], at[torch.tensor(1)], at[None, rows, ..., 1:2], at[()],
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
