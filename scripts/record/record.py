"""Runs each module in suites/, whose `cases()` yields dicts, and writes one case to a line."""

import gzip
import importlib
import json
import sys
import warnings
from pathlib import Path

import torch

HERE = Path(__file__).parent
RECORDINGS = HERE.parents[1] / "test/parity/recordings"


def record(name: str) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    suite = importlib.import_module(f"suites.{name}")
    lines = [json.dumps(case, separators=(",", ":"), allow_nan=False) for case in suite.cases()]
    packed = gzip.compress("\n".join(lines).encode(), mtime=0)
    (RECORDINGS / f"{name}.jsonl.gz").write_bytes(packed)
    print(f"{name}: {len(lines)} cases, {len(packed) // 1024} KiB")


warnings.simplefilter("ignore")
for suite in sys.argv[1:] or sorted(path.stem for path in (HERE / "suites").glob("*.py")):
    record(suite)
