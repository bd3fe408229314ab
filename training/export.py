"""Quantises a model into the bytes of engine::Weights (src/gobang/engine/weights.h)."""

import numpy as np
import torch
from torch import Tensor

from training import model as m
from training.filtering import FEATURE_SCALE

VERSION = 1
VALUE_SCALE = 200 * 8
PRIOR_SCALE = 64
ALIGNMENT = 64


def integers(values: Tensor, scale: float, kind: str) -> bytes:
    limits = np.iinfo(kind)
    scaled = (values.double() * scale).round().clamp(limits.min, limits.max)
    return bytes(scaled.cpu().numpy().astype(kind).tobytes())


def aligned(data: bytes) -> bytes:
    return data + bytes(-len(data) % ALIGNMENT)


def filter_bytes(layer: m.Filter) -> bytes:
    *taps, bias = layer.rounded()
    # The bias gets half a step more, so that the engine's shift rounds to the nearest.
    return (integers(torch.stack(taps), m.TAP_SCALE, "<i2")
            + integers(bias + 0.5 / FEATURE_SCALE, m.TAP_SCALE * FEATURE_SCALE, "<i2"))


def head_bytes(model: m.Model, role: int) -> bytes:
    worths = model.worths()[:, role]
    data = integers(worths * worths.new_tensor([VALUE_SCALE, PRIOR_SCALE]), 1, "<i2")
    for layer in model.layers():
        weights, biases = layer.rounded()
        data += integers(weights[role], m.LAYER_WEIGHT_SCALE, "<i2")
        data += integers(biases[role], m.LAYER_WEIGHT_SCALE * m.LAYER_INPUT_SCALE, "<i4")
    return data + integers(model.worths.tempo[role], VALUE_SCALE, "<i4")


def weights_bytes(model: m.Model) -> bytes:
    with torch.no_grad():
        interleaved = model.lines()[model.lines.rows.long()].unflatten(1, (2, -1)).transpose(1, 2)
        return aligned(
            aligned(integers(interleaved, FEATURE_SCALE, "i1"))
            + filter_bytes(model.value_filter)
            + filter_bytes(model.policy_filter)
            + b"".join(head_bytes(model, role) for role in range(m.ROLES))
            + VERSION.to_bytes(4, "little"))
