"""Things and the player's weapon: projected, sorted, clipped and drawn."""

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
    state,
    table,
    u8,
    u16,
)

from ..maths import ANG45, point_to_angle
from ..names import mf
from ..schema import FULLBRIGHT, Mobj, Player, Psprite, Sector, State
from ..world.clock import pose_of
from .assets import FRAMES_PER_SPRITE, Posts, PostStrip, SpritePatch, sprite_patch_id
from .camera import SCREEN_HEIGHT, SCREEN_WIDTH, camera, window
from .clipping import DrawSeg, Rows, equal_runs, splice, uniform_rows
from .lighting import FUZZ, NEAREST_SCALE, PLAYER_COLOUR, far_shade, shade_at_scale
from .masked import draw_masked_walls_behind, point_on_seg_side
from .output import Part, output
from .posts import draw_post, visible_posts

MIN_Z = 4 * FRACUNIT
MAX_SECTORS = 1 << 15
FADING_TICS = 4 * 32  # For this long before invisibility ends, the weapon blinks.


@table(scratch=True)
class VisSprite(Row):
    """A thing in view, over columns `left` up to `right`."""

    thing: i32
    patch: SpritePatch
    x: Fixed
    y: Fixed
    z: Fixed
    top_z: Fixed
    left: u16
    right: u16
    unclipped_left: i32
    scale: Fixed
    column_step: Fixed
    shade: u8
    # Vanilla draws sprites of equal scale in the order in which it found them. These give that order.
    sector_rank: i32
    link_rank: int


