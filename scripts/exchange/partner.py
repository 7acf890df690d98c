"""Python's side of main.ts. It is run as `partner.py STAGE FOLDER`."""

import json
import sys
import warnings
import zipfile
from collections import Counter, OrderedDict
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import nn
from torch.testing import assert_close

sys.path.append(str(Path(__file__).parents[1] / "record"))
from suites.checkpoints import of_every_dtype, plain_values, views

PLAN = json.loads(Path(__file__).with_name("plan.json").read_text())
LEG = 4
LARGE = 2**32 + 64
FOLDER = Path(sys.argv[2])


def load(name: str, **options: object) -> object:
    return torch.load(FOLDER / name, weights_only=True, **options)


class Run:
    def __init__(self, optimizer: str, options: dict, scheduler: str, settings: dict):
        layers = nn.Linear(4, 8, bias=False), nn.BatchNorm1d(8), nn.Tanh(), nn.Dropout(0.2)
        self.model = nn.Sequential(*layers, nn.Linear(8, 1))
        self.optimizer = getattr(torch.optim, optimizer)(self.model.parameters(), **options)
        self.scheduler = getattr(torch.optim.lr_scheduler, scheduler)(self.optimizer, **settings)

    def train(self, steps: int) -> "Run":
        for _ in range(steps):
            x = torch.randn(16, 4)

            def closure() -> torch.Tensor:
                self.optimizer.zero_grad()
                loss = (self.model(x) - x[:, :1]).square().mean()
                loss.backward()
                return loss

            loss = self.optimizer.step(closure).item()
            self.scheduler.step(*[loss] * hasattr(self.scheduler, "patience"))
        return self

    def save(self, name: str) -> "Run":
        states = {key: part.state_dict() for key, part in vars(self).items()}
        torch.save(states | {"rng": torch.get_rng_state()}, FOLDER / name)
        return self

    def resume(self, name: str) -> "Run":
        checkpoint = load(name)
        for key, part in vars(self).items():
            part.load_state_dict(checkpoint[key])
        torch.set_rng_state(checkpoint["rng"])
        return self


def begin() -> None:
    for index, entry in enumerate(PLAN):
        torch.manual_seed(index)
        Run(*entry).train(LEG).save(f"{index}-python.pt").train(2 * LEG).save(f"{index}-unbroken.pt")
    data = {"dtypes": of_every_dtype(), "views": views(), "values": plain_values()}
    torch.save(data | {"state": nn.BatchNorm1d(2).state_dict()}, FOLDER / "data-python.pt")


def check_training() -> None:
    for index, entry in enumerate(PLAN):
        expected = load(f"{index}-unbroken.pt")
        for origin in ("relayed", "fresh"):
            run = Run(*entry).resume(f"{index}-{origin}.pt").train(LEG)
            assert torch.equal(torch.get_rng_state(), expected["rng"])
            found = run.model.state_dict()
            assert_close(found, expected["model"])
            assert_close(run.scheduler.get_last_lr(), expected["scheduler"]["_last_lr"])
            assert type(run.optimizer.param_groups[0].get("betas", ())) is tuple
            assert type(getattr(run.scheduler, "milestones", Counter())) is Counter
            gap = max((found[key] - expected["model"][key]).abs().max().item() for key in found)
            print(f"{entry[0]} with {entry[2]}, {origin}: within {gap:.1e} of the unbroken run")


def check_data() -> None:
    assert zipfile.ZipFile(FOLDER / "data.pt").testzip() is None
    for mmap in (False, True):
        data = load("data.pt", mmap=mmap)
        assert_close(data["dtypes"], of_every_dtype(), rtol=0, atol=0)
        assert_close(data["views"], views(), rtol=0, atol=0, check_stride=True)
        addresses = {t.untyped_storage().data_ptr() for t in data["views"].values() if t.numel()}
        assert len(addresses) == 1 and addresses.pop() % 64 == 0

    values, expected = data["values"], plain_values()
    assert values["loop"][0] is values["loop"] and list(values) == list(expected)
    assert str(values["floats"]) == "[1, -0.0, 0.1, 1e+300, inf, nan]"
    for key in expected.keys() - {"loop", "floats"}:
        assert values[key] == expected[key] and type(values[key]) is type(expected[key]), key
    state = data["state"]
    assert type(state) is OrderedDict and state._metadata == nn.BatchNorm1d(2).state_dict()._metadata

    parameter, floats, bits = data["parameter"], data["floats"], data["bits"]
    assert type(parameter) is nn.Parameter and parameter.requires_grad and data["meta"].is_meta
    assert bits.data_ptr() == floats.data_ptr() and torch.equal(bits, torch.ones(2).view(torch.int32))

    expected = of_every_dtype() | views()
    del expected["complex128"]
    assert_close(load_file(FOLDER / "data.safetensors"), expected, rtol=0, atol=0)
    assert safe_open(FOLDER / "data.safetensors", "pt").metadata() == {"format": "pt"}
    print("dtypes, views, plain values and safetensors: as expected")


def finish() -> None:
    check_training()
    check_data()


def begin_large() -> None:
    large = torch.zeros(LARGE, dtype=torch.uint8)
    large[-1] = 7
    torch.save({"large": large, "after": torch.arange(3)}, FOLDER / "large.pt")


def finish_large() -> None:
    assert zipfile.ZipFile(FOLDER / "large.pt").testzip() is None
    data = load("large.pt")
    assert data["large"].shape == (LARGE,) and data["large"][-2:].tolist() == [0, 8]
    assert data["after"].tolist() == [1, 2, 3]
    print("a file over 4 GiB: as expected")


warnings.simplefilter("ignore")
globals()[sys.argv[1]]()
