"""Files that Python writes, each with what it holds or with the name of what it is instead."""

import base64
import gzip
import io
import pickle
import zipfile
from collections import Counter, OrderedDict

import numpy
import torch
from torch import nn

from encoding import encode

DTYPES = """bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64
complex64 complex128""".split()


def saved(value: object, **options: object) -> bytes:
    file = io.BytesIO()
    torch.save(value, file, **options)
    return file.getvalue()


def case(name: str, data: bytes, **more: object) -> dict:
    return {"name": name, "file": base64.b64encode(data).decode()} | more


def of_every_dtype() -> dict:
    """The replays make the same."""
    return {name: torch.arange(6).view(2, 3).to(getattr(torch, name)) for name in DTYPES}


def views() -> dict:
    base = torch.arange(12.0).view(3, 4)
    return {
        "base": base,
        "same": base,
        "transposed": base.t(),
        "part": base[1:, ::2],
        "expanded": base[0].expand(2, 4),
        "scalar": base[2, 3],
        "empty": torch.zeros(0, 3),
    }


def special_tensors() -> dict:
    marked = torch.ones(2)
    marked.note = "dropped"
    number = torch.tensor([1 + 2j])
    return {
        "parameter": nn.Parameter(torch.ones(2)),
        "frozen": nn.Parameter(torch.ones(2), requires_grad=False),
        "leaf": torch.ones(2, requires_grad=True),
        "meta": torch.empty(2, 3, device="meta").t(),
        "marked": marked,
        "conjugate": number.conj(),
        "negated": number.clone().conj().imag,
    }


def plain_values() -> dict:
    loop = []
    loop.append(loop)
    return {
        "ints": [0, 255, 256, 65536, -1, 2**31, -(2**31) - 1, 2**53 - 1, 2**53 + 1, -(2**70)],
        "floats": [1.0, -0.0, 0.1, 1e300, float("inf"), float("nan")],
        "constants": [None, True, False, torch.bfloat16, torch.strided],
        "devices": [torch.device("cpu"), torch.device("cuda", 1)],
        "text": ["", "\ufeffnaïve 😀\n"],
        "bytes": [b"", b"\x00\xff", bytearray(b"ab")],
        "tuples": [(), (1,), (1, 2), (1, 2, 3), (1, 2, 3, 4), torch.Size([2, 3])],
        "set": {1, 2},
        "counter": Counter([3, 3, 5]),
        "keys": {1: "a", (2, 3): "b", None: "c"},
        "digits in order": OrderedDict({"0": 0, "1": 1, "a": 2}),
        "digits out of order": {"a": 0, "1": 1},
        "__proto__": {"polluted": True},
        "loop": loop,
    }


def rezipped(data: bytes, rename=lambda name: name, change=lambda name, data: data) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        target.comment = b"zipped again"
        target.writestr(zipfile.ZipInfo("__MACOSX/archive/._data.pkl"), b"")
        for name in reversed(source.namelist()):
            entry = zipfile.ZipInfo(rename(name))
            target.writestr(entry, change(name, source.read(name)), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def zipped_inside(data: bytes) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as target:
        target.writestr(zipfile.ZipInfo("model.pt"), data)
    return file.getvalue()


def other_packings():
    data = saved(views())
    yield case("views, protocol 5", saved(views(), pickle_protocol=5))
    yield case("views, deflated", rezipped(data))
    yield case("views, without a folder", rezipped(data, lambda name: name.partition("/")[2]))
    yield case("views, with backslashes", rezipped(data, lambda name: name.replace("/", "\\")))
    torch.serialization.set_crc32_options(False)
    yield case("views, without checksums", saved(views()))
    torch.serialization.set_crc32_options(True)
    on_gpu = lambda _, record: record.replace(b"X\3\0\0\0cpu", b"X\6\0\0\0cuda:7")
    yield case("on a GPU", rezipped(data, change=on_gpu))


def unreadable():
    script, array = io.BytesIO(), io.BytesIO()
    torch.jit.save(torch.jit.script(nn.Identity()), script)
    numpy.save(array, numpy.ones(2))
    ones = torch.ones(2)
    files = {
        "whole model": saved(nn.Linear(1, 1)),
        "pre-zip": saved(ones, _use_new_zipfile_serialization=False),
        "plain pickle": pickle.dumps([1]),
        "TorchScript": script.getvalue(),
        "NumPy file": array.getvalue(),
        "NumPy scalar": saved({"loss": numpy.float64(1)}),
        "sparse": saved(ones.to_sparse()),
        "quantized": saved(torch.quantize_per_tensor(ones, 1, 0, torch.qint8)),
        "float8": saved(ones.to(torch.float8_e5m2)),
        "bare storage": saved(ones.untyped_storage()),
        "gzip": gzip.compress(saved(ones), mtime=0),
        "inside a zip": zipped_inside(saved(ones)),
        "big-endian": rezipped(saved(ones), change=lambda _, data: data.replace(b"little", b"big")),
    }
    return [case(name, data) for name, data in files.items()]


def training() -> dict:
    """A checkpoint after four steps, and the weights of the unbroken run after eight."""
    layers = nn.Linear(4, 8), nn.Tanh(), nn.Dropout(0.3), nn.Linear(8, 1)
    net = nn.Sequential(*layers)
    optimizer = torch.optim.AdamW(net.parameters(), lr=0.05)
    scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [2, 6], 0.5)
    for step in range(8):
        if step == 4:
            parts = {"model": net, "optimizer": optimizer, "scheduler": scheduler}
            states = {name: part.state_dict() for name, part in parts.items()}
            data = saved(states | {"rng": torch.get_rng_state(), "step": step})
        optimizer.zero_grad()
        net(torch.randn(5, 4)).square().mean().backward()
        optimizer.step()
        scheduler.step()
    return case("training", data, final=encode(net.state_dict()))


def cases():
    yield case("dtypes", saved(of_every_dtype()))
    yield case("views", saved(views()))
    yield case("special tensors", saved(special_tensors()))
    yield case("values", saved(plain_values()))
    yield case("values, protocol 5", saved(plain_values(), pickle_protocol=5))
    yield from other_packings()
    yield from unreadable()
    yield training()
