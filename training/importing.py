"""Lets a model go on from a weights file. This is the inverse of export.py."""

import math

import numpy as np
import torch
from torch import Tensor

from training import model as m
from training.export import ALIGNMENT, PRIOR_SCALE, VALUE_SCALE, weights_bytes
from training.filtering import FEATURE_SCALE


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = 0

    def take(self, kind: str, *shape: int) -> Tensor:
        numbers = np.frombuffer(self.data, kind, math.prod(shape), self.offset)
        self.offset += numbers.nbytes
        return torch.tensor(numbers.astype("f4")).view(*shape)

    def take_layer(self, layer: m.Layer) -> Tensor:
        """Returns one role's weights, with the biases as the last column."""
        outputs, columns = layer.shared.shape
        weights = self.take("<i2", outputs, columns - 1)
        biases = self.take("<i4", outputs, 1) / m.LAYER_INPUT_SCALE
        return torch.cat([weights, biases], 1) / m.LAYER_WEIGHT_SCALE


def load_weights(model: m.Model, data: bytes) -> None:
    """The model must be new, and on the processor. Raises ValueError for any other file."""
    if len(data) != len(weights_bytes(model)):
        raise ValueError("these are not weights of this model")
    reader = Reader(data)
    channels = len(model.value_filter.bias)
    lines = reader.take("i1", len(model.lines.rows), channels // 2, 2).transpose(1, 2).flatten(1)
    reader.offset += -reader.offset % ALIGNMENT
    model.lines.start_from(lines / FEATURE_SCALE)
    for each in (model.value_filter, model.policy_filter):
        each.taps.data = reader.take("<i2", 3, channels) / m.TAP_SCALE
        each.bias.data = (reader.take("<i2", channels) / m.TAP_SCALE - 0.5) / FEATURE_SCALE

    worths, tempos = [], []
    layers: dict[m.Layer, list[Tensor]] = {layer: [] for layer in model.layers()}
    for _ in range(m.ROLES):
        worths.append(reader.take("<i2", 2, len(model.worths.combinations), 2))
        for layer, roles in layers.items():
            roles.append(reader.take_layer(layer))
        tempos.append(reader.take("<i4", 1))
    model.worths.start_from(torch.stack(worths, 1) / torch.tensor([VALUE_SCALE, PRIOR_SCALE]))
    model.worths.tempo.data = torch.cat(tempos) / VALUE_SCALE
    for layer, roles in layers.items():
        layer.start_from(torch.stack(roles))
