"""Reads the positions that `trivium-train samples` prints (src/gobang/training/samples.h)."""

import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

SIZES = (15, 20)
FIELDS = 6
TARGETS = 4
CERTAIN = 30000
HELD_OUT_SHARE = 0.02


@dataclass
class Batch:
    """Its positions are all on boards of one size."""

    lines: Tensor
    own: Tensor
    other: Tensor
    is_near: Tensor
    is_pooled: Tensor
    is_candidate: Tensor
    role: Tensor
    best: Tensor
    chance: Tensor
    weight: Tensor

    @staticmethod
    def unpack(rows: Tensor) -> "Batch":
        points = rows[:, :-TARGETS].view(len(rows), -1, FIELDS)
        flagged = points[..., 4].contiguous()
        role, best, chance, weight = rows[:, -TARGETS:].long().unbind(1)
        return Batch(
            lines=points[..., :4].int() & 0xFFFF,
            own=flagged & 0xFFF,
            other=points[..., 5],
            is_near=flagged & 1 << 12 != 0,
            is_pooled=flagged & 1 << 13 != 0,
            is_candidate=flagged & 1 << 14 != 0,
            role=role,
            best=best,
            chance=chance / CERTAIN,
            weight=weight / CERTAIN,
        )


@dataclass
class Part:
    """The positions of one file on one size of board. The last few are held out from training."""

    size: int
    training: Tensor
    held_out: Tensor


class Samples:
    """Keeps the newest files that make up `window` positions."""

    def __init__(self, tool: Path, window: int, device: torch.device) -> None:
        self.tool = tool
        self.window = window
        self.device = device
        self.parts: list[Part] = []

    def __len__(self) -> int:
        return sum(len(part.training) for part in self.parts)

    def add(self, files: list[Path]) -> None:
        with ThreadPoolExecutor(torch.get_num_threads()) as pool:
            for part in pool.map(lambda job: self._read(*job), product(files, SIZES)):
                if len(part.training) > 0:
                    self.parts.append(part)
                while self.parts and len(self) - len(self.parts[0].training) >= self.window:
                    del self.parts[0]

    def draw(self, count: int) -> Batch:
        """Every position is equally likely."""
        lengths = torch.tensor([float(len(part.training)) for part in self.parts])
        size = self.parts[int(torch.multinomial(lengths, 1))].size
        lengths *= torch.tensor([part.size == size for part in self.parts])
        shares = torch.multinomial(lengths, count, replacement=True).bincount().tolist()
        return Batch.unpack(torch.cat([
            part.training.index_select(
                0, torch.randint(len(part.training), (share,), device=self.device))
            for part, share in zip(self.parts, shares) if share > 0]))

    def _read(self, games: Path, size: int) -> Part:
        # A pipe's gigabytes would be held twice.
        with tempfile.TemporaryFile() as output:
            subprocess.check_call([self.tool, "samples", "--games", games, "--size", str(size)],
                                  stdout=output)
            output.seek(0)
            words = np.fromfile(output, dtype="<i2").reshape(-1, size * size * FIELDS + TARGETS)
        rows = torch.from_numpy(words).to(self.device)
        split = int(len(rows) * (1 - HELD_OUT_SHARE))
        return Part(size, rows[:split], rows[split:])
