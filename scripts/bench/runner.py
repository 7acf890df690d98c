"""Sets up the workload that its argument describes, then times as many units as each line asks."""

import json
import sys
import time

import torch

import workloads

job = json.loads(sys.argv[1])
if job["threads"]:
    torch.set_num_threads(job["threads"])
torch.manual_seed(0)
work = getattr(workloads, job["workload"])(*job["args"], **job["variant"])

for line in sys.stdin:
    count = int(line)
    start = time.perf_counter()
    for _ in range(count):
        work()
    print((time.perf_counter() - start) / max(count, 1), flush=True)
