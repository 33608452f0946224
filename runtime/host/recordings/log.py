"""A recording as a file that only grows, so that a crash costs at most its last second.

After the first line come entries: a kind, a tic, a length, that many bytes, and a CRC-32 of all four.
"""

from __future__ import annotations

import fcntl
import hashlib
import io
import json
import re
import struct
import zlib
from pathlib import Path
from typing import Any, BinaryIO

import attrs

from doomc.runtime.doom.files import BadFileError
from doomc.runtime.doom.files.errors import printable
from doomc.runtime.doom.files.limits import MIB, check_limit
from doomc.runtime.storage.atomic import create_atomically

from ..edits import Edit
from ..saves import GameIdentity
from ..saves.packing import settings_from
from .recording import COMMAND, Beginning, Extras, Recording, Snapshot

VERSION = 1
SUFFIX = ".doomrec"
RECORDING_BYTES = 1024 * MIB
MAGIC = b"doomc recording "
_FIRST_LINE = re.compile(MAGIC + rb"(\d{1,9})\n")
_ENTRY = struct.Struct(">4sII")
_WORD = struct.Struct(">I")

Entry = tuple[bytes, int, bytes]


@attrs.frozen
class Origin:
    """What a recording was made with. `game` is the arguments of `load_game`, and `source` a packed game."""

    identity: GameIdentity
    game: dict[str, Any]
    started_at: int
    source: bytes = attrs.field(repr=False)


@attrs.frozen
class RecordingFile:
    """`digest` is of the whole file. One that `is_cut` stops in the middle of an entry."""

    origin: Origin
    recording: Recording
    digest: str
    is_cut: bool


class LogWriter:
    """Follows a recording that is growing. The file must not exist, and is locked until it is closed."""

    def __init__(self, path: Path, origin: Origin, recording: Recording) -> None:
        self.path = path
        self._recording = recording
        self._next_tic = 0
        self._snapshots: set[int] = set()
        head = {
            "identity": attrs.asdict(origin.identity),
            "game": origin.game,
            "started_at": origin.started_at,
        }
        # The file appears with its first tics, so a killed game leaves none that can't be read.
        opening = io.BytesIO()
        self._file: BinaryIO = opening
        self._file.write(b"%b%d\n" % (MAGIC, VERSION))
        self._write(b"HEAD", 0, json.dumps(head).encode())
        self._write(b"CODE", 0, origin.source)
        self.catch_up()
        create_atomically(path, opening.getvalue(), durable=False)
        self._file = path.open("ab")
        fcntl.flock(self._file, fcntl.LOCK_SH)

    def catch_up(self) -> None:
        """Write all that the recording has gained."""
        recording = self._recording
        while (tic := self._next_tic) <= recording.last:
            stop = tic + 1
            if beginning := recording.beginnings.get(tic):
                # The snapshot goes first, so that a file that is cut short never has a load without it.
                self._write_snapshot(tic)
                kind = b"LOAD" if beginning.is_load else b"GAME"
                self._write(kind, tic, json.dumps(attrs.asdict(beginning.settings)).encode())
            else:
                if tic in recording.extras:
                    self._write(b"MORE", tic, json.dumps(recording.extras[tic]._asdict()).encode())
                while stop <= recording.last and not (
                    stop in recording.beginnings or stop in recording.extras
                ):
                    stop += 1
                self._write(b"TICS", tic, b"".join(recording.commands[tic:stop]))
            self._next_tic = stop
        for tic in sorted(recording.snapshots.keys() - self._snapshots):
            self._write_snapshot(tic)
        self._file.flush()

    def close(self) -> None:
        with self._file:
            self.catch_up()

    def _write_snapshot(self, tic: int) -> None:
        if snapshot := self._recording.snapshots.get(tic):
            self._write(b"SNAP", tic, _WORD.pack(snapshot.checksum) + snapshot.packed)
            self._snapshots.add(tic)

    def _write(self, kind: bytes, tic: int, data: bytes) -> None:
        entry = _ENTRY.pack(kind, tic, len(data)) + data
        self._file.write(entry + _WORD.pack(zlib.crc32(entry)))


