import torch

import operators
from serve import THREADS, Work, serve
from training import Training

WITHOUT_OPTIMIZER = {"manual", "inference", "operator", "loader"}

if THREADS:
    torch.set_num_threads(THREADS)


def prepare(job: dict) -> Work | None:
    torch.manual_seed(0)
    workload, fused = job["workload"], job["variant"].get("fused")
    if fused and workload in WITHOUT_OPTIMIZER:
        return None
    if hasattr(operators, workload):
        return getattr(operators, workload)(job["device"], *job["args"])
    try:
        work = getattr(Training(job["device"], fused), workload)(*job["args"])
        if fused and job["device"] != "cpu":
            work()
    except RuntimeError:
        if fused and job["device"] != "cpu":  # older releases fuse Adagrad on the CPU alone
            return None
        raise
    return work


serve(prepare, lambda: torch.cuda.is_initialized() and torch.cuda.synchronize())
