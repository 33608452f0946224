"""The textured parts of a wall (R_RenderSegLoop). A one-sided wall is an upper tier down to the floor."""

from typing import NamedTuple

from doomc.dsl import FRACBITS, Fixed, i32, u8, u16

from ..animation import animated_texture
from .assets import COLUMN_BYTES, WallTexture
from .camera import camera, window
from .clipping import ROW_BITS, Edge, MutableRows, Rows
from .lighting import shade_at_scale
from .output import Part, draw_column, output, wrap_texels
from .projection import Projection, texel_step, texture_column


class Tier(NamedTuple):
    """A texture that hangs from the height `peg`, or stands on it. Texture 0 is none."""

    texture: i32
    peg: int
    stands: bool


NO_TIER = Tier(0, 0, False)


def draw_tier(
    part: Part, tier: Tier, edge: Edge, left: u16, tops: Rows, bottoms: Rows, projection: Projection, far: u8
) -> Rows:
    """Draw from the tops down to an edge, or for Part.LOWER from the edge down to the bottoms.

    Returns those tops, or bottoms, moved past what was drawn. Nothing lies beyond Part.MIDDLE.
    """
    lower = part is Part.LOWER
    first, last = edge.row_at(0), edge.row_at(len(tops))
    if min(first, last) >= window.height if lower else max(first, last) <= 0:
        return bottoms if lower else tops

    texture = WallTexture.get(tier.texture)
    texels, column_mask = texture.texels, texture.column_mask
    anchor = wrap_texels(tier.peg + (texture.height << FRACBITS if tier.stands else 0) - camera.z)
    if texture.animated:
        texture = WallTexture.get(animated_texture(tier.texture))
        texels, column_mask = texture.texels, texture.column_mask
    output.picture = texture.id
    shade = shade_at_scale(far, projection.scale)
    evenly_lit = shade == shade_at_scale(far, projection.last_scale)

    moved: MutableRows = bytearray(bottoms if lower else tops)
    narrows = part is not Part.MIDDLE
    row = edge.row
    for n in range(len(tops)):
        top, bottom = tops[n], bottoms[n]
        limit = row >> ROW_BITS
        row += edge.step
        if lower:
            top = max(top, limit)
        else:
            bottom = min(bottom, limit)
        if top < bottom:
            if narrows:
                moved[n] = top if lower else bottom
            x = left + n
            scale: Fixed = projection.scale + n * projection.scale_step
            if not evenly_lit:
                shade = shade_at_scale(far, scale)
            address = texels + (texture_column(projection, x) & column_mask) * COLUMN_BYTES
            draw_column(part, x, top, bottom, address, anchor, texel_step(scale), shade)
    return bytes(moved)
