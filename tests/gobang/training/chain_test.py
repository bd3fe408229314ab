"""A tiny run of the whole chain: self-play, fitting, quantising and the deciding match."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

try:
    import torch
except ImportError:
    print("Skipped: PyTorch is not installed.")
    sys.exit(77)

from training.export import weights_bytes
from training.filtering import Filtering, NativeFiltering
from training.fitting import Schedule, fit, losses
from training.importing import load_weights
from training.model import Model
from training.samples import Batch, Samples

TOOL = Path(os.environ["TRIVIUM_TRAIN"])
ROOT = Path(__file__).resolve().parents[3]
BUILT_IN = ROOT / "resources" / "engine.weights"


def tool(*words):
    return subprocess.check_output([TOOL, *map(str, words)], text=True)


class ChainTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def play(self, name, games, threads=2):
        path = self.folder / name
        tool("self-play", "--out", path, "--games", games, "--nodes", 200, "--seed", 5,
             "--threads", threads)
        return path

    def train(self, *options):
        return subprocess.check_output(
            [sys.executable, "-B", "-m", "training", self.folder, "--tool", TOOL, "--games=6",
             "--nodes=200", "--steps=1", "--batch=16", "--pairs=1", *options], text=True)

    def samples_of(self, games):
        samples = Samples(TOOL, 1000, torch.device("cpu"))
        samples.add([games])
        self.assertEqual([part.size for part in samples.parts], [15, 20])
        return samples

    def test_self_play_is_seeded_and_resumes_after_half_a_game(self):
        whole = self.play("whole", 6).read_bytes()
        (self.folder / "cut").write_bytes(whole[:len(whole) // 2 + 1])
        self.assertEqual(self.play("cut", 6, threads=1).read_bytes(), whole)

    def test_a_seed_gives_the_same_puzzles(self):
        def found(seed):
            tool("puzzles", "--out", self.folder / "puzzles", "--games", 6, "--seed", seed)
            return (self.folder / "puzzles").read_text()

        self.assertEqual(found(3), found(3))
        self.assertNotEqual(found(3), found(4))

    def test_another_file_is_not_taken_for_games(self):
        (self.folder / "letter").write_text("Dear reader")
        with self.assertRaises(subprocess.CalledProcessError):
            self.play("letter", 1)
        self.assertEqual((self.folder / "letter").read_text(), "Dear reader")

    def test_games_of_both_versions_are_read(self):
        # Each sample has one game, in which the search had a choice three times.
        for version, size in ((1, 15), (2, 20)):
            sample = ROOT / "tests" / "samples" / f"v{version}.games"
            self.assertEqual(len(tool("verdicts", "--games", sample, "--size", size).split()), 6)

    def test_a_run_goes_on_from_a_weights_file(self):
        # At this rate nothing changes, so the weights must come back as they were.
        self.train("--generations=1", "--rate=0", "--start", BUILT_IN)
        self.assertEqual((self.folder / "latest.weights").read_bytes(), BUILT_IN.read_bytes())

    def test_a_run_of_an_earlier_release_resumes(self):
        self.play("000.games", 6)
        torch.save((0, {"lines.generator.4.bias": torch.zeros(64)}), self.folder / "checkpoint.pt")
        (self.folder / "latest.weights").write_bytes(BUILT_IN.read_bytes())
        self.assertIn("generation 1", self.train("--generations=1", "--rate=0"))
        self.assertEqual((self.folder / "best.weights").read_bytes(), BUILT_IN.read_bytes())

    def test_the_library_gives_the_gradients_that_pytorch_does(self):
        models = [Model(64, Filtering()), Model(64, NativeFiltering(TOOL.parent))]
        load_weights(models[0], BUILT_IN.read_bytes())
        models[1].load_state_dict(models[0].state_dict())
        for part in self.samples_of(self.play("games", 6)).parts:
            batch = Batch.unpack(part.training[:24])
            for model in models:
                model.zero_grad()
                losses(model(batch)[1], batch).sum().backward()
            for name in ("lines.own", "value_filter.taps", "policy_filter.taps",
                         "policy_filter.bias", "first.shared", "policy.shared"):
                expected, found = (model.get_parameter(name).grad for model in models)
                self.assertLess((expected - found).norm(), expected.norm() / 100, name)

    def test_a_run_makes_weights_and_resumes(self):
        self.assertIn("generation 1", self.train("--generations=1"))
        resumed = self.train("--generations=2", "--tune")
        self.assertNotIn("generation 1", resumed)
        self.assertIn("against the best so far", resumed)
        self.assertIn("gapLimit=", (self.folder / "tuning.txt").read_text())
        self.assertIn("best scale", tool("calibrate", "--weights", self.folder / "best.weights",
                                         "--games", 2, "--nodes", 200, "--seed", 1))

    def test_fitting_learns_and_the_engine_computes_what_the_model_does(self):
        games = self.play("games", 6)
        samples = self.samples_of(games)
        batch = Batch.unpack(samples.parts[0].training)
        torch.manual_seed(1)
        model = Model(64, NativeFiltering(TOOL.parent))
        before = losses(model(batch)[1], batch).sum().item()
        fit(model, samples, Schedule(steps=10, seconds=10**6, batch=64, rate=0.1))
        self.assertLess(losses(model(batch)[1], batch).sum().item(), before - 0.1)

        weights = self.folder / "weights"
        weights.write_bytes(weights_bytes(model))
        for part in samples.parts:
            self.check_verdicts(model, Batch.unpack(part.training),
                                "--games", games, "--weights", weights, "--size", part.size)

    def check_verdicts(self, model, batch, *options):
        for name, verdict in zip(("classical", "network"), model(batch)):
            lines = tool("verdicts", *options, "--evaluation", name)
            actual = torch.tensor([[float(word) for word in line.split()]
                                   for line in lines.splitlines()])[:len(batch.best)]
            priors = verdict.priors.gather(1, batch.best[:, None])[:, 0]
            # They differ by rounding alone, which is small beside what sets positions apart.
            for expected, found in zip((200 * verdict.value, 64 * priors), actual.T):
                self.assertLess((expected - found).std().item(), expected.std().item() / 8, name)
                self.assertLess((expected - found).abs().max().item(), 12, name)


if __name__ == "__main__":
    unittest.main()
