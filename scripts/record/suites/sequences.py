"""Recurrent and attention layers, containers, packed sequences and gradient clipping.

A case is a small program. `Make` stands for a call that the replay makes too, from the same seed,
so that modules and packed sequences can be arguments.
"""

from itertools import product
from operator import attrgetter

import torch
from torch.utils._pytree import tree_map_only

from capture import SEED, call, differentiable, fresh, gradients, leaf
from encoding import encode

INF = float("inf")
TIME, SOURCES, BATCH, INPUT, HIDDEN, WIDTH, HEADS = 4, 5, 3, 2, 3, 4, 2


class Make:
    def __init__(self, path: str, *args: object, **kwargs: object):
        self.path, self.args, self.kwargs = path, args, kwargs


def describe(value: object) -> object:
    if isinstance(value, Make):
        return {"make": value.path, "args": describe(value.args), "kwargs": describe(value.kwargs)}
    if isinstance(value, (list, tuple)):
        return [describe(item) for item in value]
    if isinstance(value, dict):
        return {key: describe(item) for key, item in value.items()}
    return encode(value)


def build(value: object, leaves: list[torch.Tensor]) -> object:
    """Carries out each `Make`, and collects the tensors that were given."""

    def one(item: object) -> object:
        if isinstance(item, Make):
            args, kwargs = build((item.args, item.kwargs), leaves)
            return attrgetter(item.path)(torch.nn)(*args, **kwargs)
        leaves.append(fresh(item))
        return leaves[-1]

    return tree_map_only((Make, torch.Tensor), one, value)


def keep_activations(module: torch.nn.Module) -> None:
    """Copying a decoder layer makes Python hide an activation module behind relu. Ours does not."""
    for part in module.modules():
        if "activation" in dict(part.named_children()):
            vars(part).pop("activation", None)


def run(layer: Make, *inputs: object, training: bool = True, repeat: tuple = (), **options: object) -> dict:
    """Makes a module and calls it, if there are inputs. `repeat` lists them by index, for those that
    are passed more than once."""
    case = {"layer": layer, "inputs": inputs, "options": options, "repeat": repeat or list(range(len(inputs)))}
    case = describe(case) | {"training": training, "seed": SEED}
    with torch.random.fork_rng():
        torch.manual_seed(SEED)
        module, leaves = build(layer, []).train(training), []
        keep_activations(module)
        case |= {"text": str(module), "state": encode(list(module.state_dict().items()))}
        inputs, options = build((inputs, options), leaves)
        result = module(*(inputs[i] for i in case["repeat"]), **options) if inputs else None
        case |= {"result": encode(result), "next_draw": torch.rand(()).item()}
    return case | gradients(result, differentiable((leaves, list(module.parameters()))), 1)


def packed(lengths: list[int]) -> Make:
    in_order = lengths == sorted(lengths, reverse=True)
    return Make("utils.rnn.pack_padded_sequence", leaf(TIME, BATCH, INPUT), lengths, enforce_sorted=in_order)


