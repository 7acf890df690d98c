"""Mixed precision on the CPU. test/amp has the twins."""

import torch
from torch import nn

from capture import call, leaf, module
from encoding import encode

F = "nn.functional."


def cast_calls():
    """Made under autocast, backward included. The last few are cast up, promoted or left alone."""
    half = leaf(4, 6, dtype=torch.bfloat16)
    yield call("mm", leaf(4, 6), leaf(6, 3))
    yield call("addmm", leaf(3), leaf(4, 6), leaf(6, 3))
    yield call("matmul", leaf(2, 4, 6), leaf(6, 3))
    yield call(F + "linear", leaf(4, 6), leaf(3, 6), leaf(3))
    yield call(F + "linear", half, leaf(3, 6))
    yield call(F + "conv2d", leaf(2, 2, 5, 5), leaf(3, 2, 3, 3), leaf(3))
    yield call(F + "scaled_dot_product_attention", *[leaf(1, 2, 4, 8) for _ in range(3)])
    yield call(F + "dropout", half, 0.3)
    yield call(F + "dropout", leaf(4, 6), 0.3)
    yield call(F + "cross_entropy", half, torch.tensor([0, 5, 2, 1]))
    yield call(F + "mse_loss", half, leaf(4, 6))
    yield call("cat", [half, leaf(4, 6)])
    yield call("mm", leaf(4, 6, dtype=torch.float64), leaf(6, 3, dtype=torch.float64))
    yield module("Linear", 6, 3, inputs=(leaf(4, 6),))
    yield module("LayerNorm", 6, inputs=(half,))
    yield module("BatchNorm1d", 6, inputs=(half,))
    yield module("TransformerEncoderLayer", 8, 2, 16, 0.0, inputs=(leaf(3, 2, 8),))


def backward_inside() -> torch.Tensor:
    """A float32 layer whose backward pass is cast, since it is started under autocast."""
    torch.manual_seed(0)
    layer = nn.Linear(6, 3)
    loss = layer(torch.randn(4, 6)).square().sum()
    with torch.autocast("cpu"):
        loss.backward()
    return layer.weight.grad


def run(name: str, dtype: torch.dtype, optimizer: str, scaler: dict | None, clip: bool = False):
    torch.manual_seed(0)
    x, y = torch.randn(8, 16, 12), torch.randint(4, (8, 16))
    net = nn.Sequential(nn.Linear(12, 24), nn.Tanh(), nn.Dropout(0.1), nn.Linear(24, 4))
    stepper = getattr(torch.optim, optimizer)(net.parameters(), lr=0.02)
    scaling = torch.amp.GradScaler("cpu", **(scaler or {"enabled": False}))
    losses, scales = [], []
    for step in range(40):
        with torch.autocast("cpu", dtype=dtype):
            loss = nn.functional.cross_entropy(net(x[step % 8]), y[step % 8])
        stepper.zero_grad()
        scaling.scale(loss).backward()
        if clip:
            scaling.unscale_(stepper)
            nn.utils.clip_grad_norm_(net.parameters(), 0.2)
        scaling.step(stepper)
        scaling.update()
        losses.append(loss.item())
        scales.append(scaling.get_scale())
    settings = {"name": name, "dtype": dtype, "optimizer": optimizer, "scaler": scaler, "clip": clip}
    results = {"losses": losses, "scales": scales, "state": scaling.state_dict()}
    return settings | results | {"weights": net.state_dict(), "next_draw": torch.rand(()).item()}


def cases():
    # oneDNN takes bfloat16 only on some processors, and rounds differently.
    with torch.backends.mkldnn.flags(enabled=False), torch.autocast("cpu"):
        calls = list(cast_calls())
    yield from calls
    yield encode({"backward_inside": backward_inside()})
    overflowing = {"init_scale": 2.0**24, "growth_factor": 16.0, "backoff_factor": 1 / 16, "growth_interval": 6}
    yield encode(run("bfloat16", torch.bfloat16, "SGD", None))
    yield encode(run("bfloat16, scaled", torch.bfloat16, "AdamW", {"growth_interval": 7}))
    yield encode(run("float16, overflowing", torch.float16, "Adam", overflowing))
    yield encode(run("float16, overflowing and clipped", torch.float16, "SGD", overflowing, clip=True))
