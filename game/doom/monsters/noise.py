"""Gunfire spreading from sector to sector."""

from typing import Annotated

from doomc.dsl import Fixed, MaxLen, Row, i16, i32, state, table

from ..schema import Border, Mobj, Sector, level

_UNHEARD = 0
_CLEAR = 1
_MUFFLED = 2
_MAX_SECTORS = 32765


@table
class Earshot(Row):
    """How each sector heard the last noise. There is at most one row."""

    id: i32
    sectors: Annotated[bytes, MaxLen(_MAX_SECTORS)]


@state
class Noise:
    """The serial of the thing that `Earshot` is for, or 0 once a way for sound has opened or closed."""

    maker: i32 = 0


noise = Noise()


def make_noise(maker: Mobj) -> None:
    """P_NoiseAlert: make `maker` the sound target of all sectors within one sound-blocking line.

    Vanilla's recursion ends with the same sectors whatever its order. So this floods in two passes,
    and not at all if the last flood would only be repeated.
    """
    start = maker.sector.id
    if noise.maker == maker.id and Earshot.get(0).sectors[start] == _CLEAR:
        return
    heard = bytearray(b"\0" * level.sector_count)
    heard[start] = _CLEAR
    clear: list[i16] = [start]
    muffled: list[i16] = []
    while clear or muffled:
        loudness = _CLEAR if clear else _MUFFLED
        sector = Sector.get(clear.pop() if clear else muffled.pop())
        if heard[sector.id] != loudness:
            continue
        if sector.sound_target is not maker:
            sector.sound_target = maker
        floor, ceiling = sector.floor_height, sector.ceiling_height
        for border in Border.where(sector=sector):
            beyond = border.neighbour
            if beyond is None or (border.blocks_sound and loudness == _MUFFLED):
                continue
            reaching = _MUFFLED if border.blocks_sound else loudness
            if _UNHEARD < heard[beyond.id] <= reaching or not _carries(floor, ceiling, beyond):
                continue
            heard[beyond.id] = reaching
            if reaching == _CLEAR:
                clear.append(beyond.id)
            else:
                muffled.append(beyond.id)
    Earshot.clear()
    Earshot(id=0, sectors=bytes(heard))
    noise.maker = maker.id


def _carries(floor: Fixed, ceiling: Fixed, beyond: Sector) -> bool:
    return Fixed(min(ceiling, beyond.ceiling_height) - max(floor, beyond.floor_height)) > 0


def note_new_heights(sector: Sector, floor: Fixed, ceiling: Fixed) -> None:
    """Call this before giving a sector new heights."""
    if not noise.maker:
        return
    for border in Border.where(sector=sector):
        beyond = border.neighbour
        if beyond is None or beyond is sector:
            continue
        if _carries(floor, ceiling, beyond) != _carries(sector.floor_height, sector.ceiling_height, beyond):
            noise.maker = 0
            return
