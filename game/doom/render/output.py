"""Where the columns and spans go: packed for the host's painter, onto the canvas, or into rows."""

from enum import Enum

from doomc.dsl import FRACUNIT, Buffer, Fixed, Row, cold, i16, i32, state, table, u8, u16, u32

from . import canvas
from .assets import ADDRESS_BITS, COLUMN_BYTES
from .clipping import Rows
from .lighting import FUZZ

WORD_MARK = 10**18  # Added to every packed word, so that each has 19 digits.
_TEXEL_MASK = COLUMN_BYTES * FRACUNIT - 1


class Target(Enum):
    """Where drawing goes: packed for the host's painter, to pixels in SQL, or to rows of DrawCall."""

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
    target: Target = Target.PACKED
    walls: Buffer = Buffer()
    spans: Buffer = Buffer()
    masked: Buffer = Buffer()
    fuzz_phase: i32 = 0
    # What is being drawn: the id of a seg, visplane, thing or psprite, and of its picture.
    part: Part = Part.MIDDLE
    owner: i32 = 0
    picture: i32 = 0


@state(scratch=True)
class ColumnRun:
    """The neighbouring columns of a wall, or of the sky, that are being drawn."""

    left: u16 = 0
    tops: Rows = b""
    bottoms: Rows = b""
    texels: i32 = 0
    anchor: i32 = 0


@table(scratch=True)
class DrawCall(Row):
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
column_run = ColumnRun()


def wrap_texels(row: int) -> i32:
    """A row of a texture in 16.16, less the multiples of 128 that a column's wrapping would drop."""
    return row & _TEXEL_MASK


def begin_run(left: u16, tops: Rows, bottoms: Rows, texels: i32, anchor: i32) -> None:
    """Start a run of columns of one texture at `left`. The texture's row `anchor` is at the horizon."""
    if output.target is Target.PACKED:
        place = WORD_MARK + texels + (left << ADDRESS_BITS) + (len(tops) << 39)
        output.walls.write(place, WORD_MARK + anchor, tops, bottoms)
    else:
        column_run.left, column_run.tops, column_run.bottoms, column_run.texels, column_run.anchor = (
            left,
            tops,
            bottoms,
            texels,
            anchor,
        )


def draw_column(x: int, column: u16, step: int, shade: u8) -> None:
    """Draw the run's next column, which shows column `column` of the texture."""
    word = WORD_MARK + column + (step << 16) + (shade << 40)
    if output.target is Target.PACKED:
        output.walls.write(word)
    else:
        _unpack_column(x, word - WORD_MARK)


def put_post(x: int, top: u8, bottom: u8, texels: i32, anchor: i32, step: Fixed, shade: u8) -> None:
    """Draw a column of a sprite or masked texture. With FUZZ, `anchor` is the index in the fuzz table."""
    place = WORD_MARK + texels + (top << ADDRESS_BITS) + (bottom << 38) + (x << 46)
    stepping = WORD_MARK + anchor + (shade << 23) + (step << 31)
    if output.target is Target.PACKED:
        output.masked.write(place, stepping)
    else:
        _unpack_post(place - WORD_MARK, stepping - WORD_MARK)


def draw_span(y: int, left: int, right: u16, flat: i16, u: u16, v: u16, du: u16, dv: u16, shade: u8) -> None:
    """Columns `left` up to `right` of a flat. (u, v) is the first texel and (du, dv) the step, in 6.10."""
    place = WORD_MARK + du + (flat << 16) + (y << 30) + (left << 38) + (right << 47)
    stepping = WORD_MARK + v + (u << 16) + (dv << 32) + (shade << 48)
    if output.target is Target.PACKED:
        output.spans.write(place, stepping)
    else:
        _unpack_span(place - WORD_MARK, stepping - WORD_MARK)


def _field(word: int, shift: int, bits: int) -> i32:
    return word >> shift & (1 << bits) - 1


@cold
def _unpack_column(x: int, word: int) -> None:
    top, bottom, shade = (
        column_run.tops[x - column_run.left],
        column_run.bottoms[x - column_run.left],
        _field(word, 40, 8),
    )
    if top >= bottom:
        return
    if output.target is Target.ROWS:
        _record(x, x + 1, top, bottom, shade)
    else:
        address = column_run.texels + _field(word, 0, 16) * COLUMN_BYTES
        canvas.paint_column(x, top, bottom, address, column_run.anchor, _field(word, 16, 24), shade)


@cold
def _unpack_post(place: int, stepping: int) -> None:
    top, bottom, x = _field(place, ADDRESS_BITS, 8), _field(place, 38, 8), _field(place, 46, 9)
    anchor, shade = _field(stepping, 0, 23), _field(stepping, 23, 8)
    if output.target is Target.ROWS:
        _record(x, x + 1, top, bottom, shade)
    elif shade == FUZZ:
        canvas.paint_fuzz(x, top, bottom, anchor)
    else:
        address = _field(place, 0, ADDRESS_BITS)
        canvas.paint_column(x, top, bottom, address, anchor, _field(stepping, 31, 31), shade)


@cold
def _unpack_span(place: int, stepping: int) -> None:
    y, left, right = _field(place, 30, 8), _field(place, 38, 9), _field(place, 47, 9)
    shade = _field(stepping, 48, 8)
    if output.target is Target.ROWS:
        _record(left, right, y, y + 1, shade)
    else:
        step = (_field(place, 0, 16) << 16) + _field(stepping, 32, 16)
        canvas.paint_span(y, left, right, _field(place, 16, 14), u32(stepping), step, shade)


def _record(left: u16, right: u16, top: u8, bottom: u8, shade: u8) -> None:
    DrawCall(
        part=output.part,
        owner=output.owner,
        picture=output.picture,
        left=left,
        right=right,
        top=top,
        bottom=bottom,
        shade=shade,
    )
