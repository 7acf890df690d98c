"""A seeded run of DistributedDataParallel on two ranks. test/distributed/training.js is its twin."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
import torch.distributed as dist
from torch import nn
from torch.utils.data import DataLoader, DistributedSampler, TensorDataset

from encoding import encode

RANKS = 2


class Net(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.frozen = nn.Linear(6, 8).requires_grad_(False)
        self.body = nn.Sequential(nn.BatchNorm1d(8), nn.Linear(8, 8), nn.ReLU(), nn.Dropout(0.2))
        self.heads = nn.ModuleList(nn.Linear(8, 3) for _ in range(3))

    def forward(self, x: torch.Tensor, head: int) -> torch.Tensor:
        return self.heads[head](self.body(self.frozen(x)))


def train(rank: int) -> dict:
    torch.manual_seed(7)
    data = TensorDataset(torch.randn(48, 6), torch.randint(3, (48,)))
    torch.manual_seed(rank)
    model = nn.parallel.DistributedDataParallel(Net(), find_unused_parameters=True)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9, weight_decay=0.01)
    sampler, losses = DistributedSampler(data), []
    for epoch in range(2):
        sampler.set_epoch(epoch)
        for step, (x, y) in enumerate(DataLoader(data, batch_size=4, sampler=sampler)):
            accumulates = step % 3 == 0
            with model.no_sync() if accumulates else contextlib.nullcontext():
                # The ranks use different heads, then the same one, and never the last.
                loss = nn.functional.cross_entropy(model(x, rank if epoch == 0 else 0), y)
                loss.backward()
            losses.append(loss.detach())
            if not accumulates:
                optimizer.step()
                optimizer.zero_grad()
    with torch.no_grad():
        scores = model.eval()(data.tensors[0][:4], 1)
    return {"losses": torch.stack(losses), "scores": scores, "state": dict(model.state_dict())}


def cases():
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", __name__, f"file://{folder}/store"]
        ranks = [
            subprocess.Popen([*command, str(rank)], cwd=Path(__file__).parents[1], stdout=subprocess.PIPE)
            for rank in range(RANKS)
        ]
        for process in ranks:
            yield json.loads(process.communicate()[0].splitlines()[-1])


if __name__ == "__main__":
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    torch.set_num_threads(1)
    dist.init_process_group("gloo", sys.argv[1], world_size=RANKS, rank=int(sys.argv[2]))
    print(json.dumps(encode(train(dist.get_rank()))))
    dist.destroy_process_group()
