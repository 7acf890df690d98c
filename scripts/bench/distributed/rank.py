"""One rank of the benchmark. rank.ts is its twin."""

import json
import os
import socket
import sys
import time
from datetime import timedelta
from itertools import pairwise

import torch
import torch.distributed as dist
from torch import nn


def measure(widths: list[int], batch: int, steps: int, tuned: bool) -> tuple[float, float]:
    torch.manual_seed(dist.get_rank())
    layers = [layer for pair in pairwise(widths) for layer in (nn.ReLU(), nn.Linear(*pair))]
    model = nn.parallel.DistributedDataParallel(nn.Sequential(*layers[1:]))
    optimizer = torch.optim.SGD(model.parameters(), lr=1e-3, momentum=0.9, fused=tuned or None)
    x, y = torch.randn(batch, widths[0]), torch.randn(batch, widths[-1])

    def step() -> torch.Tensor:
        loss = nn.functional.mse_loss(model(x), y)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        return loss

    for _ in range(steps + 3):
        step()
    dist.barrier()
    start = time.perf_counter()
    for _ in range(steps):
        step()
    return (time.perf_counter() - start) / steps, step().item()


rank, size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
address, timeout = (os.environ["MASTER_ADDR"], int(os.environ["MASTER_PORT"])), timedelta(minutes=2)
# By itself, the store would listen on every interface.
listener = socket.create_server(address).detach() if rank == 0 else None
store = dist.TCPStore(*address, size, rank == 0, timeout, master_listen_fd=listener)
dist.init_process_group("gloo", store=store, rank=rank, world_size=size, timeout=timeout)
print(json.dumps([measure(**job) for job in json.loads(sys.argv[1])]))
dist.destroy_process_group()
