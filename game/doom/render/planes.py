"""Floors, ceilings and the sky: gathered column by column into visplanes, then drawn as spans."""

from typing import Annotated

from doomc.dsl import (
    FRACBITS,
    FRACUNIT,
    Angle,
    Fixed,
    MaxLen,
    Row,
    fixed_div,
    fixed_mul,
    i16,
    i32,
    table,
    u8,
    u16,
)

from ..animation import animated_flat
from ..maths import ANG90, ANGLETOFINESHIFT, FINEANGLES, FINEMASK, FINESINE, cosine, sine
from ..schema import game
from . import canvas
from .assets import COLUMN_BYTES, WallTexture
from .camera import COLUMN_ANGLES, COLUMN_STRETCHES, SCREEN_HEIGHT, SCREEN_WIDTH, camera, window
from .lighting import far_shade, shade_at_distance
from .output import Finish, Part, draw_column, draw_span, output

SKY_HORIZON = 100 * FRACUNIT
_SKY_COLUMN_SHIFT = 22 - ANGLETOFINESHIFT  # A turn has 1,024 columns of sky.

Rows = Annotated[bytearray, MaxLen(SCREEN_WIDTH)]


@table(scratch=True, indexes=["height"])
class Visplane(Row):
    """In column x it covers rows `tops[x]` up to `bottoms[x]`, which are equal if it covers none."""

    height: Fixed
    flat: i32
    light_level: i16
    left: i16 = SCREEN_WIDTH
    right: i16 = 0
    tops: Rows = bytearray(SCREEN_WIDTH)
    bottoms: Rows = bytearray(SCREEN_WIDTH)


def find_plane(height: Fixed, flat: i32, light_level: i16) -> Visplane:
    """R_FindPlane: the first visplane that looks like this."""
    if flat == game.sky_flat:
        height = 0
        light_level = 0
    plane = next(
        (p for p in Visplane.where(height=height) if p.flat == flat and p.light_level == light_level), None
    )
    if plane is None:
        return Visplane(height=height, flat=flat, light_level=light_level)
    return plane


def add_to_plane(plane: Visplane, left: i16, right: i16, tops: bytearray, bottoms: bytearray) -> Visplane:
    """R_CheckPlane and the marking that follows it. Returns the plane that had these columns free.

    A span's texels depend on where it starts, so planes must split just where vanilla's do.
    """
    if plane.tops[left:right] != plane.bottoms[left:right]:
        plane = Visplane(height=plane.height, flat=plane.flat, light_level=plane.light_level)
    if tops != bottoms:
        plane.tops[left:right] = tops
        plane.bottoms[left:right] = bottoms
        plane.left = min(plane.left, left)
        plane.right = max(plane.right, right)
    return plane


def draw_planes() -> None:
    """R_DrawPlanes."""
    for plane in Visplane.all():
        if plane.left < plane.right:
            output.owner = plane.id
            if plane.flat == game.sky_flat:
                _draw_sky(plane)
            else:
                _draw_flat(plane)
    if output.finish is Finish.PIXELS:
        _copy_flats()


def _draw_sky(plane: Visplane) -> None:
    sky = WallTexture.get(game.sky_texture)
    output.picture = sky.id
    step: Fixed = FRACUNIT * SCREEN_WIDTH // window.width >> window.detail
    facing = camera.angle >> ANGLETOFINESHIFT
    for x in range(plane.left, plane.right):
        top = plane.tops[x]
        bottom = plane.bottoms[x]
        if top < bottom:
            direction = (facing + COLUMN_ANGLES[window.first_column + x]) & FINEMASK
            texels = sky.texels + (direction >> _SKY_COLUMN_SHIFT & sky.column_mask) * COLUMN_BYTES
            # Vanilla bug: the sky ignores the fixed colormaps.
            draw_column(
                Part.SKY, x, top, bottom, texels, SKY_HORIZON + (top - window.horizon) * step, step, 0
            )


def _draw_flat(plane: Visplane) -> None:
    """R_MakeSpans and R_MapPlane. Sweeping leftwards, the spans that start in a column share its ray."""
    flat: i16 = animated_flat(plane.flat)
    output.picture = flat
    part = Part.FLOOR if plane.height < camera.z else Part.CEILING
    height = Fixed(abs(plane.height - camera.z))
    far = far_shade(plane.light_level)
    rightward = Angle(camera.angle - ANG90)
    east_per_column = fixed_div(cosine(rightward), window.centre_x)
    south_per_column = Fixed(-fixed_div(sine(rightward), window.centre_x))
    facing = camera.angle >> ANGLETOFINESHIFT
    slope_numerator = window.pixel_width << FRACBITS

    ends: list[u16] = [0] * SCREEN_HEIGHT  # Where the open span of each row ends.
    open_top = 0
    open_bottom = 0
    for x in range(plane.right, plane.left - 1, -1):
        top = 0
        bottom = 0
        if x > plane.left:
            top = plane.tops[x - 1]
            bottom = plane.bottoms[x - 1]
        if top == open_top and bottom == open_bottom:
            continue

        y = open_top if open_top < top else max(open_top, bottom)
        if y < open_bottom:
            stretch = COLUMN_STRETCHES[window.first_column + x]
            direction = (facing + COLUMN_ANGLES[window.first_column + x]) & FINEMASK
            east = FINESINE[direction + FINEANGLES // 4]
            north = FINESINE[direction]
            while y < open_bottom:
                slope: Fixed = slope_numerator // abs(2 * (y - window.horizon) + 1)
                distance = fixed_mul(height, slope)
                length = fixed_mul(distance, stretch)
                u = u16(camera.x + (east * length >> FRACBITS) >> 6)
                v = u16(-camera.y - (north * length >> FRACBITS) >> 6)
                du = u16(distance * east_per_column >> FRACBITS + 6)
                dv = u16(distance * south_per_column >> FRACBITS + 6)
                draw_span(part, y, x, ends[y], flat, u, v, du, dv, shade_at_distance(far, distance))
                y += 1
                if y == top:
                    y = bottom

        if top < open_top:
            for row in range(top, min(bottom, open_top)):
                ends[row] = x
        if bottom > open_bottom:
            for row in range(max(top, open_bottom), bottom):
                ends[row] = x
        open_top = top
        open_bottom = bottom


def _copy_flats() -> None:
    canvas.finish_sheets()
    for plane in Visplane.all():
        if plane.flat != game.sky_flat:
            for x in range(plane.left, plane.right):
                top: u8 = plane.tops[x]
                bottom: u8 = plane.bottoms[x]
                if top < bottom:
                    canvas.copy_from_sheets(x, top, bottom)
