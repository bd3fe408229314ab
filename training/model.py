"""Both evaluations, as src/gobang/engine/evaluator.cpp and kernels.cpp compute them.

The engine looks lines and combinations of shapes up in tables. Here small networks generate those
tables, so that a rare entry learns from the common ones that resemble it.
"""

import itertools
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.samples import POINTS, SIZE, Batch

HIDDEN = 32
ROLES = 4
SHAPES = 14
FEATURE_SCALE = 64
TAP_SCALE = 32
LAYER_INPUT_SCALE = 1024
LAYER_WEIGHT_SCALE = 512
LARGEST_LAYER_VALUE = 32767 / LAYER_INPUT_SCALE


def quantised(values: Tensor, scale: int, bound: int) -> Tensor:
    """Rounds as the engine will, but lets gradients pass (a straight-through estimator)."""
    bounded = values.clamp(-bound / scale, bound / scale)
    return bounded + ((bounded * scale).round() / scale - bounded).detach()


def generator(inputs: int, width: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        nn.Linear(inputs, width), nn.SiLU(),
        nn.Linear(width, width), nn.SiLU(),
        nn.Linear(width, outputs))


class LineTable(nn.Module):
    """The features of each line of nine points, numbered as in src/gobang/engine/network.cpp."""

    lines: Tensor
    mirrors: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        edge = 3
        halves = [digits[::-1] + (edge,) * (4 - length)
                  for length in range(5) for digits in itertools.product(range(3), repeat=length)]
        lines = torch.tensor([before[::-1] + (middle,) + after
                              for before in halves for after in halves for middle in range(3)])
        numbers = torch.arange(len(lines)).view(len(halves), len(halves), 3)
        self.register_buffer("lines", self._describe(lines), persistent=False)
        self.register_buffer("mirrors", numbers.transpose(0, 1).flatten(), persistent=False)
        self.generator = generator(self.lines.shape[1], 256, channels)

    @staticmethod
    def _describe(lines: Tensor) -> Tensor:
        """Encodes each point, and each colour's stone count in each five still open to it."""
        parts = [functional.one_hot(lines, 4)]
        fives = lines.unfold(1, 5, 1)
        for colour in (1, 2):
            is_open = ((fives == 0) | (fives == colour)).all(2)
            parts.append(functional.one_hot(((fives == colour).sum(2) + 1) * is_open, 7))
        return torch.cat([part.flatten(1) for part in parts], 1).float()

    def forward(self) -> Tensor:
        rows = self.generator(self.lines)
        return quantised(rows + rows.index_select(0, self.mirrors), FEATURE_SCALE, 63)


class WorthTable(nn.Module):
    """Gives each side, own first, a value and a prior for each role and shape combination."""

    combinations: Tensor

    def __init__(self) -> None:
        super().__init__()
        shapes = sorted(each[::-1] for each in
                        itertools.combinations_with_replacement(range(SHAPES), 4))
        described = functional.one_hot(torch.tensor(shapes), SHAPES).flatten(1).float()
        self.register_buffer("combinations", described, persistent=False)
        self.generator = generator(4 * SHAPES, 64, (ROLES + 1) * 4)
        self.tempo = nn.Parameter(torch.zeros(ROLES))

    def forward(self) -> Tensor:
        rows = self.generator(self.combinations).view(-1, ROLES + 1, 2, 2).permute(2, 1, 0, 3)
        worths = rows[:, :1] + rows[:, 1:] / 4
        return torch.stack([worths[..., 0] / 8, worths[..., 1] * 2], -1)


class Filter(nn.Module):
    # The bounds keep the engine's 16-bit sums from overflowing.
    BOUNDS = (63, 24, 16)

    def __init__(self, channels: int) -> None:
        super().__init__()
        spread = torch.tensor([[0.3], [0.1], [0.07]])
        self.taps = nn.Parameter(torch.randn(3, channels) * spread + torch.eye(3, 1) * 0.4)
        self.bias = nn.Parameter(torch.zeros(channels))

    def rounded(self) -> list[Tensor]:
        taps = [quantised(tap, TAP_SCALE, bound) for tap, bound in zip(self.taps, self.BOUNDS)]
        return taps + [self.bias.clamp(-1.9, 1.9)]

    def forward(self, here: Tensor, sides: Tensor, corners: Tensor) -> Tensor:
        centre, side, corner, bias = self.rounded()
        return bias.addcmul(here, centre).addcmul(sides, side).addcmul(corners, corner).relu()


