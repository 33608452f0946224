"""Draws a tier of a wall: its upper, middle or lower texture."""

from typing import NamedTuple

from doomc.dsl import FRACBITS, i32, u8, u16

from ..animation import animated_texture
from .assets import WallTexture
from .camera import SCREEN_WIDTH, camera
from .clipping import Rows
from .lighting import light_index, shade_at_scale
from .output import begin_run, draw_column, output, wrap_texels
from .projection import Projection, texel_step, texture_column


class Tier(NamedTuple):
    """A texture whose top is at the height `peg`, or whose bottom is if `stands`. Texture 0 is none."""

    texture: i32
    peg: int
    stands: bool


NO_TIER = Tier(0, 0, False)


def draw_tier(tier: Tier, left: u16, tops: Rows, bottoms: Rows, projection: Projection, far: u8) -> None:
    """The texturing in R_RenderSegLoop, for as many columns as `tops` has."""
    if tops == bottoms:
        return
    texture = WallTexture.get(tier.texture)
    texels, column_mask = texture.texels, texture.column_mask
    anchor = wrap_texels(tier.peg + (texture.height << FRACBITS if tier.stands else 0) - camera.z)
    if texture.animated:
        texture = WallTexture.get(animated_texture(tier.texture))
        texels, column_mask = texture.texels, texture.column_mask
    output.picture = texture.id
    begin_run(left, tops, bottoms, texels, anchor)

    scale = projection.scale
    shade, lit_at = shade_at_scale(far, scale), light_index(scale)
    fades = shade != shade_at_scale(far, projection.last_scale)
    for x in range(left, min(left + len(tops), SCREEN_WIDTH)):
        if fades and light_index(scale) != lit_at:
            shade, lit_at = shade_at_scale(far, scale), light_index(scale)
        draw_column(x, texture_column(projection, x) & column_mask, texel_step(scale), shade)
        scale += projection.scale_step
