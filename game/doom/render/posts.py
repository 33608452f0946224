"""Columns with holes in them: those of sprites and of masked textures."""

from collections.abc import Iterator

from doomc.dsl import FRACBITS, FRACUNIT, Fixed, cold, i16, i32, u8, u16

from .assets import ADDRESS_BITS, COLUMN_BYTES, POST_LENGTH_SHIFT, POST_NEXT_SHIFT, POST_TOP_SHIFT, Posts
from .camera import window
from .canvas import FUZZ_PERIOD
from .lighting import FUZZ, PLAYER_COLOUR
from .output import output, put_post, wrap_texels


def visible_posts(
    strip: Posts, post: int, top: u8, bottom: u8, origin: Fixed, scale: Fixed
) -> Iterator[tuple[u8, u8, i32, i16]]:
    """R_DrawMaskedColumn: clip a post, and those after it, to rows `top` up to `bottom`.

    The picture's top is at row `origin` of the window. For each visible post, this yields its top and
    bottom in the window, the address of its texels, and its first row in the picture.
    """
    while post != 0:
        row: i16 = post >> POST_TOP_SHIFT & (1 << POST_NEXT_SHIFT - POST_TOP_SHIFT) - 1
        begin = origin + scale * row + FRACUNIT - 1
        high = max(begin >> FRACBITS, top)
        low = min(begin + scale * (post >> POST_LENGTH_SHIFT & 0xFF) >> FRACBITS, bottom)
        if high < low:
            yield high, low, post & (1 << ADDRESS_BITS) - 1, row
        if post < 1 << POST_NEXT_SHIFT:
            return
        post = strip[post >> POST_NEXT_SHIFT]


def draw_post(x: int, top: u8, bottom: u8, texels: i32, anchor: int, step: Fixed, shade: u8) -> None:
    """Draw one post of a sprite, whose row `anchor` is at eye level."""
    if shade < PLAYER_COLOUR:
        put_post(x, top, bottom, texels, wrap_texels(anchor), step, shade)
    elif shade == FUZZ:
        _draw_fuzz(x, top, bottom)
    else:
        _draw_unwrapped(x, top, bottom, texels, anchor, step, shade)


@cold
def _draw_fuzz(x: u16, top: u8, bottom: u8) -> None:
    """Fuzz copies from the rows above and below, so it skips the window's first and last rows."""
    high, low = max(top, 1), min(bottom, window.height - 1)
    if high < low:
        put_post(x, high, low, 0, output.fuzz_phase, 0, FUZZ)
        output.fuzz_phase = (output.fuzz_phase + low - high) % FUZZ_PERIOD


@cold
def _draw_unwrapped(x: u16, top: u8, bottom: u8, texels: i32, anchor: int, step: Fixed, shade: u8) -> None:
    """R_DrawTranslatedColumn does not wrap at 128 texels, so draw in pieces too short to wrap."""
    rows = max((COLUMN_BYTES - 1) * FRACUNIT // step, 1)
    while top < bottom:
        end = min(top + rows, bottom)
        skipped = anchor + (top - window.horizon) * step >> FRACBITS
        put_post(x, top, end, texels + skipped, wrap_texels(anchor - (skipped << FRACBITS)), step, shade)
        top = end
