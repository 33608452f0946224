"""Floors, ceilings and the sky, which are gathered into visplanes."""

from typing import NamedTuple

from doomc.dsl import Fixed, Row, i16, i32, table, u16

from ..animation import animated_flat
from ..schema import game
from .camera import SCREEN_WIDTH, camera
from .clipping import Rows, splice
from .draw_list import Plane
from .lighting import light_number
from .output import put_plane
from .pixels.trace import Part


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


def mark_plane(current: CurrentPlane, surface: Surface, left: u16, tops: Rows, bottoms: Rows) -> CurrentPlane:
    """Add the rows between `tops` and `bottoms` to a visplane, in the columns from `left`."""
    right = left + len(tops)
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
            plane.tops = splice(all_tops, left, tops)
            plane.bottoms = splice(all_bottoms, left, bottoms)
            return plane
    return Visplane(
        height=height,
        flat=flat,
        light_level=light,
        left=left,
        right=right,
        tops=splice(_EMPTY, left, tops),
        bottoms=splice(_EMPTY, left, bottoms),
    )


def draw_planes() -> None:
    """R_DrawPlanes. The sky goes first, so where a floor overlaps it, the floor shows."""
    for visplane in Visplane.where(height=0):
        if visplane.flat == game.sky_flat:
            _draw_plane(visplane)
    for visplane in Visplane.all():
        if visplane.flat != game.sky_flat:
            _draw_plane(visplane)


def _draw_plane(visplane: Visplane) -> None:
    left, right, height, flat = visplane.left, visplane.right, visplane.height, visplane.flat
    tops: Rows = visplane.tops[left:right]
    bottoms: Rows = visplane.bottoms[left:right]
    if tops == bottoms:
        return
    light = light_number(visplane.light_level)
    is_sky = flat == game.sky_flat
    picture = game.sky_texture if is_sky else animated_flat(flat)
    part = Part.SKY if is_sky else Part.FLOOR if height < camera.z else Part.CEILING
    put_plane(
        Plane(left, tops, bottoms, is_sky, picture, Fixed(abs(height - camera.z)), light), part, visplane.id
    )
