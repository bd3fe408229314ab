"""Both evaluations, as src/gobang/engine/evaluator.cpp and kernels.cpp compute them.

The engine looks lines and combinations of shapes up in tables. Here small networks generate those
tables, so that a rare entry learns from the common ones that resemble it. A model that goes on
from a weights file adds what they generate to that file's tables.
"""

import itertools
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.filtering import FEATURE_SCALE, Filtering
from training.samples import Batch

HIDDEN = 32
ROLES = 4
SHAPES = 14
TAP_SCALE = 32
LAYER_INPUT_SCALE = 1024
LAYER_WEIGHT_SCALE = 512
LARGEST_LAYER_VALUE = 32767 / LAYER_INPUT_SCALE


def quantised(values: Tensor, scale: int, bound: int) -> Tensor:
    """Rounds as the engine will, but lets gradients pass (a straight-through estimator)."""
    bounded = values.clamp(-bound / scale, bound / scale)
    return bounded + ((bounded * scale).round() / scale - bounded).detach()


def silence(layer: nn.Module) -> None:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)


class LineTable(nn.Module):
    """The features of each line of nine points. A line and its mirror image share a row, and
    `rows` has it for each line, as src/gobang/engine/network.cpp numbers them."""

    WIDTH = 128

    rows: Tensor
    both_ways: Tensor
    start: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        edge = 3
        halves = [digits[::-1] + (edge,) * (4 - length)
                  for length in range(5) for digits in itertools.product(range(3), repeat=length)]
        lines = torch.tensor([before[::-1] + (middle,) + after
                              for before in halves for after in halves for middle in range(3)])
        numbers = torch.arange(len(lines)).view(len(halves), len(halves), 3)
        lower = numbers.minimum(numbers.transpose(0, 1)).flatten()
        kept, rows = torch.unique(lower, return_inverse=True)
        both_ways = torch.stack([self._describe(lines[kept]), self._describe(lines[kept].flip(1))])
        self.register_buffer("rows", rows.int(), persistent=False)
        self.register_buffer("both_ways", both_ways, persistent=False)
        self.register_buffer("start", torch.zeros(len(kept), channels))
        self.encoder = nn.Sequential(nn.Linear(both_ways.shape[2], self.WIDTH), nn.ReLU())
        self.generator = nn.Sequential(
            nn.Linear(self.WIDTH, self.WIDTH), nn.ReLU(), nn.Linear(self.WIDTH, channels))
        self.remix = nn.Linear(channels, channels, bias=False)
        # A common line can learn here what sets it apart from those that resemble it.
        self.own = nn.Parameter(torch.zeros(len(kept), channels))

    def start_from(self, table: Tensor) -> None:
        self.start[self.rows.long()] = table
        silence(self.generator[-1])
        silence(self.remix)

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
        generated = self.generator(self.encoder(self.both_ways).sum(0))
        table = self.start + generated + (self.remix(self.start) + self.own) / 4
        return quantised(table, FEATURE_SCALE, 63)


class WorthTable(nn.Module):
    """Gives each side, own first, a value and a prior for each role and shape combination."""

    combinations: Tensor
    start: Tensor

    def __init__(self) -> None:
        super().__init__()
        shapes = sorted(each[::-1] for each in
                        itertools.combinations_with_replacement(range(SHAPES), 4))
        described = functional.one_hot(torch.tensor(shapes), SHAPES).flatten(1).float()
        self.register_buffer("combinations", described, persistent=False)
        self.register_buffer("start", torch.zeros(2, ROLES, len(shapes), 2))
        self.generator = nn.Sequential(
            nn.Linear(4 * SHAPES, 64), nn.SiLU(),
            nn.Linear(64, 64), nn.SiLU(),
            nn.Linear(64, (ROLES + 1) * 4))
        self.tempo = nn.Parameter(torch.zeros(ROLES))

    def start_from(self, table: Tensor) -> None:
        self.start.copy_(table)
        silence(self.generator[-1])

    def forward(self) -> Tensor:
        rows = self.generator(self.combinations).view(-1, ROLES + 1, 2, 2).permute(2, 1, 0, 3)
        worths = rows[:, :1] + rows[:, 1:] / 4
        return self.start + torch.stack([worths[..., 0] / 8, worths[..., 1] * 2], -1)


