"""Writes digest.json: ATen's schemas, and what Python makes of each name."""

import inspect
import json
import re
from pathlib import Path

import torch
import torchgen
import yaml

SOURCE = Path(torchgen.__file__).parent / "packaged/ATen/native/native_functions.yaml"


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
    elif "function" in variants:
        row["function"] = exposure(torch, name)
    if "method" in variants:
        row["method"] = exposure(torch.Tensor, name)
    return row


entries = yaml.load(SOURCE.read_text(), Loader=yaml.CSafeLoader)
rows = ",\n".join(json.dumps(digest(entry)) for entry in entries)
Path(__file__).with_name("digest.json").write_text(
    f'{{"version": "{torch.__version__}", "operators": [\n{rows}\n]}}\n'
)
