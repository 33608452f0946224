"""Draws a visible range of a seg, marks the floor and ceiling before it, and narrows the clip."""

from typing import NamedTuple

from doomc.dsl import FRACBITS, Angle, Fixed, fixed_mul, i16, i32, state, u8

from ..maths import MAXINT, MININT
from ..names import ml
from ..schema import Sector, Seg, game
from .assets import COLUMN_BYTES, WallTexture, texture_shown
from .automap import see_line
from .camera import camera, window
from .clipping import Occluder, clip, level_rows
from .lighting import fake_contrast, far_shade, shade_at_scale
from .masked import add_masked_wall
from .output import Part, draw_column, output
from .planes import Visplane, add_to_plane, find_plane
from .projection import Projection, project_seg, texel_step, texture_column

ROW_BITS = 12
_ROUND_UP = (1 << ROW_BITS) - 1
_ROW_AFTER = 1 << ROW_BITS


@state(scratch=True)
class Room:
    """The sector of the subsector being drawn. Its visplanes are found when first needed."""

    sector: i32 = -1
    floor: Fixed = 0
    ceiling: Fixed = 0
    floor_pic: i32 = 0
    ceiling_pic: i32 = 0
    light_level: i16 = 0
    floor_plane: Visplane | None = None
    ceiling_plane: Visplane | None = None


class Edge(NamedTuple):
    """The row of a horizontal edge at the first column, and its change per column, in 20.12."""

    row: int
    step: int


class Tier(NamedTuple):
    """A textured part of a wall. `anchor` is the texture's row at eye level."""

    texture: i32
    texels: i32
    column_mask: i16
    anchor: Fixed


NO_TIER = Tier(0, 0, 0, 0)
room = Room()


def enter_sector(sector: Sector) -> None:
    room.floor_plane = None
    room.ceiling_plane = None
    if sector.id != room.sector:
        room.sector = sector.id
        room.floor = sector.floor_height
        room.ceiling = sector.ceiling_height
        room.floor_pic = sector.floor_pic
        room.ceiling_pic = sector.ceiling_pic
        room.light_level = sector.light_level


def is_invisible(seg: Seg, back: Sector) -> bool:
    """Whether the seg only divides two sectors that look the same, as a trigger does."""
    return (
        back.floor_height == room.floor
        and back.ceiling_height == room.ceiling
        and back.floor_pic == room.floor_pic
        and back.ceiling_pic == room.ceiling_pic
        and back.light_level == room.light_level
        and seg.side.mid_texture == 0
    )


def _edge(height: Fixed, projection: Projection, rounding: i32) -> Edge:
    above: Fixed = Fixed(height - camera.z) >> FRACBITS - ROW_BITS
    row = (window.horizon << ROW_BITS) - fixed_mul(above, projection.scale) + rounding
    return Edge(row, -fixed_mul(above, projection.scale_step))


def _tier(number: i32, height: int, stands: bool) -> Tier:
    """A texture that hangs from a height, or stands on it."""
    if number == 0:
        return NO_TIER
    texture = texture_shown(number)
    if stands:
        height += WallTexture.get(number).height << FRACBITS
    return Tier(texture.id, texture.texels, texture.column_mask, Fixed(height - camera.z))


def draw_wall_range(seg: Seg, direction: Angle, left: i16, right: i16) -> None:
    """R_StoreWallRange, for columns `left` up to `right`. `direction` is that of the seg's start."""
    if camera.maps_lines:
        see_line(seg.line.id)
    side, back = seg.side, seg.back
    projection = project_seg(
        seg.x1, seg.y1, seg.angle, direction, seg.offset + side.texture_offset, left, right
    )
    unpegged_bottom = seg.flags & ml.DONTPEGBOTTOM != 0

    ceiling = room.ceiling
    upper_end, lower_start = room.floor, room.floor
    upper, lower = NO_TIER, NO_TIER
    marks_ceiling, marks_floor = True, True
    clips_above, clips_below = MININT, MAXINT
    shut_above, shut_below = True, True
    if back is None:
        peg = room.floor if unpegged_bottom else ceiling
        upper = _tier(side.mid_texture, peg + side.row_offset, unpegged_bottom)
    else:
        upper_end, lower_start = back.ceiling_height, back.floor_height
        if room.ceiling_pic == game.sky_flat and back.ceiling_pic == game.sky_flat:
            ceiling = upper_end
        if upper_end < ceiling:
            stands = seg.flags & ml.DONTPEGTOP == 0
            upper = _tier(side.top_texture, (upper_end if stands else ceiling) + side.row_offset, stands)
        if lower_start > room.floor:
            lower = _tier(
                side.bottom_texture, (ceiling if unpegged_bottom else lower_start) + side.row_offset, False
            )

        shut_above, shut_below = lower_start >= room.ceiling, upper_end <= room.floor
        if not (shut_above or shut_below or back.light_level != room.light_level):
            marks_ceiling = upper_end != ceiling or back.ceiling_pic != room.ceiling_pic
            marks_floor = lower_start != room.floor or back.floor_pic != room.floor_pic
        if not shut_above:
            if room.ceiling < upper_end:
                clips_above = room.ceiling
            elif upper_end >= camera.z and side.mid_texture == 0:
                clips_above = MAXINT
        if not shut_below:
            if room.floor > lower_start:
                clips_below = room.floor
            elif lower_start <= camera.z and side.mid_texture == 0:
                clips_below = MININT

    marks_floor = marks_floor and room.floor < camera.z
    marks_ceiling = marks_ceiling and (room.ceiling > camera.z or room.ceiling_pic == game.sky_flat)
    if marks_ceiling or marks_floor or upper.texture != 0 or lower.texture != 0:
        output.owner = seg.id
        _draw_columns(
            left,
            right,
            projection,
            far_shade(room.light_level, fake_contrast(seg.x1, seg.y1, seg.x2, seg.y2)),
            back is None,
            marks_ceiling,
            marks_floor,
            ceiling,
            upper,
            upper_end,
            lower,
            lower_start,
        )

    if clips_above != MAXINT or clips_below != MININT or side.mid_texture != 0:
        occluder = Occluder(
            seg=seg,
            left=left,
            right=right,
            least_scale=min(projection.scale, projection.last_scale),
            greatest_scale=max(projection.scale, projection.last_scale),
            clips_above=clips_above,
            clips_below=clips_below,
            tops=level_rows(window.height, right - left) if shut_above else clip.tops[left:right],
            bottoms=level_rows(0, right - left) if shut_below else clip.bottoms[left:right],
        )
        if back is not None and side.mid_texture != 0:
            add_masked_wall(occluder, seg, back, projection)


