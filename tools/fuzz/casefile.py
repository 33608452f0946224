"""Reads the text cases in cases/. docs/internals/compiler.md describes their format."""

import re
from dataclasses import dataclass
from pathlib import Path

import attrs

from doomc.codegen import compiler, ir
from doomc.codegen.analysis.frequency import Recording
from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.ir import walk
from doomc.codegen.ir.module import HOST
from doomc.codegen.pipeline import compile_module, compiling
from tools import ROOT

FOLDER = ROOT / "tests/codegen/cases"
PRELUDE = (
    "from __future__ import annotations; import collections, dataclasses, enum, math, attrs; "
    "from typing import *; "
    "import bisect, decimal, functools, heapq, itertools, operator; "
    "from decimal import Decimal; from datetime import date, datetime, timedelta; "
    "from collections.abc import Callable, Iterator; from doomc.dsl import *\n"
)
FREQUENT = "# Every call is frequent.\n"
"""A line of a program that has it compiled as if its calls had been counted."""


def lowered(program):
    with compiling():
        module = compiler.lower_program(program)
    if FREQUENT not in program.root.read_text(encoding="utf-8"):
        return module
    name = Recording(module).name_at
    pairs = [(HOST, name(module.functions[entry.function].span)) for entry in module.entries]
    pairs += (
        (name(stmt.span), name(module.functions[stmt.function].span))
        for function in module.functions.values()
        for stmt in walk.statements(function.body)
        if isinstance(stmt, ir.Call)
    )
    return attrs.evolve(module, recorded_calls=dict.fromkeys(pairs, 100))


def compiled(program, optimise=True, observe=None):
    return compile_module(lowered(program), manifest_of(program), optimise, observe=observe)


@dataclass
class Case:
    path: Path
    title: str
    source: str
    sections: dict[str, str]

    def __str__(self):
        return f"{self.path.stem}: {self.title}"

    def write(self, folder):
        path = folder / "case.py"
        path.write_text(PRELUDE + self.source, encoding="utf-8")
        return path

    @property
    def errors(self):
        """(line, code, start of the message) for each `# error[code]: message` in the source."""
        lines = enumerate(self.source.splitlines(), 2)
        return [
            (n, *found)
            for n, line in lines
            for found in re.findall(r"# error\[([\w-]+)\]: ([^#]*[^# ])", line)
        ]

    @property
    def runs(self):
        """(call, outcome) for each line of the `run` section."""
        return [tuple(line.split(" -> ", 1)) for line in self.sections.get("run", "").splitlines()]

    def refresh(self, heading, text):
        whole = self.path.read_text(encoding="utf-8")
        before, marker, after = whole.partition(f"=== {self.title}\n")
        after = after.replace(f"--- {heading}\n{self.sections[heading]}", f"--- {heading}\n{text}", 1)
        self.path.write_text(before + marker + after, encoding="utf-8")


def parse_cases(path, whole):
    for text in re.split(r"^=== ", whole, flags=re.M)[1:]:
        title, _, rest = text.partition("\n")
        source, *parts = re.split(r"^--- (.*)\n", rest, flags=re.M)
        yield Case(path, title, source, dict(zip(parts[::2], parts[1::2], strict=True)))


def read_cases():
    for path in sorted(FOLDER.rglob("*.txt")):
        yield from parse_cases(path, path.read_text(encoding="utf-8"))


_EMPTY_HINT = re.compile(r"docs/|\.md\b|manual|^(correct|fix|check) (it|its|the)\b|^$")


def assert_is_helpful(diagnostic):
    """A hint says what to write. It does not send its reader elsewhere, or say the message again."""
    assert not _EMPTY_HINT.search(diagnostic.hint), str(diagnostic)
    assert diagnostic.message and diagnostic.hint not in diagnostic.message, str(diagnostic)
    # A `$` is in the compiler's own names, and an address in the repr of an object.
    assert not re.search(r"\w\$\d| at 0x|<class ", diagnostic.message + diagnostic.hint), str(diagnostic)
