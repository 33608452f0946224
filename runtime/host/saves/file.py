"""A save as a file: a line with the version, a line of JSON about it, the packed state, and a CRC-32."""

from __future__ import annotations

import json
import re
import time
import zlib
from pathlib import Path

import attrs
import platformdirs

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.doom.files import BadFileError, GameFiles
from doomc.runtime.doom.files.errors import printable
from doomc.runtime.doom.files.limits import MIB, check_limit
from doomc.runtime.doom.session import Session
from doomc.runtime.storage.atomic import write_atomically

from .identity import GameIdentity
from .packing import pack, unpack
from .state import GameState, capture, restore

VERSION = 1
SLOTS = 6
SAVE_BYTES = 16 * MIB
_FIRST_LINE = re.compile(rb"doomc save (\d{1,9})\n")
_CRC_BYTES = 4


@attrs.frozen
class SaveHeader:
    """`saved_at` is in seconds since 1970."""

    description: str
    map: str
    saved_at: int
    identity: GameIdentity


@attrs.frozen
class Save:
    header: SaveHeader
    state: GameState

    @staticmethod
    def of(session: Session, description: str = "") -> Save:
        state = capture(session.engine, session.settings)
        return Save(
            SaveHeader(description, state.map, int(time.time()), GameIdentity.of(session.files)), state
        )

    @staticmethod
    def from_bytes(program: Program, files: GameFiles, data: bytes, source: str) -> Save:
        """Raises `BadFileError` for a save that is damaged, newer, or of another game."""
        header, packed = _split(data, source)
        header.identity.require(files, source)
        return Save(header, unpack(program, files, packed, source))

    def to_bytes(self, program: Program) -> bytes:
        header = json.dumps(attrs.asdict(self.header)).encode()
        data = b"doomc save %d\n%b\n%b" % (VERSION, header, pack(program, self.state))
        return data + zlib.crc32(data).to_bytes(_CRC_BYTES, "big")


def slot_path(files: GameFiles, slot: int) -> Path:
    """Slots run from 0. Each combination of WADs and patches has its own."""
    return (
        platformdirs.user_data_path("doomc") / "saves" / GameIdentity.of(files).digest[:16] / f"{slot}.save"
    )


def save(session: Session, path: Path, description: str = "") -> None:
    """Raises `OSError`, leaving any earlier file there as it was."""
    data = Save.of(session, description).to_bytes(session.engine.program)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def load(session: Session, path: Path) -> SaveHeader:
    """Go on from a save. Raises `BadFileError` before anything changes."""
    found = read_save(session.engine.program, session.files, path)
    restore(session, found.state)
    return found.header


def read_save(program: Program, files: GameFiles, path: Path) -> Save:
    return Save.from_bytes(program, files, _read(path), str(path))


def read_header(path: Path) -> SaveHeader:
    """What a menu shows of a save. Raises `BadFileError`."""
    return _split(_read(path), str(path))[0]


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(SAVE_BYTES + 1)
    except OSError as error:
        raise BadFileError(f"{path}: {error.strerror or error}") from error


def _split(data: bytes, source: str) -> tuple[SaveHeader, bytes]:
    first = _FIRST_LINE.match(data)
    if first is None:
        what = "a save of another DOOM" if data[24:32] == b"version " else "not a doomc save"
        raise BadFileError(f"{source}: {what if data else 'damaged: it is empty'}")
    if int(first[1]) > VERSION:
        raise BadFileError(
            f"{source}: made by a newer doomc: format {int(first[1])}; this one reads {VERSION}"
        )
    check_limit(source, len(data), SAVE_BYTES, "bytes")
    if zlib.crc32(data[:-_CRC_BYTES]).to_bytes(_CRC_BYTES, "big") != data[-_CRC_BYTES:]:
        raise BadFileError(f"{source}: damaged or cut short: its checksum is wrong")
    line, _, packed = data[first.end() : -_CRC_BYTES].partition(b"\n")
    try:
        tree = json.loads(line)
        description, name = printable(tree["description"]), printable(tree["map"])
        header = SaveHeader(
            description, name, int(tree["saved_at"]), GameIdentity.from_json(tree["identity"])
        )
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise BadFileError(f"{source}: damaged: its header can't be read") from None
    return header, packed
