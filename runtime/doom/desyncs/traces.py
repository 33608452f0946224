"""Reads a trace, as one side of a desync hunt."""

from __future__ import annotations

import gzip
import lzma
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO

from doomc.runtime.host.desyncs.records import Key, Records
from doomc.runtime.host.errors import BadFileError, printable, quoted

from ..demos.trace import HEADER

KINDS = ("game", "player", "mobj", "sector", "line", "sounds")
OF_THE_LEVEL = frozenset({"mobj", "sector", "line", "sounds"})
RANDOM_INDEX = "rndindex"
LONGEST_LINE = 1 << 20
_SOUNDS: Key = ("sounds", None)


class TraceState(Records):
    """`random` names the function behind each of the tic's draws, if the trace gives such hints."""

    def __init__(self) -> None:
        super().__init__()
        self.random: list[str] | None = None

    def apply(self, lines: list[str]) -> None:
        """Raises `ValueError` for a line that is not a trace's."""
        self.touched = {_SOUNDS}
        if self.random is not None:
            self.random = []
        self.by_key[_SOUNDS] = {"started": "none"}
        for line in lines:
            try:
                self._apply(*line.split())
            except (ValueError, TypeError, IndexError):
                raise ValueError(f"{quoted(line.strip())} is not a line of a trace") from None

    def _apply(self, kind: str, *words: str) -> None:
        match kind:
            case "clear":
                self.touched.update(self.by_key)
                self.by_key = {_SOUNDS: self.by_key[_SOUNDS]}
            case "remove":
                self.touched.add(("mobj", int(words[0])))
                self.by_key.pop(("mobj", int(words[0])), None)
            case "sounds":
                self.by_key[_SOUNDS] = {"started": " ".join(words) or "none"}
            case "random":
                self.random = self.random or []
                for name, _, count in (word.partition("*") for word in words):
                    self.random += [name] * min(int(count or 1), LONGEST_LINE // len(words))
            case "game" | "player" | "mobj" | "sector" | "line":
                number, fields = (None, words) if kind == "game" else (int(words[0]), words[1:])
                key = kind, number
                self.by_key.setdefault(key, {}).update(dict(field.split("=") for field in fields))
                self.touched.add(key)
            case _:
                raise ValueError


class TraceSide:
    """A `Side`."""

    name = "the trace"

    def __init__(self, path: Path) -> None:
        self.state = TraceState()
        self._path = path

    def lacking(self) -> Collection[str]:
        """A trace that starts with no things is taken to be of the players alone."""
        first = next(read_trace(self._path))
        return () if any(line.startswith("mobj") for line in first) else OF_THE_LEVEL

    def follow(self, ignored: Collection[str]) -> Iterator[Records]:
        for tic, lines in enumerate(read_trace(self._path)):
            try:
                self.state.apply(lines)
            except ValueError as error:
                raise BadFileError(f"{self._path}, tic {tic}: {error}") from None
            yield self.state


def is_trace(path: Path) -> bool:
    try:
        with _open(path) as file:
            return file.read(len("doomtrace")) == "doomtrace"
    except (OSError, EOFError, lzma.LZMAError, zlib.error):
        return False


def read_trace(path: Path) -> Iterator[list[str]]:
    """Each tic's lines. The file may be compressed with xz or gzip."""
    try:
        with _open(path) as file:
            if file.readline(LONGEST_LINE).split() != HEADER.split():
                raise BadFileError(f"{path}: not a trace: its first line is not `{HEADER.strip()}`")
            tic, lines = -1, list[str]()
            while line := file.readline(LONGEST_LINE):
                if line.startswith("tic "):
                    if line.split() != ["tic", str(tic + 1)]:
                        raise BadFileError(
                            f"{path}: {quoted(line.strip())} stands where tic {tic + 1} should"
                        )
                    if tic >= 0:
                        yield lines
                    tic, lines = tic + 1, []
                elif line.strip() not in ("", "end") and not line.startswith("#"):
                    lines.append(printable(" ".join(line.split())))
            if tic < 0:
                raise BadFileError(f"{path}: the trace has no tics")
            yield lines
    except (EOFError, lzma.LZMAError, zlib.error, gzip.BadGzipFile) as error:
        raise BadFileError(f"{path}: damaged: {error}") from None


def _open(path: Path) -> IO[str]:
    with path.open("rb") as file:
        start = file.read(2)
    if start == b"\xfd7":
        return lzma.open(path, "rt", encoding="latin-1")
    return (
        gzip.open(path, "rt", encoding="latin-1") if start == b"\x1f\x8b" else path.open(encoding="latin-1")
    )
