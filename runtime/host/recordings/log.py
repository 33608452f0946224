"""A recording as a file that only grows, so that a crash costs at most its last second.

After the first line come entries: a kind, a tic, a length, that many bytes, and a CRC-32 of all four.
"""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import io
import json
import re
import struct
import time
import zlib
from pathlib import Path
from typing import BinaryIO, Generic

import attrs

from doomc.runtime.storage.atomic import create_atomically

from ..errors import MIB, BadFileError, check_limit, printable
from ..identity import GameIdentity
from ..json_trees import Json, object_of, value_of, values_of
from ..protocol import C, Edit, FileChoice, Game, InputFormat, S
from .recording import Beginning, Extras, Recording, Snapshot
from .sources import GameSource

VERSION = 1
SUFFIX = ".doomrec"
RECORDING_BYTES = 1024 * MIB
MAGIC = b"doomc recording "
_FIRST_LINE = re.compile(MAGIC + rb"(\d{1,9})\n")
_ENTRY = struct.Struct(">4sII")
_WORD = struct.Struct(">I")

# Release 0.1.0 had one game, and its recordings don't give these.
_UNSTATED = {"tic_rate": 35, "command_size": 5}

Entry = tuple[bytes, int, bytes]


@attrs.frozen
class Origin:
    """What a recording was made with."""

    identity: GameIdentity
    files: FileChoice
    started_at: int
    source: bytes = attrs.field(repr=False)
    """A packed `GameSource`."""


def origin_of(game: Game[C, S]) -> Origin:
    """For a recording of a game that is about to be played, whose source is trusted from now on."""
    source = GameSource.of(game.program)
    with contextlib.suppress(OSError):  # Then the recording can't be written either, and says so.
        source.trust()
    return Origin(game.identity, game.file_choice, int(time.time()), source.pack())


@attrs.frozen
class RecordingFile:
    """All that can be read of a recording without its game."""

    name: str
    origin: Origin
    tic_rate: int
    digest: str
    """Of the whole file."""
    is_cut: bool
    """Whether the file stops in the middle of an entry."""
    _command_size: int
    _tics: _Tics = attrs.field(repr=False)

    @property
    def last(self) -> int:
        return len(self._tics.commands) - 1

    def decode(self, inputs: InputFormat[C, S]) -> Recording[C, S]:
        """Raises `BadFileError` if its commands or settings are not of this format."""
        tics = self._tics
        if self._command_size != inputs.command_size:
            raise BadFileError(
                f"{self.name}: its commands have {self._command_size} bytes,"
                f" and this game's have {inputs.command_size}"
            )
        try:
            inputs.unpack(b"".join(tics.commands))
            beginnings = {
                tic: Beginning(inputs.settings_from_json(settings), is_load)
                for tic, (settings, is_load) in tics.beginnings.items()
            }
        except ValueError as error:
            raise BadFileError(f"{self.name}: damaged: {error}") from None
        whole = Recording(self.name, inputs, tics.commands, beginnings, tics.extras, tics.snapshots)
        return whole.up_to(self.last)  # A file that is cut short may end with a later tic's snapshot.


@attrs.define
class _Tics:
    """As in a `Recording`, but a beginning's settings are still JSON."""

    commands: list[bytes] = attrs.Factory(list)
    beginnings: dict[int, tuple[Json, bool]] = attrs.Factory(dict)
    extras: dict[int, Extras] = attrs.Factory(dict)
    snapshots: dict[int, Snapshot] = attrs.Factory(dict)


class LogWriter(Generic[C, S]):
    """Follows a recording that is growing. The file must not exist, and is locked until it is closed."""

    def __init__(self, path: Path, origin: Origin, recording: Recording[C, S]) -> None:
        self.path = path
        self._recording = recording
        self._next_tic = 0
        self._snapshots: set[int] = set()
        head = {
            "identity": origin.identity.to_json(),
            "game": origin.files,
            "started_at": origin.started_at,
            "tic_rate": recording.inputs.tic_rate,
            "command_size": recording.inputs.command_size,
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
                self._write(kind, tic, json.dumps(beginning.settings.to_json()).encode())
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
        opening = {kind: content for kind, _, content in entries if kind in (b"HEAD", b"CODE")}
        if len(opening) == len(entries):
            raise ValueError("it ends before its first tic")
        head = {**_UNSTATED, **object_of(json.loads(opening[b"HEAD"]))}
        identity, files = GameIdentity.from_json(head["identity"]), object_of(head["game"])
        origin = Origin(identity, files, value_of(int, head["started_at"]), opening[b"CODE"])
        tic_rate, command_size = value_of(int, head["tic_rate"]), value_of(int, head["command_size"])
        if min(tic_rate, command_size) < 1:
            raise ValueError("its header is out of range")
        tics = _read_tics(entries, command_size)
    except (ValueError, RecursionError) as error:
        raise BadFileError(f"{path}: damaged: {error}") from None
    except (LookupError, TypeError, AttributeError, OverflowError, struct.error):
        raise BadFileError(f"{path}: damaged: it is not laid out as a recording is") from None
    digest = hashlib.sha256(data).hexdigest()
    return RecordingFile(printable(str(path)), origin, tic_rate, digest, stop < len(data), command_size, tics)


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


def _read_tics(entries: list[Entry], command_size: int) -> _Tics:
    tics = _Tics()
    players: set[int] = set()
    for kind, tic, data in entries:
        if kind in (b"GAME", b"LOAD", b"MORE", b"TICS") and tic != len(tics.commands):
            raise ValueError(f"tic {tic:,} is out of order")
        match kind:
            case b"SNAP":
                tics.snapshots[tic] = Snapshot(_WORD.unpack_from(data)[0], data[_WORD.size :])
            case b"GAME" | b"LOAD":
                if kind == b"LOAD" and tic not in tics.snapshots:
                    raise ValueError(f"the save loaded at tic {tic:,} is missing")
                settings = object_of(json.loads(data))
                tics.beginnings[tic] = settings, kind == b"LOAD"
                tics.commands.append(b"")
                players = set(values_of(int, settings["players"]))
            case b"MORE":
                more = json.loads(data)
                edits = [Edit(printable(action), *map(int, numbers)) for action, *numbers in more["edits"]]
                tics.extras[tic] = Extras(edits, list(map(int, more["leavers"])))
                players -= set(tics.extras[tic].leavers)
            case b"TICS":
                size = command_size * len(players)
                if not size or len(data) % size:
                    raise ValueError(f"the commands at tic {tic:,} are not those of its players")
                tics.commands += [data[at : at + size] for at in range(0, len(data), size)]
    if not tics.commands:
        raise ValueError("it ends before its first tic")
    return tics
