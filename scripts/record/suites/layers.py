"""Modules of torch.nn, and their functional forms."""

import torch

from capture import call, leaf, module


def activations():
    x = leaf(4, 5) * 3
    for name in "Sigmoid ReLU Tanh LeakyReLU Hardswish Identity".split():
        yield module(name, inputs=(x,))
    for name in "ReLU LeakyReLU Hardswish Dropout".split():
        yield module(name, inplace=True, inputs=(x.detach(),))
    for name in "sigmoid relu tanh leaky_relu hardswish".split():
        yield call(f"nn.functional.{name}", x)
    yield module("LeakyReLU", 1e-5, inputs=(x,))
    for name in ("Softmax", "LogSoftmax"):
        yield module(name, 0, inputs=(x,))
        yield module(name, dim=-1, inputs=(x,))
        yield module(name, inputs=(leaf(2, 3, 4),))
    yield call("nn.functional.softmax", x, dim=1, dtype=torch.float64)
    yield call("nn.functional.one_hot", torch.tensor([2, 0]), 4)


def layers():
    yield module("Linear", 5, 3, inputs=(leaf(4, 5),))
    yield module("Linear", 5, 3, False, inputs=(leaf(2, 4, 5),))
    yield module("Linear", 5, out_features=3, dtype=torch.float64, inputs=(leaf(5, dtype=torch.float64),))
    yield module("Dropout", 0.2, inputs=(leaf(6, 7),))
    yield module("Dropout", training=False, inputs=(leaf(6, 7),))
    yield module("Flatten", inputs=(leaf(2, 3, 4),))
    yield module("Flatten", 0, 1, inputs=(leaf(2, 3, 4),))


def losses():
    logits, classes, weight = leaf(6, 4), torch.tensor([0, 3, 1, 1, 2, 0]), torch.rand(4)
    chances, bits = torch.rand(6, 4, requires_grad=True), torch.rand(6, 4).round()
    for reduction in ("none", "mean", "sum"):
        yield module("MSELoss", reduction=reduction, inputs=(logits, leaf(6, 4)))
        yield call("nn.functional.mse_loss", logits, bits, reduction=reduction, weight=bits + 1)
        yield module("CrossEntropyLoss", weight, reduction=reduction, inputs=(logits, classes))
        yield module("NLLLoss", weight, ignore_index=1, reduction=reduction, inputs=(logits, classes))
        yield module("BCELoss", weight, reduction=reduction, inputs=(chances, bits))
        yield module("BCEWithLogitsLoss", pos_weight=weight, reduction=reduction, inputs=(logits, bits))
    yield module("MSELoss", inputs=(leaf(6, 1), leaf(6)))
    yield module("MSELoss", size_average=False, inputs=(logits, bits))
    yield module("CrossEntropyLoss", label_smoothing=0.1, ignore_index=0, inputs=(logits, classes))
    yield module("CrossEntropyLoss", inputs=(logits, chances.detach().softmax(1)))
    yield module("CrossEntropyLoss", inputs=(leaf(2, 4, 3), classes.view(2, 3)))
    yield call("nn.functional.cross_entropy", logits, classes, order=2)
    yield call("nn.functional.nll_loss", logits, classes)
    yield call("nn.functional.binary_cross_entropy", chances, bits)
    yield call("nn.functional.binary_cross_entropy_with_logits", logits * 50, bits, weight)


def initialisers():
    matrix, kernel = torch.zeros(6, 5), torch.zeros(4, 3, 3)
    for name in "uniform normal ones zeros eye xavier_uniform xavier_normal orthogonal".split():
        yield call(f"nn.init.{name}_", matrix)
    for name in ("kaiming_uniform_", "kaiming_normal_"):
        yield call(f"nn.init.{name}", kernel, 0.2)
        yield call(f"nn.init.{name}", kernel, mode="fan_out", nonlinearity="relu")
    yield call("nn.init.constant_", matrix, 0.3)
    yield call("nn.init.xavier_uniform_", kernel, gain=2)
    yield call("nn.init.orthogonal_", kernel, 3)
    yield call("nn.init.trunc_normal_", matrix, 0, 1, -1, 1)
    yield call("nn.init.trunc_normal_", matrix, 0, 1, 1, 3)
    yield call("nn.init.dirac_", kernel, 2)
    yield call("nn.init.sparse_", matrix, 0.4)
    for name in "linear conv2d sigmoid tanh relu leaky_relu selu".split():
        yield call("nn.init.calculate_gain", name)


def cases():
    for group in (activations, layers, losses, initialisers):
        yield from group()