class Filter(nn.Module):
    # The bounds keep the engine's 16-bit sums from overflowing.
    BOUNDS = (63, 24, 16)

    def __init__(self, channels: int) -> None:
        super().__init__()
        spread = torch.tensor([[0.3], [0.1], [0.07]])
        self.taps = nn.Parameter(torch.randn(3, channels) * spread + torch.eye(3, 1) * 0.4)
        self.bias = nn.Parameter(torch.zeros(channels))

    def rounded(self) -> Tensor:
        """Returns the three taps and the bias."""
        taps = [quantised(tap, TAP_SCALE, bound) for tap, bound in zip(self.taps, self.BOUNDS)]
        return torch.stack(taps + [self.bias.clamp(-1.9, 1.9)])


class Layer(nn.Module):
    """A dense layer for each role. They share most of their weights."""

    def __init__(self, inputs: int, outputs: int, gain: float = 1) -> None:
        super().__init__()
        self.shared = nn.Parameter(torch.randn(outputs, inputs + 1) * gain / inputs ** 0.5)
        self.own = nn.Parameter(torch.zeros(ROLES, outputs, inputs + 1))

    def start_from(self, by_role: Tensor) -> None:
        self.shared.data = by_role.mean(0)
        self.own.data = (by_role - self.shared.data) * 2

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
    def __init__(self, channels: int, filtering: Filtering) -> None:
        super().__init__()
        self.filtering = filtering
        self.worths = WorthTable()
        self.lines = LineTable(channels)
        self.value_filter = Filter(channels)
        self.policy_filter = Filter(channels)
        self.first = Layer(channels, HIDDEN, 0.5)
        self.second = Layer(HIDDEN, HIDDEN)
        self.policy = Layer(HIDDEN, channels, 0.3)
        self.value = Layer(HIDDEN, 1, 0.3)

    def layers(self) -> list[Layer]:
        """They are in the order of a weights file."""
        return [self.first, self.second, self.policy, self.value]

    def forward(self, batch: Batch) -> tuple[Prediction, Prediction]:
        """Returns the classical prediction and the network's."""
        is_role = (batch.role[:, None] == torch.arange(ROLES, device=batch.role.device)).float()
        classical = self._classical(batch, is_role)
        network = self._network(batch, is_role)
        return classical, Prediction(network.value, network.priors + classical.priors.detach())

    def _classical(self, batch: Batch, is_role: Tensor) -> Prediction:
        own, other = self.worths()
        first = batch.role[:, None] * own.shape[1]
        mine, theirs = first + batch.own, first + batch.other
        values, priors = (look_up(own[..., part], mine) + look_up(other[..., part], theirs)
                          for part in range(2))
        return Prediction((values * batch.is_near).sum(1) + is_role @ self.worths.tempo, priors)

    def _network(self, batch: Batch, is_role: Tensor) -> Prediction:
        table = self.lines()
        rows = look_up(self.lines.rows, batch.lines)
        pooled = self.filtering.pool(table, self.value_filter.rounded(), rows, batch.is_pooled) / 16
        hidden = self.first(pooled.clamp(max=LARGEST_LAYER_VALUE), is_role).relu()
        value = self.value(self.second(hidden, is_role).relu(), is_role)
        priors = self.filtering.rank(table, self.policy_filter.rounded(), rows, batch.is_candidate,
                                     self.policy(hidden, is_role))
        return Prediction(value[:, 0], priors)


def look_up(table: Tensor, indices: Tensor) -> Tensor:
    return table.flatten().index_select(0, indices.flatten()).view(indices.shape)
