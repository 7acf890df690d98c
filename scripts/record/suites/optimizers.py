"""Several steps of each optimizer, on two groups of parameters of mixed layouts."""

import sys
from types import ModuleType
from unittest import TestCase

import torch

from encoding import encode

SETTINGS = {
    "SGD": [
        {"lr": 0.1},
        {"lr": 0.1, "momentum": 0.9, "dampening": 0.3, "weight_decay": 0.1},
        {"lr": 0.1, "momentum": 0.5, "nesterov": True, "maximize": True},
    ],
    "Adagrad": [
        {"lr": 0.1, "lr_decay": 0.2, "weight_decay": 0.1},
        {"initial_accumulator_value": 0.5, "eps": 0.01, "maximize": True, "weight_decay": 0.1},
    ],
    "Adam": [
        {"lr": 0.1, "betas": (0.5, 0.6), "eps": 0.01, "weight_decay": 0.1},
        {"lr": 0.1, "betas": (0.9, 0.3), "amsgrad": True, "maximize": True, "weight_decay": 0.1},
        {"lr": 0.1, "weight_decay": 0.5, "decoupled_weight_decay": True},
    ],
    "AdamW": [{"lr": 0.1, "eps": 0.01, "weight_decay": 0.3, "amsgrad": True, "maximize": True}],
    "Adadelta": [{"lr": 0.5, "rho": 0.5, "eps": 0.01, "weight_decay": 0.1}],
    "RMSprop": [{"alpha": 0.5, "eps": 0.01, "momentum": 0.5, "centered": True}],
    "Adamax": [{"lr": 0.1, "betas": (0.5, 0.6), "eps": 0.01, "weight_decay": 0.1}],
    "NAdam": [{"lr": 0.1, "betas": (0.5, 0.6), "eps": 0.01, "momentum_decay": 0.5}],
    "RAdam": [{"lr": 0.1, "betas": (0.5, 0.9), "eps": 0.01, "weight_decay": 0.1}],
}
# RAdam changes its rule at the sixth step.
STEPS = 8


def pytorch_settings(name: str) -> list[dict]:
    """The options that PyTorch's own tests try, but for betas given as tensors."""
    sys.modules.setdefault("expecttest", ModuleType("expecttest")).TestCase = TestCase
    from torch.testing._internal.common_optimizers import optim_db

    info = next(info for info in optim_db if info.optim_cls.__name__ == name)
    settings = [sample.kwargs for sample in info.optim_inputs_func(device="cpu")]
    return [s for s in settings if not any(map(torch.is_tensor, s.get("betas", ())))]


def run(name: str, options: dict) -> dict:
    parameters = [
        torch.randn(3, 7),
        torch.randn(7, 3).t(),
        torch.randn(3, 14)[:, ::2],
        torch.randn(19, dtype=torch.float64),
        torch.randn(5).bfloat16(),
        torch.randn(()),
    ]
    case = {"optimizer": name, "options": encode(options), "parameters": encode(parameters)}
    groups = [{"params": parameters[:3]}, {"params": parameters[3:], "lr": 0.05}]
    optimizer = getattr(torch.optim, name)(groups, **options)
    case |= {"initial": encode(optimizer.state_dict()), "steps": []}
    for step in range(STEPS):
        for index, parameter in enumerate(parameters):
            # Each parameter sits one step out, so their step counts and first steps differ.
            parameter.grad = None if index == step else torch.randn(parameter.shape).to(parameter)
        grads = encode([parameter.grad for parameter in parameters])
        optimizer.step()
        case["steps"].append({"grads": grads, "parameters": encode(parameters)})
    return case | {"final": encode(optimizer.state_dict())}


def differentiate_through(name: str, options: dict) -> dict:
    start, grad = (torch.randn(4, dtype=torch.float64, requires_grad=True) for _ in range(2))
    parameter = start.clone()
    parameter.grad = grad
    # A differentiable step computes its bias corrections in the default dtype.
    torch.set_default_dtype(torch.float64)
    getattr(torch.optim, name)([parameter], **options, differentiable=True).step()
    torch.set_default_dtype(torch.float32)
    found = torch.autograd.grad(parameter.pow(2).sum(), (start, grad))
    return encode({"optimizer": name, "options": options, "inputs": (start, grad), "through": found})


def rosenbrock(parameters: list[torch.Tensor]) -> torch.Tensor:
    x = torch.cat([parameter.reshape(-1) for parameter in parameters])
    return (x[1:] - x[:-1].square()).square().mul(10).sum() + (x - 1).square().sum()


def minimize(options: dict, dtype: torch.dtype) -> dict:
    """LBFGS. The last parameter has no part in the loss."""
    parameters = [torch.randn(shape, dtype=dtype).requires_grad_() for shape in ((2, 2), (3,), (2,))]
    case = encode({"options": options, "parameters": parameters})
    optimizer = torch.optim.LBFGS(parameters, **options)

    def closure() -> torch.Tensor:
        optimizer.zero_grad()
        loss = rosenbrock(parameters[:2]) * (-1 if options.get("maximize") else 1)
        loss.backward()
        return loss

    rounds = []
    for _ in range(3):
        loss = optimizer.step(closure)
        counts = [optimizer.state[parameters[0]][key] for key in ("func_evals", "n_iter")]
        rounds.append(encode({"loss": loss, "parameters": parameters, "counts": counts}))
    final = optimizer.state_dict()
    return case | {"rounds": rounds, "groups": encode(final["param_groups"]), "keys": list(final["state"][0])}


def cases():
    for options in (*pytorch_settings("LBFGS"), {"history_size": 2}, {"maximize": True}):
        yield minimize({"max_iter": 4} | options, torch.float64)
    for lr in (0.001, 0.1, 1, 30):
        for max_eval in (3, 25):
            options = {"lr": lr, "max_iter": 4, "max_eval": max_eval, "line_search_fn": "strong_wolfe"}
            yield minimize(options, torch.float64)
    yield minimize({"lr": 0.5, "max_iter": 2}, torch.float32)

    for name, settings in SETTINGS.items():
        for options in (*pytorch_settings(name), *settings):
            yield run(name, options)
        yield differentiate_through(name, settings[0])
