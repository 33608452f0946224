"""Reads traces, and compares two of them tic by tic."""

from __future__ import annotations

import gzip
import lzma
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from doomc.runtime.doom.demos.trace import HEADER, Record

from ..errors import BadFileError, printable, quoted

KINDS = ("game", "player", "mobj", "sector", "line", "sounds")
LONGEST_LINE = 1 << 20

Key = tuple[str, int]


class Difference(NamedTuple):
    """With no `field`, the side whose value is None lacks the record. `label` is a thing's type."""

    kind: str
    number: int
    field: str | None
    values: tuple[str | None, str | None]
    label: str = ""


class TraceState:
    """The records as of the last tic applied. `random` is that tic's hint of who drew numbers, if any."""

    def __init__(self) -> None:
        self.records: dict[Key, Record] = {}
        self.random: list[str] = []
        self.has_hints = False
        self.touched: set[Key] = set()

    def apply(self, lines: list[str]) -> None:
        """Raises `ValueError` for a line that is not a trace's."""
        self.touched, self.random = {("sounds", 0)}, []
        self.records["sounds", 0] = {"started": "none"}
        for line in lines:
            try:
                self._apply(*line.split())
            except (ValueError, TypeError, IndexError):
                raise ValueError(f"{quoted(line.strip())} is not a line of a trace") from None

    def _apply(self, kind: str, *words: str) -> None:
        match kind:
            case "clear":
                self.touched.update(self.records)
                self.records = {("sounds", 0): self.records["sounds", 0]}
            case "remove":
                self.touched.add(("mobj", int(words[0])))
                self.records.pop(("mobj", int(words[0])), None)
            case "sounds":
                self.records["sounds", 0] = {"started": " ".join(words) or "none"}
            case "random":
                self.has_hints = True
                for name, _, count in (word.partition("*") for word in words):
                    self.random += [name] * min(int(count or 1), LONGEST_LINE // len(words))
            case "game" | "player" | "mobj" | "sector" | "line":
                key, fields = (("game", 0), words) if kind == "game" else ((kind, int(words[0])), words[1:])
                self.records.setdefault(key, {}).update(dict(field.split("=") for field in fields))
                self.touched.add(key)
            case _:
                raise ValueError


def differences(left: TraceState, right: TraceState, ignored: Collection[str]) -> list[Difference]:
    """For two that were equal before this tic. `ignored` has kinds, and fields such as "mobj.lastlook"."""
    found = []
    unequal = [
        key
        for key in left.touched | right.touched
        if key[0] not in ignored and left.records.get(key) != right.records.get(key)
    ]
    for kind, number in sorted(unequal, key=lambda key: (KINDS.index(key[0]), key[1])):
        one, other = left.records.get((kind, number)), right.records.get((kind, number))
        label = (one or other or {}).get("type", "")
        if one is None or other is None:
            found.append(
                Difference(
                    kind, number, None, (None if one is None else "", None if other is None else ""), label
                )
            )
            continue
        for field in other | one:
            if one.get(field) != other.get(field) and f"{kind}.{field}" not in ignored:
                found.append(Difference(kind, number, field, (one.get(field), other.get(field)), label))
    return found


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
