"""Plays, fits, quantises and judges, generation by generation. Run it again to resume."""

import argparse
import math
import re
import shutil
import subprocess
from pathlib import Path

import torch

from training.export import weights_bytes
from training.filtering import Filtering, NativeFiltering
from training.fitting import Schedule, describe_losses, fit
from training.importing import load_weights
from training.model import Model
from training.samples import Samples


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python3 -m training", description=__doc__,
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("folder", type=Path, help="for the games, the checkpoint and best.weights")
    add("--tool", type=Path, default=Path("build-release/trivium-train"), help="the player")
    add("--start", type=Path, help="weights for a new run to go on from")
    add("--generations", type=int, default=12, help="the last one to make")
    add("--games", type=int, default=10000, help="of self-play, a generation")
    add("--nodes", type=int, default=5000, help="a move")
    add("--steps", type=int, default=10000, help="of fitting, a generation")
    add("--seconds", type=int, default=10**6, help="ends self-play and fitting sooner")
    add("--batch", type=int, default=2048, help="positions a step")
    add("--rate", type=float, default=0.003, help="the highest learning rate")
    add("--window", type=int, default=3_000_000, help="positions kept, at 2.7 KB each or more")
    add("--pairs", type=int, default=100, help="of games in the deciding match")
    add("--channels", type=int, default=64, help="as in src/gobang/engine/weights.h")
    add("--threads", type=int, default=torch.get_num_threads(), help="of self-play")
    add("--tune", action="store_true", help="tune the search with the self-play games")
    add("--seed", type=int, default=1, help="of everything")
    options = parser.parse_args()
    options.tool = options.tool.resolve()
    return options


class Run:
    """Generation N is fitted to the games before it, while generation N - 1 plays more."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.folder: Path = options.folder
        self.latest = self.folder / "latest.weights"
        self.best = self.folder / "best.weights"
        self.checkpoint = self.folder / "checkpoint.pt"
        self.tuning = self.folder / "tuning.txt"
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        torch.manual_seed(options.seed)
        is_native = device.type == "cpu" and options.channels == NativeFiltering.CHANNELS
        self.model = Model(options.channels,
                           NativeFiltering(options.tool.parent) if is_native else Filtering())
        self.samples = Samples(options.tool, options.window, device)
        self.generation = 0

        self.folder.mkdir(parents=True, exist_ok=True)
        self.tuning.touch()
        if self.checkpoint.exists():
            self.generation, state = torch.load(self.checkpoint, map_location="cpu")
            if state.keys() == self.model.state_dict().keys():
                self.model.load_state_dict(state)
            else:
                # An earlier release had other generators, but the same weights file.
                load_weights(self.model, self.latest.read_bytes())
            self.latest.write_bytes(weights_bytes(self.model))
        else:
            self.begin()
        self.model.to(device)
        self.samples.add([self.games_of(each) for each in range(self.generation + 1)])

    def begin(self) -> None:
        if self.options.start:
            load_weights(self.model, self.options.start.read_bytes())
            shutil.copyfile(self.options.start, self.latest)
            shutil.copyfile(self.options.start, self.best)
        else:
            finish(self.start("first-weights", out=self.latest))
        finish(self.start_playing(0))

    def games_of(self, generation: int) -> Path:
        return self.folder / f"{generation:03}.games"

    def start(self, command: str, **options: object) -> "subprocess.Popen[str]":
        words = [word for name, value in options.items()
                 for word in ("--" + name.replace("_", "-"), str(value))]
        return subprocess.Popen([self.options.tool, command, *words],
                                stdout=subprocess.PIPE, text=True)

    def start_playing(self, generation: int) -> "subprocess.Popen[str]":
        options = self.options
        common = dict(out=self.games_of(generation), weights=self.latest, tuning=self.tuning,
                      nodes=options.nodes, seed=1000 * options.seed + generation,
                      seconds=options.seconds, threads=options.threads)
        if self.generation == 0 and not options.start:
            return self.start("self-play", games=options.games, evaluation="classical", **common)
        if options.tune:
            return self.start("tune", pairs=math.ceil(options.games / 2), **common)
        return self.start("self-play", games=options.games, **common)

    def advance(self) -> None:
        options = self.options
        generation = self.generation + 1
        torch.manual_seed(1000 * options.seed + generation)
        with self.start_playing(generation) as playing:
            steps = fit(self.model, self.samples,
                        Schedule(options.steps, options.seconds, options.batch, options.rate))
            if tuned := finish(playing):
                self.tuning.write_text(tuned)
        print(f"generation {generation}: {len(self.samples)} positions, {steps} steps")
        parts = self.samples.parts
        for name, rows in (("fitted", [part.training[-len(part.held_out):] for part in parts]),
                           ("held out", [part.held_out for part in parts])):
            print(f"  {name}: {describe_losses(self.model, rows, options.batch)}")

        self.latest.write_bytes(weights_bytes(self.model))
        if not self.best.exists() or self.latest_beats_best(generation):
            shutil.copyfile(self.latest, self.best)
        self.generation = generation
        torch.save((generation, self.model.state_dict()), self.checkpoint.with_suffix(".new"))
        self.checkpoint.with_suffix(".new").replace(self.checkpoint)
        self.samples.add([self.games_of(generation)])

    def latest_beats_best(self, seed: int) -> bool:
        result = finish(self.start(
            "duel", weights=self.latest, rival_weights=self.best, tuning=self.tuning,
            rival_tuning=self.tuning, pairs=self.options.pairs, nodes=self.options.nodes,
            seed=seed, threads=self.options.threads))
        print(f"  against the best so far: {result}", end="", flush=True)
        wins, losses = map(int, re.findall(r"\d+", result)[:2])
        return wins > losses


def finish(process: "subprocess.Popen[str]") -> str:
    output, _ = process.communicate()
    if process.returncode != 0:
        raise SystemExit(process.returncode)
    return output


def main() -> None:
    options = parse_options()
    torch.backends.cuda.matmul.allow_tf32 = True
    # Tiny gradients would slow a processor down many times.
    torch.set_flush_denormal(True)
    run = Run(options)
    while run.generation < options.generations:
        run.advance()


if __name__ == "__main__":
    main()
