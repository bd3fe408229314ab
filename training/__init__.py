"""Fits the engine's weights to its own games. See docs/training.md."""
