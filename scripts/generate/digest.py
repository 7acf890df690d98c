"""Writes digest.json: ATen's schemas, what Python makes of each, and PyTorch's public names."""

import inspect
import json
import re
from operator import attrgetter
from pathlib import Path

import torch
import torchgen
import yaml

SOURCE = Path(torchgen.__file__).parent / "packaged/ATen/native/native_functions.yaml"
GENERATED_MODULES = ("linalg", "special", "fft")
NAMESPACES = """
    Tensor nn nn.Module nn.functional nn.init nn.utils nn.utils.rnn optim optim.lr_scheduler
    optim.swa_utils linalg special fft signal.windows utils.data autograd distributions
""".split()


def exposure(owner: object, name: str) -> str:
    member = getattr(owner, name, None)
    if not callable(member):
        return "absent"
    if inspect.isfunction(member):
        return "wrapped"
    return "documented" if member.__doc__ else "undocumented"


def digest(entry: dict) -> dict:
    name = re.match(r"\w+", entry["func"])[0]
    variants = entry.get("variants", "function")
    row = {"schema": entry["func"]}
    module = entry.get("python_module")
    if module:
        row["module"] = module
    if module in GENERATED_MODULES:
        row["function"] = exposure(getattr(torch, module), name.removeprefix(f"{module}_"))
    elif not module and "function" in variants:
        row["function"] = exposure(torch, name)
    if "method" in variants:
        row["method"] = exposure(torch.Tensor, name)
    return row


def is_public(owner: object, name: str) -> bool:
    """A dtype, or a documented function, class or tensor property that PyTorch itself defines."""
    member = None if name.startswith("_") else getattr(owner, name, None)
    if isinstance(member, torch.dtype):
        return True
    is_ours = (getattr(member, "__module__", None) or "torch").startswith("torch")
    is_code = callable(member) or inspect.isdatadescriptor(member)
    return is_code and is_ours and bool(member.__doc__)


def public_names(owner: object) -> list[str]:
    return [name for name in dir(owner) if is_public(owner, name)]


def lines(items: list) -> str:
    return ",\n".join(json.dumps(item) for item in items)


entries = yaml.load(SOURCE.read_text(), Loader=yaml.CSafeLoader)
owners = {"torch": torch} | {f"torch.{path}": attrgetter(path)(torch) for path in NAMESPACES}
Path(__file__).with_name("digest.json").write_text(
    f'{{"version": "{torch.__version__}", "operators": [\n'
    f"{lines([digest(entry) for entry in entries])}\n"
    '], "namespaces": [\n'
    f"{lines([{'path': path, 'names': public_names(owner)} for path, owner in owners.items()])}\n"
    "]}\n"
)
