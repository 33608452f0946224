"""Compiles a regular expression to a program for support/matching.py.

Python's own parser reads the pattern, and Python's own matcher says which characters each set has.
"""

from __future__ import annotations

import functools
import importlib
import re
import struct
import sys
from typing import Any, NamedTuple

from doomc.codegen.ir.scalars import MAX_BYTES, MAX_CHARACTERS

from ..core.refusals import RefusalError, unsupported
from ..support import matching as m

_parser: Any = importlib.import_module("re._parser")
_compiler: Any = importlib.import_module("re._compiler")
_ONE_CHARACTER = ("LITERAL", "NOT_LITERAL", "ANY", "IN")
_UNBOUNDED = MAX_CHARACTERS + 1


class Program(NamedTuple):
    code: bytes
    certain: frozenset[int]
    """The groups that take part in every match."""


@functools.cache
def program_of(pattern: re.Pattern[str]) -> Program:
    if pattern.groups > m.MOST_GROUPS:
        raise unsupported(f"a pattern of more than {m.MOST_GROUPS} groups", "write (?:...) for some")
    assembler = _Assembler()
    certain = assembler.sequence(_parser.parse(pattern.pattern, pattern.flags), pattern.flags)
    assembler.emit(m.DONE)
    return Program(assembler.finished(), frozenset({0, *certain}))


def _too_large() -> RefusalError:
    return RefusalError("limit", "this pattern is too large", "split it up, or lower its counts of repeats")


