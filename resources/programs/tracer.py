"""Runs a student's program, and prints a JSON record for each of its steps.

Arguments: the program's file, and the most steps, calls under way and printed characters.
It runs on Python 3.7 and later.
"""

from __future__ import annotations

import io
import json
import os
import reprlib
import sys
import traceback
from types import FrameType, ModuleType
from typing import Any, Callable, Mapping, NoReturn

MAX_VARIABLES = 16
MAX_VALUE_LENGTH = 60


def spell(value: object) -> str:
    try:
        return reprlib.repr(value)[:MAX_VALUE_LENGTH]
    except Exception:
        return "?"


def variables(names: Mapping[str, object]) -> list[tuple[str, str]]:
    data = [(name, value) for name, value in names.items()
            if not (name.startswith("__") or callable(value) or isinstance(value, ModuleType))]
    return [(name, spell(value)) for name, value in data[:MAX_VARIABLES]]


class Tracer:
    def __init__(self, path: str, max_steps: int, max_depth: int, max_printed: int) -> None:
        self.path = path
        self.max_steps = max_steps
        self.max_depth = max_depth
        self.max_printed = max_printed
        self.records = sys.stdout
        # A real text stream, so that the program can use its buffer or reconfigure it.
        self.printed = io.BytesIO()
        self.output = io.TextIOWrapper(self.printed, "utf-8", newline="\n", write_through=True)
        self.reported = 0
        self.steps = 0
        # The latest step of each call under way.
        self.stack: list[int | None] = []
        self.is_unwinding = False

    def write(self, **record: object) -> None:
        self.printed.seek(self.reported)
        fresh = self.printed.read(self.max_printed)
        self.reported += len(fresh)
        record["printed"] = fresh.decode("utf-8", "replace")
        print(json.dumps(record), file=self.records, flush=True)

    def end(self, how: str, **record: object) -> NoReturn:
        self.write(end=how, **record)
        # The program could catch an exception, and go on.
        os._exit(0)

    def step(self, frame: FrameType, **record: object) -> None:
        if self.steps == self.max_steps:
            self.end("long")
        if self.reported >= self.max_printed:
            self.end("output")
        code = frame.f_code
        if code.co_name != "<module>":
            parameters = code.co_varnames[:code.co_argcount]
            given = {name: frame.f_locals[name] for name in parameters if name in frame.f_locals}
            record.update(function=code.co_name, parameters=len(variables(given)),
                          locals=variables({**given, **frame.f_locals}))
        self.write(line=frame.f_lineno or 1, globals=variables(frame.f_globals),
                   caller=self.stack[-2] if len(self.stack) > 1 else None, **record)
        self.stack[-1] = self.steps
        self.steps += 1

    def follow(self, frame: FrameType, event: str, value: object) -> Callable[..., Any] | None:
        name = frame.f_code.co_name
        if event == "call":
            # A comprehension is a function of its own to Python, but not to a student.
            if frame.f_code.co_filename != self.path or name.endswith(("comp>", "expr>")):
                return None
            if len(self.stack) > self.max_depth:
                self.end("deep")
            self.stack.append(None)
            if name != "<module>":
                self.step(frame)
        elif event == "exception":
            self.is_unwinding = True
        elif event == "line":
            self.is_unwinding = False
            self.step(frame)
        elif event == "return":
            if not self.is_unwinding:
                self.step(frame, returned="" if value is None else spell(value))
            self.stack.pop()
        return self.follow

    def run(self) -> None:
        with open(self.path, "rb") as file:
            code = compile(file.read(), self.path, "exec")
        sys.argv = [self.path]
        sys.stdout = self.output
        sys.settrace(self.follow)
        try:
            exec(code, {"__name__": "__main__"})
        except SystemExit:
            pass
        except BaseException as error:
            sys.settrace(None)
            lines = [place.lineno for place in traceback.extract_tb(error.__traceback__)
                     if place.filename == self.path]
            self.end("exception", message=f"{type(error).__name__}: {error}", line=lines[-1])
        sys.settrace(None)
        self.end("finished")


if __name__ == "__main__":
    Tracer(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4])).run()
