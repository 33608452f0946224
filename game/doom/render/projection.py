"""How a seg maps onto the screen: its scale and its texture's column, for each column of the window."""

from typing import NamedTuple

from doomc.dsl import FRACBITS, FRACUNIT, Angle, Fixed, cdiv, fixed_div, fixed_mul, i16, i32, u16

from ..maths import ANG90, ANG180, ANGLETOFINESHIFT, FINETANGENT, sine, vector_length
from .camera import COLUMN_ANGLES, camera, column_angle, window

LEAST_SCALE = 256
GREATEST_SCALE = 64 * FRACUNIT
_TANGENT_MASK = len(FINETANGENT) - 1


class Projection(NamedTuple):
    scale: Fixed  # At the first column.
    last_scale: Fixed
    scale_step: Fixed
    distance: Fixed  # From the eye to the nearest point of the seg's line.
    offset: Fixed  # The texture's column at that point.
    facing: i16  # The index in FINETANGENT of straight ahead.


def project_seg(
    x: Fixed, y: Fixed, angle: Angle, direction: Angle, offset: int, left: u16, right: u16
) -> Projection:
    """The first half of R_StoreWallRange. The seg starts at (x, y), which lies in `direction`."""
    normal = Angle(angle + ANG90)
    turn = Angle(normal - direction)
    slant: Angle = min(turn if turn < ANG180 else Angle(-turn), ANG90)
    reach = vector_length(Fixed(x - camera.x), Fixed(y - camera.y))
    distance = fixed_mul(reach, sine(ANG90 - slant))
    along = fixed_mul(reach, sine(slant))
    facing = Angle(ANG90 + camera.angle - normal)

    scale = _scale_at(left, facing, distance)
    last_scale = scale
    step = 0
    if right - left > 1:
        last_scale = _scale_at(right - 1, facing, distance)
        step = cdiv(last_scale - scale, right - left - 1)
    offset = offset - along if turn < ANG180 else offset + along
    return Projection(scale, last_scale, step, distance, Fixed(offset), facing >> ANGLETOFINESHIFT)


def _scale_at(x: u16, facing: Angle, distance: Fixed) -> Fixed:
    """R_ScaleFromGlobalAngle."""
    ray = column_angle(x)
    numerator = Fixed(fixed_mul(window.centre_x, sine(Angle(facing + ray))) << window.detail)
    denominator = fixed_mul(distance, sine(Angle(ANG90 + ray)))
    if denominator <= numerator >> FRACBITS:
        return GREATEST_SCALE
    return max(LEAST_SCALE, min(fixed_div(numerator, denominator), GREATEST_SCALE))


def texture_column(projection: Projection, x: u16) -> i32:
    """Vanilla reads past the end of the tangents when a wall is edge on; here they repeat."""
    tangent = FINETANGENT[(projection.facing + COLUMN_ANGLES[window.first_column + x]) & _TANGENT_MASK]
    return projection.offset - (tangent * projection.distance >> FRACBITS) >> FRACBITS


def texel_step(scale: int) -> int:
    """Texels for each row of the screen."""
    return cdiv(0xFFFFFFFF, scale)
