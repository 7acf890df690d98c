"""Samplers, splits and loaders from a seed. test/parity/data.test.js has their twins."""

from itertools import product

import torch
from torch.utils import data

from encoding import encode

SAMPLERS = [
    ("SequentialSampler", {}),
    ("RandomSampler", {}),
    ("RandomSampler", {"num_samples": 5}),
    ("RandomSampler", {"num_samples": 22}),
    ("RandomSampler", {"num_samples": 26}),
    ("RandomSampler", {"replacement": True}),
    ("RandomSampler", {"replacement": True, "num_samples": 64}),
    ("RandomSampler", {"replacement": True, "num_samples": 75}),
    ("SubsetRandomSampler", {"indices": [9, 2, 4, 4, 7, 0, 10]}),
    ("WeightedRandomSampler", {"weights": [0.1, 0.9, 0.4, 0, 3, 0.6], "num_samples": 9}),
    ("WeightedRandomSampler", {"weights": [0.1, 0.9, 0.4, 0, 3, 0.6], "num_samples": 4, "replacement": False}),
]
SIZE = 11


def generator_for(kind: str) -> torch.Generator | None:
    return {"none": None, "own": torch.Generator().manual_seed(5), "default": torch.default_generator}[kind]


def passes(loader, generator: torch.Generator | None) -> dict:
    """Draws after every batch, which shows when the sampler drew, and abandons the middle pass."""
    seen = []
    for limit in (None, 1, None):
        for count, batch in enumerate(loader, 1):
            seen.append([batch, torch.rand(()).item(), torch.rand((), generator=generator).item()])
            if count == limit:
                break
    return {"seen": seen, "length": len(loader), "next_draw": torch.rand(()).item()}


def samplers():
    dataset = data.TensorDataset(torch.arange(SIZE) * 10)
    batchings = [None, {"batch_size": 4}, {"batch_size": 4, "drop_last": True}, {"batch_size": 40}, {"batch_size": None}]
    for (name, options), kind, batching in product(SAMPLERS, ("none", "own", "default"), batchings):
        if name == "SequentialSampler" and kind != "none":
            continue
        torch.manual_seed(3)
        generator = generator_for(kind)
        source = [] if "indices" in options or "weights" in options else [dataset]
        sampler = getattr(data, name)(*source, **options, **({"generator": generator} if generator else {}))
        loader = data.DataLoader(dataset, sampler=sampler, **batching) if batching else sampler
        yield {"sampler": name, "options": options, "generator": kind, "batching": batching, **passes(loader, generator)}


def shares():
    for size, replicas, shuffle, drop_last in product((1, 6, 11), (1, 3, 4), (False, True), (False, True)):
        options = {"num_replicas": replicas, "shuffle": shuffle, "seed": 4, "drop_last": drop_last}
        orders = []
        for rank, epoch in product(range(replicas), (0, 2)):
            sampler = data.DistributedSampler(range(size), rank=rank, **options)
            sampler.set_epoch(epoch)
            orders.append([len(sampler), list(sampler)])
        yield {"size": size, "options": options, "orders": orders}


def splits():
    dataset = data.TensorDataset(torch.arange(23) * 10)
    all_lengths = ([20, 3], [5, 0, 18], [0.8, 0.2], [0.3, 0.3, 0.4], [0.33, 0.56, 0.11], [0.1] * 10, [1])
    for lengths, kind in product(all_lengths, ("none", "own")):
        torch.manual_seed(3)
        generator = generator_for(kind)
        parts = data.random_split(dataset, lengths, generator)
        loader = data.DataLoader(parts[0], 3, True, generator=generator)
        yield {"lengths": lengths, "generator": kind, "indices": [part.indices for part in parts], **passes(loader, generator)}


class Noise(data.IterableDataset):
    def __iter__(self):
        return (torch.rand(2) for _ in range(len(self)))

    def __len__(self) -> int:
        return 7


class Eager(data.Sampler):
    """Draws as it is started, not at its first position."""

    def __iter__(self):
        return iter(torch.randperm(len(self)).tolist())

    def __len__(self) -> int:
        return 5


def loaders():
    rows = data.TensorDataset(torch.arange(SIZE) * 10)
    records = [{"x": torch.ones(2) * i, "more": [i, i + 0.5, i > 2, f"n{i}"]} for i in range(5)]
    makers = {
        "iterable": lambda: data.DataLoader(Noise(), 3),
        "iterable, drop_last": lambda: data.DataLoader(Noise(), 3, drop_last=True),
        "iterable, unbatched": lambda: data.DataLoader(Noise(), None),
        "chain": lambda: data.DataLoader(data.ChainDataset([Noise(), Noise()]), 4),
        "concat": lambda: data.DataLoader(data.ConcatDataset([rows, data.Subset(rows, []), data.Subset(rows, [-1, 2])]), 4, True),
        "nested subsets": lambda: data.DataLoader(data.Subset(data.Subset(rows, torch.arange(3, 10)), [6, 0, 2, 2, 5]), 2, True),
        "from the end": lambda: data.DataLoader(data.Subset(rows, [-1, 0, -3]), 2, sampler=[-1, 1, 0]),
        "own sampler": lambda: data.DataLoader(rows, 2, sampler=Eager()),
        "own sampler, unbatched": lambda: data.DataLoader(rows, None, sampler=Eager()),
        "batch_sampler": lambda: data.DataLoader(rows, batch_sampler=data.BatchSampler(data.RandomSampler(rows), 4, True)),
        "listed batches": lambda: data.DataLoader(rows, batch_sampler=[[3, 1], [10], [0, 0, -2]]),
        "batches as keys": lambda: data.DataLoader(rows, None, sampler=data.BatchSampler(data.RandomSampler(rows), 4, False)),
        "records": lambda: data.DataLoader(records, 2, True),
        "tensor": lambda: data.DataLoader(torch.arange(10).view(5, 2), 2, True),
        "by position": lambda: data.DataLoader(rows, 3, True, None, None, 0, lambda batch: batch[::-1], False, True),
    }
    for name, make in makers.items():
        torch.manual_seed(3)
        yield {"name": name, **passes(make(), None)}


def cases():
    yield encode({part.__name__: list(part()) for part in (samplers, shares, splits, loaders)})
