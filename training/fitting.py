"""Fits the model to the samples by gradient descent."""

import math
import time
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.clip_grad import clip_grad_norm_

from training.model import Model, Prediction
from training.samples import Batch, Samples

# A position has one value but many priors, so the value's loss is weighted up to compete.
VALUE_WEIGHT = 5
WARM_UP_STEPS = 100
# A rare line's own row would only memorise its few games, so it fades fast.
OWN_ROW_DECAY = 0.3


@dataclass
class Schedule:
    """Fitting ends after `steps` or `seconds`, whichever comes first."""

    steps: int
    seconds: float
    batch: int
    rate: float


def losses(prediction: Prediction, batch: Batch) -> Tensor:
    """Returns the cross-entropies of the value and of the priors."""
    priors = prediction.priors.masked_fill(~batch.is_candidate, -1e4)
    return torch.stack([
        functional.binary_cross_entropy_with_logits(prediction.value, batch.chance),
        (functional.cross_entropy(priors, batch.best, reduction="none") * batch.weight).mean()])


def fit(model: Model, samples: Samples, schedule: Schedule) -> int:
    """Returns the number of steps made."""
    shared = [each for each in model.parameters() if each is not model.lines.own]
    optimiser = torch.optim.AdamW(shared, betas=(0.9, 0.98), weight_decay=0.02)
    optimiser.add_param_group({"params": [model.lines.own], "weight_decay": OWN_ROW_DECAY})
    started = time.monotonic()
    step = 0
    while (done := max(step / schedule.steps, (time.monotonic() - started) / schedule.seconds)) < 1:
        step += 1
        for group in optimiser.param_groups:
            group["lr"] = (
                schedule.rate * min(step / WARM_UP_STEPS, 1) * (1 + math.cos(math.pi * done)) / 2)
        batch = samples.draw(schedule.batch)
        classical, network = model(batch)
        value, priors = losses(classical, batch) + losses(network, batch)
        optimiser.zero_grad()
        (VALUE_WEIGHT * value + priors).backward()
        clip_grad_norm_(model.parameters(), 3)
        optimiser.step()
        if step % 5000 == 0:
            print(f"  {done:.0%} fitted", flush=True)
    return step


def describe_losses(model: Model, tables: list[Tensor], batch_size: int) -> str:
    total = torch.zeros(2, 2, device=tables[0].device)
    with torch.no_grad():
        for part in (part for rows in tables for part in torch.split(rows, batch_size)):
            batch = Batch.unpack(part)
            total += torch.stack([losses(each, batch) for each in model(batch)]) * len(part)
    return ", ".join(f"{name} value {value:.4f} priors {priors:.3f}" for name, (value, priors)
                     in zip(("classical", "network"), (total / sum(map(len, tables))).tolist()))
