"""Records the sounds that a tic starts. The host chooses their volume and channel, and mixes them."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from doomc.dsl import Fixed, MaxLen, Row, i16, i32, state, table

from .names import sfx
from .schema import Mobj, Sector

EVERYWHERE = 0
CHANNELS = 8
MAX_REPORTED = 128

Serials = Annotated[list[i32], MaxLen(CHANNELS)]


class Started(NamedTuple):
    """A row of `Sound`, as the host is given it."""

    sound: i16
    origin: i32
    x: Fixed
    y: Fixed


class Place(NamedTuple):
    """Where a thing is. A removed one is nowhere, which stops its sound (S_StopSound)."""

    serial: i32
    at: tuple[Fixed, Fixed] | None


@table
class Sound(Row):
    """A sound started in this tic. `origin` is a thing's id, EVERYWHERE, or -1 - n for sector n."""

    id: i32
    sound: i16
    origin: i32
    x: Fixed
    y: Fixed


@state
class Sounds:
    count: i32 = 0


sounds = Sounds()


def clear_sounds() -> None:
    if sounds.count:
        Sound.clear()
        sounds.count = 0


def _record(sound: int, origin: int, x: Fixed, y: Fixed) -> None:
    if sound != sfx.NONE:
        sounds.count += 1
        Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)


def start_sound(mo: Mobj, sound: int) -> None:
    """S_StartSound, from a thing."""
    _record(sound, mo.id, mo.x, mo.y)


def start_sector_sound(sector: Sector, sound: int) -> None:
    """S_StartSound, from the centre of a sector."""
    _record(sound, -1 - sector.id, sector.centre_x, sector.centre_y)


def start_global_sound(sound: int) -> None:
    """S_StartSound with no origin: at full volume, wherever the listener is."""
    _record(sound, EVERYWHERE, 0, 0)


def started_sounds() -> Iterator[Started]:
    """The sounds that the last tic started, in order. Only the last MAX_REPORTED are listed."""
    for each in Sound.between(sounds.count - MAX_REPORTED + 1, sounds.count + 1):
        yield Started(each.sound, each.origin, each.x, each.y)


def places_of(serials: Serials) -> Iterator[Place]:
    for serial in serials:
        mo = Mobj.find(serial)
        yield Place(serial, None if mo is None or mo.removed else (mo.x, mo.y))
