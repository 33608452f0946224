"""Floors, ceilings and the sky: gathered column by column into visplanes, then drawn as spans."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from doomc.dsl import (
    FRACBITS,
    FRACUNIT,
    Angle,
    Fixed,
    MaxLen,
    Row,
    cdiv,
    cold,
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
from .assets import WallTexture
from .camera import COLUMN_ANGLES, DIST_SCALES, SCREEN_WIDTH, camera, window
from .clipping import Rows, splice
from .lighting import far_shade, shade_at_distance
from .output import Part, Target, begin_run, draw_column, draw_span, output

_ROWS = 256  # Any row that a byte can name.
SKY_HORIZON = 100 * FRACUNIT
_SKY_COLUMN_SHIFT = 22 - ANGLETOFINESHIFT  # A turn has 1,024 columns of sky.


@table(scratch=True, indexes=["height"])
class Visplane(Row):
    """In column x it covers rows `tops[x]` up to `bottoms[x]`, which are equal if it covers none."""

    height: Fixed
    flat: i32
    light_level: i16
    left: u16
    right: u16
    tops: Rows
    bottoms: Rows


class Surface(NamedTuple):
    height: Fixed
    flat: i32
    light_level: i16


class CurrentPlane(NamedTuple):
    """Vanilla's floorplane or ceilingplane: the visplane that the current subsector is adding to.

    Vanilla starts a new visplane when a seg's columns are already in use, even if the seg marks none of
    them. That matters only if a later seg marks some. So the columns of such segs are kept, as `left` up to
    `right`, and checked then.
    """

    plane: Visplane | None
    left: u16
    right: u16


NO_PLANE = CurrentPlane(None, 0, 0)
_EMPTY = bytes(SCREEN_WIDTH)
_Padded = Annotated[bytes, MaxLen(SCREEN_WIDTH + 1)]


def mark_plane(
    current: CurrentPlane, surface: Surface, left: u16, right: u16, tops: Rows, bottoms: Rows
) -> CurrentPlane:
    """Add the rows between `tops` and `bottoms` to a visplane."""
    if tops == bottoms:
        if current.left == current.right:
            return CurrentPlane(current.plane, left, right)
        if left == current.right or right == current.left:
            return CurrentPlane(current.plane, min(left, current.left), max(right, current.right))
    return CurrentPlane(_find_plane(current, surface, left, right, tops, bottoms), 0, 0)


def _find_plane(
    current: CurrentPlane, surface: Surface, left: u16, right: u16, tops: Rows, bottoms: Rows
) -> Visplane:
    """R_FindPlane and R_CheckPlane.

    A span's texels depend on where it starts, so planes must split just where vanilla's do.
    """
    height, flat, light = Surface(0, surface.flat, 0) if surface.flat == game.sky_flat else surface
    plane = current.plane
    if plane is None:
        plane = next(
            (p for p in Visplane.where(height=height) if p.flat == flat and p.light_level == light), None
        )
    if plane is not None:
        all_tops: Rows = plane.tops
        all_bottoms: Rows = plane.bottoms
        first, last = min(plane.left, left), max(plane.right, right)
        if all_tops[left:right] == all_bottoms[left:right] and (
            current.left == current.right
            or all_tops[current.left : current.right] == all_bottoms[current.left : current.right]
        ):
            plane.left, plane.right = first, last
            plane.tops = splice(all_tops, left, right, tops)
            plane.bottoms = splice(all_bottoms, left, right, bottoms)
            return plane
    return Visplane(
        height=height,
        flat=flat,
        light_level=light,
        left=left,
        right=right,
        tops=splice(_EMPTY, left, right, tops),
        bottoms=splice(_EMPTY, left, right, bottoms),
    )


def draw_planes() -> None:
    """R_DrawPlanes."""
    for plane in Visplane.all():
        left, right = plane.left, plane.right
        tops: Rows = plane.tops[left:right]
        bottoms: Rows = plane.bottoms[left:right]
        output.owner = plane.id
        if plane.flat == game.sky_flat:
            _draw_sky(left, tops, bottoms)
        else:
            _draw_flat(Surface(plane.height, plane.flat, plane.light_level), left, tops, bottoms)
    if output.target is Target.PIXELS:
        _copy_flats()


@cold
def _copy_flats() -> None:
    for plane in Visplane.all():
        if plane.flat != game.sky_flat:
            left, right = plane.left, plane.right
            canvas.copy_spans(left, plane.tops[left:right], plane.bottoms[left:right])


def _draw_sky(left: u16, tops: Rows, bottoms: Rows) -> None:
    sky = WallTexture.get(game.sky_texture)
    texels, column_mask = sky.texels, sky.column_mask
    output.part, output.picture = Part.SKY, sky.id
    step = cdiv(FRACUNIT * SCREEN_WIDTH, window.width) >> window.detail
    facing = camera.angle >> ANGLETOFINESHIFT
    begin_run(left, tops, bottoms, texels, SKY_HORIZON)
    for x in range(left, min(left + len(tops), SCREEN_WIDTH)):
        direction = (facing + COLUMN_ANGLES[window.first_column + x]) & FINEMASK
        # Vanilla bug: the sky ignores the fixed colormaps.
        draw_column(x, direction >> _SKY_COLUMN_SHIFT & column_mask, step, 0)


def _changes_leftwards(left: u16, tops: Rows, bottoms: Rows) -> Iterator[tuple[u16, u8, u8]]:
    """From right to left, yield each column whose left neighbour differs, with that neighbour's rows.

    The columns outside the plane count as empty.
    """
    more_tops: _Padded = b"\0" + tops
    more_bottoms: _Padded = b"\0" + bottoms
    count = len(more_tops)
    top: u8 = 0
    bottom: u8 = 0
    while count > 0:
        if count == len(more_tops):
            top = more_tops[count - 1]
            more_tops = more_tops.rstrip(bytes([top]))
        if count == len(more_bottoms):
            bottom = more_bottoms[count - 1]
            more_bottoms = more_bottoms.rstrip(bytes([bottom]))
        yield left + count - 1, top, bottom
        count = max(len(more_tops), len(more_bottoms))


def _draw_flat(plane: Surface, left: u16, tops: Rows, bottoms: Rows) -> None:
    """R_MakeSpans and R_MapPlane. It sweeps leftwards, so spans that start in one column share its angle."""
    flat: i16 = animated_flat(plane.flat)
    output.picture = flat
    output.part = Part.FLOOR if plane.height < camera.z else Part.CEILING
    height = Fixed(abs(plane.height - camera.z))
    far = far_shade(plane.light_level)
    rightward = Angle(camera.angle - ANG90)
    east_per_column = fixed_div(cosine(rightward), window.centre_x)
    south_per_column = Fixed(-fixed_div(sine(rightward), window.centre_x))
    facing = camera.angle >> ANGLETOFINESHIFT
    slope_numerator: i32 = window.pixel_width << FRACBITS

    # For each row, the right end of the span in progress.
    ends: Annotated[list[u16], MaxLen(_ROWS)] = [0] * _ROWS
    open_top: u8 = 0
    open_bottom: u8 = 0
    for x, top, bottom in _changes_leftwards(left, tops, bottoms):
        y: u8 = open_top if open_top < top else max(open_top, bottom)
        if y < open_bottom:
            dist_scale = DIST_SCALES[window.first_column + x]
            direction = (facing + COLUMN_ANGLES[window.first_column + x]) & FINEMASK
            east = FINESINE[direction + FINEANGLES // 4]
            north = FINESINE[direction]
            while y < open_bottom:
                slope: Fixed = cdiv(slope_numerator, abs(2 * (y - window.horizon) + 1))
                distance = fixed_mul(height, slope)
                length = fixed_mul(distance, dist_scale)
                u = u16(camera.x + (east * length >> FRACBITS) >> 6)
                v = u16(-camera.y - (north * length >> FRACBITS) >> 6)
                du = u16(distance * east_per_column >> FRACBITS + 6)
                dv = u16(distance * south_per_column >> FRACBITS + 6)
                draw_span(y, x, ends[y], flat, u, v, du, dv, shade_at_distance(far, distance))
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
