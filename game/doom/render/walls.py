"""Draws a visible range of a seg, marks the floor and ceiling before it, and narrows the clip."""

from typing import NamedTuple

from doomc.dsl import FRACBITS, Angle, Fixed, i16, i32, state, u8, u16

from ..animation import animated_texture
from ..maths import MAXINT, MININT
from ..names import ml
from ..schema import Sector, Seg, game
from .assets import WallTexture
from .automap import mark_line_seen
from .camera import camera, window
from .clipping import DrawSeg, Rows, clip, narrow_clip, uniform_rows
from .draw_list import Wall
from .edges import ROUND_UP, ROW_AFTER, edge_at, lower_tops, pass_bottoms, pass_tops, raise_bottoms
from .lighting import fake_contrast, light_number
from .masked import add_masked_wall
from .output import put_wall
from .pixels.trace import Part
from .planes import NO_PLANE, CurrentPlane, Surface, mark_plane
from .projection import Projection, project_seg


class SectorView(NamedTuple):
    """The fields of a sector that affect how it is drawn."""

    floor: Fixed
    ceiling: Fixed
    floor_pic: i32
    ceiling_pic: i32
    light_level: i16


class Tier(NamedTuple):
    """A texture whose top is at the height `peg`, or whose bottom is if it `stands`. Texture 0 is none."""

    texture: i32
    peg: int
    stands: bool


class WallRange(NamedTuple):
    """What R_StoreWallRange works out for R_RenderSegLoop. A one-sided wall has only an `upper` tier."""

    seg: i32
    left: u16
    right: u16
    projection: Projection
    light: u8
    one_sided: bool
    marks_ceiling: bool
    marks_floor: bool
    world_top: Fixed  # The heights of the front ceiling, the back ceiling and the back floor.
    world_high: Fixed
    world_low: Fixed
    upper: Tier
    lower: Tier


NO_BACK_SECTOR = SectorView(0, 0, 0, 0, 0)
NO_TIER = Tier(0, 0, False)


@state(scratch=True)
class CurrentSubsector:
    """The subsector being drawn: vanilla's frontsector, floorplane and ceilingplane."""

    sector: i32 = -1
    front: SectorView = NO_BACK_SECTOR
    floor_plane: CurrentPlane = NO_PLANE
    ceiling_plane: CurrentPlane = NO_PLANE


current = CurrentSubsector()


def view_of(sector: Sector) -> SectorView:
    return SectorView(
        sector.floor_height, sector.ceiling_height, sector.floor_pic, sector.ceiling_pic, sector.light_level
    )


def enter_subsector(sector: Sector) -> bool:
    """Start drawing a subsector. Returns whether its sector differs from the last one's."""
    current.floor_plane = NO_PLANE
    current.ceiling_plane = NO_PLANE
    if sector.id == current.sector:
        return False
    current.sector = sector.id
    current.front = view_of(sector)
    return True


def store_wall_range(seg: Seg, back: SectorView, direction: Angle, left: u16, right: u16) -> None:
    """R_StoreWallRange, for columns `left` up to `right`. `direction` is the angle to the seg's start."""
    front, side, line, one_sided = current.front, seg.side, seg.line, seg.back is None
    middle, row_offset = side.mid_texture, side.row_offset
    light = light_number(front.light_level, fake_contrast(seg.x1, seg.y1, seg.x2, seg.y2))
    bottom_unpegged = seg.flags & ml.DONTPEGBOTTOM != 0

    ceiling = front.ceiling
    upper, lower = NO_TIER, NO_TIER
    marks_ceiling = front.ceiling > camera.z or front.ceiling_pic == game.sky_flat
    marks_floor = front.floor < camera.z
    closed_above = one_sided or back.floor >= front.ceiling
    closed_below = one_sided or back.ceiling <= front.floor
    if one_sided:
        upper = Tier(middle, (front.floor if bottom_unpegged else ceiling) + row_offset, bottom_unpegged)
    else:
        if front.ceiling_pic == game.sky_flat and back.ceiling_pic == game.sky_flat:
            ceiling = back.ceiling
        if back.ceiling < ceiling:
            stands = seg.flags & ml.DONTPEGTOP == 0
            upper = Tier(side.top_texture, (back.ceiling if stands else ceiling) + row_offset, stands)
        if back.floor > front.floor:
            lower = Tier(
                side.bottom_texture, (ceiling if bottom_unpegged else back.floor) + row_offset, False
            )
        if not (closed_above or closed_below) and back.light_level == front.light_level:
            marks_ceiling = marks_ceiling and (
                back.ceiling != ceiling or back.ceiling_pic != front.ceiling_pic
            )
            marks_floor = marks_floor and (back.floor != front.floor or back.floor_pic != front.floor_pic)

    offset = seg.offset + side.texture_offset
    projection, last_scale = project_seg(seg.x1, seg.y1, seg.angle, direction, offset, left, right)
    tops, bottoms = _render_seg_loop(
        WallRange(
            seg=seg.id,
            left=left,
            right=right,
            projection=projection,
            light=light,
            one_sided=one_sided,
            marks_ceiling=marks_ceiling,
            marks_floor=marks_floor,
            world_top=ceiling,
            world_high=back.ceiling,
            world_low=back.floor,
            upper=upper,
            lower=lower,
        )
    )

    if camera.marks_lines_seen:
        mark_line_seen(line.id)
    top_silhouette, bottom_silhouette = (
        (MININT, MAXINT) if one_sided else _silhouette(front, back, middle != 0)
    )
    if top_silhouette != MAXINT or bottom_silhouette != MININT:
        drawseg = DrawSeg(
            seg=seg,
            left=left,
            right=right,
            min_scale=min(projection.scale, last_scale),
            max_scale=max(projection.scale, last_scale),
            top_silhouette=top_silhouette,
            bottom_silhouette=bottom_silhouette,
            tops=uniform_rows(window.height, right - left) if closed_above else tops,
            bottoms=uniform_rows(0, right - left) if closed_below else bottoms,
        )
        if middle != 0 and not one_sided:
            add_masked_wall(drawseg, back.floor, back.ceiling, projection)