def is_recording(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return path.suffix == SUFFIX or file.read(len(MAGIC)) == MAGIC
    except (OSError, ValueError):
        return False


def read_log(path: Path) -> RecordingFile:
    """Raises `BadFileError`. A file that stops in the middle of an entry is good up to there."""
    check_limit(str(path), path.stat().st_size, RECORDING_BYTES, "bytes")
    data = path.read_bytes()
    first = _FIRST_LINE.match(data)
    if first is None:
        raise BadFileError(f"{path}: not a doomc recording")
    if int(first[1]) > VERSION:
        raise BadFileError(f"{path}: made by a newer doomc: format {int(first[1])}; this one reads {VERSION}")
    try:
        entries, stop = _entries(data, first.end())
        origin, recording = _parse(entries, printable(str(path)))
    except (ValueError, RecursionError) as error:
        raise BadFileError(f"{path}: damaged: {error}") from None
    except (LookupError, TypeError, AttributeError, OverflowError, struct.error):
        raise BadFileError(f"{path}: damaged: it is not laid out as a recording is") from None
    return RecordingFile(origin, recording, hashlib.sha256(data).hexdigest(), stop < len(data))


def _entries(data: bytes, start: int) -> tuple[list[Entry], int]:
    """The whole entries, and where they stop."""
    entries = []
    while start + _ENTRY.size <= len(data):
        kind, tic, length = _ENTRY.unpack_from(data, start)
        stop = start + _ENTRY.size + length
        if stop + _WORD.size > len(data):
            break
        if _WORD.unpack_from(data, stop)[0] != zlib.crc32(data[start:stop]):
            raise ValueError(f"the entry at byte {start:,} fails its checksum")
        entries.append((kind, tic, data[stop - length : stop]))
        start = stop + _WORD.size
    return entries, start


def _parse(entries: list[Entry], name: str) -> tuple[Origin, Recording]:
    recording, opening = Recording(name), {}
    players: set[int] = set()
    for kind, tic, data in entries:
        if kind in (b"GAME", b"LOAD", b"MORE", b"TICS") and tic != recording.last + 1:
            raise ValueError(f"tic {tic:,} is out of order")
        match kind:
            case b"HEAD" | b"CODE":
                opening[kind] = data
            case b"SNAP":
                recording.snapshots[tic] = Snapshot(_WORD.unpack_from(data)[0], data[_WORD.size :])
            case b"GAME" | b"LOAD":
                if kind == b"LOAD" and tic not in recording.snapshots:
                    raise ValueError(f"the save loaded at tic {tic:,} is missing")
                recording.beginnings[tic] = Beginning(settings_from(json.loads(data)), kind == b"LOAD")
                recording.commands.append(b"")
                players = set(recording.beginnings[tic].settings.players)
            case b"MORE":
                more = json.loads(data)
                edits = [Edit(printable(action), *map(int, numbers)) for action, *numbers in more["edits"]]
                recording.extras[tic] = Extras(edits, list(map(int, more["leavers"])))
                players -= set(recording.extras[tic].leavers)
            case b"TICS":
                size = COMMAND.size * len(players)
                if not size or len(data) % size:
                    raise ValueError(f"the commands at tic {tic:,} are not those of its players")
                recording.commands += [data[at : at + size] for at in range(0, len(data), size)]
    if not recording.commands:
        raise ValueError("it ends before its first tic")
    head = json.loads(opening[b"HEAD"])
    identity = GameIdentity.from_json(head["identity"])
    origin = Origin(identity, dict(head["game"]), int(head["started_at"]), opening[b"CODE"])
    return origin, recording.up_to(recording.last)
