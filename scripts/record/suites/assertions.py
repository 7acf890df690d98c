"""Which pairs `torch.testing.assert_close` lets pass."""

from itertools import product

import torch

from encoding import encode


def pairs():
    dtypes = (torch.float16, torch.bfloat16, torch.float32, torch.float64, torch.complex64, torch.int64)
    for dtype, size, exponent in product(dtypes, (0, 1000), range(-8, 3)):
        expected = torch.tensor([1, size], dtype=torch.float64)
        yield (expected + 3 * 10.0**exponent).to(dtype), expected.to(dtype), {}
    x, nan = torch.ones(2, 2), torch.tensor(torch.nan)
    for options in ({}, {"check_dtype": False}, {"check_stride": True}, {"equal_nan": True}):
        for pair in [(x, x.T), (x, x[0]), (x, x.double() + 1e-6), (nan, nan), (x, 1.5), (0.1 + 0.2, 0.3), (0.5, 0.6)]:
            yield *pair, options
    yield x, x + 0.05, {"rtol": 0, "atol": 0.1}
    yield x, x, {"rtol": 0.1}
    for other in ({"a": [x, None]}, {"a": [x]}, {"a": [x + 1, None]}, {"b": [x, None]}):
        yield {"a": [x, None]}, other, {}


def cases():
    for actual, expected, options in pairs():
        try:
            torch.testing.assert_close(actual, expected, **options)
            error = None
        except (AssertionError, TypeError, ValueError) as raised:
            error = type(raised).__name__
        yield encode({"args": [actual, expected, *([options] if options else [])], "error": error})
