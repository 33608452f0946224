"""The column and span drawers, for finishing a frame in SQL.

A string holds half a screen. The picture is kept column by column, in a left and a right half.
Spans run the other way: they are painted on an upper and a lower sheet of rows, then copied over.
Changing a string costs by its length, so the columns being painted are held apart, in a narrow band.
"""

from typing import Annotated

from doomc.dsl import (
    FRACBITS,
    FRACUNIT,
    Blob,
    Buffer,
    Fixed,
    MaxLen,
    cdiv,
    cold,
    i16,
    i32,
    state,
    u8,
    u16,
    u32,
)

from ..data import numbers
from .assets import COLUMN_BYTES, FLAT_BYTES, PAGE_BITS, Colormap, TexelPage, loaded_graphics
from .camera import SCREEN_HEIGHT, SCREEN_WIDTH, window
from .lighting import FUZZ_SHADE, PLAYER_COLOUR, PLAYER_RAMPS, RAMP_LENGTH

FUZZ_OFFSETS = numbers("fuzzoffset", "rows")
FUZZ_PERIOD = len(FUZZ_OFFSETS)

HALF_WIDTH = SCREEN_WIDTH // 2
HALF_HEIGHT = SCREEN_HEIGHT // 2
HALF_BYTES = HALF_WIDTH * SCREEN_HEIGHT
BAND_COLUMNS = 8
BAND_BYTES = BAND_COLUMNS * SCREEN_HEIGHT
MAGNIFIED = FRACUNIT // 3  # With a smaller step, it is quicker to go texel by texel.
COLOURS = 256
_GREEN = PLAYER_RAMPS[0]

Half = Annotated[bytes, MaxLen(HALF_BYTES)]
Line = Annotated[bytes, MaxLen(SCREEN_WIDTH + 3)]  # Pixels are made in fours, and the excess cut off.


@state(scratch=True)
class Canvas:
    left: Half = b""
    right: Half = b""
    upper_sheet: Half = b""
    lower_sheet: Half = b""
    band_number: u8 = 0
    band: Annotated[bytes, MaxLen(BAND_BYTES)] = b""


@state(scratch=True)
class Brush:
    """The page of texels and the colormap used last."""

    page: i32 = -1
    texels: Annotated[bytes, MaxLen((1 << PAGE_BITS) + COLUMN_BYTES)] = b""
    shade: i32 = -1
    colours: Annotated[bytes, MaxLen(COLOURS)] = b""


picture = Canvas()
brush = Brush()


def clear_canvas() -> None:
    if not loaded_graphics.has_texels:
        raise ValueError("the texels are not loaded: run doomc load with an IWAD")
    blank = b"\0" * HALF_BYTES
    picture.left = blank
    picture.right = blank
    picture.upper_sheet = blank
    picture.lower_sheet = blank
    picture.band = blank[:BAND_BYTES]


def _load_brush(page: i32, shade: u8) -> None:
    if page != brush.page:
        brush.page = page
        brush.texels = TexelPage.get(page).texels
    if shade != brush.shade:
        _load_colours(shade)


