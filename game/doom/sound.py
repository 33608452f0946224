"""The sounds that a tic starts. How loud they are, and on which channel, is the host's business."""

from doomc.dsl import Fixed, Row, i16, i32, state, table

from .names import sfx
from .schema import Mobj, Sector

EVERYWHERE = 0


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
