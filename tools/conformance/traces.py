"""Compares tics as they are played, with the reference data's own trace.py as the judge."""

import importlib.util
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

MOST_FIELDS = 12


@cache
def _judge(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("vanilla_trace", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class TraceComparison:
    def __init__(self, judge: Path, expected: Path, ignored: set[str]) -> None:
        self._judge = _judge(judge)
        self._expected = self._judge.read(str(expected))
        self._ignored = ignored
        self._state = {}

    def differences(self, number: int, records: str) -> list[str]:
        """How the next tic, given as trace text, differs from vanilla's."""
        expected = next(self._expected, None)
        if expected is None:
            return [f"tic {number}: vanilla's trace has ended"]
        ours = self._judge.Tic(number, self._state)
        for kind, *words in filter(None, map(str.split, records.splitlines())):
            if kind != "tic":
                self._judge.apply(ours, kind, words)
        found = self._judge.differences(expected, ours, self._ignored)
        if not found:
            return []
        more = [f"and {len(found) - MOST_FIELDS} more"] if len(found) > MOST_FIELDS else []
        hint = [f"vanilla's P_Random callers: {' '.join(expected.random)}"] if expected.random else []
        return [f"tic {number} differs (A is vanilla, B is ours):", *found[:MOST_FIELDS], *more, *hint]

    def leftover(self) -> list[str]:
        expected = next(self._expected, None)
        return [] if expected is None else [f"we stop before tic {expected.number}"]
