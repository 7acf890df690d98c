"""Several steps of each optimizer, on two groups of parameters of mixed layouts."""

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
    "AdamW": [{"lr": 0.1, "weight_decay": 0.3, "amsgrad": True, "maximize": True}],
}
STEPS = 5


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


def cases():
    for name, settings in SETTINGS.items():
        for options in ({}, *settings):
            yield run(name, options)
        yield differentiate_through(name, settings[0])
