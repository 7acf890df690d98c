"""Every scheduler, step by step, with its state dict and a checkpoint from half-way."""

import base64
import io

import torch
from torch.optim import lr_scheduler

from encoding import encode

STEPS = 14
FUNCTIONS = {"halving": lambda step: 0.5**step, "inverse": lambda step: 1 / (step + 1)}
METRICS = [5, 4, 4, 4.2, 3.9, 3.99, 6, 6, 6, 2, 7, 7, 7, 7]

WARMUP = ("LinearLR", {"start_factor": 0.1, "total_iters": 3})
DECAY = ("ExponentialLR", {"gamma": 0.8})
COSINE = ("CosineAnnealingLR", {"T_max": 5, "eta_min": 0.001})
RESTARTS = ("CosineAnnealingWarmRestarts", {"T_0": 2, "T_mult": 2, "eta_min": 0.001})
CYCLE = {"base_lr": 0.01, "max_lr": [0.1, 0.2], "step_size_up": 2}
SIMPLE = [
    ("LambdaLR", {"lr_lambda": ["halving", "inverse"]}),
    ("MultiplicativeLR", {"lr_lambda": "inverse"}),
    ("StepLR", {"step_size": 3}),
    ("MultiStepLR", {"milestones": [9, 0, 2, 9], "gamma": 0.5}),
    ("ConstantLR", {}),
    ("ConstantLR", {"factor": 0.5, "total_iters": 9}),
    ("LinearLR", {}),
    ("LinearLR", {"start_factor": 1.0, "end_factor": 0.2, "total_iters": 9}),
    DECAY,
    ("PolynomialLR", {}),
    ("PolynomialLR", {"total_iters": 9, "power": 2.5}),
    COSINE,
    ("CosineAnnealingWarmRestarts", {"T_0": 3}),
    RESTARTS,
    ("CyclicLR", {"base_lr": 0.01, "max_lr": 0.1}),
    ("CyclicLR", CYCLE | {"mode": "triangular2", "step_size_down": 3, "base_momentum": [0.5, 0.6]}),
    ("CyclicLR", CYCLE | {"mode": "exp_range", "gamma": 0.9, "cycle_momentum": False}),
    ("CyclicLR", CYCLE | {"scale_fn": "inverse", "scale_mode": "iterations"}),
    ("OneCycleLR", {"max_lr": 0.5, "total_steps": STEPS}),
    ("OneCycleLR", {"max_lr": [0.5, 1], "epochs": 5, "steps_per_epoch": 3, "three_phase": True}),
    ("OneCycleLR", {"max_lr": 1, "total_steps": 20, "anneal_strategy": "linear", "cycle_momentum": False}),
]
CHAIN = ("ChainedScheduler", {"schedulers": [WARMUP, DECAY]})
OTHERS = [
    ("ReduceLROnPlateau", {}),
    ("ReduceLROnPlateau", {"patience": 1, "cooldown": 2, "threshold": 0.1, "min_lr": [0.005, 0.001]}),
    ("ReduceLROnPlateau", {"mode": "max", "patience": 0, "factor": 0.5, "eps": 0.004}),
    ("ReduceLROnPlateau", {"mode": "max", "threshold_mode": "abs", "threshold": 1.5, "patience": 2}),
    ("SequentialLR", {"schedulers": [WARMUP, COSINE, DECAY], "milestones": [3, 9]}),
    ("SequentialLR", {"schedulers": [WARMUP, DECAY], "milestones": [0]}),
    ("SequentialLR", {"schedulers": [CHAIN, RESTARTS], "milestones": [4]}),
    CHAIN,
]


def build(optimizer: torch.optim.Optimizer, name: str, settings: dict) -> lr_scheduler.LRScheduler:
    options = dict(settings)
    for key in options.keys() & {"lr_lambda", "scale_fn"}:
        names = options[key]
        options[key] = FUNCTIONS[names] if isinstance(names, str) else [FUNCTIONS[n] for n in names]
    if "schedulers" in options:
        options["schedulers"] = [build(optimizer, *part) for part in options["schedulers"]]
    return getattr(lr_scheduler, name)(optimizer=optimizer, **options)


def new_optimizer(kind: str) -> torch.optim.Optimizer:
    groups = [{"params": [torch.zeros(1)]}, {"params": [torch.zeros(1)], "lr": 1.0}]
    return getattr(torch.optim, kind)(groups, lr=0.1)


def run(kind: str, name: str, settings: dict, arguments: list, resumes: bool = False) -> dict:
    """`arguments` has what each step is given. `resumes` makes a new scheduler half-way, by `last_epoch`."""
    optimizer = new_optimizer(kind)
    scheduler = build(optimizer, name, settings)
    case = {"optimizer": kind, "scheduler": name, "settings": settings, "resumes": resumes, "steps": []}

    def state() -> dict:
        return encode({"groups": optimizer.state_dict()["param_groups"], "state": scheduler.state_dict()})

    case["initial"] = state()
    for index, args in enumerate(arguments):
        if index == len(arguments) // 2:
            file = io.BytesIO()
            torch.save([optimizer.state_dict(), scheduler.state_dict()], file)
            case["checkpoint"] = base64.b64encode(file.getvalue()).decode()
            if resumes:
                scheduler = build(optimizer, name, settings | {"last_epoch": index - 1})
        scheduler.step(*args)
        case["steps"].append({"args": args, "last_lr": scheduler.get_last_lr()} | state())
    return case


def cases():
    plain = [[]] * STEPS
    for name, settings in SIMPLE + OTHERS:
        arguments = [[metric] for metric in METRICS] if "Plateau" in name else plain
        for kind in ("SGD", "Adam") if "Cycl" in name else ("SGD",):
            yield run(kind, name, settings, arguments)
    for name, settings in SIMPLE:
        yield run("SGD", name, settings, plain[:8], resumes=True)
        yield run("SGD", name, settings, [[3], [11], [0], [6]])
    yield run("SGD", *RESTARTS, [[step * 0.7] for step in range(STEPS)] + plain)
