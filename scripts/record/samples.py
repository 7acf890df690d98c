"""Makes cases from `op_db`, the operators and sample arguments that PyTorch tests itself with."""

import dataclasses
import json
import sys
import types
import unittest
from collections import Counter
from collections.abc import Callable, Iterator

import torch
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from capture import SEED, differentiable, gradients
from encoding import encode

# PyTorch's test utilities import this package for a base class only.
sys.modules["expecttest"] = types.SimpleNamespace(TestCase=unittest.TestCase)

from torch.testing._internal import common_methods_invocations as database
from torch.testing._internal.common_utils import set_rng_seed

# It would reseed around each random operator, and hide how many numbers that drew.
database.wrapper_set_seed = lambda op, *args, **kwargs: op(*args, **kwargs)

ENTRIES = [entry for entry in database.op_db if not entry.name.startswith("masked.")]
MOST_ELEMENTS = 1_000_000


class Excluded(Exception):
    """The call is not a dense, deterministic one that PyTorch can run on a CPU."""


def tensors_in(values: object) -> list[torch.Tensor]:
    return [x for x in tree_leaves(values) if isinstance(x, torch.Tensor)]


def require_dense(values: object) -> None:
    if any(x.layout != torch.strided for x in tensors_in(values)):
        raise Excluded("sparse")


def encode_argument(value: object) -> object:
    if isinstance(value, torch.nn.Module):
        return {"$": "module", "name": type(value).__name__}
    if dataclasses.is_dataclass(value):
        fields = encode(dataclasses.asdict(value))
        return {"$": "options", "name": type(value).__name__, "fields": fields}
    return encode(value)


def encode_with_storage(value: object) -> object:
    """For the operators that can read memory outside their argument."""
    if not isinstance(value, torch.Tensor):
        return encode_argument(value)
    storage = value.new_empty(0).set_(value.untyped_storage())
    layout = [list(value.shape), list(value.stride()), value.storage_offset()]
    return {"$": "view", "storage": encode(storage), "layout": layout, "requires_grad": value.requires_grad}


def samples_of(entry: database.OpInfo, dtype: torch.dtype, seed: int) -> Iterator:
    if not entry.supports_dtype(dtype, "cpu"):
        return iter(())
    set_rng_seed(seed)
    has_gradient = dtype.is_floating_point and entry.supports_autograd
    return entry.sample_inputs("cpu", dtype, requires_grad=has_gradient, set_seed=False)


def run(entry: database.OpInfo, function: Callable, sample: database.SampleInput, with_gradients: bool) -> dict:
    # Each tensor becomes a leaf of its own, as it will be in the replay.
    args, kwargs = tree_map_only(
        torch.Tensor,
        lambda x: x.detach().requires_grad_(with_gradients and x.requires_grad),
        ([sample.input, *sample.args], sample.kwargs),
    )
    encoder = encode_with_storage if entry.name.startswith("as_strided") else encode_argument
    encoded = tree_map(encoder, (args, kwargs))
    before = encode(tensors_in((args, kwargs)))
    case = {"args": encoded[0], "kwargs": encoded[1], "seed": SEED}
    with torch.random.fork_rng():
        torch.manual_seed(SEED)
        try:
            result = function(*args, **kwargs)
        except (RuntimeError, AssertionError, TypeError, ValueError, IndexError) as error:
            raise Excluded("PyTorch raises on a CPU") from error
        require_dense(result)
        case |= {"result": encode(result), "next_draw": torch.rand(()).item()}
    if (after := encode(tensors_in((args, kwargs)))) != before:
        case["changed"] = after
    return case | gradients(result, differentiable((args, kwargs)), 1)


def capture(entry: database.OpInfo, function: Callable, sample: database.SampleInput) -> dict:
    if entry.has_nondeterministic_output:
        raise Excluded("uninitialized memory")
    given = (sample.input, sample.args, sample.kwargs)
    require_dense(given)
    if sum(x.numel() for x in tensors_in(given)) > MOST_ELEMENTS:
        return {"unrecorded": f"more than {MOST_ELEMENTS} elements"}
    if entry.name == "__getitem__" and not isinstance(sample.args[0], tuple):
        sample.args = (sample.args,)  # JSON could not tell a list of positions from a tuple
    try:
        return run(entry, function, sample, with_gradients=True)
    except (Excluded, RuntimeError):  # some samples have no derivative
        return run(entry, function, sample, with_gradients=False)


def float32_calls(entry: database.OpInfo, seed: int, excluded: Counter) -> Iterator[dict]:
    for index, sample in enumerate(samples_of(entry, torch.float32, seed)):
        try:
            yield {"entry": entry.full_name, "op": entry.name, "index": index} | capture(
                entry, entry.op, sample
            )
        except Excluded as reason:
            excluded[str(reason)] += 1


def spread(cases: list[dict], count: int, most_bytes: int) -> list[dict]:
    """Up to `count` of the cases that are small enough, evenly spaced; or else the smallest."""
    sizes = [len(json.dumps(case)) for case in cases]
    small = [case for case, size in zip(cases, sizes) if size <= most_bytes]
    if cases and not small:
        return [cases[sizes.index(min(sizes))]]
    count = min(count, len(small))
    return [small[i * len(small) // count] for i in range(count)]
