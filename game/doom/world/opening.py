"""The gap between floor and ceiling at a line."""

from doomc.dsl import Fixed, state

from ..schema import Line


@state
class Opening:
    """Vanilla's opentop, openbottom, openrange and lowfloor.

    They are kept between tics, because a two-sided line with no back side reuses the last values.
    """

    top: Fixed = 0
    bottom: Fixed = 0
    range: Fixed = 0
    low_floor: Fixed = 0


opening = Opening()


def line_opening(line: Line) -> None:
    """P_LineOpening."""
    front, back = line.front, line.back
    if back is None:
        opening.range = 0
        return
    opening.top = min(front.ceiling_height, back.ceiling_height)
    opening.bottom = max(front.floor_height, back.floor_height)
    opening.low_floor = min(front.floor_height, back.floor_height)
    opening.range = Fixed(opening.top - opening.bottom)
