"""Writes every float32 call of `op_db`, from a seed, into a file. op-db.ts runs this."""

import gzip
import json
import sys
import warnings
from collections import Counter

import torch

from samples import ENTRIES, float32_calls

warnings.simplefilter("ignore")
torch.set_num_threads(1)
seed, path = int(sys.argv[1]), sys.argv[2]
excluded = Counter()
lines = [json.dumps(case) for entry in ENTRIES for case in float32_calls(entry, seed, excluded)]
with gzip.open(path, "wt", compresslevel=1) as file:
    file.write("\n".join(lines))
print(f"seed {seed}: {len(lines)} calls; left out: {dict(excluded)}")
