"""Looks up each point's lines, filters the features, and sums them by point or by channel.

Nearly all of the model's work is here. `Filtering` says it in PyTorch, for a GPU.
`NativeFiltering` leaves it to src/apps/trivium_filters.cpp, which is far faster on a processor.
"""

import ctypes
import math
from pathlib import Path
from typing import Any, cast

import torch
from torch import Tensor
from torch.autograd import Function
from torch.nn import functional

FEATURE_SCALE = 64
LARGEST_FEATURE = 127 / FEATURE_SCALE


class Filtering:
    """`lines` holds four rows of `table` for each point. `taps` has the rows of a 3x3 filter:
    centre, side, corner and bias."""

    def pool(self, table: Tensor, taps: Tensor, lines: Tensor, is_counted: Tensor) -> Tensor:
        """Sums each channel over the points that count."""
        return torch.bmm(is_counted[:, None].float(), filtered(table, taps, lines))[:, 0]

    def rank(self, table: Tensor, taps: Tensor, lines: Tensor, is_counted: Tensor,
             importance: Tensor) -> Tensor:
        """Gives each point that counts the sum of its channels, weighted by their importance."""
        return torch.bmm(filtered(table, taps, lines), importance[..., None])[..., 0] * is_counted


def filtered(table: Tensor, taps: Tensor, lines: Tensor) -> Tensor:
    size = math.isqrt(lines.shape[1])
    # Unlike an embedding, index_select does not sort the indices to find the gradient.
    sums = table.index_select(0, lines.flatten().long()).view(len(lines), size, size, 4, -1).sum(3)
    here = functional.hardtanh(sums, 0, LARGEST_FEATURE)
    across = neighbours(here, 2)
    return (taps[3].addcmul(here, taps[0]).addcmul(across + neighbours(here, 1), taps[1])
            .addcmul(neighbours(across, 1), taps[2]).relu().flatten(1, 2))


def neighbours(planes: Tensor, axis: int) -> Tensor:
    """Sums each point's two neighbours along that axis of the board."""
    padded = functional.pad(planes, [0, 0] * (3 - axis) + [1, 1])
    return padded.narrow(axis, 0, planes.shape[axis]) + padded.narrow(axis, 2, planes.shape[axis])


class NativeFiltering(Filtering):
    CHANNELS = 64

    def __init__(self, build_folder: Path) -> None:
        self.library = ctypes.CDLL(str(build_folder / "trivium-filters.so"))

    def pool(self, table: Tensor, taps: Tensor, lines: Tensor, is_counted: Tensor) -> Tensor:
        call = Call(self.library, table, taps, lines)
        return cast(Tensor, Pool.apply(table, taps, call, is_counted.float()))

    def rank(self, table: Tensor, taps: Tensor, lines: Tensor, is_counted: Tensor,
             importance: Tensor) -> Tensor:
        call = Call(self.library, table, taps, lines)
        return cast(Tensor, Rank.apply(table, taps, call, is_counted.float(), importance))


class Batch(ctypes.Structure):
    _fields_ = [("count", ctypes.c_int), ("size", ctypes.c_int), ("lines", ctypes.c_void_p),
                ("table", ctypes.c_void_p), ("taps", ctypes.c_void_p),
                ("point_weights", ctypes.c_void_p)]


class Call:
    """Holds what the library needs for both passes over a batch."""

    def __init__(self, library: ctypes.CDLL, table: Tensor, taps: Tensor, lines: Tensor) -> None:
        self.library = library
        self.table = (table.detach() * FEATURE_SCALE).round().to(torch.int8)
        self.taps = taps.detach()
        self.lines = lines.int()

    def run(self, function: str, point_weights: Tensor, *arrays: Tensor) -> None:
        inputs = [each.contiguous() for each in (self.lines, self.table, self.taps, point_weights)]
        batch = Batch(len(self.lines), math.isqrt(self.lines.shape[1]),
                      *(each.data_ptr() for each in inputs))
        self.library[function](ctypes.byref(batch),
                               *(ctypes.c_void_p(each.data_ptr()) for each in arrays))

    def pass_back(self, point_weights: Tensor,
                  channel_weights: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Returns the gradients of the table, the taps and the channels' weights."""
        table, taps, channels = (torch.zeros(each.shape)
                                 for each in (self.table, self.taps, channel_weights))
        self.run("passBack", point_weights, channel_weights.contiguous(), table, taps, channels)
        return table, taps, channels


class Pool(Function):
    @staticmethod
    def forward(ctx: Any, *args: Any, **kwargs: Any) -> Tensor:
        _, taps, ctx.call, ctx.counted = args
        sums = torch.zeros(len(ctx.counted), taps.shape[1])
        ctx.call.run("poolPoints", ctx.counted, sums)
        return sums

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None, None]:
        table, taps, _ = ctx.call.pass_back(ctx.counted, gradients[0])
        return table, taps, None, None


class Rank(Function):
    @staticmethod
    def forward(ctx: Any, *args: Any, **kwargs: Any) -> Tensor:
        _, _, ctx.call, ctx.counted, importance = args
        ctx.importance = importance.detach().contiguous()
        sums = torch.zeros(ctx.counted.shape)
        ctx.call.run("rankPoints", ctx.counted, ctx.importance, sums)
        return sums

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None, None, Tensor]:
        table, taps, importance = ctx.call.pass_back(gradients[0] * ctx.counted, ctx.importance)
        return table, taps, None, None, importance
