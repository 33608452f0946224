"""Follows one function through the compiler, for `doomc explain`."""

from __future__ import annotations

import difflib
import inspect
import linecache
import re
from collections import defaultdict
from collections.abc import Iterator

import attrs

from . import ir
from .build import Build, SqlObject, TableScan
from .diagnostics import Span
from .ir.printer import show_function

_NAME = re.compile(r"[A-Za-z][\w$]*")
_DECLARED = re.compile(r"DECLARE (?!FUNCTION )([\w$]+)")
_PARAMETER = re.compile(r"[(,] ?([\w$]+) (?:INTEGER|BIGINT|BOOLEAN|DOUBLE|VAR|BLOB)")


@attrs.frozen
class Explanation:
    """`sql` is empty for a function that is inlined wherever it is called."""

    python: str
    inlined: list[str]
    inlined_into: list[str]
    routine: str
    sql: list[str]
    homes: dict[str, list[str]]
    scans: list[str]


class Explainer:
    """Give `observe` to `compile_program`, and then ask."""

    def __init__(self, wanted: str) -> None:
        self.wanted = wanted.lower()
        self._names: set[str] = set()
        self.found: dict[str, Span] = {}
        self._history: list[tuple[str, ir.Function]] = []
        self._final: dict[str, ir.Function] = {}

    def observe(self, stage: str, function: ir.Function) -> None:
        if stage == "frontend" and function.span:
            self._names |= {function.name, function.span.function}
            if self.wanted in (function.name.lower(), function.span.function.lower()):
                self.found[function.name] = function.span
        if stage == "optimiser":
            self._final[function.name] = function
        if function.span in self.found.values():
            self._history.append((stage, function))

    def close_names(self) -> list[str]:
        """What may have been meant, if nothing was `found`."""
        return difflib.get_close_matches(self.wanted, self._names, n=3)

    def ir_after(self, stage: str) -> list[str]:
        """The function after each run of a step: once for each copy of it, and each routine that has it."""
        return [show_function(function) for each, function in self._history if each == stage]

    def explain(self, build: Build) -> Iterator[Explanation]:
        for name, span in self.found.items():
            final = self._final.get(name)
            callers = [other.name for other in self._final.values() if name in other.inlined]
            inlined = sorted(final.inlined) if final else []
            routine, sql = _sql_of(build, span)
            python = inspect.getblock(linecache.getlines(span.file)[span.line - 1 :])
            homes = _homes(routine, sql) if routine else {}
            scans = [_described(each) for each in build.scans if _is_within(each.note.span, span)]
            yield Explanation(
                "".join(python), inlined, sorted(callers), routine.name if routine else "", sql, homes, scans
            )


def _is_within(line: Span | None, function: Span) -> bool:
    """Whether a line is the function's own, or was inlined into it."""
    return line is not None and (
        (line.file, line.function) == (function.file, function.function) or _is_within(line.caller, function)
    )


def _described(scan: TableScan) -> str:
    return str(scan.note) + ("" if scan.is_certain else f"\n  This matters if {scan.column} has an index.")


def _sql_of(build: Build, span: Span) -> tuple[SqlObject | None, list[str]]:
    """The first sub-routine that the function became, or else its stored routine."""
    stored: tuple[SqlObject | None, list[str]] = (None, [])
    routines = (
        each for made in build.objects if made.kind != "package body" for each in made.members or [made]
    )
    for routine in routines:
        if span in routine.spans:
            lines, start = routine.sql.splitlines(), routine.spans.index(span)
            if start:
                return routine, lines[start : lines.index("END", start) + 1]
            stored = (routine, lines[:1] + lines[len(lines) - lines[::-1].index("BEGIN") - 1 :])
    return stored


def _homes(routine: SqlObject, sql: list[str]) -> dict[str, list[str]]:
    """The variables that some SQL uses, by where they are declared."""
    code = [line for line in sql if not line.lstrip().startswith("--")]
    used = dict.fromkeys(name for line in code for name in _NAME.findall(line))
    parameters, own = set(_PARAMETER.findall(code[0])), set(_DECLARED.findall("\n".join(code)))
    outer = set(_DECLARED.findall(routine.sql.partition("\n\n")[0]))
    homes = defaultdict(list)
    for name in used:
        if name in parameters:
            homes["parameters"].append(name)
        elif name in own:
            homes["locals"].append(name)
        elif name in outer:
            homes[f"variables of {routine.name}"].append(name)
    return dict(homes)
