"""The parameters and defaults of PyTorch's public functions, classes and methods."""

import ast
import inspect
import typing
from collections import defaultdict
from operator import attrgetter
from pathlib import Path

import torch
from torch._jit_internal import boolean_dispatched

from encoding import encode

NAMESPACES = """
    nn nn.functional nn.init nn.utils nn.utils.rnn optim optim.lr_scheduler optim.swa_utils linalg
    special fft signal.windows utils.data testing autograd distributions Tensor nn.Module optim.Optimizer
""".split()
LITERALS = (type(None), bool, int, float, str, tuple, list, torch.dtype, torch.layout, torch.memory_format)


def describe(parameter: inspect.Parameter) -> dict:
    found = {"name": parameter.name, "keyword_only": parameter.kind == parameter.KEYWORD_ONLY}
    if parameter.default is parameter.empty:
        return found
    default = parameter.default
    return found | {"default": encode(default) if isinstance(default, LITERALS) else {"$": "object"}}


def form_of(function: object) -> list[dict]:
    parameters = inspect.signature(function).parameters.values()
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    return [describe(p) for p in named if p.name != "self" and not p.name.startswith("_")]


def read_stubs(file: str, owner: str | None = None) -> dict[str, list]:
    """Functions written in C++ have their signatures in type stubs only."""
    body = ast.parse((Path(torch.__file__).parent / "_C" / file).read_text()).body
    if owner:
        body = next(node.body for node in body if getattr(node, "name", None) == owner)
    forms = defaultdict(list)
    for node in body:
        if isinstance(node, ast.FunctionDef):
            scope = dict(vars(torch), torch=torch)
            node.decorator_list = []
            exec(f"from __future__ import annotations\n{ast.unparse(node)}", scope)
            forms[node.name].append(form_of(scope[node.name]))
    return forms


FUNCTION_STUBS = read_stubs("_VariableFunctions.pyi") | read_stubs("_nn.pyi")
METHOD_STUBS = read_stubs("__init__.pyi", "TensorBase")


def forms_of(member: object) -> list[list[dict]]:
    if inspect.isbuiltin(member):
        return FUNCTION_STUBS.get(member.__name__, [])
    if inspect.ismethoddescriptor(member):
        return METHOD_STUBS.get(member.__name__, [])
    if inspect.isclass(member):
        member = member.__init__
    if not inspect.isfunction(member):
        return []
    if member in boolean_dispatched:
        member = boolean_dispatched[member]["if_false"]
    if form := form_of(member):
        return [form]
    return [form_of(overload) for overload in typing.get_overloads(member)]


def members():
    for path, owner in [("", torch), *((f"{path}.", attrgetter(path)(torch)) for path in NAMESPACES)]:
        for name in dir(owner):
            if not name.startswith("_"):
                yield path + name, getattr(owner, name, None)


def cases():
    for path, member in members():
        if forms := [form for form in forms_of(member) if form]:
            yield {"path": path, "forms": forms}
        if inspect.isclass(member) and issubclass(member, torch.nn.Module):
            form = form_of(member.forward)
            if any("default" in parameter for parameter in form):
                yield {"path": f"{path}.forward", "forms": [form]}