def recurrent():
    deep = {"num_layers": 2, "bidirectional": True, "dropout": 0.4}
    variants = [{}, {"bias": False}, {"batch_first": True}, {"num_layers": 3, "dropout": 1.0}, deep]
    kinds = [("RNN", {}), ("RNN", {"nonlinearity": "relu"}), ("GRU", {}), ("LSTM", {}), ("LSTM", {"proj_size": 2})]
    for (name, own), variant in product(kinds, variants):
        layer = Make(name, INPUT, HIDDEN, **own, **variant)
        depth = variant.get("num_layers", 1) * (2 if variant is deep else 1)

        def state(*batch: int) -> object:
            h = leaf(depth, *batch, own.get("proj_size", HIDDEN))
            return (h, leaf(depth, *batch, HIDDEN)) if name == "LSTM" else h

        x = leaf(BATCH, TIME, INPUT) if "batch_first" in variant else leaf(TIME, BATCH, INPUT)
        yield run(layer, x, state(BATCH))
        yield run(layer, x, training=False)
        yield run(layer, leaf(TIME, INPUT), hx=state())
        yield run(layer, packed([2, 4, 1]), state(BATCH))
        if variant is deep:
            yield run(layer, packed([4, 2, 2]), training=False)
            yield run(Make(name, INPUT, HIDDEN, **own, dtype=torch.float64), x.detach().double())
    yield run(Make("RNN", INPUT, HIDDEN, 2, "relu", False, True, 0.5, True), leaf(BATCH, TIME, INPUT))
    yield run(Make("GRU", INPUT, HIDDEN, 2, False, True, 0.5, True), leaf(BATCH, TIME, INPUT))
    yield run(Make("LSTM", INPUT, HIDDEN, 2, False, True, 0.5, True, 1), leaf(BATCH, TIME, INPUT))


def cells():
    kinds = [("RNNCell", {}), ("RNNCell", {"nonlinearity": "relu"}), ("GRUCell", {}), ("LSTMCell", {})]
    for (name, own), bias, batch in product(kinds, (True, False), ((BATCH,), ())):
        cell, h = Make(name, INPUT, HIDDEN, bias, **own), leaf(*batch, HIDDEN)
        yield run(cell, leaf(*batch, INPUT))
        yield run(cell, leaf(*batch, INPUT), (h, leaf(*batch, HIDDEN)) if name == "LSTMCell" else h)
        if bias and batch:
            yield run(Make(name, INPUT, HIDDEN, **own, dtype=torch.float64), leaf(INPUT, dtype=torch.float64))


def hidden(*shape: int) -> torch.Tensor:
    """A bool mask that leaves each row something to attend to."""
    return (torch.rand(shape) < 0.4).index_fill(-1, torch.tensor(0), False)


def causal(rows: int = TIME, columns: int = TIME) -> torch.Tensor:
    return torch.full((rows, columns), -INF).triu(1)


def attention():
    variants = [
        {}, {"bias": False}, {"add_bias_kv": True}, {"add_zero_attn": True}, {"batch_first": True},
        {"kdim": 3, "vdim": 5}, {"vdim": 3, "add_bias_kv": True, "add_zero_attn": True, "batch_first": True},
    ]  # fmt: skip
    for variant, need_weights in product(variants, (True, False)):
        layer = Make("MultiheadAttention", WIDTH, HEADS, 0.3, **variant)
        sizes = [(TIME, WIDTH), (SOURCES, variant.get("kdim", WIDTH)), (SOURCES, variant.get("vdim", WIDTH))]
        batch = [leaf(BATCH, n, size) if "batch_first" in variant else leaf(n, BATCH, size) for n, size in sizes]
        given = {"need_weights": need_weights}
        yield run(layer, *batch, **given)
        yield run(layer, *batch, hidden(BATCH, SOURCES), **given, attn_mask=hidden(TIME, SOURCES), training=False)
        yield run(layer, *batch, leaf(BATCH, SOURCES), need_weights, leaf(BATCH * HEADS, TIME, SOURCES), False)
        alone = [leaf(*size) for size in sizes]
        yield run(layer, *alone, hidden(SOURCES), **given, attn_mask=hidden(HEADS, TIME, SOURCES))
        if "vdim" not in variant:
            yield run(layer, *batch[:2], repeat=(0, 1, 1), **given)
            yield run(layer, batch[0], repeat=(0, 0, 0), **given, attn_mask=causal(), is_causal=True)
            padding = hidden(BATCH, TIME)
            yield run(layer, batch[0], padding, repeat=(0, 0, 0, 1), **given, attn_mask=causal() < 0, is_causal=True)
    x = leaf(TIME, WIDTH, dtype=torch.float64)
    yield run(Make("MultiheadAttention", WIDTH, HEADS, dtype=torch.float64), x, repeat=(0, 0, 0))


