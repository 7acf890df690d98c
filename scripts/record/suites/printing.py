"""The text of tensors, under several print options."""

import torch

from encoding import encode

INF, NAN = float("inf"), float("nan")
OPTIONS = [
    {},
    {"edgeitems": 2, "linewidth": 75},
    {"precision": 2, "sci_mode": False},
    {"precision": 0, "threshold": 4, "edgeitems": 1},
    {"sci_mode": True, "linewidth": 30},
    {"threshold": 5, "edgeitems": 0},
    {"profile": "short"},
]


def tensors():
    for values in [
        1.0, -2.5, 7, True, NAN, [], [0.0], [-0.0, 1], [1, 20, -300], [1.0, 20, -300], [1.0, 2000],
        [1e-5, 1], [1e9], [1e30, 0], [0.03125, 0.09375, 0.125, 2.5], [1.5, NAN, INF, -INF], [0, NAN, 1],
        [True, False], [2**62, -1], [9.99999, 0.5], [[1e-8, 0], [3, 4]], [1.03125e5, 1.5],
    ]:  # fmt: skip
        yield torch.tensor(values)
    for shape in [(30,), (3, 12), (2, 2, 3), (2, 1, 2, 2), (0, 3), (2, 0)]:
        yield torch.randn(shape)
    for shape in [(1001,), (40, 30), (2, 600), (11, 10, 10)]:
        yield torch.arange(torch.Size(shape).numel()).view(shape) / 8
    for name in "uint8 int8 int16 int32 float16 bfloat16 float64".split():
        yield (torch.rand(2, 3) * 100).to(getattr(torch, name))
    yield torch.empty(0, dtype=torch.int64)
    yield torch.arange(100)
    for count in range(5, 10):
        yield torch.randn(count, dtype=torch.float64, requires_grad=True)
    for values in [1j, [1 + 2j, -30 - 0.5j], [complex(NAN, INF), complex(1e-6, -0.0)], [0j, 100j]]:
        yield torch.tensor(values)
    for shape in [(0,), (9,), (2, 7), (3, 400)]:
        yield torch.randn(shape, dtype=torch.complex64)
    yield torch.randn(3, dtype=torch.complex128)


def cases():
    for tensor in tensors():
        texts = []
        for options in OPTIONS:
            torch.set_printoptions(**options)
            texts.append([options, str(tensor)])
            torch.set_printoptions(profile="default")
        yield {"tensor": encode(tensor), "texts": texts}

    linear, x = torch.nn.Linear(2, 2), torch.ones(1, 2)
    torch.nn.init.ones_(linear.weight), torch.nn.init.ones_(linear.bias)
    inner = torch.nn.ModuleList([torch.nn.Tanh(), torch.nn.Tanh(), torch.nn.Sequential(linear)])
    yield {
        "named": {
            "parameter": str(linear.weight),
            "linear": str(linear(x)),
            "unbiased": str(torch.nn.functional.linear(x, linear.weight)),
            "scaled": str(linear.bias * 2 + 1),
            "indexed": str(linear.weight[0, 1:]),
            "meta": str(torch.empty(2, 3, device="meta", dtype=torch.int64)),
            "nested": str(torch.nn.Sequential(inner, torch.nn.MSELoss(), torch.nn.Sequential())),
            "optimizer": str(torch.optim.AdamW([{"params": linear.bias, "lr": 1e-5}, {"params": x}])),
        }
    }