class _Assembler:
    def __init__(self) -> None:
        self._instructions: list[list[int]] = []
        self._sets: dict[bytes, int] = {}
        """The offset of each from the first."""
        self._lookarounds = 0

    @property
    def here(self) -> int:
        return len(self._instructions) * m.INSTRUCTION_BYTES

    def emit(self, code: int, first: int = 0, second: int = 0, third: int = 0) -> list[int]:
        """Gives the instruction, so that a place that is not yet known can be filled in."""
        if self.here > MAX_BYTES:
            raise _too_large()
        self._instructions.append([code, first, second, third])
        return self._instructions[-1]

    def finished(self) -> bytes:
        sets = b"".join(self._sets)
        if self.here + len(sets) > MAX_BYTES:
            raise _too_large()
        for instruction in self._instructions:
            if instruction[0] in (m.RUN, m.BOUNDARY):
                instruction[1] += self.here
        return b"".join(struct.pack(">B3H", *each) for each in self._instructions) + sets

    def _set(self, item: Any, flags: int) -> int:
        kind, argument = item
        members = _members((kind, tuple(argument) if isinstance(argument, list) else argument), flags)
        return self._sets.setdefault(members, sum(map(len, self._sets)))

    def sequence(self, items: Any, flags: int) -> set[int]:
        """Gives the groups that are sure to take part."""
        return {group for item in items for group in self._item(item, flags)}

    def _item(self, item: Any, flags: int) -> set[int]:
        kind, argument = str(item[0]), item[1]
        match kind:
            case _ if kind in _ONE_CHARACTER:
                self.emit(m.RUN, self._set(item, flags), 1, 1)
            case "SUBPATTERN":
                return self._group(*argument, flags=flags)
            case "MAX_REPEAT" | "MIN_REPEAT":
                return self._repeat(*argument, flags=flags, is_greedy=kind == "MAX_REPEAT")
            case "BRANCH":
                self._alternatives(argument[1], flags)
            case "AT":
                self._anchor(str(argument), flags)
            case "ASSERT" | "ASSERT_NOT":
                direction, inner = argument
                look = self.emit(
                    m.LOOK, 0, min(inner.getwidth()[0], _UNBOUNDED) if direction < 0 else 0, kind == "ASSERT"
                )
                self._lookarounds += 1
                self.sequence(inner, flags)
                self._lookarounds -= 1
                self.emit(m.DONE)
                look[1] = self.here
            case "GROUPREF" if not self._lookarounds and not flags & re.IGNORECASE:
                self.emit(m.SAME, argument)
            case "GROUPREF":
                hint = "capture both parts, and compare the groups afterwards"
                raise unsupported("a backreference in a lookaround, or one that ignores case,", hint)
            case _:
                hint = "use plain groups, repeats and alternatives"
                raise unsupported("a possessive repeat, or an atomic or conditional group,", hint)
        return set()

    def _group(self, number: int | None, added: int, removed: int, inner: Any, *, flags: int) -> set[int]:
        if added & (re.ASCII | re.UNICODE):
            flags &= ~(re.ASCII | re.UNICODE)
        flags = (flags | added) & ~removed
        if number is None:
            return self.sequence(inner, flags)
        if self._lookarounds:
            raise unsupported("a group that captures inside a lookaround", "write (?:...) for it")
        self.emit(m.MARK, 2 * number)
        certain = self.sequence(inner, flags)
        self.emit(m.MARK, 2 * number + 1)
        return {number, *certain}

    def _repeat(self, least: int, most: int, inner: Any, *, flags: int, is_greedy: bool) -> set[int]:
        if is_greedy and len(inner) == 1 and str(inner[0][0]) in _ONE_CHARACTER:
            self.emit(m.RUN, self._set(inner[0], flags), min(least, _UNBOUNDED), min(most, _UNBOUNDED))
            return set()
        if most > 1 and inner.getwidth()[0] == 0:
            hint = "make the group match at least one character, as in (a+)* for (a*)*"
            raise unsupported("repeating a group that can match nothing", hint)
        certain = {group for _ in range(least) for group in self.sequence(inner, flags)}
        forks = []
        for _ in range(1 if most >= _UNBOUNDED else most - least):
            start = self.here
            forks.append((self.emit(m.FORK), self.here))
            self.sequence(inner, flags)
            if most >= _UNBOUNDED:
                self.emit(m.JUMP, start)
        for fork, again in forks:
            fork[1:3] = (again, self.here) if is_greedy else (self.here, again)
        return certain

    def _alternatives(self, choices: list[Any], flags: int) -> None:
        jumps = []
        for choice in choices[:-1]:
            fork = self.emit(m.FORK, self.here + m.INSTRUCTION_BYTES)
            self.sequence(choice, flags)
            jumps.append(self.emit(m.JUMP))
            fork[2] = self.here
        self.sequence(choices[-1], flags)
        for jump in jumps:
            jump[1] = self.here

    def _anchor(self, kind: str, flags: int) -> None:
        by_line = bool(flags & re.MULTILINE) and not kind.endswith("STRING")
        if kind.endswith("BOUNDARY"):
            is_wanted = kind == "AT_BOUNDARY"
            words = self._set(_parser.parse(r"\w")[0], flags & (re.ASCII | re.UNICODE))
            # Whether an empty text has a non-boundary depends on the version of Python.
            self.emit(m.BOUNDARY, words, is_wanted, not is_wanted and re.match(r"\B", "") is not None)
        else:
            self.emit(m.START if "BEGINNING" in kind else m.END, by_line, kind == "AT_END")


@functools.cache
def _every_character() -> str:
    return "".join(map(chr, range(sys.maxunicode + 1)))


@functools.cache
def _members(item: tuple[Any, Any], flags: int) -> bytes:
    """The set of an item that matches one character."""
    if str(item[0]) == "LITERAL" and not flags & re.IGNORECASE:
        runs = [(item[1], item[1] + 1)]
    else:
        repeated = _parser.parse("x+", flags)
        repeated[0][1][2][0] = item
        runs = [each.span() for each in _compiler.compile(repeated, flags).finditer(_every_character())]
    bitmap = sum(1 << code for start, end in runs for code in range(start, min(end, 128)))
    edges = [edge for start, end in runs if end > 128 for edge in (start, end)]
    listed = b"".join(edge.to_bytes(3) for edge in edges)
    return bitmap.to_bytes(m.BITMAP_BYTES, "little") + len(edges).to_bytes(2) + listed