@state(scratch=True)
class VisitedSectors:
    sectors: Annotated[bytearray, MaxLen(MAX_SECTORS // 8)] = bytearray()  # One bit each.
    count: i32 = 0


visited = VisitedSectors()


def clear_sprites(sector_count: i32) -> None:
    visited.sectors = bytearray(b"\0" * (sector_count // 8 + 1))


def add_sprites(sector: Sector, light_level: i16) -> None:
    """R_AddSprites: project a sector's things, when the first of its subsectors is reached."""
    bits = visited.sectors[sector.id >> 3]
    bit = 1 << (sector.id & 7)
    if bits & bit:
        return
    visited.sectors[sector.id >> 3] = bits | bit
    visited.count += 1
    for thing in Mobj.where(shown_in=sector):
        east, north = Fixed(thing.x - camera.x), Fixed(thing.y - camera.y)
        depth = Fixed(fixed_mul(east, camera.cos) + fixed_mul(north, camera.sin))
        if depth >= MIN_Z:
            across = Fixed(fixed_mul(east, camera.sin) - fixed_mul(north, camera.cos))
            # Vanilla bug: the product wraps, so things over 8,192 units away are not drawn.
            if abs(across) <= Fixed(depth * 4):
                _project_sprite(thing, depth, across, far_shade(light_level))


def _find_patch(sprite: i16, frame: i32, rotation: int) -> SpritePatch | None:
    """A frame that the WADs lack is an error in vanilla. Here it is not drawn."""
    number = frame & FULLBRIGHT - 1
    return SpritePatch.find(sprite_patch_id(sprite, number, rotation) if number < FRAMES_PER_SPRITE else -1)


def _columns_of(patch: SpritePatch, across: Fixed, scale: Fixed) -> tuple[i32, i32]:
    """The half-open range of columns that a patch covers, whether or not they are in the window."""
    edge = Fixed(across - (patch.left_offset << FRACBITS))
    left = Fixed(window.centre_x + fixed_mul(edge, scale))
    right = Fixed(window.centre_x + fixed_mul(Fixed(edge + (patch.width << FRACBITS)), scale))
    return left >> FRACBITS, right >> FRACBITS


def _shade(frame: i32, far: u8, scale: Fixed) -> u8:
    return camera.fixed_colormap if frame & FULLBRIGHT else shade_at_scale(far, scale)


def _project_sprite(thing: Mobj, depth: Fixed, across: Fixed, far: u8) -> None:
    """R_ProjectSprite."""
    turn = Angle(point_to_angle(camera.x, camera.y, thing.x, thing.y) - thing.angle + ANG45 // 2 * 9)
    frame = pose_of(thing).frame
    patch = _find_patch(thing.sprite, frame, turn // ANG45)
    if patch is None:
        return
    column_scale = fixed_div(window.centre_x, depth)
    left, right = _columns_of(patch, across, column_scale)
    if max(left, 0) >= min(right, window.width):
        return
    scale = Fixed(column_scale << window.detail)
    if thing.flags & mf.SHADOW:
        shade = FUZZ
    else:
        colour = (thing.flags & mf.TRANSLATION) >> mf.TRANSLATION_SHIFT
        shade = _shade(frame, far, scale) + colour * PLAYER_COLOUR
    VisSprite(
        thing=thing.id,
        patch=patch,
        x=thing.x,
        y=thing.y,
        z=thing.z,
        top_z=Fixed(thing.z + (patch.top_offset << FRACBITS)),
        left=max(left, 0),
        right=min(right, window.width),
        unclipped_left=left,
        scale=scale,
        column_step=fixed_div(FRACUNIT, column_scale),
        shade=shade,
        sector_rank=visited.count,
        link_rank=-thing.linked,
    )


def draw_sprites() -> None:
    """R_SortVisSprites and R_DrawMasked."""
    for sprite in sorted(VisSprite.all(), key=lambda s: (s.scale, s.sector_rank, s.link_rank)):
        _draw_sprite(sprite)


def _draw_sprite(sprite: VisSprite) -> None:
    """R_DrawSprite. In each column, the farthest drawseg in front of the sprite decides its clip."""
    left, right, scale = sprite.left, sprite.right, sprite.scale
    x, y, z, top_z = sprite.x, sprite.y, sprite.z, sprite.top_z
    draw_masked_walls_behind(x, y, scale, left, right)

    tops: Rows = uniform_rows(0, right - left)
    bottoms: Rows = uniform_rows(window.height, right - left)
    for drawseg in [
        each for each in DrawSeg.all() if each.left < right and each.right > left and each.max_scale >= scale
    ]:
        if drawseg.min_scale >= scale or point_on_seg_side(drawseg.seg, x, y):
            start, stop = max(left, drawseg.left), min(right, drawseg.right)
            if top_z > drawseg.top_silhouette:
                tops = splice(
                    tops, start - left, stop - left, drawseg.tops[start - drawseg.left : stop - drawseg.left]
                )
            if z < drawseg.bottom_silhouette:
                bottoms = splice(
                    bottoms,
                    start - left,
                    stop - left,
                    drawseg.bottoms[start - drawseg.left : stop - drawseg.left],
                )

    if bottoms != uniform_rows(0, right - left):
        output.part, output.owner = Part.SPRITE, sprite.thing
        skipped = left - sprite.unclipped_left
        anchor = Fixed(top_z - camera.z)
        _draw_vissprite(
            sprite.patch,
            left,
            skipped,
            tops,
            bottoms,
            scale,
            sprite.column_step,
            anchor,
            sprite.shade,
        )


def _draw_vissprite(
    patch: SpritePatch,
    left: u16,
    skipped: i32,
    tops: Rows,
    bottoms: Rows,
    scale: Fixed,
    column_step: Fixed,
    anchor: Fixed,
    shade: u8,
) -> None:
    """R_DrawVisSprite, over as many columns as `tops` has. `skipped` more lie left of the window."""
    output.picture = patch.id
    outline, width = patch.outline, patch.width
    step: Fixed = column_step >> window.detail
    origin = Fixed(window.centre_y - fixed_mul(anchor, scale))
    position = skipped * column_step
    if patch.flipped:
        position = (width << FRACBITS) - 1 - position
        column_step = -column_step
    strip: Posts = []
    number = -1
    for start, stop, top, bottom in equal_runs(tops, bottoms):
        if top < bottom:
            for n in range(start, stop):
                column = position + n * column_step >> FRACBITS
                if 0 <= column < width:
                    if outline.strip_of(column) != number:
                        number = outline.strip_of(column)
                        strip = PostStrip.get(number).posts.copy()
                    post = strip[outline.place_of(column)]
                    for high, low, texels, row in visible_posts(strip, post, top, bottom, origin, scale):
                        draw_post(left + n, high, low, texels, anchor - (row << FRACBITS), step, shade)


def draw_player_sprites(player: Player) -> None:
    """R_DrawPlayerSprites."""
    far = far_shade(player.mo.sector.light_level)
    invisible = player.invisibility > FADING_TICS or player.invisibility & 8 != 0
    _draw_psprite(player.weapon_sprite, far, invisible)
    _draw_psprite(player.flash_sprite, far, invisible)


def _draw_psprite(psprite: Psprite, far: u8, invisible: bool) -> None:
    """R_DrawPSprite."""
    if psprite.state == 0:
        return
    shown = State.get(psprite.state)
    patch = _find_patch(shown.sprite, shown.frame, 0)
    if patch is None:
        return
    scale: Fixed = FRACUNIT * window.width // SCREEN_WIDTH
    first, last = _columns_of(patch, Fixed(psprite.sx - SCREEN_WIDTH // 2 * FRACUNIT), scale)
    left, right = max(first, 0), min(last, window.width)
    if left < right:
        output.part, output.owner = Part.WEAPON, psprite.id
        _draw_vissprite(
            patch,
            left,
            left - first,
            uniform_rows(0, right - left),
            uniform_rows(window.height, right - left),
            scale << window.detail,
            FRACUNIT * SCREEN_WIDTH // window.width,
            Fixed((SCREEN_HEIGHT // 2 + patch.top_offset) * FRACUNIT + FRACUNIT // 2 - psprite.sy),
            FUZZ if invisible else _shade(shown.frame, far, NEAREST_SCALE),
        )
