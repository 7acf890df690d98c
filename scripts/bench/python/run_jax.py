"""The networks of training.py, each step one jitted function that updates its state in place."""

import os
from collections.abc import Callable
from itertools import cycle, pairwise

from serve import THREADS, Work, digit_bytes, serve

if THREADS:  # XLA sizes its pool by the processors that it may use
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-THREADS:])

import jax
import jax.numpy as jnp
import numpy as np

jax.config.update("jax_cpu_enable_async_dispatch", False)  # faster for short steps, and leaves nothing queued
random = np.random.default_rng(0)


def layers_of(sizes: list[int]) -> list:
    uniform = lambda n, *shape: jnp.asarray(random.uniform(-(n**-0.5), n**-0.5, shape), jnp.float32)
    return [(uniform(n, n, m), uniform(n, m)) for n, m in pairwise(sizes)]


def forward(layers: list, x: jax.Array, between: Callable) -> jax.Array:
    for index, (w, b) in enumerate(layers):
        x = (between(x, index) if index > 0 else x) @ w + b
    return x


def sgd(p, g, state, count, lr=1e-3):
    return p - lr * g, state


def adagrad(p, g, state, count):
    g = g + 1e-4 * p
    total = state[0] + g * g
    return p - 1e-3 * g / (jnp.sqrt(total) + 1e-10), [total]


def adam(p, g, state, count):
    mean, square = 0.9 * state[0] + 0.1 * g, 0.999 * state[1] + 0.001 * g * g
    return p - 1e-3 * mean / (1 - 0.9**count) / (jnp.sqrt(square / (1 - 0.999**count)) + 1e-8), [mean, square]


def train(layers: list, loss_fn: Callable, rule: Callable, slots: int, batch: int, x, y) -> Work:
    parameters, tree = jax.tree.flatten(layers)

    def step(carried, x, y):
        parameters, states, count = carried
        loss, grads = jax.value_and_grad(lambda flat: loss_fn(tree.unflatten(flat), x, y, count))(parameters)
        updated = [rule(*each, count + 1) for each in zip(parameters, grads, states)]
        return ([p for p, _ in updated], [state for _, state in updated], count + 1), loss

    jitted = jax.jit(step, donate_argnums=0)
    carried = parameters, [[jnp.zeros_like(p) for _ in range(slots)] for p in parameters], jnp.int32(0)
    batches = cycle([(jnp.asarray(x[i : i + batch]), jnp.asarray(y[i : i + batch])) for i in range(0, len(x), batch)])

    def work() -> None:
        nonlocal carried
        carried, _ = jitted(carried, *next(batches))

    return work


def digits(count: int = 12_800) -> tuple[np.ndarray, np.ndarray]:
    pixels, labels = (np.frombuffer(data, np.uint8) for data in digit_bytes())
    return pixels.reshape(-1, 784)[:count] / np.float32(255), labels[:count].astype(np.int32)


def cross_entropy(logits: jax.Array, y: jax.Array) -> jax.Array:
    return -jnp.take_along_axis(jax.nn.log_softmax(logits), y[:, None], 1).mean()


def relu(h: jax.Array, _: int) -> jax.Array:
    return jax.nn.relu(h)


class Training:
    def tanh(self, sizes: list[int], batch: int, optimizer: str) -> Work:
        loss = lambda layers, x, y, _: ((forward(layers, x, lambda h, _: jnp.tanh(h)) - y) ** 2).mean()
        x, y = (random.random((batch, size), np.float32) for size in (sizes[0], sizes[-1]))
        return train(layers_of(sizes), loss, *{"SGD": (sgd, 0), "Adam": (adam, 2)}[optimizer], batch, x, y)

    def one_layer(self, features: int, batch: int, name: str) -> Work:
        errors = {"MSELoss": lambda z, y: (z - y) ** 2, "BCEWithLogitsLoss": lambda z, y: jax.nn.softplus(z) - y * z}
        loss = lambda layers, x, y, _: errors[name](forward(layers, x, relu), y).mean()
        x, y = random.standard_normal((7000, features), np.float32), random.random((7000, 1), np.float32).round()
        return train(layers_of([features, 1]), loss, sgd, 0, batch, x, y)

    def mnist(self, batch: int) -> Work:
        def loss(layers, x, y, count):
            keys = jax.random.split(jax.random.fold_in(jax.random.key(0), count))

            def between(h, layer):
                keep = 0.8 if layer == 1 else 0.9
                return jax.nn.relu(h) * jax.random.bernoulli(keys[layer - 1], keep, h.shape) / keep

            return cross_entropy(forward(layers, x, between), y)

        return train(layers_of([784, 192, 96, 10]), loss, adagrad, 1, batch, *digits())

    def manual(self, sizes: list[int], batch: int) -> Work:
        loss = lambda layers, x, y, _: cross_entropy(forward(layers, x, relu), y)
        return train(layers_of(sizes), loss, lambda *args: sgd(*args, lr=0.01), 0, batch, *digits())

    def inference(self, batch: int) -> Work:
        layers, predict = layers_of([784, 192, 96, 10]), jax.jit(lambda layers, x: forward(layers, x, relu))
        batches = cycle([jnp.asarray(x) for x in np.split(digits(100 * batch)[0], 100)])
        return lambda: predict(layers, next(batches))


def prepare(job: dict) -> Work | None:
    workload = getattr(Training(), job["workload"], None)
    return workload and workload(*job["args"])


serve(prepare, lambda: None)