@cold
def _load_colours(shade: u8) -> None:
    brush.shade = shade
    brush.colours = Colormap.get(shade % PLAYER_COLOUR).colours
    if shade >= PLAYER_COLOUR:
        ramp = PLAYER_RAMPS[shade // PLAYER_COLOUR]
        brush.colours = (
            brush.colours[:_GREEN]
            + brush.colours[ramp : ramp + RAMP_LENGTH]
            + brush.colours[_GREEN + RAMP_LENGTH :]
        )


@cold
def _change_band(number: u8) -> None:
    at = picture.band_number * BAND_BYTES % HALF_BYTES
    if picture.band_number < HALF_BYTES // BAND_BYTES:
        picture.left = picture.left[:at] + picture.band + picture.left[at + BAND_BYTES :]
    else:
        picture.right = picture.right[:at] + picture.band + picture.right[at + BAND_BYTES :]
    picture.band_number = number
    at = number * BAND_BYTES % HALF_BYTES
    if number < HALF_BYTES // BAND_BYTES:
        picture.band = picture.left[at : at + BAND_BYTES]
    else:
        picture.band = picture.right[at : at + BAND_BYTES]


def _reach_column(x: u16) -> u16:
    """Bring a column into the band, and return where it starts there."""
    if x // BAND_COLUMNS != picture.band_number:
        _change_band(x // BAND_COLUMNS)
    return x % BAND_COLUMNS * SCREEN_HEIGHT


def _put(x: u16, top: u8, pixels: Line) -> None:
    at = _reach_column(x) + top
    picture.band = picture.band[:at] + pixels + picture.band[at + len(pixels) :]


def _column(x: u16) -> Line:
    at = _reach_column(x)
    return picture.band[at : at + SCREEN_HEIGHT]


def _one(pixels: bytes, at: int) -> bytes:
    return pixels[at : at + 1]


def _pixel(texels: bytes, colours: bytes, at: int) -> bytes:
    return _one(colours, texels[at])


def _row(position: int) -> int:
    return (position >> FRACBITS) % COLUMN_BYTES


def _spot(position: int) -> int:
    return (position >> 4 & 0xFC0) + (position >> 26 & 0x3F)


def paint_column(x: u16, top: u8, bottom: u8, address: i32, anchor: Fixed, step: u32, shade: u8) -> None:
    """R_DrawColumn and R_DrawTranslatedColumn."""
    _load_brush(address >> PAGE_BITS, shade)
    at = address % (1 << PAGE_BITS)
    texels = brush.texels[at : at + COLUMN_BYTES]
    colours = brush.colours
    assert len(texels) == COLUMN_BYTES and len(colours) == COLOURS
    pixels: Line = b""
    position = (anchor + (top - window.horizon) * step) % (COLUMN_BYTES * FRACUNIT)
    end = position + (bottom - top) * step
    if step < MAGNIFIED:
        while position < end:
            rows: u8 = cdiv(min(FRACUNIT - position % FRACUNIT, i32(end - position)) + step - 1, step)
            pixels += _pixel(texels, colours, _row(position)) * rows
            position += rows * step
    else:
        double, triple, stride = 2 * step, 3 * step, 4 * step
        while position < end:
            pixels += (
                _pixel(texels, colours, _row(position))
                + _pixel(texels, colours, _row(position + step))
                + _pixel(texels, colours, _row(position + double))
                + _pixel(texels, colours, _row(position + triple))
            )
            position += stride
    _put(x, top, pixels[: bottom - top])


def paint_fuzz(x: u16, top: u8, bottom: u8, phase: int) -> None:
    """R_DrawFuzzColumn: each pixel becomes a darker copy of the one above or below it."""
    colours = Colormap.get(FUZZ_SHADE).colours
    pixels: Annotated[bytearray, MaxLen(SCREEN_HEIGHT)] = bytearray(_column(x))
    for y in range(top, bottom):
        pixels[y] = colours[pixels[y + FUZZ_OFFSETS[(phase + y - top) % FUZZ_PERIOD]]]
    _put(x, 0, bytes(pixels))


def paint_span(y: u8, left: u16, right: u16, flat: i16, start: u32, step: u32, shade: u8) -> None:
    """R_DrawSpan. Both coordinates are in one word, so one carries into the other, as in vanilla."""
    _load_brush(flat, shade)
    texels = brush.texels[:FLAT_BYTES]
    colours = brush.colours
    assert len(texels) == FLAT_BYTES and len(colours) == COLOURS
    pixels: Line = b""
    position = start
    double, triple, stride = 2 * step, 3 * step, 4 * step
    for _ in range(left, right, 4):
        pixels += (
            _pixel(texels, colours, _spot(position))
            + _pixel(texels, colours, _spot(position + step))
            + _pixel(texels, colours, _spot(position + double))
            + _pixel(texels, colours, _spot(position + triple))
        )
        position += stride
    pixels = pixels[: right - left]
    at = y % HALF_HEIGHT * SCREEN_WIDTH
    if y < HALF_HEIGHT:
        picture.upper_sheet = picture.upper_sheet[: at + left] + pixels + picture.upper_sheet[at + right :]
    else:
        picture.lower_sheet = picture.lower_sheet[: at + left] + pixels + picture.lower_sheet[at + right :]


def _first_column(rows: Half) -> Line:
    pixels: Line = b""
    for at in range(0, len(rows), 4 * SCREEN_WIDTH):
        pixels += (
            _one(rows, at)
            + _one(rows, at + SCREEN_WIDTH)
            + _one(rows, at + 2 * SCREEN_WIDTH)
            + _one(rows, at + 3 * SCREEN_WIDTH)
        )
    return pixels


def copy_from_sheets(left: u16, tops: Line, bottoms: Line) -> None:
    """Move the columns of a visplane into the picture, once all spans are painted."""
    for n in range(len(tops)):
        top, bottom = tops[n], bottoms[n]
        x = left + n
        if top < bottom:
            start, stop = top * SCREEN_WIDTH + x, bottom * SCREEN_WIDTH
            pixels: Line = b""
            if top < HALF_HEIGHT:
                pixels = _first_column(picture.upper_sheet[start:stop])
            if bottom > HALF_HEIGHT:
                pixels += _first_column(picture.lower_sheet[max(start - HALF_BYTES, x) : stop - HALF_BYTES])
            _put(x, top, pixels)


def screen_pixels() -> Blob:
    """The whole screen, column by column, with 0 outside the window."""
    screen = Buffer()
    margin = b"\0" * (window.left * SCREEN_HEIGHT)
    above = b"\0" * window.top
    screen.write(margin)
    for x in range(window.pixel_width):
        screen.write(above, _column(x >> window.detail)[: SCREEN_HEIGHT - window.top])
    screen.write(margin)
    return screen.getvalue()
