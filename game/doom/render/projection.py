"""How a range of a seg maps onto the window."""

from typing import NamedTuple

from doomc.dsl import FRACBITS, FRACUNIT, Angle, Fixed, cdiv, fixed_div, fixed_mul, i32, u16

from ..maths import ANG90, ANG180, ANGLETOFINESHIFT, sine, vector_length
from .camera import camera, column_angle, window

MIN_SCALE = 256
MAX_SCALE = 64 * FRACUNIT


class Projection(NamedTuple):
    """Vanilla's rw_scale, rw_scalestep, rw_distance, rw_offset and rw_centerangle."""

    scale: Fixed  # At the first column.
    scale_step: Fixed
    distance: Fixed  # From the eye to the nearest point of the seg's line.
    offset: Fixed  # The texture's column at that point.
    centre_angle: u16  # The index in FINETANGENT of straight ahead.

    def scale_at(self, column: i32) -> Fixed:
        return self.scale + self.scale_step * column


def project_seg(
    x: Fixed, y: Fixed, angle: Angle, direction: Angle, offset: int, left: u16, right: u16
) -> tuple[Projection, Fixed]:
    """The first half of R_StoreWallRange. Also returns the scale at the last column.

    The seg starts at (x, y), at angle `direction` from the eye.
    """
    normal = Angle(angle + ANG90)
    turn = Angle(normal - direction)
    offset_angle: Angle = min(turn if turn < ANG180 else Angle(-turn), ANG90)
    hypotenuse = vector_length(Fixed(x - camera.x), Fixed(y - camera.y))
    distance = fixed_mul(hypotenuse, sine(ANG90 - offset_angle))
    along = fixed_mul(hypotenuse, sine(offset_angle))
    centre_angle = Angle(ANG90 + camera.angle - normal)

    scale = _scale_from_global_angle(left, centre_angle, distance)
    last_scale = scale
    step = 0
    if right - left > 1:
        last_scale = _scale_from_global_angle(right - 1, centre_angle, distance)
        step = cdiv(last_scale - scale, right - left - 1)
    offset = offset - along if turn < ANG180 else offset + along
    return Projection(scale, step, distance, Fixed(offset), centre_angle >> ANGLETOFINESHIFT), last_scale


def _scale_from_global_angle(x: int, centre_angle: Angle, distance: Fixed) -> Fixed:
    """R_ScaleFromGlobalAngle."""
    ray = column_angle(x)
    numerator = Fixed(fixed_mul(window.centre_x, sine(Angle(centre_angle + ray))) << window.detail)
    denominator = fixed_mul(distance, sine(Angle(ANG90 + ray)))
    if denominator <= numerator >> FRACBITS:
        return MAX_SCALE
    return max(MIN_SCALE, min(fixed_div(numerator, denominator), MAX_SCALE))
