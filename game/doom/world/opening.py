"""The gap between floor and ceiling at a line."""

from doomc.dsl import Fixed, state

from ..schema import Line


@state
class Opening:
    """Kept between tics: a line with a missing back side is judged by the last opening found."""

    top: Fixed = 0
    bottom: Fixed = 0
    range: Fixed = 0
    low_floor: Fixed = 0


opening = Opening()


def find_opening(line: Line) -> None:
    """P_LineOpening."""
    front, back = line.front, line.back
    if back is None:
        opening.range = 0
        return
    opening.top = min(front.ceiling_height, back.ceiling_height)
    opening.bottom = max(front.floor_height, back.floor_height)
    opening.low_floor = min(front.floor_height, back.floor_height)
    opening.range = Fixed(opening.top - opening.bottom)
