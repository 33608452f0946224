"""Draws a visible range of a seg, marks the floor and ceiling before it, and narrows the clip."""

from typing import NamedTuple

from doomc.dsl import Angle, Fixed, i16, i32, state, u16

from ..maths import MAXINT, MININT
from ..names import ml
from ..schema import Sector, Seg, game
from .automap import mark_line_seen
from .camera import SCREEN_WIDTH, camera, window
from .clipping import (
    ROUND_UP,
    ROW_AFTER,
    DrawSeg,
    Rows,
    clip,
    edge_at,
    lower_tops,
    raise_bottoms,
    uniform_rows,
)
from .lighting import fake_contrast, far_shade
from .masked import add_masked_wall
from .output import Part, output
from .planes import NO_PLANE, CurrentPlane, Surface, mark_plane
from .projection import project_seg
from .tiers import NO_TIER, Tier, draw_tier


class SectorView(NamedTuple):
    """The fields of a sector that affect how it is drawn."""

    floor: Fixed
    ceiling: Fixed
    floor_pic: i32
    ceiling_pic: i32
    light_level: i16


NO_BACK_SECTOR = SectorView(0, 0, 0, 0, 0)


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


def store_wall_range(seg: Seg, back: SectorView, direction: Angle, left: u16, right: u16) -> None:
    """R_StoreWallRange, for columns `left` up to `right`. `direction` is the angle to the seg's start."""
    front, side, line, one_sided = current.front, seg.side, seg.line, seg.back is None
    middle, row_offset = side.mid_texture, side.row_offset
    far = far_shade(front.light_level, fake_contrast(seg.x1, seg.y1, seg.x2, seg.y2))
    bottom_unpegged = seg.flags & ml.DONTPEGBOTTOM != 0

    ceiling, upper_end = front.ceiling, front.floor
    upper, lower = NO_TIER, NO_TIER
    marks_ceiling = front.ceiling > camera.z or front.ceiling_pic == game.sky_flat
    marks_floor = front.floor < camera.z
    closed_above = one_sided or back.floor >= front.ceiling
    closed_below = one_sided or back.ceiling <= front.floor
    if one_sided:
        upper = Tier(middle, (front.floor if bottom_unpegged else ceiling) + row_offset, bottom_unpegged)
    else:
        upper_end = back.ceiling
        if front.ceiling_pic == game.sky_flat and back.ceiling_pic == game.sky_flat:
            ceiling = upper_end
        if upper_end < ceiling:
            stands = seg.flags & ml.DONTPEGTOP == 0
            upper = Tier(side.top_texture, (upper_end if stands else ceiling) + row_offset, stands)
        if back.floor > front.floor:
            lower = Tier(
                side.bottom_texture, (ceiling if bottom_unpegged else back.floor) + row_offset, False
            )
        if not (closed_above or closed_below) and back.light_level == front.light_level:
            marks_ceiling = marks_ceiling and (upper_end != ceiling or back.ceiling_pic != front.ceiling_pic)
            marks_floor = marks_floor and (back.floor != front.floor or back.floor_pic != front.floor_pic)

    projection = project_seg(
        seg.x1, seg.y1, seg.angle, direction, seg.offset + side.texture_offset, left, right
    )
    output.owner = seg.id
    old_tops, old_bottoms = clip.tops, clip.bottoms
    tops: Rows = old_tops
    bottoms: Rows = old_bottoms
    if one_sided or marks_ceiling or upper.texture != 0:
        edge = edge_at(ceiling, projection, ROUND_UP)
        tops, crossed = lower_tops(edge, left, right, old_tops, old_bottoms)
        if marks_ceiling:
            surface = Surface(front.ceiling, front.ceiling_pic, front.light_level)
            current.ceiling_plane = mark_plane(
                current.ceiling_plane, surface, left, right, old_tops[left:right], tops[left:right]
            )
        if crossed and not one_sided:
            # Vanilla lets the tops pass the bottoms, which matters to sprites.
            tops = lower_tops(edge, left, right, tops, uniform_rows(window.height, SCREEN_WIDTH))[0]
    if one_sided or marks_floor or lower.texture != 0:
        edge = edge_at(front.floor, projection, ROW_AFTER)
        bottoms, crossed = raise_bottoms(edge, left, right, old_tops, old_bottoms)
        if marks_floor:
            surface = Surface(front.floor, front.floor_pic, front.light_level)
            current.floor_plane = mark_plane(
                current.floor_plane, surface, left, right, bottoms[left:right], old_bottoms[left:right]
            )
        if crossed and not one_sided:
            bottoms = raise_bottoms(edge, left, right, uniform_rows(0, SCREEN_WIDTH), bottoms)[0]

    if upper.texture != 0:
        output.part = Part.MIDDLE if one_sided else Part.UPPER
        ends: Rows = bottoms
        if not one_sided:
            ends = lower_tops(edge_at(upper_end, projection, ROW_AFTER), left, right, tops, old_bottoms)[0]
        draw_tier(upper, left, tops[left:right], ends[left:right], projection, far)
        tops = ends
    if lower.texture != 0:
        output.part = Part.LOWER
        starts = raise_bottoms(edge_at(back.floor, projection, ROUND_UP), left, right, tops, bottoms)[0]
        draw_tier(lower, left, starts[left:right], bottoms[left:right], projection, far)
        bottoms = starts
    if not one_sided:
        clip.tops, clip.bottoms = tops, bottoms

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
            min_scale=min(projection.scale, projection.last_scale),
            max_scale=max(projection.scale, projection.last_scale),
            top_silhouette=top_silhouette,
            bottom_silhouette=bottom_silhouette,
            tops=uniform_rows(window.height, right - left) if closed_above else tops[left:right],
            bottoms=uniform_rows(0, right - left) if closed_below else bottoms[left:right],
        )
        if middle != 0 and not one_sided:
            add_masked_wall(drawseg, back.floor, back.ceiling, projection)
