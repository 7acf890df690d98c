"""Some of the float32 calls of every entry of `op_db`. scripts/record/op-db.ts replays them all."""

from collections import Counter

from samples import ENTRIES, float32_calls, spread


def cases():
    for entry in ENTRIES:
        calls = list(float32_calls(entry, seed=0, excluded=Counter()))
        yield from spread(calls, count=48, most_bytes=12_000)
