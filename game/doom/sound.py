"""Records the sounds that a tic starts. The host chooses their volume and channel, and mixes them."""

from typing import Annotated

from doomc.dsl import Fixed, MaxLen, Row, i16, i32, state, table

from .names import sfx
from .schema import Mobj, Sector

EVERYWHERE = 0
CHANNELS = 8
MAX_REPORTED = 128

Serials = Annotated[list[i32], MaxLen(CHANNELS)]
# These are lists of numbers encoded as text, because a record can't hold a list.
Places = Annotated[bytes, MaxLen(36 * CHANNELS)]
Started = Annotated[bytes, MaxLen(44 * MAX_REPORTED)]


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


def started_sounds() -> Started:
    """The sounds that the last tic started, in order. Only the last MAX_REPORTED are listed."""
    started: Started = b""
    if sounds.count:
        for each in Sound.between(sounds.count - MAX_REPORTED + 1, sounds.count + 1):
            started += f"{each.sound} {each.origin} {each.x} {each.y};".encode("ascii")
    return started


def places_of(serials: Serials) -> Places:
    """The positions of these things. A removed one has none, which stops its sound (S_StopSound)."""
    places: Places = b""
    for serial in serials:
        mo = Mobj.find(serial)
        if mo is not None and not mo.removed:
            places += f"{serial} {mo.x} {mo.y};".encode("ascii")
        else:
            places += f"{serial};".encode("ascii")
    return places
