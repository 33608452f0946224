"""The sounds that a tic starts. How loud they are, and on which channel, is the host's business."""

from typing import Annotated

from doomc.dsl import Fixed, MaxLen, Row, i16, i32, state, table

from .names import sfx
from .schema import Mobj, Sector

EVERYWHERE = 0
CHANNELS = 8
MOST_REPORTED = 128

Serials = Annotated[list[i32], MaxLen(CHANNELS)]
# Rows of numbers, as text: a record can't hold a list.
Places = Annotated[bytes, MaxLen(36 * CHANNELS)]
Started = Annotated[bytes, MaxLen(44 * MOST_REPORTED)]


@table
class Sound(Row):
    """`origin` is a thing's serial, EVERYWHERE, or -1 - n for sector n."""

    id: i32
    sound: i16
    origin: i32
    x: Fixed
    y: Fixed


@state
class Sounds:
    count: i32 = 0


sounds = Sounds()


def forget_sounds() -> None:
    if sounds.count:
        Sound.clear()
        sounds.count = 0


def _start(sound: int, origin: int, x: Fixed, y: Fixed) -> None:
    """S_StartSound."""
    if sound != sfx.NONE:
        sounds.count += 1
        Sound(id=sounds.count, sound=sound, origin=origin, x=x, y=y)


def play(mo: Mobj, sound: int) -> None:
    _start(sound, mo.id, mo.x, mo.y)


def play_in(sector: Sector, sound: int) -> None:
    _start(sound, -1 - sector.id, sector.centre_x, sector.centre_y)


def play_everywhere(sound: int) -> None:
    _start(sound, EVERYWHERE, 0, 0)


def started_sounds() -> Started:
    """The last tic's, in order. Of a great many, the last ones."""
    started: Started = b""
    if sounds.count:
        for each in Sound.between(sounds.count - MOST_REPORTED + 1, sounds.count + 1):
            started += f"{each.sound} {each.origin} {each.x} {each.y};".encode("ascii")
    return started


def places_of(serials: Serials) -> Places:
    """Where these things are. One that was removed has no place, which ends its sound (S_StopSound)."""
    places: Places = b""
    for serial in serials:
        mo = Mobj.find(serial)
        if mo is not None and not mo.removed:
            places += f"{serial} {mo.x} {mo.y};".encode("ascii")
        else:
            places += f"{serial};".encode("ascii")
    return places
