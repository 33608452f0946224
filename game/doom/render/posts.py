"""Columns with holes in them: those of sprites and of masked textures."""

from typing import Annotated

from doomc.dsl import FRACBITS, FRACUNIT, Fixed, MaxLen, i16, i32, state, u8, u16

from .assets import (
    ADDRESS_BITS,
    COLUMN_BYTES,
    POST_LENGTH_SHIFT,
    POST_NEXT_SHIFT,
    POST_TOP_SHIFT,
    STRIP_POSTS,
    Outline,
    PostStrip,
)
from .camera import window
from .canvas import FUZZ_PERIOD
from .lighting import FUZZ, PLAYER_COLOUR
from .output import Part, draw_post, output, wrap_texels


@state(scratch=True)
class CurrentStrip:
    number: i32 = -1
    posts: Annotated[list[int], MaxLen(STRIP_POSTS)] = []


strip = CurrentStrip()


def first_post(outline: Outline, column: i32) -> int:
    """The packed first post of a column, or 0. Its strip becomes the current one."""
    if outline.plain_post != 0:
        return outline.plain_post + column * COLUMN_BYTES
    number = outline.first_strip + (column >> outline.strip_bits)
    if number != strip.number:
        strip.number = number
        strip.posts = PostStrip.get(number).posts.copy()
    return strip.posts[column & (1 << outline.strip_bits) - 1]


def draw_posts(
    part: Part,
    post: int,
    x: u16,
    top: u8,
    bottom: u8,
    origin: Fixed,
    scale: Fixed,
    anchor: Fixed,
    step: Fixed,
    shade: u8,
) -> None:
    """R_DrawMaskedColumn, within rows `top` up to `bottom`.

    The picture's top is at row `origin` of the window, and its row `anchor` is at eye level.
    """
    while post != 0:
        row: i16 = post >> POST_TOP_SHIFT & (1 << POST_NEXT_SHIFT - POST_TOP_SHIFT) - 1
        length = post >> POST_LENGTH_SHIFT & 0xFF
        begin = origin + scale * row + FRACUNIT - 1
        high = max(begin >> FRACBITS, top)
        low = min(begin + scale * length >> FRACBITS, bottom)
        if high < low:
            texels = post & (1 << ADDRESS_BITS) - 1
            start = anchor - (row << FRACBITS)
            if shade < PLAYER_COLOUR:
                draw_post(part, x, high, low, texels, wrap_texels(start), step, shade)
            elif shade == FUZZ:
                _draw_fuzz(part, x, high, low)
            else:
                _draw_unwrapped(part, x, high, low, texels, start, step, shade)
        following = post >> POST_NEXT_SHIFT
        post = strip.posts[following] if following != 0 else 0


def _draw_fuzz(part: Part, x: u16, top: u8, bottom: u8) -> None:
    """Fuzz copies from the rows above and below, so it keeps off the first and last."""
    high, low = max(top, 1), min(bottom, window.height - 1)
    if high < low:
        draw_post(part, x, high, low, 0, output.fuzz_phase, 0, FUZZ)
        output.fuzz_phase = (output.fuzz_phase + low - high) % FUZZ_PERIOD


def _draw_unwrapped(
    part: Part, x: u16, top: u8, bottom: u8, texels: i32, anchor: int, step: Fixed, shade: u8
) -> None:
    """R_DrawTranslatedColumn does not wrap at 128 texels, so draw in pieces too short to wrap."""
    rows = max((COLUMN_BYTES - 1) * FRACUNIT // step, 1)
    while top < bottom:
        end = min(top + rows, bottom)
        skipped = anchor + (top - window.horizon) * step >> FRACBITS
        draw_post(
            part, x, top, end, texels + skipped, wrap_texels(anchor - (skipped << FRACBITS)), step, shade
        )
        top = end
