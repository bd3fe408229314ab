#!/usr/bin/python3
"""Runs clang-tidy in parallel on every source of a finished build in build-release/.

Each source is checked alone, with no unity batch and no precompiled header, so a missing include
fails here. A source is skipped if it has passed with the same text, headers and tools.

The oldest supported Clang also parses each batch, since it refuses code that later ones accept.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Older versions run every check over all of Qt's headers too, and take three times as long.
TIDY = "clang-tidy-22"
OLDEST_CLANG = "clang++-14"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-release"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "trivium" / "tidy"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
PRECOMPILED = re.compile(r" -Winvalid-pch -include .*?/cmake_pch\.hxx\"?")


@dataclass
class Source:
    path: Path
    flags: list[str]

    def with_headers(self) -> list[Path]:
        """The source, and each header of ours or of the build's that it reaches."""
        folders = [Path(flag.removeprefix("-I")) for flag in self.flags]
        folders = [folder for folder in folders if folder.is_relative_to(ROOT)]
        files = [self.path]
        for file in files:
            for name in INCLUDE.findall(file.read_text(encoding="utf-8")):
                found = (folder / name for folder in [file.parent, *folders])
                files += [path for path in found if path.is_file() and path not in files]
        return files


def built_units() -> list[Source]:
    """What the compiler was given: unity batches, and single files."""
    units = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8")):
        # Each command ends with: -o OBJECT -c FILE
        _, *flags, _, output, _, file = shlex.split(PRECOMPILED.sub("", entry["command"]))
        unit = Source(Path(file), flags)
        if Path(entry["directory"], output).exists() and sources_in(unit):
            units.append(unit)
    return units


def sources_in(unit: Source) -> list[Source]:
    paths = [unit.path]
    if unit.path.parent.name == "Unity":
        paths = [Path(name) for name in INCLUDE.findall(unit.path.read_text(encoding="utf-8"))]
    return [Source(path, unit.flags) for path in paths if not path.is_relative_to(BUILD)]


def describe_tools() -> bytes:
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    qt = re.findall(rb"^Qt6_DIR.*", (BUILD / "CMakeCache.txt").read_bytes(), re.MULTILINE)
    settings = [(ROOT / name).read_bytes() for name in (".clang-tidy", "tests/.clang-tidy")]
    return b"".join([*re.findall(rb".*version.*", version), *qt, *settings])


def passes(source: Source, command: list[str], tools: bytes) -> bool:
    flags = " ".join(flag for flag in source.flags if not flag.startswith("-O"))
    key = hashlib.sha256(tools + flags.replace(str(ROOT), "").encode())
    for file in source.with_headers():
        key.update(file.read_bytes())
    stamp = CACHE / key.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout, result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def is_tidy(source: Source, tools: bytes) -> bool:
    # libstdc++ 12's own stable_sort calls a deprecated function. The build reports our own calls.
    flags = [*source.flags, "-Wno-deprecated-declarations"]
    return passes(source, [TIDY, "--quiet", str(source.path), "--", *flags], tools)


def suits_oldest_clang(unit: Source, tools: bytes) -> bool:
    command = [OLDEST_CLANG, "-fsyntax-only", "-w", str(unit.path), *unit.flags]
    return passes(unit, command, OLDEST_CLANG.encode() + tools)


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    units = built_units()
    sources = [source for unit in units for source in sources_in(unit)]
    tools = describe_tools()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        parsed = list(pool.map(lambda unit: suits_oldest_clang(unit, tools), units))
        verdicts = list(pool.map(lambda source: is_tidy(source, tools), sources))
    print(f"{sum(parsed)} of {len(units)} batches and files suit {OLDEST_CLANG}.")
    print(f"{sum(verdicts)} of {len(sources)} sources are clean.")
    return 0 if sources and all(parsed) and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