def _draw_columns(
    left: i16,
    right: i16,
    projection: Projection,
    far: u8,
    one_sided: bool,
    marks_ceiling: bool,
    marks_floor: bool,
    ceiling: Fixed,
    upper: Tier,
    upper_end: Fixed,
    lower: Tier,
    lower_start: Fixed,
) -> None:
    """R_RenderSegLoop. A one-sided wall is an upper tier that reaches the floor."""
    ceiling_row, ceiling_step = _edge(ceiling, projection, _ROUND_UP)
    floor_row, floor_step = _edge(room.floor, projection, _ROW_AFTER)
    upper_row, upper_step = _edge(upper_end, projection, _ROW_AFTER)
    lower_row, lower_step = _edge(lower_start, projection, _ROUND_UP)
    has_upper, has_lower = upper.texture != 0, lower.texture != 0
    lowers_top = not one_sided and (has_upper or marks_ceiling)
    raises_bottom = not one_sided and (has_lower or marks_floor)
    upper_part = Part.MIDDLE if one_sided else Part.UPPER

    ceiling_ends, floor_starts = bytearray(), bytearray()
    new_tops, new_bottoms = bytearray(), bytearray()
    for x in range(left, right):
        steps: i16 = x - left
        top, bottom = clip.tops[x], clip.bottoms[x]
        high = max(ceiling_row >> ROW_BITS, top)
        low = min(floor_row >> ROW_BITS, bottom)
        ceiling_row += ceiling_step
        floor_row += floor_step
        if marks_ceiling:
            ceiling_ends.append(high if high <= bottom else max(top, bottom))
        if marks_floor:
            floor_starts.append(low if low >= top else min(top, bottom))

        # The tiers leave a gap between them, from `gap_top` up to `gap_bottom`.
        gap_top, gap_bottom = high, low
        if has_upper:
            gap_top = max(min(upper_row >> ROW_BITS, bottom), high)
            upper_row += upper_step
        if lowers_top:
            top = min(gap_top, window.height)
            new_tops.append(top)
        if has_lower:
            gap_bottom = min(max(lower_row >> ROW_BITS, top), low)
            lower_row += lower_step
        if raises_bottom:
            new_bottoms.append(max(gap_bottom, 0))

        if high < gap_top or gap_bottom < low:
            scale: Fixed = projection.scale + steps * projection.scale_step
            column = texture_column(projection, x)
            step = texel_step(scale)
            shade = shade_at_scale(far, scale)
            if high < gap_top:
                _draw_tier(upper_part, upper, x, high, gap_top, column, step, shade)
            if gap_bottom < low:
                _draw_tier(Part.LOWER, lower, x, gap_bottom, low, column, step, shade)

    if marks_ceiling:
        plane = room.ceiling_plane
        if plane is None:
            plane = find_plane(room.ceiling, room.ceiling_pic, room.light_level)
        room.ceiling_plane = add_to_plane(plane, left, right, clip.tops[left:right], ceiling_ends)
    if marks_floor:
        plane = room.floor_plane
        if plane is None:
            plane = find_plane(room.floor, room.floor_pic, room.light_level)
        room.floor_plane = add_to_plane(plane, left, right, floor_starts, clip.bottoms[left:right])
    if lowers_top:
        clip.tops[left:right] = new_tops
    if raises_bottom:
        clip.bottoms[left:right] = new_bottoms


def _draw_tier(
    part: Part, tier: Tier, x: i16, top: u8, bottom: u8, column: i32, step: Fixed, shade: u8
) -> None:
    output.picture = tier.texture
    texels = tier.texels + (column & tier.column_mask) * COLUMN_BYTES
    draw_column(part, x, top, bottom, texels, tier.anchor + (top - window.horizon) * step, step, shade)
