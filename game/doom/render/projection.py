"""How a seg maps onto the screen: its scale and its texture's column, for each column of the window."""

from typing import NamedTuple

from doomc.dsl import FRACBITS, FRACUNIT, Angle, Fixed, cdiv, fixed_div, fixed_mul, i16, i32, u16

from ..maths import ANG90, ANG180, ANGLETOFINESHIFT, FINETANGENT, sine, vector_length
from .camera import COLUMN_ANGLES, camera, column_angle, window

MIN_SCALE = 256
MAX_SCALE = 64 * FRACUNIT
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
    """The first half of R_StoreWallRange. The seg starts at (x, y), at angle `direction` from the eye."""
    normal = Angle(angle + ANG90)
    turn = Angle(normal - direction)
    offset_angle: Angle = min(turn if turn < ANG180 else Angle(-turn), ANG90)
    hypotenuse = vector_length(Fixed(x - camera.x), Fixed(y - camera.y))
    distance = fixed_mul(hypotenuse, sine(ANG90 - offset_angle))
    along = fixed_mul(hypotenuse, sine(offset_angle))
    facing = Angle(ANG90 + camera.angle - normal)

    scale = _scale_from_global_angle(left, facing, distance)
    last_scale = scale
    step = 0
    if right - left > 1:
        last_scale = _scale_from_global_angle(right - 1, facing, distance)
        step = cdiv(last_scale - scale, right - left - 1)
    offset = offset - along if turn < ANG180 else offset + along
    return Projection(scale, last_scale, step, distance, Fixed(offset), facing >> ANGLETOFINESHIFT)


def _scale_from_global_angle(x: u16, facing: Angle, distance: Fixed) -> Fixed:
    """R_ScaleFromGlobalAngle."""
    ray = column_angle(x)
    numerator = Fixed(fixed_mul(window.centre_x, sine(Angle(facing + ray))) << window.detail)
    denominator = fixed_mul(distance, sine(Angle(ANG90 + ray)))
    if denominator <= numerator >> FRACBITS:
        return MAX_SCALE
    return max(MIN_SCALE, min(fixed_div(numerator, denominator), MAX_SCALE))


def texture_column(projection: Projection, x: u16) -> i32:
    """Vanilla reads past the end of the tangents when a wall is edge on; here they repeat."""
    tangent = FINETANGENT[(projection.facing + COLUMN_ANGLES[window.first_column + x]) & _TANGENT_MASK]
    return projection.offset - (tangent * projection.distance >> FRACBITS) >> FRACBITS


def texel_step(scale: int) -> int:
    """Vanilla's dc_iscale: texels per row of the screen."""
    return cdiv(0xFFFFFFFF, scale)
