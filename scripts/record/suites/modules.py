"""The layers and losses in `module_db`, with the samples that PyTorch tests itself with."""

import inspect
import random
import sys
import types
import unittest

import torch
from torch.utils._pytree import tree_leaves

from capture import SEED, module
from encoding import encode

sys.modules.setdefault("expecttest", types.SimpleNamespace(TestCase=unittest.TestCase))

from torch.testing._internal.common_modules import module_db

# Recurrent and attention layers have a suite of their own, and there are no lazy layers.
ELSEWHERE = ("RNN", "GRU", "LSTM", "Multihead", "Transformer", "Lazy")
# Keeps the recording small. It binds only the few modules with very many or very large samples.
ELEMENTS_PER_MODULE = 7000
RECORDABLE = (torch.Tensor, torch.dtype, int, float, str, type(None))


def as_literal(value: object, is_float: bool) -> object:
    """JavaScript has one kind of number and of list, so the printed text can match only one spelling."""
    if isinstance(value, list):
        return tuple(value)
    if type(value) in (int, float) and float(value).is_integer():
        return float(value) if is_float else int(value)
    return value


def constructor_arguments(info, given) -> tuple[list, dict]:
    parameters = inspect.signature(info.module_cls).parameters

    def literal(name: str, value: object) -> object:
        if name == "_random_samples":
            return value.float()  # The samples have float64, which the kernel refuses with float32.
        return as_literal(value, name == "eps" or isinstance(parameters[name].default, float))

    args = [literal(name, value) for name, value in zip(parameters, given.args)]
    return args, {name: literal(name, value) for name, value in given.kwargs.items()}


def forward_arguments(info, given) -> tuple:
    bound = inspect.signature(info.module_cls.forward).bind(None, *given.args, **given.kwargs)
    return bound.args[1:]


def is_plain(sample) -> bool:
    """op_db's calls of `linear_cross_entropy` cover the options object."""
    return sample.forward_input and sample.constructor_input.kwargs.get("options") is None


def samples(info, budget: float):
    found = info.module_inputs_func(info, "cpu", torch.float32, requires_grad=True, training=True)
    found = [sample for sample in found if is_plain(sample)]
    random.Random(SEED).shuffle(found)
    for sample in found:
        if budget <= 0:
            break
        args, kwargs = constructor_arguments(info, sample.constructor_input)
        inputs = forward_arguments(info, sample.forward_input)
        for training in (True, False) if info.train_and_eval_differ else (True,):
            yield module(info.module_cls.__name__, *args, inputs=inputs, training=training, **kwargs)
            budget -= sum(x.numel() for x in tree_leaves(inputs) if isinstance(x, torch.Tensor))


def refusals(info):
    """Calls that Python refuses, in the constructor or in `forward`."""
    if not info.module_error_inputs_func:
        return
    for error in info.module_error_inputs_func(info, "cpu", torch.float32, False, training=True):
        sample = error.module_error_input
        given, forward = sample.constructor_input, sample.forward_input
        if isinstance(given.kwargs.get("dim"), float):
            continue  # In JavaScript 1.0 is 1.
        if all(isinstance(x, RECORDABLE) for x in tree_leaves((given.args, given.kwargs))):
            inputs = forward_arguments(info, forward) if forward and forward.args else None
            call = {"args": given.args, "kwargs": given.kwargs, "inputs": inputs}
            yield {"module": info.module_cls.__name__, "refused": error.error_on.name} | encode(call)


def histories():
    """Running statistics over several batches, and their use afterwards."""
    for name in ("BatchNorm1d", "InstanceNorm1d"):
        for momentum in (0.3, None):
            kwargs = {"num_features": 3, "momentum": momentum, "track_running_stats": True}
            layer, batches = getattr(torch.nn, name)(**kwargs), torch.randn(4, 2, 3, 4) * 2 + 1
            outputs = [layer.train(step != 2)(batch).detach() for step, batch in enumerate(batches)]
            history = {"kwargs": kwargs, "batches": batches, "outputs": outputs, "state": layer.state_dict()}
            yield {"module": name} | encode(history)


def cases(budget: float = ELEMENTS_PER_MODULE):
    for info in module_db:
        if not info.module_cls.__name__.startswith(ELSEWHERE):
            yield from samples(info, budget)
            yield from refusals(info)
    yield from histories()
