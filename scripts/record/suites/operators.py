"""Tensor functions and methods: one case for each way in which arguments can be given."""

import torch

from capture import call, leaf

UNARY = "abs neg exp sigmoid tanh relu sin cos erf square sign floor round t flatten clone detach"
BINARY = "add sub mul div maximum minimum atan2 eq ne lt le gt ge"
DTYPES = "bool uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64"


def arithmetic():
    x, row, whole = leaf(3, 4), leaf(4), torch.arange(1, 7).view(2, 3)
    for name in UNARY.split():
        yield call(name, x)
        yield call(f"Tensor.{name}", x)
    for name in BINARY.split():
        yield call(name, x, row)
    for name in "add sub mul div pow lt remainder floor_divide".split():
        for number in (2, 2.5):
            yield call(f"Tensor.{name}", whole, number)
        yield call(f"Tensor.{name}", whole.half(), 2)
    yield call("sub", 1, x)
    yield call("div", 1, x)
    yield call("pow", 2, x)
    yield call("add", x, row, alpha=0.5)
    yield call("add", input=x, other=row)
    yield call("mul", whole, True)
    yield call("add", whole, 2**60 + 1)
    yield call("div", whole, 4, rounding_mode="floor")
    yield call("clamp", x, -0.5, 0.5)
    yield call("clamp", x, max=row)
    yield call("where", x > 0, x, 0.5)
    yield call("Tensor.where", x, x > 0, row)
    yield call("Tensor.masked_fill", x, x > 0, float("-inf"))
    yield call("Tensor.masked_fill", x, x > 0, -1e30)
    for name, *args in [("add_", row.detach()), ("mul_", 3), ("zero_",), ("fill_", 2), ("t_",)]:
        yield call(f"Tensor.{name}", x.detach(), *args)
    yield call("Tensor.copy_", x.detach(), row.detach())
    yield call("add", x.detach(), 1, out=torch.empty(0))
    yield call("max", x.detach(), 1, out=(torch.empty(0), torch.empty(0, dtype=torch.int64)))


def reductions():
    x = leaf(2, 3, 4)
    for name in "sum mean std var max min argmax prod median norm".split():
        yield call(f"Tensor.{name}", x)
        yield call(f"Tensor.{name}", x, 1)
        yield call(name, x, dim=-1, keepdim=True)
    yield call("sum", x, (0, 2), dtype=torch.float64)
    yield call("std", x, False)
    yield call("var", x, 1, correction=0)
    yield call("norm", x[0].detach(), "nuc")
    for name in "logsumexp softmax log_softmax cumsum sort".split():
        yield call(name, x, 1)
    yield call("topk", x, 2, largest=False)
    yield call("nonzero", x > 0)
    yield call("Tensor.nonzero", x > 0, as_tuple=True)
    yield call("allclose", x, x + 1e-3, atol=1e-2)
    yield call("Tensor.item", torch.tensor(True))
    yield call("Tensor.tolist", x.detach().transpose(0, 2))


def shapes():
    x, y = leaf(2, 3, 4), leaf(2, 3, 4)
    for name, *args in [
        ("view", -1, 4), ("view", (4, 6)), ("reshape", -1), ("permute", 2, 0, 1), ("unsqueeze", 1),
        ("transpose", 0, 2), ("expand", 2, -1, -1, -1), ("repeat", 1, 2, 1), ("narrow", 2, 1, 2),
        ("select", 1, -1), ("split", 3, 2), ("split", [1, 2], 1), ("chunk", 2, 1), ("unbind", 1),
        ("flip", 0, 1), ("size",), ("size", -1), ("stride",), ("numel",), ("unflatten", 2, (2, 2)),
        ("index_select", 1, torch.tensor([2, 0])), ("gather", 2, torch.randint(4, (2, 3, 1))),
    ]:  # fmt: skip
        yield call(f"Tensor.{name}", x, *args)
    yield call("cat", [x, y], 1)
    yield call("stack", [x, y], dim=-1)
    yield call("einsum", "bij,bkj->bik", x, y)
    yield call("matmul", x, y.detach().mT)


