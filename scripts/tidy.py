#!/usr/bin/python3
"""Runs clang-tidy in parallel on every source of a finished build in build-release/.

Each source is checked alone, with no unity batch and no precompiled header, so a missing include
fails here. A source is skipped if it has passed with the same text, headers and tools.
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


def built_sources() -> list[Source]:
    sources = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8")):
        # Each command ends with: -o OBJECT -c FILE
        _, *flags, _, output, _, file = shlex.split(PRECOMPILED.sub("", entry["command"]))
        if not Path(entry["directory"], output).exists():
            continue
        paths = [Path(file)]
        if paths[0].parent.name == "Unity":
            paths = [Path(name) for name in INCLUDE.findall(paths[0].read_text(encoding="utf-8"))]
        sources += [Source(path, flags) for path in paths if not path.is_relative_to(BUILD)]
    return sources


def describe_tools() -> bytes:
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    qt = re.findall(rb"^Qt6_DIR.*", (BUILD / "CMakeCache.txt").read_bytes(), re.MULTILINE)
    settings = [(ROOT / name).read_bytes() for name in (".clang-tidy", "tests/.clang-tidy")]
    return b"".join([*re.findall(rb".*version.*", version), *qt, *settings])


def check(source: Source, tools: bytes) -> bool:
    flags = " ".join(flag for flag in source.flags if not flag.startswith("-O"))
    key = hashlib.sha256(tools + flags.replace(str(ROOT), "").encode())
    for file in source.with_headers():
        key.update(file.read_bytes())
    stamp = CACHE / key.hexdigest()
    if stamp.exists():
        return True
    # libstdc++ 12's own stable_sort calls a deprecated function. The build reports our own calls.
    command = [TIDY, "--quiet", str(source.path), "--", *source.flags,
               "-Wno-deprecated-declarations"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout, result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    sources = built_sources()
    tools = describe_tools()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda source: check(source, tools), sources))
    print(f"{sum(verdicts)} of {len(sources)} sources are clean.")
    return 0 if sources and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
