"""Maps the flats of floors and ceilings, in horizontal spans."""

from typing import Annotated

from doomc.dsl import FRACBITS, Angle, Fixed, MaxLen, cdiv, fixed_div, fixed_mul, i32, u8, u16, u32

from ...maths import ANG90, cosine, sine
from ..camera import DIST_SCALES, SCREEN_HEIGHT, camera, column_angle, window
from ..draw_list import Plane
from ..lighting import shade_at_distance
from .canvas import Flat, copy_flats, draw_span, flat_texels
from .trace import trace


def make_spans(plane: Plane) -> None:
    """R_MakeSpans: at each column, end the spans that it lacks, and start those that it adds."""
    source = flat_texels(plane.picture)
    rightward = Angle(camera.angle - ANG90)
    x_scale = fixed_div(cosine(rightward), window.centre_x)
    y_scale = Fixed(-fixed_div(sine(rightward), window.centre_x))

    span_starts: Annotated[list[u16], MaxLen(SCREEN_HEIGHT)] = [0] * SCREEN_HEIGHT
    tops, bottoms = plane.tops + b"\0", plane.bottoms + b"\0"  # An empty column ends the last spans.
    last_top, last_bottom = 0, 0
    highest, lowest = SCREEN_HEIGHT, 0
    for n in range(len(tops)):
        x, top, bottom = plane.left + n, tops[n], bottoms[n]
        if top == last_top and bottom == last_bottom:
            continue
        y = last_top
        while y < last_bottom:
            if top <= y < bottom:
                y = bottom
            else:
                _map_plane(plane, source, x_scale, y_scale, y, span_starts[y], x)
                highest, lowest = min(highest, y), max(lowest, y)
                y += 1
        for y in range(top, min(bottom, last_top)):
            span_starts[y] = x
        for y in range(max(top, last_bottom), bottom):
            span_starts[y] = x
        last_top, last_bottom = top, bottom

    if not trace.enabled:
        copy_flats(plane.left, plane.tops, plane.bottoms, highest, lowest)


def _map_plane(
    plane: Plane, source: Flat, x_scale: Fixed, y_scale: Fixed, y: u8, left: u16, right: int
) -> None:
    """R_MapPlane."""
    slope: Fixed = cdiv(window.pixel_width << FRACBITS, abs(2 * (y - window.horizon) + 1))
    distance = fixed_mul(plane.height, slope)
    length = fixed_mul(distance, DIST_SCALES[window.first_column + left])
    angle = Angle(camera.angle + column_angle(left))
    start = _position(
        i32(camera.x + fixed_mul(cosine(angle), length)), i32(-camera.y - fixed_mul(sine(angle), length))
    )
    step = _position(fixed_mul(distance, x_scale), fixed_mul(distance, y_scale))
    draw_span(y, left, right, source, start, step, shade_at_distance(plane.light, distance))


def _position(x: Fixed, y: Fixed) -> u32:
    """Vanilla's span drawer keeps both coordinates in one word, each in 6.10."""
    return (u16(x >> 6) << 16) + u16(y >> 6)
