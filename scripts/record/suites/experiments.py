"""The examples in PyTorch, on few rows and epochs. A case is one run, named after its CSV file."""

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from suites.runs import MNIST

# The rows leave a short last batch, and a remainder for the last fold.
BUDGET = {"rows": 1005, "epochs": 2, "seed": 0}
ROWS, EPOCHS, SEED = BUDGET.values()
FOLDS = 10


def digits(split: str) -> tuple:
    def read(name: str, offset: int) -> torch.Tensor:
        return torch.frombuffer(bytearray((MNIST / name).read_bytes()), dtype=torch.uint8)[offset:]

    labels = read(f"{split}-labels-idx1-ubyte", 8).long()
    kept = torch.arange(ROWS) * len(labels) // ROWS
    pixels = read(f"{split}-images-idx3-ubyte", 16).view(-1, 784)[kept]
    return (pixels / 255 - 0.1307) / 0.3081, labels[kept]


def loader(data: tuple, shuffle: bool = True) -> DataLoader:
    return DataLoader(TensorDataset(*data), batch_size=10, shuffle=shuffle)


@torch.no_grad()
def measure(predict, **sets: tuple) -> dict:
    scores = {}
    for name, (x, y) in sets.items():
        logits = predict(x)
        scores[f"{name}_loss"] = F.cross_entropy(logits, y).item()
        scores[f"{name}_accuracy"] = (logits.argmax(1) == y).float().mean().item()
    return scores


def manual(sizes: list[int], train: tuple, test: tuple, p: float = 0, penalty: float = 0) -> list[dict]:
    weights = [(torch.randn(m, n) / m**0.5).requires_grad_() for m, n in zip(sizes, sizes[1:])]
    biases = [torch.zeros(n, requires_grad=True) for n in sizes[1:]]

    def predict(x: torch.Tensor, p: float = 0) -> torch.Tensor:
        for weight, bias in zip(weights[:-1], biases):
            x = (x @ weight + bias).relu()
            if p:
                x = x * (torch.rand(x.shape) < 1 - p) / (1 - p)
        return x @ weights[-1] + biases[-1]

    optimizer, epochs = torch.optim.SGD(weights + biases, lr=0.01), []
    for _ in range(EPOCHS):
        for x, y in loader(train):
            loss = F.cross_entropy(predict(x, p), y, reduction="sum")
            loss = loss + penalty * sum((weight**2).sum() for weight in weights) / 2
            optimizer.zero_grad()
            (loss / len(y)).backward()
            optimizer.step()
        epochs.append(measure(predict, train=train, test=test))
    return epochs


def train_epoch(net: nn.Module, optimizer: torch.optim.Optimizer, train: tuple) -> None:
    net.train()
    for x, y in loader(train):
        optimizer.zero_grad()
        F.cross_entropy(net(x), y).backward()
        optimizer.step()
    net.eval()


def modules(net: nn.Module, optimizer: torch.optim.Optimizer, train: tuple, test: tuple) -> list[dict]:
    epochs = []
    for _ in range(EPOCHS):
        train_epoch(net, optimizer, train)
        epochs.append(measure(net, train=train, test=test))
    return epochs


def tutorial_network(train: tuple, test: tuple, activation=nn.ReLU, p1=0.2, p2=0.1) -> list[dict]:
    net = nn.Sequential(
        nn.Linear(784, 192), activation(), nn.Dropout(p1),
        nn.Linear(192, 96), activation(), nn.Dropout(p2), nn.Linear(96, 10),
    )  # fmt: skip
    return modules(net, torch.optim.Adagrad(net.parameters(), lr=1e-3, weight_decay=1e-4), train, test)


def sgd(net: nn.Module, weight_decay: float) -> torch.optim.SGD:
    weights, biases = ([p for p in net.parameters() if p.dim() == dim] for dim in (2, 1))
    return torch.optim.SGD([{"params": weights, "weight_decay": weight_decay}, {"params": biases}], lr=0.01)


def decayed(train: tuple, test: tuple, weight_decay: float) -> list[dict]:
    net = nn.Sequential(nn.Linear(784, 64), nn.ReLU(), nn.Linear(64, 10))
    return modules(net, sgd(net, weight_decay), train, test)


def manual_folds(x: torch.Tensor, y: torch.Tensor):
    order, size = torch.randperm(ROWS), ROWS // FOLDS
    pieces = order.tensor_split([size * fold for fold in range(1, FOLDS)])
    for fold, held in enumerate(pieces):
        rest = torch.cat(pieces[:fold] + pieces[fold + 1 :])
        yield manual([784, 10], (x[rest], y[rest]), (x[held], y[held]), penalty=1e-4 * 10)


def module_folds(x: torch.Tensor, y: torch.Tensor):
    order = torch.randperm(ROWS, generator=torch.Generator().manual_seed(SEED))
    fold_of = (torch.arange(ROWS) * FOLDS // ROWS)[order.argsort()]
    for fold in range(FOLDS):
        held = fold_of == fold
        net, epochs, validation = nn.Linear(784, 10), [], (x[held], y[held])
        optimizer = sgd(net, 1e-4)
        for _ in range(EPOCHS):
            train_epoch(net, optimizer, (x[~held], y[~held]))
            iter(loader(validation, shuffle=False))  # A pass over a loader draws a random number.
            epochs.append(measure(net, val=validation))
        iter(loader(validation, shuffle=False))
        yield epochs


def cases():
    data = digits("train"), digits("t10k")

    def case(file: str, run, *args: object, **kwargs: object) -> dict:
        torch.manual_seed(SEED)
        return {"file": file, "epochs": run(*args, **kwargs)}

    yield BUDGET
    yield case("mnist-modules-784-192-96-10", tutorial_network, *data)
    yield case("mnist-manual-784-10", manual, [784, 10], *data)
    yield case("mnist-manual-784-256-32-10", manual, [784, 256, 32, 10], *data)
    for activation in nn.Sigmoid, nn.ReLU, nn.Tanh, nn.LeakyReLU, nn.Hardswish:
        yield case(f"activations-{activation.__name__.lower()}", tutorial_network, *data, activation)
    for p in 0, 0.1, 0.2, 0.3, 0.6:
        yield case(f"dropout-manual-p-{p}", manual, [784, 64, 10], *data, p=p)
        yield case(f"dropout-modules-p-{p}", tutorial_network, *data, p1=p, p2=p)
    for penalty in 0, 0.01, 0.2:
        yield case(f"l2-manual-lambda-{penalty}", manual, [784, 64, 10], *data, penalty=penalty)
        yield case(f"l2-modules-lambda-{penalty}", decayed, *data, penalty / 10)
    for path, folds in ("manual", manual_folds), ("modules", module_folds):
        torch.manual_seed(SEED)
        for fold, epochs in enumerate(folds(*data[0]), 1):
            yield {"file": f"kfold-mnist-{path}-fold-{fold}", "epochs": epochs}
