"""Reads the positions that `trivium-train samples` prints (src/gobang/training/samples.h)."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

SIZE = 15
POINTS = SIZE * SIZE
FIELDS = 6
WORDS = POINTS * FIELDS + 4
CERTAIN = 30000
HELD_OUT_SHARE = 0.02


@dataclass
class Batch:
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
        words = rows.int() & 0xFFFF
        points = words[:, :-4].view(-1, POINTS, FIELDS)
        flagged = points[..., 4]
        role, best, chance, weight = words[:, -4:].unbind(1)
        return Batch(
            lines=points[..., :4],
            own=flagged & 0xFFF,
            other=points[..., 5],
            is_near=flagged & 1 << 12 != 0,
            is_pooled=flagged & 1 << 13 != 0,
            is_candidate=flagged & 1 << 14 != 0,
            role=role.long(),
            best=best.long(),
            chance=chance / CERTAIN,
            weight=weight / CERTAIN,
        )


class Samples:
    """Keeps the newest `window` positions, and holds the end of each file out from training."""

    def __init__(self, tool: Path, window: int, device: torch.device) -> None:
        self.tool = tool
        self.window = window
        self.training = torch.empty((0, WORDS), dtype=torch.int16, device=device)
        self.held_out = self.training

    def add(self, files: list[Path]) -> None:
        training, held_out = [self.training], [self.held_out]
        with ThreadPoolExecutor() as pool:
            for rows in pool.map(self._read, files):
                split = int(len(rows) * (1 - HELD_OUT_SHARE))
                training.append(rows[:split])
                held_out.append(rows[split:])
        self.training = torch.cat(training)[-self.window:]
        self.held_out = torch.cat(held_out)[-int(self.window * HELD_OUT_SHARE) - 1:]

    def draw(self, count: int) -> Batch:
        rows = torch.randint(len(self.training), (count,), device=self.training.device)
        return Batch.unpack(self.training[rows])

    def _read(self, games: Path) -> Tensor:
        output = subprocess.check_output([self.tool, "samples", "--games", games])
        rows = np.frombuffer(output, dtype="<i2").reshape(-1, WORDS)
        return torch.tensor(rows, device=self.training.device)
