"""A few of `op_db`'s samples for each entry, in the forms that its float32 calls leave out."""

from itertools import islice

import torch
from torch.utils._pytree import tree_leaves

from samples import ENTRIES, Excluded, capture, require_dense, samples_of, spread

SAMPLES_TRIED = 24


def on_a_copy(method):
    return lambda input, *args, **kwargs: method(input.clone(), *args, **kwargs)


def variants(entry):
    """Each variant's name, dtype and function."""
    for dtype in (torch.int64, torch.uint8, torch.bool, torch.complex64):
        yield str(dtype).removeprefix("torch."), dtype, entry.op
    yield "not contiguous", torch.float32, entry.op
    dtype = torch.float32 if entry.supports_dtype(torch.float32, "cpu") else torch.int64
    if entry.name.startswith("_"):
        return
    if callable(method := getattr(torch.Tensor, entry.name, None)):
        yield "method", dtype, method
    if method := getattr(torch.Tensor, f"{entry.name}_", None):
        yield "in place", dtype, on_a_copy(method)


def calls(entry, variant, dtype, function):
    for index, sample in enumerate(islice(samples_of(entry, dtype, seed=0), SAMPLES_TRIED)):
        given = (sample.input, sample.args, sample.kwargs)
        if any(isinstance(x, complex) for x in tree_leaves(given)):
            continue  # JavaScript has no complex numbers
        if variant == "in place" and not torch.is_tensor(sample.input):
            continue
        try:
            require_dense(given)
            sample = sample.noncontiguous() if variant == "not contiguous" else sample
            case = capture(entry, function, sample)
        except Excluded:
            continue
        if "result" in case and not isinstance(case["result"], complex):
            yield {"entry": entry.full_name, "op": entry.name, "variant": variant, "index": index} | case


def cases():
    for entry in ENTRIES:
        for variant in variants(entry):
            yield from spread(list(calls(entry, *variant)), count=3, most_bytes=2_500)