class Layer(nn.Module):
    """A dense layer for each role. They share most of their weights."""

    def __init__(self, inputs: int, outputs: int, gain: float = 1) -> None:
        super().__init__()
        self.shared = nn.Parameter(torch.randn(outputs, inputs + 1) * gain / inputs ** 0.5)
        self.own = nn.Parameter(torch.zeros(ROLES, outputs, inputs + 1))

    def rounded(self) -> tuple[Tensor, Tensor]:
        both = self.shared + self.own / 2
        return quantised(both[..., :-1], LAYER_WEIGHT_SCALE, 1000), both[..., -1]

    def forward(self, inputs: Tensor, is_role: Tensor) -> Tensor:
        weights, biases = self.rounded()
        outputs = functional.linear(inputs, weights.flatten(0, 1), biases.flatten())
        chosen = (outputs.view(len(inputs), ROLES, -1) * is_role[..., None]).sum(1)
        return chosen.clamp(-LARGEST_LAYER_VALUE, LARGEST_LAYER_VALUE)


class Prediction(NamedTuple):
    """Holds the log-odds of winning, and of each point being the best move."""

    value: Tensor
    priors: Tensor


class Model(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.worths = WorthTable()
        self.lines = LineTable(channels)
        self.value_filter = Filter(channels)
        self.policy_filter = Filter(channels)
        self.first = Layer(channels, HIDDEN, 0.5)
        self.second = Layer(HIDDEN, HIDDEN)
        self.policy = Layer(HIDDEN, channels, 0.3)
        self.value = Layer(HIDDEN, 1, 0.3)

    def forward(self, batch: Batch) -> tuple[Prediction, Prediction]:
        """Returns the classical prediction and the network's."""
        is_role = (batch.role[:, None] == torch.arange(ROLES, device=batch.role.device)).float()
        classical = self._classical(batch, is_role)
        network = self._network(batch, is_role)
        return classical, Prediction(network.value, network.priors + classical.priors.detach())

    def _classical(self, batch: Batch, is_role: Tensor) -> Prediction:
        own, other = self.worths()
        first = batch.role[:, None] * own.shape[1]
        worths = (look_up(own.flatten(0, 1), first + batch.own)
                  + look_up(other.flatten(0, 1), first + batch.other))
        value = (worths[..., 0] * batch.is_near).sum(1) + is_role @ self.worths.tempo
        return Prediction(value, worths[..., 1])

    def _network(self, batch: Batch, is_role: Tensor) -> Prediction:
        sums = look_up(self.lines(), batch.lines).sum(2)
        here = sums.clamp(0, 127 / FEATURE_SCALE).view(len(is_role), SIZE, SIZE, -1)
        across = neighbours(here, 2)
        planes = here, across + neighbours(here, 1), neighbours(across, 1)

        filtered = self.value_filter(*planes).flatten(1, 2)
        pooled = torch.bmm(batch.is_pooled[:, None].float(), filtered)[:, 0] / 16
        hidden = self.first(pooled.clamp(max=LARGEST_LAYER_VALUE), is_role).relu()
        value = self.value(self.second(hidden, is_role).relu(), is_role)
        priors = torch.bmm(self.policy_filter(*planes).flatten(1, 2),
                           self.policy(hidden, is_role)[..., None])
        return Prediction(value[:, 0], priors.view(-1, POINTS))


def look_up(table: Tensor, indices: Tensor) -> Tensor:
    # Unlike an embedding, this does not sort the indices to find the gradient.
    return table.index_select(0, indices.flatten().long()).view(*indices.shape, -1)


def neighbours(planes: Tensor, axis: int) -> Tensor:
    """Sums each point's two neighbours along that axis of the board."""
    padded = functional.pad(planes, [0, 0] * (3 - axis) + [1, 1])
    return padded.narrow(axis, 0, SIZE) + padded.narrow(axis, 2, SIZE)