def attention_functions():
    name = "nn.functional.scaled_dot_product_attention"
    q, k, v = (leaf(BATCH, HEADS, n, WIDTH) for n in (TIME, SOURCES, SOURCES))
    masks = [{"attn_mask": ~hidden(TIME, SOURCES)}, {"attn_mask": leaf(BATCH, 1, TIME, SOURCES)}]
    for options in [{}, {"is_causal": True}, {"dropout_p": 0.5}, {"scale": 0.3}, *masks]:
        yield call(name, q, k, v, **options)
    yield call(name, leaf(BATCH, 2 * HEADS, TIME, WIDTH), k, v, enable_gqa=True)
    inputs = [leaf(n, BATCH, WIDTH) for n in (TIME, SOURCES, SOURCES)]
    weights = [leaf(3 * WIDTH, WIDTH), leaf(3 * WIDTH), None, None, True, 0.2, leaf(WIDTH, WIDTH), None]
    static = {key: leaf(BATCH * HEADS, 2, WIDTH // HEADS) for key in ("static_k", "static_v")}
    for options in ({}, static):
        yield call("nn.functional.multi_head_attention_forward", *inputs, WIDTH, HEADS, *weights, **options)


def transformers():
    """Stacks run in float64, since their many narrow norms magnify float32's rounding."""
    double = {"dtype": torch.float64}

    def variants(placement: dict) -> list[dict]:
        unbiased = {"bias": False, "layer_norm_eps": 0.01, "activation": Make("PReLU", **placement)}
        own = [{}, {"activation": "gelu", "norm_first": True}, {"batch_first": True, "dropout": 0.3}, unbiased]
        return [variant | placement for variant in own]

    for variant, training in product(variants({}) + variants(double), (True, False)):
        shapes = [(BATCH, n, WIDTH) if "batch_first" in variant else (n, BATCH, WIDTH) for n in (SOURCES, TIME)]
        src, tgt = (leaf(*shape, dtype=variant.get("dtype", torch.float32)) for shape in shapes)
        encoder, decoder = (Make(f"Transformer{part}Layer", WIDTH, HEADS, 6, **variant) for part in ("Encoder", "Decoder"))
        src_masks = [hidden(SOURCES, SOURCES), hidden(BATCH, SOURCES)]
        tgt_masks = [causal() < 0, hidden(TIME, SOURCES), hidden(BATCH, TIME), hidden(BATCH, SOURCES)]
        if "dtype" in variant:
            encoder = Make("TransformerEncoder", encoder, 2, Make("LayerNorm", WIDTH, **double))
            decoder = Make("TransformerDecoder", decoder, 2)
            masks = [src_masks[0], *tgt_masks[:2], src_masks[1], *tgt_masks[2:]]
            yield run(Make("Transformer", WIDTH, HEADS, 1, 2, 6, **variant), src, tgt, *masks, training=training)
        yield run(encoder, src, *src_masks, training=training)
        yield run(decoder, tgt, src, *tgt_masks, training=training)
    yield run(Make("Transformer", WIDTH, HEADS, 1, 1, 6))

    src, tgt = leaf(SOURCES, WIDTH, **double), leaf(TIME, WIDTH, **double)
    encoder, decoder = (Make(f"Transformer{part}Layer", WIDTH, HEADS, 5, **double) for part in ("Encoder", "Decoder"))
    encoder = Make("TransformerEncoder", encoder, 2, None, False, False)
    decoder = Make("TransformerDecoder", decoder, 1, Make("RMSNorm", WIDTH, **double))
    model = Make("Transformer", WIDTH, HEADS, custom_encoder=encoder, custom_decoder=decoder)
    mask = Make("Transformer.generate_square_subsequent_mask", TIME, **double)
    for hint in (None, True):
        yield run(encoder, tgt, mask, is_causal=hint)
        yield run(model, src, tgt, tgt_mask=mask, tgt_is_causal=hint)
    yield run(decoder, tgt, src, memory_mask=causal(TIME, SOURCES).double(), memory_is_causal=True)


def containers():
    linear, relu = Make("Linear", 2, 2), Make("ReLU")
    yield run(Make("ModuleList"))
    yield run(Make("ModuleList", [linear, linear, relu, Make("ModuleList", [relu] * 3), linear]))
    yield run(Make("ModuleDict", {"z": linear, "a": Make("Sequential", linear, relu)}))
    yield run(Make("ModuleDict", [("2", linear), ("1", linear)]))
    yield run(Make("Sequential", *[linear] * 11), leaf(2))
    tensors = [torch.randn(2, 3), torch.randn(()), torch.randn(1).double()]
    yield run(Make("ParameterList", tensors))
    yield run(Make("ModuleList", [Make("ParameterList", tensors[:1]), Make("ParameterList")]))
    yield run(Make("ParameterDict", dict(zip("zam", tensors))))
    yield run(Make("ParameterDict", list(zip("zam", tensors))))


def packing():
    def use(name: str, *args: object, **kwargs: object) -> dict:
        program, leaves = Make(f"utils.{name}", *args, **kwargs), []
        result = build(program, leaves)
        return {"program": describe(program), "result": encode(result)} | gradients(result, differentiable(leaves), 1)

    ragged = [leaf(length, INPUT) for length in (2, 4, 2)]
    for batch_first in (False, True):
        x = leaf(BATCH, TIME, INPUT) if batch_first else leaf(TIME, BATCH, INPUT)
        yield use("rnn.pack_padded_sequence", x, [3, 3, 1], batch_first)
        yield use("rnn.pack_padded_sequence", x, torch.tensor([2, 4, 2]), batch_first, False)
        yield use("rnn.pad_packed_sequence", packed([3, 2, 2]), batch_first)
        yield use("rnn.pad_packed_sequence", packed([1, 4, 2]), batch_first, -1.5, total_length=6)
        yield use("rnn.pad_sequence", ragged, batch_first)
        yield use("rnn.pad_sequence", ragged, batch_first, 7, "left")
    yield use("rnn.pack_sequence", ragged[1:])
    yield use("rnn.pack_sequence", ragged, enforce_sorted=False)
    yield use("rnn.unpack_sequence", Make("utils.rnn.pack_sequence", [x.detach() for x in ragged], False))
    yield use("rnn.unpad_sequence", torch.randn(TIME, BATCH, INPUT), torch.tensor([1, 4, 2]))
    yield use("rnn.unpad_sequence", torch.randn(BATCH, TIME), torch.tensor([1, 4, 2]), True)
    yield use("parameters_to_vector", ragged)
    yield use("get_total_norm", [x.detach() for x in ragged], 3)
    yield use("get_total_norm", [])


def clipping():
    grads = [torch.randn(2, 3), None, torch.randn(()), torch.randn(4)]
    calls = [("clip_grad_norm_", limit, order) for limit, order in product((0.5, 100), (2, 1, 0.5, INF))]
    calls += [("clip_grad_value_", 0.4), ("clip_grads_with_norm_", 1, torch.tensor(4.0))]
    odd = [[*grads, torch.randn(2).double()], [*grads, torch.tensor([INF])], [None]]
    for before, (name, *args) in [*product([grads], calls), *product(odd, calls[:1])]:
        parameters = [torch.zeros(1) if grad is None else torch.zeros_like(grad) for grad in before]
        for parameter, grad in zip(parameters, fresh(before)):
            parameter.grad = grad
        result = getattr(torch.nn.utils, name)(parameters, *args)
        after = [parameter.grad for parameter in parameters]
        yield encode({"clip": name, "args": args, "before": before, "result": result, "after": after})


def cases():
    for family in (recurrent, cells, attention, attention_functions, transformers, containers, packing, clipping):
        yield from family()
