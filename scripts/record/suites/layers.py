"""Modules of torch.nn and their functional forms, where module_db and op_db have no samples."""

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
    yield call("nn.init._calculate_fan_in_and_fan_out", torch.ones(2, 3, 4))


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


def in_place_and_random_activations():
    x = leaf(3, 4) * 3
    for name in "ELU CELU SELU SiLU Mish ReLU6 Hardtanh Hardsigmoid RReLU".split():
        yield module(name, inplace=True, inputs=(x.detach(),))
    for name in "relu elu celu selu leaky_relu hardtanh rrelu".split():
        yield call(f"nn.functional.{name}_", x.detach())
    yield call("nn.functional.threshold_", x.detach(), 0.5, -2)
    yield module("Threshold", 0.1, 20, inputs=(x,))
    yield module("GELU", "tanh", inputs=(x,))
    yield module("PReLU", 4, 0.1, inputs=(x,))
    yield module("Hardsigmoid", inputs=(x,))
    for training in (True, False):
        yield module("RReLU", 0.1, 0.4, training=training, inputs=(x,))
        yield call("nn.functional.gumbel_softmax", x, 0.5, hard=training)


def dropouts():
    shapes = {"1d": [(3, 4, 2), (6, 2)], "2d": [(2, 4, 2, 2), (3, 4, 2)], "3d": [(2, 3, 1, 2, 2), (6, 1, 2, 2)]}
    inputs = [(f"Dropout{dims}", leaf(*shape)) for dims in shapes for shape in shapes[dims]]
    inputs += [(name, leaf(3, 4, 2)) for name in ("AlphaDropout", "FeatureAlphaDropout")]
    for name, x in inputs:
        yield module(name, 0.4, inputs=(x,))
        yield module(name, inplace=True, inputs=(x.detach(),))
        yield module(name, 1.0, training=False, inputs=(x,))


def convolutions():
    for dims in (1, 2, 3):
        x, uneven = leaf(2, 2, *(5, 4, 4)[:dims]), (2, 3, 1)[:dims]
        conv, transposed = f"Conv{dims}d", f"ConvTranspose{dims}d"
        for mode in ("zeros", "reflect", "replicate", "circular"):
            yield module(conv, 2, 1, uneven, padding="same", dilation=(3, 1, 2)[:dims], padding_mode=mode, inputs=(x,))
            yield module(conv, 2, 2, 3, 2, uneven, groups=2, padding_mode=mode, inputs=(x[0],))
        yield module(conv, 2, 3, 3, padding="valid", bias=False, padding_mode="reflect", inputs=(x,))
        small = leaf(1, 4, *[2] * dims)
        yield module(transposed, 4, 2, uneven, 2, output_padding=1, groups=2, dilation=2, inputs=(small,))
        yield module(transposed, 4, 1, 3, 3, 1, bias=False, inputs=(small, (6, 4, 5)[:dims]))
        yield module(transposed, 4, 1, 3, 2, inputs=(small[0], (1, *[6] * dims)))
    yield call("nn.functional.conv_tbc", leaf(5, 2, 3), leaf(2, 3, 4), leaf(4), 1)


def pooling():
    for dims in (1, 2, 3):
        x = leaf(1, 2, *(5, 4, 4)[:dims])
        values, indices = getattr(torch.nn.functional, f"max_pool{dims}d")(x, 2, return_indices=True)
        yield module(f"MaxPool{dims}d", 2, 1, 1, 2, True, True, inputs=(x,))
        yield module(f"MaxUnpool{dims}d", 2, inputs=(values, indices, x.shape))
        yield module(f"MaxUnpool{dims}d", 3, stride=2, inputs=(values[0], indices[0]))
        yield module(f"AdaptiveMaxPool{dims}d", 2, return_indices=True, inputs=(x,))
        for norm_type in (1.5, float("inf"), -float("inf")):
            yield module(f"LPPool{dims}d", norm_type, 2, ceil_mode=True, inputs=(x.abs(),))
        if dims > 1:
            yield module(f"FractionalMaxPool{dims}d", 2, output_ratio=0.6, return_indices=True, inputs=(x,))
            yield module(f"FractionalMaxPool{dims}d", 2, 2, inputs=(x[0],))
    yield module("LPPool1d", 2, 2, inputs=(torch.zeros(1, 4, requires_grad=True),))


