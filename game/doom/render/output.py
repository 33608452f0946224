"""Where the columns and spans go: packed for the host's painter, onto the canvas, or into rows."""

from enum import Enum

from doomc.dsl import FRACUNIT, Buffer, Fixed, Row, i16, i32, state, table, u8, u16

from . import canvas
from .assets import COLUMN_BYTES
from .lighting import FUZZ

WORD_MARK = 10**18  # Added to every packed word, so that each has 19 digits.
_TEXEL_MASK = COLUMN_BYTES * FRACUNIT - 1


class Finish(Enum):
    PACKED = 0
    PIXELS = 1
    ROWS = 2


class Part(Enum):
    UPPER = 0
    MIDDLE = 1
    LOWER = 2
    CEILING = 3
    FLOOR = 4
    SKY = 5
    MASKED = 6
    SPRITE = 7
    WEAPON = 8


@state(scratch=True)
class Output:
    finish: Finish = Finish.PACKED
    walls: Buffer = Buffer()
    spans: Buffer = Buffer()
    masked: Buffer = Buffer()
    fuzz_phase: i32 = 0
    # What is being drawn: the id of a seg, visplane, thing or psprite, and of its picture.
    owner: i32 = 0
    picture: i32 = 0


@table(scratch=True)
class Stroke(Row):
    """A column or span, as a half-open rectangle of the window. Later ones cover earlier ones."""

    part: Part
    owner: i32
    picture: i32
    left: u16
    right: u16
    top: u8
    bottom: u8
    shade: u8


output = Output()


def _record(part: Part, left: u16, right: u16, top: u8, bottom: u8, shade: u8) -> None:
    Stroke(
        part=part,
        owner=output.owner,
        picture=output.picture,
        left=left,
        right=right,
        top=top,
        bottom=bottom,
        shade=shade,
    )


def wrap_texels(row: int) -> i32:
    """A row of a texture in 16.16, less the multiples of 128 that a column's wrapping would drop."""
    return row & _TEXEL_MASK


def _place_word(x: u16, top: u8, bottom: u8, texels: i32) -> int:
    return WORD_MARK + texels + (top << 30) + (bottom << 38) + (x << 46)


def _stepping_word(anchor: i32, step: Fixed, shade: u8) -> int:
    return WORD_MARK + anchor + (shade << 23) + (step << 31)


def draw_column(
    part: Part, x: u16, top: u8, bottom: u8, texels: i32, anchor: i32, step: Fixed, shade: u8
) -> None:
    """Rows `top` up to `bottom` of a wall or the sky. `anchor`, from `wrap_texels`, is at the horizon."""
    if output.finish is Finish.PACKED:
        output.walls.write(_place_word(x, top, bottom, texels), _stepping_word(anchor, step, shade))
    elif output.finish is Finish.PIXELS:
        canvas.paint_column(x, top, bottom, texels, anchor, step, shade)
    else:
        _record(part, x, x + 1, top, bottom, shade)


def draw_post(
    part: Part, x: u16, top: u8, bottom: u8, texels: i32, anchor: i32, step: Fixed, shade: u8
) -> None:
    """The same for what goes over the walls and flats. With FUZZ, `anchor` is the phase of the fuzz."""
    if output.finish is Finish.PACKED:
        output.masked.write(_place_word(x, top, bottom, texels), _stepping_word(anchor, step, shade))
    elif output.finish is Finish.ROWS:
        _record(part, x, x + 1, top, bottom, shade)
    elif shade == FUZZ:
        canvas.paint_fuzz(x, top, bottom, anchor)
    else:
        canvas.paint_column(x, top, bottom, texels, anchor, step, shade)


def draw_span(
    part: Part, y: u8, left: u16, right: u16, flat: i16, u: u16, v: u16, du: u16, dv: u16, shade: u8
) -> None:
    """Columns `left` up to `right` of a flat. (u, v) is the first texel and (du, dv) the step, in 6.10."""
    if output.finish is Finish.PACKED:
        output.spans.write(
            WORD_MARK + du + (flat << 16) + (y << 30) + (left << 38) + (right << 47),
            WORD_MARK + v + (u << 16) + (dv << 32) + (shade << 48),
        )
    elif output.finish is Finish.PIXELS:
        canvas.paint_span(y, left, right, flat, (u << 16) + v, (du << 16) + dv, shade)
    else:
        _record(part, left, right, y, y + 1, shade)
