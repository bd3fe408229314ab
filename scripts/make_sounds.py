#!/usr/bin/env python3
"""Synthesises the sounds in resources/sounds/, or in the folder given.

Each sound is a few strikes on an object. The object is a list of modes, which are sine waves that
die away, and the contact is a short burst of filtered noise. The noise is seeded, so every run
writes the same files.
"""

import argparse
import math
import random
import struct
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

RATE = 22050
PEAK_DBFS = -14.0
FADE_SECONDS = 0.04


class Mode(NamedTuple):
    """One way in which an object vibrates."""

    ratio: float  # Its frequency, as a multiple of the strike's pitch.
    gain: float
    decay: float  # The seconds in which it falls to 1/e.


class Body(NamedTuple):
    """An object, and how it is hit."""

    modes: Sequence[Mode]
    attack: float  # The seconds that it takes to reach full strength; a soft mallet takes longer.
    noise: float  # The strength of the contact's noise.


class Strike(NamedTuple):
    """One blow on a body, at a time in seconds and a pitch in hertz."""

    body: Body
    start: float
    pitch: float
    gain: float = 1.0


class Sound(NamedTuple):
    """The strikes that make up one file."""

    seconds: float
    strikes: Sequence[Strike]


# A thick board rings low and briefly, under the bright click of the stone.
BOARD = Body([Mode(1, 0.55, 0.026), Mode(1.83, 0.7, 0.018), Mode(2.9, 0.9, 0.013),
              Mode(4.6, 0.75, 0.009), Mode(6.7, 0.55, 0.006), Mode(9.8, 0.3, 0.004)], 0.0006, 1.0)
# The ratios are those of a free circular plate.
DISC = Body([Mode(1, 1, 0.032), Mode(1.73, 0.55, 0.02), Mode(2.33, 0.35, 0.014),
             Mode(3.91, 0.16, 0.008)], 0.0012, 0.4)
# The upper modes keep it audible on a laptop's speakers.
DOOR = Body([Mode(1, 1, 0.04), Mode(1.6, 0.6, 0.028), Mode(2.4, 0.35, 0.018),
             Mode(3.7, 0.1, 0.01)], 0.004, 0.08)
# Two modes that nearly agree beat slowly, which makes the note shimmer.
CHIME = Body([Mode(1, 1, 0.16), Mode(1.004, 0.25, 0.17), Mode(2, 0.14, 0.09),
              Mode(2.76, 0.07, 0.05), Mode(5.4, 0.015, 0.02)], 0.005, 0)
CLOCK = Body([Mode(1, 1, 0.011), Mode(1.58, 0.4, 0.007), Mode(2.7, 0.18, 0.004)], 0.0007, 0.3)
# A marimba's bars are carved so that their overtones lie near 4 and 10 times the note.
MARIMBA = Body([Mode(1, 1, 0.13), Mode(3.98, 0.22, 0.035), Mode(9.9, 0.04, 0.012)], 0.002, 0.06)

C5, D5, E5, G5, A5, C6 = (440 * 2 ** (semitones / 12) for semitones in (3, 5, 7, 10, 12, 15))

SOUNDS = {
    "stone": Sound(0.2, [Strike(BOARD, 0, 390)]),
    "disc": Sound(0.28, [Strike(DISC, 0, 430), Strike(DISC, 0.05, 440, 0.2)]),
    "refusal": Sound(0.42, [Strike(DOOR, 0, 220), Strike(DOOR, 0.13, 185, 0.9)]),
    "turn": Sound(1.05, [Strike(CHIME, 0, E5, 0.8), Strike(CHIME, 0.14, A5)]),
    "low-time": Sound(0.12, [Strike(CLOCK, 0, 1250)]),
    "win": Sound(1.15, [Strike(MARIMBA, 0, C5, 0.7), Strike(MARIMBA, 0.085, D5, 0.65),
                        Strike(MARIMBA, 0.17, E5, 0.7), Strike(MARIMBA, 0.255, G5, 0.75),
                        Strike(MARIMBA, 0.34, A5, 0.8), Strike(MARIMBA, 0.45, C6),
                        Strike(MARIMBA, 0.45, E5, 0.4)]),
}


def ramp(fraction: float) -> float:
    """Rises smoothly from 0 to 1 as the fraction does, and stays there."""
    return 0.5 - 0.5 * math.cos(math.pi * min(fraction, 1))


def ring(strike: Strike, count: int, chance: random.Random) -> list[float]:
    """Returns the first samples of one strike."""
    body = strike.body
    # A mode above half the sampling rate would come out as a wrong, lower note.
    modes = [mode for mode in body.modes if mode.ratio * strike.pitch < RATE / 2]
    samples = []
    noise = 0.0
    for index in range(count):
        time = index / RATE
        phase = math.tau * strike.pitch * time
        tone = sum(mode.gain * math.exp(-time / mode.decay) * math.sin(mode.ratio * phase)
                   for mode in modes)
        noise += 0.5 * (chance.uniform(-1, 1) - noise)
        contact = body.noise * noise * math.exp(-time / 0.003)
        samples.append(strike.gain * ramp(time / body.attack) * (tone + contact))
    return samples


def synthesise(sound: Sound, chance: random.Random) -> list[int]:
    """Mixes the strikes into 16-bit samples that start and end at zero."""
    count = round(sound.seconds * RATE)
    mix = [0.0] * count
    for strike in sound.strikes:
        first = round(strike.start * RATE)
        for index, sample in enumerate(ring(strike, count - first, chance), first):
            mix[index] += sample
    faded = [sample * ramp((count - 1 - index) / (FADE_SECONDS * RATE))
             for index, sample in enumerate(mix)]
    scale = 32767 * math.pow(10, PEAK_DBFS / 20) / max(abs(sample) for sample in faded)
    return [round(sample * scale) for sample in faded]


def write_wav(path: Path, samples: Sequence[int]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # The wave module takes samples in the machine's own byte order.
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path,
                        default=Path(__file__).resolve().parent.parent / "resources" / "sounds")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, sound in SOUNDS.items():
        write_wav(folder / f"{name}.wav", synthesise(sound, random.Random(name)))


if __name__ == "__main__":
    main()
