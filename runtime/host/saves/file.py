"""A save as a file: a line with the version, a line of JSON about it, the packed state, and a CRC-32."""

from __future__ import annotations

import json
import re
import time
import zlib
from pathlib import Path
from typing import Generic

import attrs
import platformdirs

from doomc.runtime.storage.atomic import write_atomically

from ..errors import MIB, BadFileError, check_limit, printable
from ..identity import GameIdentity
from ..protocol import C, Game, S, Session
from .packing import pack, unpack
from .state import GameState

VERSION = 1
SLOTS = 6
SAVE_BYTES = 16 * MIB
_FIRST_LINE = re.compile(rb"doomc save (\d{1,9})\n")
_VANILLA_SAVE = re.compile(rb".{24}version ", re.DOTALL)
_CRC_BYTES = 4


@attrs.frozen
class SaveHeader:
    """`saved_at` is in seconds since 1970."""

    description: str
    map: str
    saved_at: int
    identity: GameIdentity


@attrs.frozen
class Save(Generic[S]):
    header: SaveHeader
    state: GameState[S]

    @staticmethod
    def of(session: Session[C, S], description: str = "") -> Save[S]:
        state = session.capture()
        return Save(SaveHeader(description, state.map, int(time.time()), session.game.identity), state)

    @staticmethod
    def from_bytes(game: Game[C, S], data: bytes, source: str) -> Save[S]:
        """Raises `BadFileError` for a save that is damaged, newer, or of another game."""
        header, packed = _split(data, source)
        header.identity.require(game.identity, source)
        return Save(header, unpack(game, packed, source))

    def to_bytes(self, game: Game[C, S]) -> bytes:
        header = attrs.asdict(self.header) | {"identity": self.header.identity.to_json()}
        data = b"doomc save %d\n%b\n%b" % (VERSION, json.dumps(header).encode(), pack(game, self.state))
        return data + zlib.crc32(data).to_bytes(_CRC_BYTES, "big")


def slot_path(game: Game[C, S], slot: int) -> Path:
    """Slots run from 0. Each game, with each combination of files, has its own."""
    return platformdirs.user_data_path("doomc") / "saves" / game.identity.digest[:16] / f"{slot}.save"


def save(session: Session[C, S], path: Path, description: str = "") -> None:
    """Raises `OSError`, leaving any earlier file there as it was."""
    data = Save.of(session, description).to_bytes(session.game)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def load(session: Session[C, S], path: Path) -> SaveHeader:
    """Go on from a save. Raises `BadFileError` before anything changes."""
    found = read_save(session.game, path)
    session.restore(found.state)
    return found.header


def read_save(game: Game[C, S], path: Path) -> Save[S]:
    return Save.from_bytes(game, _read(path), str(path))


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
    """The header, and the packed state."""
    if not data:
        raise BadFileError(f"{source}: damaged: it is empty")
    first = _FIRST_LINE.match(data)
    if first is None:
        what = "a save of another DOOM" if _VANILLA_SAVE.match(data) else "not a doomc save"
        raise BadFileError(f"{source}: {what}")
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
