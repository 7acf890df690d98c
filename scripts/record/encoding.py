"""Python values as JSON. test/support/recordings.js reads them back."""

import base64
import math

import torch

WIDENED = {
    torch.float16: torch.float32,
    torch.bfloat16: torch.float32,
    torch.complex32: torch.complex64,
}


def encode_tensor(tensor: torch.Tensor) -> dict:
    plain = tensor.detach().to(WIDENED.get(tensor.dtype, tensor.dtype), copy=True)
    encoded = {
        "$": "tensor",
        "dtype": str(tensor.dtype).removeprefix("torch."),
        "shape": list(tensor.shape),
        "data": base64.b64encode(plain.numpy().tobytes()).decode(),
    }
    if tensor.requires_grad:
        encoded["requires_grad"] = True
    if not tensor.is_contiguous():
        encoded["strides"] = list(tensor.stride())
    return encoded


def encode(value: object) -> object:
    if isinstance(value, torch.Tensor):
        return encode_tensor(value)
    if isinstance(value, (torch.dtype, torch.layout, torch.memory_format)):
        return {"$": "constant", "name": str(value).removeprefix("torch.")}
    if isinstance(value, torch.device):
        return str(value)
    if isinstance(value, torch.Generator):  # which must not have been drawn from
        return {"$": "generator", "seed": encode(value.initial_seed())}
    if isinstance(value, (torch.finfo, torch.iinfo)):
        return {key: encode(getattr(value, key)) for key in dir(value) if not key.startswith("_")}
    if isinstance(value, slice):
        return {"$": "slice", "bounds": [value.start, value.stop, value.step]}
    if value is Ellipsis:
        return "..."
    if isinstance(value, float) and not math.isfinite(value):
        return {"$": "number", "text": str(value).replace("inf", "Infinity")}
    if isinstance(value, int) and abs(value) >= 2**53:
        return {"$": "bigint", "text": str(value)}
    if isinstance(value, (list, tuple)):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        if all(isinstance(key, str) for key in value):
            return {key: encode(item) for key, item in value.items()}
        return {"$": "map", "entries": encode(list(value.items()))}
    return value