def reshaping():
    image = leaf(1, 4, 2, 4)
    for mode in ("nearest", "nearest-exact", "area", "bilinear", "bicubic"):
        yield module("Upsample", scale_factor=(2.0, 1.7), mode=mode, inputs=(image,))
    yield module("Upsample", 5, mode="linear", align_corners=True, inputs=(image[0],))
    yield module("Upsample", scale_factor=1.6, mode="trilinear", recompute_scale_factor=True, inputs=(image[None],))
    yield module("UpsamplingNearest2d", scale_factor=2.0, inputs=(image,))
    yield module("UpsamplingBilinear2d", (3, 5), inputs=(image,))
    for mode in ("bilinear", "bicubic", "lanczos"):
        yield call("nn.functional.interpolate", image, (3, 2), mode=mode, antialias=True)
    yield call("nn.functional.upsample", image, 3, mode="bicubic")
    yield call("nn.functional.affine_grid", leaf(1, 2, 3), image.shape, False)
    yield call("nn.functional.affine_grid", leaf(1, 3, 4), (1, 1, 2, 3, 2), align_corners=True)
    yield call("nn.functional.native_channel_shuffle", image.detach(), 2)
    for name in ("PixelShuffle", "PixelUnshuffle", "ChannelShuffle"):
        yield module(name, 2, inputs=(image,))
    yield module("Unfold", (1, 2), padding=1, stride=2, inputs=(image,))
    yield module("Fold", (3, 3), 2, inputs=(leaf(1, 8, 4),))
    yield module("Unflatten", 1, (2, -1), inputs=(image,))
    yield module("ZeroPad2d", (1, -1, 0, 2), inputs=(image,))


def norms():
    x = leaf(3, 4, 2)
    for name, args in {"BatchNorm1d": [4], "InstanceNorm1d": [4], "GroupNorm": [2, 4]}.items():
        yield module(name, *args, affine=True, bias=False, dtype=torch.float64, inputs=(x.double(),))
    yield module("LayerNorm", 2, bias=False, inputs=(x,))
    yield module("RMSNorm", 2, inputs=(x,))
    yield module("LocalResponseNorm", 2, 0.5, k=2.0, inputs=(leaf(2, 3, 2, 1, 2),))
    yield module("CosineSimilarity", -1, inputs=(x, leaf(4, 2)))
    yield module("PairwiseDistance", 1.5, keepdim=True, inputs=(x[0], x[1]))


def embeddings():
    rows, offsets = torch.tensor([[1, 4, 1], [0, 2, 4]]), torch.tensor([0, 2, 2, 6])
    yield module("Embedding", 5, 3, -1, inputs=(rows,))
    yield module("Embedding", 5, 3, max_norm=1.0, norm_type=1.0, scale_grad_by_freq=True, inputs=(rows.int(),))
    yield module("Embedding", 5, 3, _weight=torch.randn(5, 3), _freeze=True, inputs=(rows,))
    for mode in ("sum", "mean", "max"):
        yield module("EmbeddingBag", 5, 3, mode=mode, padding_idx=-4, inputs=(rows,))
        yield module("EmbeddingBag", 5, 3, 1.0, mode=mode, include_last_offset=True, inputs=(rows.flatten(), offsets))
    yield module("EmbeddingBag", 5, 3, mode="sum", include_last_offset=True, inputs=(rows, None, leaf(2, 3)))


def other_losses():
    triplet, weight = (leaf(4, 3), leaf(4, 3), leaf(4, 3)), torch.rand(4, 3)
    for reduction in ("none", "mean", "sum"):
        for name in ("l1_loss", "huber_loss"):
            yield call(f"nn.functional.{name}", *triplet[:2], reduction=reduction, weight=weight)
        yield module("TripletMarginLoss", 2.0, 1.0, swap=True, reduction=reduction, inputs=triplet)
        yield module("TripletMarginWithDistanceLoss", swap=True, reduction=reduction, inputs=triplet)
    yield module("KLDivLoss", reduction="batchmean", inputs=(triplet[0], weight))
    yield module("KLDivLoss", reduce=False, inputs=(triplet[0], weight))
    yield module("SmoothL1Loss", beta=0.0, inputs=triplet[:2])
    yield module("GaussianNLLLoss", eps=0.5, inputs=(*triplet[:2], weight[:, 0].requires_grad_()))
    yield module("CTCLoss", inputs=(leaf(5, 3).log_softmax(1), torch.tensor([1, 2]), torch.tensor(5), torch.tensor(2)))


def linear_cross_entropies():
    """test/nn/layers.test.js replays these in chunks too."""
    x, weight, classes = leaf(7, 3), torch.rand(4), torch.tensor([0, 3, 1, 1, 2, 0, 3])
    for reduction in ("none", "mean", "sum"):
        for args, kwargs in [
            ((leaf(4, 3), classes), {"ignore_index": 1}),
            ((leaf(4, 3), classes), {"weight": weight, "linear_bias": leaf(4), "label_smoothing": 0.1}),
            ((leaf(4, 3), leaf(7, 4).softmax(1)), {"weight": weight}),
            ((leaf(4, 2, 3), classes.repeat(2).view(7, 2)), {"linear_bias": torch.randn(4, 2)}),
        ]:
            yield call("nn.functional.linear_cross_entropy", x, *args, reduction=reduction, **kwargs)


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
    groups = (
        activations, layers, losses, initialisers, in_place_and_random_activations, dropouts,
        convolutions, pooling, reshaping, norms, embeddings, other_losses, linear_cross_entropies,
    )  # fmt: skip
    for group in groups:
        yield from group()
