"""The twins of examples/models/cnn.ts and vae.ts, with each epoch cut short."""

from itertools import islice

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from encoding import encode
from suites.runs import MNIST

OPTIONS = {"epochs": 2, "seed": 1, "device": "cpu"}
STEPS = 8


def read(split: str) -> tuple[torch.Tensor, torch.Tensor]:
    names = (f"{split}-images-idx3-ubyte", f"{split}-labels-idx1-ubyte")
    pixels, labels = (torch.frombuffer(bytearray((MNIST / name).read_bytes()), dtype=torch.uint8) for name in names)
    return pixels[16:].view(-1, 784) / 255, labels[8:].long()


def descend(optimizer: torch.optim.Optimizer, loss: torch.Tensor) -> float:
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    return loss.item()


def cnn() -> dict:
    torch.manual_seed(OPTIONS["seed"])
    net = nn.Sequential(
        nn.Unflatten(1, (1, 28, 28)),
        nn.Conv2d(1, 16, 5, stride=2, bias=False), nn.BatchNorm2d(16), nn.ReLU(),
        nn.Conv2d(16, 32, 3, bias=False), nn.MaxPool2d(2), nn.BatchNorm2d(32), nn.ReLU(),
        nn.Flatten(), nn.Linear(800, 10),
    )  # fmt: skip
    train, test = (TensorDataset((x - 0.1307) / 0.3081, y) for x, y in map(read, ("train", "t10k")))
    loader = DataLoader(train, batch_size=64, shuffle=True)
    optimizer, losses = torch.optim.Adam(net.parameters()), []
    scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, OPTIONS["epochs"] * len(loader))
    for _ in range(OPTIONS["epochs"]):
        for x, y in islice(loader, STEPS):
            losses.append(descend(optimizer, F.cross_entropy(net.train()(x), y)))
            scheduler.step()
        with torch.no_grad():
            hits = [net.eval()(x).argmax(1).eq(y).sum().item() for x, y in DataLoader(test, batch_size=250)]
    return {"losses": losses, "accuracy": sum(hits) / len(test)}


def vae() -> dict:
    torch.manual_seed(OPTIONS["seed"])
    encoder = nn.Sequential(nn.Linear(784, 256), nn.SiLU(), nn.Linear(256, 32))
    decoder = nn.Sequential(nn.Linear(16, 256), nn.SiLU(), nn.Linear(256, 784))

    def loss_of(x: torch.Tensor) -> torch.Tensor:
        mean, log_variance = encoder(x).chunk(2, 1)
        z = mean + torch.randn_like(mean) * (log_variance / 2).exp()
        error = F.binary_cross_entropy_with_logits(decoder(z), x, reduction="sum")
        return (error + (mean**2 + log_variance.exp() - log_variance - 1).sum() / 2) / len(x)

    loader = DataLoader(TensorDataset(read("train")[0]), batch_size=128, shuffle=True)
    optimizer, losses = torch.optim.Adam([*encoder.parameters(), *decoder.parameters()], lr=2e-3), []
    for _ in range(OPTIONS["epochs"]):
        losses += [descend(optimizer, loss_of(x)) for (x,) in islice(loader, STEPS)]
        test_loss = loss_of(read("t10k")[0]).item()
    return {"losses": losses, "test_loss": test_loss, "samples": decoder(torch.randn(3, 16)).sigmoid().detach()}


def cases():
    yield encode({"options": OPTIONS, "steps": STEPS, "cnn": cnn(), "vae": vae()})