def _silhouette(front: SectorView, back: SectorView, masked: bool) -> tuple[Fixed, Fixed]:
    """The `top_silhouette` and `bottom_silhouette` of a two-sided seg's drawseg."""
    above, below = MININT, MAXINT
    if back.floor < front.ceiling:
        if front.ceiling < back.ceiling:
            above = front.ceiling
        elif back.ceiling >= camera.z and not masked:
            above = MAXINT
    if back.ceiling > front.floor:
        if front.floor > back.floor:
            below = front.floor
        elif back.floor <= camera.z and not masked:
            below = MININT
    return above, below


def _render_seg_loop(wall: WallRange) -> tuple[Rows, Rows]:
    """R_RenderSegLoop, with each step done for all the columns at once. Returns their new clip rows."""
    front, left, projection = current.front, wall.left, wall.projection
    old_tops, old_bottoms = clip.tops[left : wall.right], clip.bottoms[left : wall.right]
    tops, bottoms = old_tops, old_bottoms

    if wall.one_sided or wall.marks_ceiling or wall.upper.texture != 0:
        edge = edge_at(wall.world_top, projection, left, ROUND_UP)
        tops, closes = lower_tops(edge, old_tops, old_bottoms)
        if wall.marks_ceiling:
            ceiling = Surface(front.ceiling, front.ceiling_pic, front.light_level)
            current.ceiling_plane = mark_plane(current.ceiling_plane, ceiling, left, old_tops, tops)
        if closes and not wall.one_sided:
            tops = pass_bottoms(edge, tops)

    if wall.one_sided or wall.marks_floor or wall.lower.texture != 0:
        edge = edge_at(front.floor, projection, left, ROW_AFTER)
        bottoms, closes = raise_bottoms(edge, old_tops, old_bottoms)
        if wall.marks_floor:
            floor = Surface(front.floor, front.floor_pic, front.light_level)
            current.floor_plane = mark_plane(current.floor_plane, floor, left, bottoms, old_bottoms)
        if closes and not wall.one_sided:
            bottoms = pass_tops(edge, bottoms)

    if wall.one_sided:
        if wall.upper.texture != 0:
            _draw_tier(wall, wall.upper, Part.MIDDLE, tops, bottoms)
        return tops, bottoms

    if wall.upper.texture != 0:
        ends = lower_tops(edge_at(wall.world_high, projection, left, ROW_AFTER), tops, old_bottoms)[0]
        _draw_tier(wall, wall.upper, Part.UPPER, tops, ends)
        tops = ends
    if wall.lower.texture != 0:
        starts = raise_bottoms(edge_at(wall.world_low, projection, left, ROUND_UP), tops, bottoms)[0]
        _draw_tier(wall, wall.lower, Part.LOWER, starts, bottoms)
        bottoms = starts
    if tops != old_tops or bottoms != old_bottoms:
        narrow_clip(left, wall.right, tops, bottoms)
    return tops, bottoms


def _draw_tier(wall: WallRange, tier: Tier, part: Part, tops: Rows, bottoms: Rows) -> None:
    if tops == bottoms:
        return
    texture = WallTexture.get(tier.texture)
    texture_mid = Fixed(tier.peg + (texture.height << FRACBITS if tier.stands else 0) - camera.z)
    shown = animated_texture(tier.texture) if texture.animated else tier.texture
    put_wall(
        Wall(wall.left, tops, bottoms, 0, shown, texture_mid, wall.light, wall.projection), part, wall.seg
    )
