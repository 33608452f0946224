"""The column and span drawers, for finishing a frame in SQL.

A string holds half a screen at most, and changing one costs by its length. So the picture is
kept column by column in narrow bands. Spans run the other way: they are painted on a sheet of
rows, which is then copied into the bands.
"""

from typing import Annotated

from doomc.dsl import FRACBITS, Blob, Buffer, Fixed, MaxLen, Row, i16, i32, state, table, u8, u16, u32

from ..data import numbers
from .assets import COLUMN_BYTES, PAGE_BITS, Colormap, TexelPage, loaded_graphics
from .camera import SCREEN_HEIGHT, SCREEN_WIDTH, window
from .lighting import FUZZ_SHADE, PLAYER_COLOUR, PLAYER_RAMPS, RAMP_LENGTH

FUZZ_OFFSETS = numbers("fuzzoffset", "rows")
FUZZ_PERIOD = len(FUZZ_OFFSETS)

BAND_COLUMNS = 16
BAND_BYTES = BAND_COLUMNS * SCREEN_HEIGHT
SHEET_ROWS = 20
SHEET_BYTES = SHEET_ROWS * SCREEN_WIDTH
HALF_HEIGHT = SCREEN_HEIGHT // 2
_GREEN = PLAYER_RAMPS[0]


@table(scratch=True)
class Band(Row):
    id: i32
    pixels: Annotated[bytearray, MaxLen(BAND_BYTES)]


@table(scratch=True)
class Sheet(Row):
    id: i32
    pixels: Annotated[bytearray, MaxLen(SHEET_BYTES)]


@state(scratch=True)
class Brush:
    """The page of texels and the colormap used last, and the finished sheets."""

    page: i32 = -1
    texels: Annotated[bytes, MaxLen((1 << PAGE_BITS) + COLUMN_BYTES)] = b""
    shade: i32 = -1
    colours: Annotated[bytes, MaxLen(256)] = b""
    upper_flats: Annotated[bytes, MaxLen(HALF_HEIGHT * SCREEN_WIDTH)] = b""
    lower_flats: Annotated[bytes, MaxLen(HALF_HEIGHT * SCREEN_WIDTH)] = b""


brush = Brush()


def clear_canvas() -> None:
    if not loaded_graphics.has_texels:
        raise ValueError("the texels are not loaded: run doomc load with an IWAD")
    for band in range(SCREEN_WIDTH // BAND_COLUMNS):
        Band(id=band, pixels=bytearray(b"\0" * BAND_BYTES))
    for sheet in range(SCREEN_HEIGHT // SHEET_ROWS):
        Sheet(id=sheet, pixels=bytearray(b"\0" * SHEET_BYTES))


def _load_brush(page: i32, shade: u8) -> None:
    if page != brush.page:
        brush.page = page
        brush.texels = TexelPage.get(page).texels
    if shade != brush.shade:
        brush.shade = shade
        colours = Colormap.get(shade % PLAYER_COLOUR).colours
        if shade >= PLAYER_COLOUR:
            ramp = PLAYER_RAMPS[shade // PLAYER_COLOUR]
            colours = colours[:_GREEN] + colours[ramp : ramp + RAMP_LENGTH] + colours[_GREEN + RAMP_LENGTH :]
        brush.colours = colours


def _put(x: u16, top: u8, pixels: bytes) -> None:
    at = x % BAND_COLUMNS * SCREEN_HEIGHT + top
    Band.get(x // BAND_COLUMNS).pixels[at : at + len(pixels)] = bytearray(pixels)


def _column(x: u16) -> bytes:
    at = x % BAND_COLUMNS * SCREEN_HEIGHT
    return bytes(Band.get(x // BAND_COLUMNS).pixels[at : at + SCREEN_HEIGHT])


def paint_column(x: u16, top: u8, bottom: u8, address: i32, anchor: Fixed, step: Fixed, shade: u8) -> None:
    """R_DrawColumn and R_DrawTranslatedColumn."""
    _load_brush(address >> PAGE_BITS, shade)
    at = address % (1 << PAGE_BITS)
    texels = brush.texels[at : at + COLUMN_BYTES]
    colours = brush.colours
    pixels = b""
    position = anchor + (top - window.horizon) * step
    for _ in range(top, bottom):
        texel = texels[(position >> FRACBITS) % COLUMN_BYTES]
        pixels += colours[texel : texel + 1]
        position += step
    _put(x, top, pixels)


def paint_fuzz(x: u16, top: u8, bottom: u8, phase: int) -> None:
    """R_DrawFuzzColumn: each pixel becomes a darker copy of the one above or below it."""
    colours = Colormap.get(FUZZ_SHADE).colours
    pixels = bytearray(_column(x))
    for y in range(top, bottom):
        pixels[y] = colours[pixels[y + FUZZ_OFFSETS[(phase + y - top) % FUZZ_PERIOD]]]
    _put(x, 0, bytes(pixels))


def paint_span(y: u8, left: u16, right: u16, flat: i16, start: u32, step: u32, shade: u8) -> None:
    """R_DrawSpan. Both coordinates are in one word, so one carries into the other, as in vanilla."""
    _load_brush(flat, shade)
    texels = brush.texels
    colours = brush.colours
    pixels = b""
    position = start
    for _ in range(left, right):
        texel = texels[(position >> 4 & 0xFC0) + (position >> 26 & 0x3F)]
        pixels += colours[texel : texel + 1]
        position += step
    at = y % SHEET_ROWS * SCREEN_WIDTH
    Sheet.get(y // SHEET_ROWS).pixels[at + left : at + right] = bytearray(pixels)


def finish_sheets() -> None:
    """Join the sheets, once all spans are painted."""
    for sheet in Sheet.all():
        if sheet.id < HALF_HEIGHT // SHEET_ROWS:
            brush.upper_flats += bytes(sheet.pixels)
        else:
            brush.lower_flats += bytes(sheet.pixels)


def copy_from_sheets(x: u16, top: u8, bottom: u8) -> None:
    """Move one column of a visplane into the picture."""
    pixels = b""
    for at in range(top * SCREEN_WIDTH + x, min(bottom, HALF_HEIGHT) * SCREEN_WIDTH, SCREEN_WIDTH):
        pixels += brush.upper_flats[at : at + 1]
    first = max(top - HALF_HEIGHT, 0) * SCREEN_WIDTH + x
    for at in range(first, (bottom - HALF_HEIGHT) * SCREEN_WIDTH, SCREEN_WIDTH):
        pixels += brush.lower_flats[at : at + 1]
    _put(x, top, pixels)


def screen_pixels() -> Blob:
    """The whole screen, column by column, with 0 outside the window."""
    screen = Buffer()
    margin = b"\0" * (window.left * SCREEN_HEIGHT)
    above = b"\0" * window.top
    screen.write(margin)
    for x in range(window.pixel_width):
        screen.write(above + _column(x >> window.detail)[: SCREEN_HEIGHT - window.top])
    screen.write(margin)
    return screen.getvalue()
