"""The twins of typetorch/training.ts. Each workload sets itself up and returns one unit of work."""

from collections.abc import Callable
from itertools import cycle, pairwise

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, TensorDataset

from serve import Work, digit_bytes

Step = Callable[[Tensor, Tensor], Tensor]

VOCABULARY = 65


def digits(count: int) -> tuple[Tensor, Tensor]:
    pixels, labels = (torch.frombuffer(data, dtype=torch.uint8) for data in digit_bytes())
    return pixels.view(-1, 784)[:count] / 255, labels[:count].long()


def mnist_network() -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(784, 192), nn.ReLU(), nn.Dropout(0.2),
        nn.Linear(192, 96), nn.ReLU(), nn.Dropout(0.1), nn.Linear(96, 10),
    )  # fmt: skip


class Forecaster(nn.Module):
    def __init__(self, units: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(1, units, batch_first=True)
        self.head = nn.Linear(units, 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.lstm(x)[0][:, -1])


class Gpt(nn.Module):
    def __init__(self, layers: int, width: int, mask: Tensor) -> None:
        super().__init__()
        self.mask = mask
        self.tokens = nn.Embedding(VOCABULARY, width)
        self.positions = nn.Parameter(torch.zeros(len(mask), width))
        block = nn.TransformerEncoderLayer(width, 4, 4 * width, 0, "gelu", batch_first=True, norm_first=True)
        self.blocks = nn.TransformerEncoder(block, layers, nn.LayerNorm(width), False)
        self.head = nn.Linear(width, VOCABULARY)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.blocks(self.tokens(x) + self.positions, self.mask, is_causal=True)).flatten(0, 1)


class Training:
    def __init__(self, device: str, fused: bool | None) -> None:
        self._device, self._fused = device, fused

    def tanh(self, sizes: list[int], batch: int, optimizer: str) -> Work:
        layers = [layer for pair in pairwise(sizes) for layer in (nn.Linear(*pair), nn.Tanh())]
        step = self._step(nn.Sequential(*layers[:-1]), nn.MSELoss(), optimizer)
        return self._over(step, batch, torch.rand(batch, sizes[0]), torch.rand(batch, sizes[-1]))

    def one_layer(self, features: int, batch: int, loss: str) -> Work:
        step = self._step(nn.Linear(features, 1), getattr(nn, loss)(), "SGD")
        return self._over(step, batch, torch.randn(7000, features), torch.rand(7000, 1).round())

    def mnist(self, batch: int) -> Work:
        return self._over(self._mnist_step(mnist_network()), batch, *digits(12_800))

    def resumed(self, batch: int, file: str) -> Work:
        net, saved = mnist_network(), torch.load(file)
        net.load_state_dict(saved["net"])
        step = self._mnist_step(net)
        for parameter, total in zip(net.parameters(), saved["sums"]):
            self._optimizer.state[parameter]["sum"].copy_(total)
        return self._over(step, batch, *digits(12_800))

    def epoch(self) -> Work:
        step = self._mnist_step(mnist_network())
        dataset = TensorDataset(*(tensor.to(self._device) for tensor in digits(60_000)))
        loader = DataLoader(dataset, batch_size=10, shuffle=True)

        def work() -> None:
            for x, y in loader:
                step(x, y)

        return work

    def manual(self, sizes: list[int], batch: int) -> Work:
        layers = [
            (
                torch.randn(n, m, device=self._device).mul_(0.05).requires_grad_(),
                torch.zeros(m, device=self._device, requires_grad=True),
            )
            for n, m in pairwise(sizes)
        ]
        parameters = [parameter for layer in layers for parameter in layer]

        def step(x: Tensor, y: Tensor) -> Tensor:
            for index, (w, b) in enumerate(layers):
                x = (x.relu() if index > 0 else x) @ w + b
            log_chances = x - x.logsumexp(1, keepdim=True)
            loss = -log_chances.gather(1, y.view(-1, 1)).sum()
            loss.backward()
            with torch.no_grad():
                for parameter in parameters:
                    parameter.sub_(parameter.grad, alpha=0.01 / batch)
                    parameter.grad = None
            return loss

        return self._over(step, batch, *digits(12_800))

    def inference(self, batch: int) -> Work:
        net = mnist_network().to(self._device).eval()

        def predict(x: Tensor, _: Tensor) -> Tensor:
            with torch.inference_mode():
                return net(x)

        return self._over(predict, batch, *digits(100 * batch))

    def cnn(self, batch: int) -> Work:
        net = nn.Sequential(
            nn.Conv2d(1, 16, 5), nn.BatchNorm2d(16), nn.ReLU(), nn.MaxPool2d(2),
            nn.Conv2d(16, 32, 3), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten(), nn.Linear(800, 10),
        )  # fmt: skip
        x, y = digits(20 * batch)
        return self._over(self._step(net, nn.CrossEntropyLoss(), "Adam"), batch, x.view(-1, 1, 28, 28), y)

    def lstm(self, units: int, length: int, batch: int) -> Work:
        step = self._step(Forecaster(units), nn.MSELoss(), "Adam")
        return self._over(step, batch, torch.randn(20 * batch, length, 1), torch.randn(20 * batch, 1))

    def gpt(self, layers: int, width: int, length: int, batch: int) -> Work:
        mask = torch.full((length, length), -torch.inf, device=self._device).triu(1)
        step = self._step(
            Gpt(layers, width, mask), lambda logits, y: nn.functional.cross_entropy(logits, y.flatten()), "AdamW"
        )
        return self._over(step, batch, *(torch.randint(VOCABULARY, (20 * batch, length)) for _ in range(2)))

    def _mnist_step(self, net: nn.Module) -> Step:
        return self._step(net, nn.CrossEntropyLoss(), "Adagrad", weight_decay=1e-4)

    def _step(self, net: nn.Module, loss_fn: Step, kind: str, **options: float) -> Step:
        parameters = net.to(self._device).parameters()
        optimizer = self._optimizer = getattr(torch.optim, kind)(parameters, lr=1e-3, fused=self._fused, **options)

        def step(x: Tensor, y: Tensor) -> Tensor:
            loss = loss_fn(net(x), y)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            return loss

        return step

    def _over(self, step: Step, batch: int, x: Tensor, y: Tensor) -> Work:
        batches = cycle(list(zip(*(tensor.to(self._device).split(batch) for tensor in (x, y)))))
        return lambda: step(*next(batches))
