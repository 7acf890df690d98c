"""The twins of typetorch/operators.ts."""

import os
from pathlib import Path

import torch
from torch.utils.data import DataLoader, Dataset, TensorDataset

from serve import Work


def operator(device: str, name: str, side: int) -> Work:
    a, b = torch.rand(side, side, device=device), torch.rand(side, side, device=device)
    order, mask = torch.randperm(side, device=device), a > 0.5
    file = Path(os.environ["BENCH_SCRATCH"]) / "python.pt"
    typed = a.cpu().numpy().flatten()
    nested = a.tolist() if name == "from_array" else []
    if name == "load":
        torch.save({"a": a}, file)

    def assign() -> None:
        a[1:] = 0.5

    def save_safely() -> None:
        with file.with_suffix(".partial").open("wb") as partial:
            torch.save({"a": a}, partial)
            partial.flush()
            os.fsync(partial.fileno())
        os.replace(partial.name, file)

    return {
        "add": lambda: a + b,
        "times_two": lambda: a * 2,
        "exp": lambda: a.exp(),
        "sum": lambda: a.sum(),
        "softmax": lambda: a.softmax(1),
        "matmul": lambda: a @ b,
        "cat": lambda: torch.cat([a, b]),
        "slice": lambda: a[1:, 0],
        "take_rows": lambda: a[order],
        "mask": lambda: a[mask],
        "assign": assign,
        "item": lambda: a.item(),
        "tolist": lambda: a.tolist(),
        "from_array": lambda: torch.tensor(nested),
        "to_typed_array": lambda: a.cpu().numpy().copy(),
        "from_typed_array": lambda: torch.tensor(typed),
        "save": lambda: torch.save({"a": a}, file),
        "save_safely": save_safely,
        "load": lambda: torch.load(file),
    }[name]


def loader(device: str, is_tensor_dataset: bool) -> Work:
    x, y = torch.rand(6400, 784, device=device), torch.randint(10, (6400,), device=device)

    class Own(Dataset):
        def __len__(self) -> int:
            return 6400

        def __getitem__(self, index: int) -> tuple[torch.Tensor, torch.Tensor]:
            return x[index], y[index]

    batches = DataLoader(TensorDataset(x, y) if is_tensor_dataset else Own(), batch_size=64, shuffle=True)
    return lambda: sum(1 for _ in batches)
