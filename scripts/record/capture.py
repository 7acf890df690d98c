"""Makes cases: a call or a module, with its seed, its results and its gradients."""

from operator import attrgetter

import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from encoding import encode

SEED = 7


def leaf(*shape: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    return torch.randn(shape).to(dtype).requires_grad_()


def differentiable(values: object) -> list[torch.Tensor]:
    return [x for x in tree_leaves(values) if isinstance(x, torch.Tensor) and x.requires_grad]


def fresh(values: object) -> object:
    """Copies, so that a call in place leaves the suite's own tensors as they were."""
    return tree_map_only(
        torch.Tensor, lambda x: x.detach().clone().requires_grad_(x.requires_grad), values
    )


def probe(outputs: list[torch.Tensor]) -> torch.Tensor:
    """A scalar that weighs every output element differently. The replays compute the same."""
    outputs = [torch.view_as_real(o.resolve_conj()) if o.is_complex() else o for o in outputs]
    ramps = [torch.linspace(-1, 2, out.numel(), dtype=out.dtype).view(out.shape) for out in outputs]
    return sum((out * ramp).sum() for out, ramp in zip(outputs, ramps))


def gradients(result: object, inputs: list[torch.Tensor], order: int) -> dict:
    found, outputs = {}, differentiable(result)
    for key in ("grads", "second_grads")[:order]:
        if not outputs or not inputs:
            break
        grads = torch.autograd.grad(probe(outputs), inputs, create_graph=order > 1, allow_unused=True)
        found[key] = encode(grads)
        outputs = [grad * grad for grad in differentiable(grads)]
    return found


def call(path: str, *args: object, order: int = 1, **kwargs: object) -> dict:
    """`path` is under `torch`: "add", "Tensor.view", "nn.functional.relu". `order` is how many
    times to differentiate."""
    case = {"call": path, "args": encode(args), "kwargs": encode(kwargs), "seed": SEED}
    args, kwargs = fresh((args, kwargs))
    inputs = differentiable((args, kwargs))
    with torch.random.fork_rng():
        torch.manual_seed(SEED)
        result = attrgetter(path)(torch)(*args, **kwargs)
        case["result"] = encode(result)
        case["next_draw"] = torch.rand(()).item()
    return case | gradients(result, inputs, order)


def module(name: str, *args: object, inputs: tuple, training: bool = True, **kwargs: object) -> dict:
    """A module of `torch.nn`, made from a seed and called once."""
    case = {"module": name, "args": encode(args), "kwargs": encode(kwargs), "seed": SEED}
    case |= {"inputs": encode(inputs), "training": training}
    inputs = fresh(inputs)
    with torch.random.fork_rng():
        torch.manual_seed(SEED)
        layer = getattr(torch.nn, name)(*args, **kwargs).train(training)
        case |= {"text": str(layer), "state": encode(layer.state_dict())}
        result = layer(*inputs)
        case |= {"result": encode(result), "next_draw": torch.rand(()).item()}
    case["buffers"] = encode(dict(layer.named_buffers()))
    return case | gradients(result, differentiable((inputs, list(layer.parameters()))), 1)
