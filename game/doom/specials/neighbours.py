"""Questions about the sectors that surround a sector."""

from collections.abc import Iterator

from doomc.dsl import FRACUNIT, Fixed

from ..maths import MAXINT
from ..schema import Sector, SectorLine

_MAX_ADJOINING_SECTORS = 20


def neighbours(sector: Sector) -> Iterator[Sector]:
    """getNextSector: the sector across each two-sided line, in the order of the lines."""
    for entry in SectorLine.where(sector=sector):
        neighbour = entry.neighbour
        if neighbour is not None:
            yield neighbour


def lowest_floor(sector: Sector) -> Fixed:
    """P_FindLowestFloorSurrounding. The sector's own floor counts too."""
    height = sector.floor_height
    for other in neighbours(sector):
        height = min(height, other.floor_height)
    return height


def highest_floor(sector: Sector) -> Fixed:
    """P_FindHighestFloorSurrounding. Vanilla bug: never below -500."""
    height = -500 * FRACUNIT
    for other in neighbours(sector):
        height = max(height, other.floor_height)
    return height


def next_highest_floor(sector: Sector) -> Fixed:
    """P_FindNextHighestFloor."""
    above = sector.floor_height
    lowest = MAXINT
    candidates = 0
    for other in neighbours(sector):
        if other.floor_height > above:
            lowest = min(lowest, other.floor_height)
            candidates += 1
            # Vanilla bug: heightlist overflows, and overwrites the height being compared against.
            if candidates == _MAX_ADJOINING_SECTORS + 2:
                above = other.floor_height
    return lowest if candidates else sector.floor_height


def lowest_ceiling(sector: Sector) -> Fixed:
    """P_FindLowestCeilingSurrounding."""
    height = MAXINT
    for other in neighbours(sector):
        height = min(height, other.ceiling_height)
    return height


def highest_ceiling(sector: Sector) -> Fixed:
    """P_FindHighestCeilingSurrounding. Vanilla bug: never below 0."""
    height = 0
    for other in neighbours(sector):
        height = max(height, other.ceiling_height)
    return height


def min_surrounding_light(sector: Sector) -> int:
    """P_FindMinSurroundingLight. The sector's own light counts too."""
    light = sector.light_level
    for other in neighbours(sector):
        light = min(light, other.light_level)
    return light
