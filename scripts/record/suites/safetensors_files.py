"""A file that Python's safetensors package writes."""

import torch
from safetensors.torch import save

from suites.checkpoints import case, of_every_dtype


def cases():
    tensors = of_every_dtype() | {"scalar": torch.tensor(1.5), "empty": torch.zeros(0, 3)}
    del tensors["complex128"]
    yield case("dtypes", save(tensors, {"format": "pt"}))
