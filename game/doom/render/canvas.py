"""The column and span drawers, for finishing a frame in SQL.

A Firebird string can hold only half a screen, so the picture is kept in a left and a right half, column
by column. Spans are horizontal, so they are first drawn row by row into an upper and a lower half, and
then copied over. Changing a string takes time in proportion to its length, so columns are drawn into a
small cache of BAND_COLUMNS columns, the band.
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
Pixels = Annotated[bytes, MaxLen(SCREEN_WIDTH + 3)]  # Pixels are made in fours, and the excess cut off.


@state(scratch=True)
class Canvas:
    left: Half = b""
    right: Half = b""
    upper_spans: Half = b""
    lower_spans: Half = b""
    band_number: u8 = 0
    band: Annotated[bytes, MaxLen(BAND_BYTES)] = b""


@state(scratch=True)
class TexelCache:
    """The page of texels and the colormap used last."""

    page: i32 = -1
    texels: Annotated[bytes, MaxLen((1 << PAGE_BITS) + COLUMN_BYTES)] = b""
    shade: i32 = -1
    colours: Annotated[bytes, MaxLen(COLOURS)] = b""


picture = Canvas()
texel_cache = TexelCache()


def clear_canvas() -> None:
    if not loaded_graphics.has_texels:
        raise ValueError("the texels are not loaded: run doomc load with an IWAD")
    blank = b"\0" * HALF_BYTES
    picture.left = blank
    picture.right = blank
    picture.upper_spans = blank
    picture.lower_spans = blank
    picture.band = blank[:BAND_BYTES]


def _load_texels(page: i32, shade: u8) -> None:
    if page != texel_cache.page:
        texel_cache.page = page
        texel_cache.texels = TexelPage.get(page).texels
    if shade != texel_cache.shade:
        _load_colours(shade)


@cold
def _load_colours(shade: u8) -> None:
    texel_cache.shade = shade
    texel_cache.colours = Colormap.get(shade % PLAYER_COLOUR).colours
    if shade >= PLAYER_COLOUR:
        ramp = PLAYER_RAMPS[shade // PLAYER_COLOUR]
        texel_cache.colours = (
            texel_cache.colours[:_GREEN]
            + texel_cache.colours[ramp : ramp + RAMP_LENGTH]
            + texel_cache.colours[_GREEN + RAMP_LENGTH :]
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


def _offset_in_band(x: u16) -> u16:
    """Bring a column into the band, and return where it starts there."""
    if x // BAND_COLUMNS != picture.band_number:
        _change_band(x // BAND_COLUMNS)
    return x % BAND_COLUMNS * SCREEN_HEIGHT


def _put(x: u16, top: u8, pixels: Pixels) -> None:
    at = _offset_in_band(x) + top
    picture.band = picture.band[:at] + pixels + picture.band[at + len(pixels) :]


def _column(x: u16) -> Pixels:
    at = _offset_in_band(x)
    return picture.band[at : at + SCREEN_HEIGHT]


def _byte_at(pixels: bytes, at: int) -> bytes:
    return pixels[at : at + 1]


def _pixel(texels: bytes, colours: bytes, at: int) -> bytes:
    return _byte_at(colours, texels[at])


def _column_index(position: int) -> int:
    return (position >> FRACBITS) % COLUMN_BYTES


def _flat_index(position: int) -> int:
    return (position >> 4 & 0xFC0) + (position >> 26 & 0x3F)


def paint_column(x: u16, top: u8, bottom: u8, address: i32, anchor: Fixed, step: u32, shade: u8) -> None:
    """R_DrawColumn and R_DrawTranslatedColumn."""
    _load_texels(address >> PAGE_BITS, shade)
    at = address % (1 << PAGE_BITS)
    texels = texel_cache.texels[at : at + COLUMN_BYTES]
    colours = texel_cache.colours
    assert len(texels) == COLUMN_BYTES and len(colours) == COLOURS
    pixels: Pixels = b""
    position = (anchor + (top - window.horizon) * step) % (COLUMN_BYTES * FRACUNIT)
    end = position + (bottom - top) * step
    if step < MAGNIFIED:
        while position < end:
            rows: u8 = cdiv(min(FRACUNIT - position % FRACUNIT, i32(end - position)) + step - 1, step)
            pixels += _pixel(texels, colours, _column_index(position)) * rows
            position += rows * step
    else:
        double, triple, stride = 2 * step, 3 * step, 4 * step
        while position < end:
            pixels += (
                _pixel(texels, colours, _column_index(position))
                + _pixel(texels, colours, _column_index(position + step))
                + _pixel(texels, colours, _column_index(position + double))
                + _pixel(texels, colours, _column_index(position + triple))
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
    _load_texels(flat, shade)
    texels = texel_cache.texels[:FLAT_BYTES]
    colours = texel_cache.colours
    assert len(texels) == FLAT_BYTES and len(colours) == COLOURS
    pixels: Pixels = b""
    position = start
    double, triple, stride = 2 * step, 3 * step, 4 * step
    for _ in range(left, right, 4):
        pixels += (
            _pixel(texels, colours, _flat_index(position))
            + _pixel(texels, colours, _flat_index(position + step))
            + _pixel(texels, colours, _flat_index(position + double))
            + _pixel(texels, colours, _flat_index(position + triple))
        )
        position += stride
    pixels = pixels[: right - left]
    at = y % HALF_HEIGHT * SCREEN_WIDTH
    if y < HALF_HEIGHT:
        picture.upper_spans = picture.upper_spans[: at + left] + pixels + picture.upper_spans[at + right :]
    else:
        picture.lower_spans = picture.lower_spans[: at + left] + pixels + picture.lower_spans[at + right :]


def _first_column(rows: Half) -> Pixels:
    pixels: Pixels = b""
    for at in range(0, len(rows), 4 * SCREEN_WIDTH):
        pixels += (
            _byte_at(rows, at)
            + _byte_at(rows, at + SCREEN_WIDTH)
            + _byte_at(rows, at + 2 * SCREEN_WIDTH)
            + _byte_at(rows, at + 3 * SCREEN_WIDTH)
        )
    return pixels


def copy_spans(left: u16, tops: Pixels, bottoms: Pixels) -> None:
    """Move the columns of a visplane into the picture, once all spans are painted."""
    for n in range(len(tops)):
        top, bottom = tops[n], bottoms[n]
        x = left + n
        if top < bottom:
            start, stop = top * SCREEN_WIDTH + x, bottom * SCREEN_WIDTH
            pixels: Pixels = b""
            if top < HALF_HEIGHT:
                pixels = _first_column(picture.upper_spans[start:stop])
            if bottom > HALF_HEIGHT:
                pixels += _first_column(picture.lower_spans[max(start - HALF_BYTES, x) : stop - HALF_BYTES])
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