def factories():
    for dtype in (getattr(torch, name) for name in DTYPES.split()):
        yield call("ones", 2, 3, dtype=dtype)
        yield call("Tensor.to", torch.tensor([0, 1.5, 100.7]), dtype)
        yield call("add", torch.ones(2, dtype=dtype), torch.ones(2, dtype=torch.int16))
    for args in [(5,), (2, 9, 3), (0, 1, 0.25), (2.5,)]:
        yield call("arange", *args)
    for name in "zeros rand randn".split():
        yield call(name, (5, 7))
        yield call(f"{name}_like", torch.ones(2, 3, dtype=torch.float64), requires_grad=True)
    yield call("full", (2,), 0.5)
    yield call("full", (2,), True)
    yield call("linspace", 0, 1, 5)
    yield call("eye", 2, 3)
    yield call("randperm", 11)
    yield call("randint", 3, 9, (2, 4))
    yield call("randint", 9, (3,), dtype=None)
    yield call("normal", 1, 2, (20,))
    yield call("multinomial", torch.rand(6), 3)
    yield call("Tensor.uniform_", torch.empty(5), -2, 3)
    yield call("Tensor.new_zeros", torch.ones(1, dtype=torch.int32), 2, 2)


def written_in_python():
    x, y, row, whole = leaf(3, 4), leaf(4, 3), leaf(4), torch.tensor([[2, 1, 1], [2, 1, 1]])
    for name in "atleast_1d atleast_2d atleast_3d".split():
        yield call(name, row, x, leaf())
        yield call(name, [row])
    yield call("meshgrid", row, leaf(2))
    yield call("chain_matmul", x, y, x)
    yield call("tensordot", x, y, 1)
    yield call("tensordot", x, y, dims=torch.tensor([[0], [1]]))
    yield call("unique", whole, True, True)
    yield call("Tensor.unique", whole, return_counts=True, dim=0)
    yield call("unravel_index", torch.tensor([[0, 7], [23, -1]]), (2, 3, 4))
    yield call("svd_lowrank", x.detach(), q=2, M=row.detach())
    yield call("Tensor.new_tensor", whole, [[1, 2]])
    yield call("Tensor.new_tensor", whole, [1.5], dtype=torch.float64, requires_grad=True)
    yield call("Tensor.type", x, torch.float64)
    yield call("Tensor.type", x, "torch.LongTensor")
    yield call("Tensor.float", whole, memory_format=torch.contiguous_format)
    yield call("Tensor.nelement", x)
    yield call("Tensor.ndimension", x)
    yield call("signal.windows.exponential", 6, center=1, tau=3, sym=False)
    yield call("signal.windows.general_cosine", 1, a=[0.2, 0.3])
    for name in "bartlett blackman cosine exponential gaussian hamming hann kaiser nuttall".split():
        for sym in (True, False):
            yield call(f"signal.windows.{name}", 33, sym=sym, dtype=torch.float64)


def dtypes():
    for name in [*DTYPES.split(), "uint16", "uint32", "complex32", "complex64", "complex128"]:
        dtype = getattr(torch, name)
        yield call("Tensor.type", torch.ones(1).to(dtype))
        if name != "bool":
            yield call("finfo" if dtype.is_floating_point or dtype.is_complex else "iinfo", dtype)
    yield call("finfo")
    yield call("tensor", [1, 2.5], dtype=torch.complex128)
    yield call("view_as_real", torch.fft.fft(torch.randn(5)))
    yield call("mul", torch.ones(2), torch.tensor(1 + 2j))


def into_out():
    for name, *args in [
        ("zeros", 2, 3), ("ones", (2,)), ("arange", 4), ("arange", 1, 4), ("eye", 2, 3), ("rand", 3),
        ("randn", 2, 2), ("randint", 2, 9, (3,)), ("randperm", 5), ("linspace", 0, 1, 3),
        ("normal", 1, 2, (3,)), ("fft.fftfreq", 4), ("linalg.inv", torch.randn(2, 2)),
    ]:  # fmt: skip
        yield call(name, *args, out=torch.empty(0, dtype=torch.float32))


def layers():
    x, scale, shift = leaf(2, 4, 5), leaf(4), leaf(4)
    statistics = torch.zeros(4), torch.ones(4)
    for name in "dropout alpha_dropout feature_dropout feature_alpha_dropout".split():
        yield call(name, x, 0.3, True)
    for name in "batch_norm instance_norm".split():
        yield call(name, x, scale, shift, *statistics, True, 0.1, 1e-5, False)
    yield call("layer_norm", x, [5])
    yield call("rms_norm", x, [5])
    yield call("group_norm", x, 2, scale, shift)
    yield call("embedding", leaf(5, 2), torch.tensor([4, 0]))
    yield call("max_pool1d", x, 2)
    yield call("max_pool2d", x, 2)
    yield call("adaptive_max_pool1d", x, 2)
    yield call("threshold", x, 0.1, 7)


def cases():
    for group in (
        arithmetic, reductions, shapes, factories, written_in_python, dtypes, into_out, layers,
    ):  # fmt: skip
        yield from group()
