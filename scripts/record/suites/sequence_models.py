"""The twins of examples/models/lstm.ts and gpt.ts, with each epoch cut short."""

import math
from itertools import islice, product

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from encoding import encode

OPTIONS = {"epochs": 2, "seed": 1, "device": "cpu"}
STEPS = 8


def descend(model: nn.Module, optimizer: torch.optim.Optimizer, loss: torch.Tensor, max_norm: float) -> float:
    optimizer.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), max_norm)
    optimizer.step()
    return loss.item()


class Forecaster(nn.Module):
    def __init__(self, hidden_size: int = 32, num_layers: int = 2, ahead: int = 12):
        super().__init__()
        self.lstm = nn.LSTM(1, hidden_size, num_layers, batch_first=True)
        self.head = nn.Linear(hidden_size, ahead)

    def forward(self, past):
        return self.head(self.lstm(past.unsqueeze(2))[0][:, -1])


def make_windows(start: int, end: int) -> tuple[torch.Tensor, torch.Tensor]:
    daily, swell = ((torch.arange(start, end) * (2 * math.pi / period)).sin() for period in (24, 101))
    return (daily + swell * 0.7 + torch.randn(end - start) * 0.1).unfold(0, 60, 1).split([48, 12], 1)


def lstm() -> dict:
    torch.manual_seed(OPTIONS["seed"])
    train, (past, future) = TensorDataset(*make_windows(0, 4000)), make_windows(4000, 5000)
    model, loader = Forecaster(), DataLoader(train, batch_size=32, shuffle=True)
    optimizer, losses = torch.optim.Adam(model.parameters(), lr=5e-3), []
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, OPTIONS["epochs"])
    for _ in range(OPTIONS["epochs"]):
        losses += [descend(model, optimizer, F.mse_loss(model(x), y), 0.25) for x, y in islice(loader, STEPS)]
        scheduler.step()
    return {"text": str(model), "losses": losses, "test_loss": F.mse_loss(model(past), future).item()}


class Block(nn.Module):
    def __init__(self, width: int, heads: int):
        super().__init__()
        self.heads = heads
        self.norm1 = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)
        self.norm2 = nn.LayerNorm(width)
        self.mlp = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))

    def forward(self, x):
        q, k, v = (part.unflatten(2, (self.heads, -1)).transpose(1, 2) for part in self.qkv(self.norm1(x)).chunk(3, 2))
        x = x + self.merge(F.scaled_dot_product_attention(q, k, v, is_causal=True).transpose(1, 2).flatten(2))
        return x + self.mlp(self.norm2(x))


class GPT(nn.Module):
    def __init__(self, vocabulary: int, context: int = 64, width: int = 64, heads: int = 4, layers: int = 2):
        super().__init__()
        self.tokens = nn.Embedding(vocabulary, width)
        self.positions = nn.Embedding(context, width)
        self.blocks = nn.ModuleList(Block(width, heads) for _ in range(layers))
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, vocabulary, bias=False)
        self.head.weight = self.tokens.weight
        for embedding in (self.tokens, self.positions):
            nn.init.normal_(embedding.weight, std=width**-0.5)

    def forward(self, tokens):
        x = self.tokens(tokens) + self.positions(torch.arange(tokens.size(1), device=tokens.device))
        for block in self.blocks:
            x = block(x)
        return self.head(self.norm(x))


def make_stories() -> list[str]:
    animals, foods = "badger crow fox goat hare heron mole wren", "acorns beans figs nuts pears plums seeds"
    word = "zero one two three four five six seven eight nine ten".split()
    return [
        f"a {animal} has {word[had]} {food} and finds {word[found]}. the {animal} eats {word[had + found]} {food}."
        for animal, food, had, found in product(animals.split(), foods.split(), range(2, 6), range(2, 6))
    ]


def gpt() -> dict:
    stories = make_stories()
    alphabet, length = sorted(set("\n".join(stories))), max(map(len, stories)) + 1
    text = torch.tensor([[alphabet.index(letter) for letter in f"\n{story}".ljust(length + 1, "\n")] for story in stories])
    torch.manual_seed(OPTIONS["seed"])
    model = GPT(len(alphabet), length)
    loader = DataLoader(TensorDataset(text[:, :-1], text[:, 1:]), batch_size=16, shuffle=True)
    optimizer, losses = torch.optim.AdamW(model.parameters()), []
    scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, OPTIONS["epochs"] * len(loader))
    for _ in range(OPTIONS["epochs"]):
        for x, y in islice(loader, STEPS):
            losses.append(descend(model, optimizer, F.cross_entropy(model(x).flatten(0, 1), y.flatten()), 1))
            scheduler.step()
    tokens = text[:20, :1]
    for _ in range(length):
        tokens = torch.cat([tokens, (model(tokens)[:, -1] / 0.7).softmax(1).multinomial(1)], 1)
    samples = ["".join(alphabet[token] for token in row).strip() for row in tokens.tolist()]
    return {"text": str(model), "losses": losses, "samples": samples}


def cases():
    yield encode({"options": OPTIONS, "steps": STEPS, "lstm": lstm(), "gpt": gpt()})
