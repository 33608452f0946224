"""The screen, and the column and span drawers."""

from typing import Annotated

from doomc.dsl import FRACBITS, FRACUNIT, Blob, MaxLen, i32, state, u8, u16, u32

from ...data import numbers
from ..assets import COLOURS, COLUMN_BYTES, FLAT_BYTES, colormaps, loaded_graphics, texels
from ..camera import SCREEN_HEIGHT, SCREEN_WIDTH, window
from ..clipping import Rows
from ..lighting import FUZZ, FUZZ_SHADE, PLAYER_COLOUR, PLAYER_RAMPS, RAMP_LENGTH
from .trace import note_draw_call, trace

FUZZ_OFFSETS = numbers("fuzzoffset", "rows")
FUZZ_PERIOD = len(FUZZ_OFFSETS)
SCREEN_BYTES = SCREEN_WIDTH * SCREEN_HEIGHT
HALF_HEIGHT = SCREEN_HEIGHT // 2
MAGNIFIED = FRACUNIT // 3  # With a smaller step, it is quicker to go texel by texel.
_GREEN = PLAYER_RAMPS[0]

Pixels = Annotated[bytearray, MaxLen(SCREEN_WIDTH)]


@state(scratch=True)
class Canvas:
    """The screen is kept column by column. Spans are drawn row by row in `flats`, and then copied to it."""

    screen: Annotated[bytearray, MaxLen(SCREEN_BYTES)] = bytearray()
    flats: Annotated[bytearray, MaxLen(SCREEN_BYTES)] = bytearray()
    fuzz_position: u8 = 0


canvas = Canvas()


def clear_canvas() -> None:
    if not loaded_graphics.has_texels:
        raise ValueError("the texels are not loaded: run doomc load with an IWAD")
    canvas.screen = bytearray(SCREEN_BYTES)
    canvas.flats = bytearray(SCREEN_BYTES)


def screen_pixels() -> Blob:
    return bytes(canvas.screen)


def _offset(x: u16, y: u8) -> i32:
    """Where a pixel of the window is in the screen."""
    return (window.left + (x << window.detail)) * SCREEN_HEIGHT + window.top + y


def _put_column(x: u16, top: u8, pixels: Pixels) -> None:
    start = _offset(x, top)
    for _ in range(1 + window.detail):
        canvas.screen[start : start + len(pixels)] = pixels
        start += SCREEN_HEIGHT


def _colormap(number: u8) -> Annotated[bytes, MaxLen(COLOURS)]:
    return colormaps[number * COLOURS : (number + 1) * COLOURS]


def draw_column(x: u16, top: u8, bottom: u8, address: i32, texture_mid: int, step: i32, shade: u8) -> None:
    """Vanilla's colfunc. The texels are at `address`, and `step` of them go to a pixel."""
    frac = texture_mid + (top - window.horizon) * step
    if shade == FUZZ:
        _draw_fuzz_column(x, top, bottom)
    elif trace.enabled:
        note_draw_call(x, x + 1, top, bottom, shade)
    elif shade >= PLAYER_COLOUR:
        _draw_translated_column(x, top, bottom, address, frac, step, shade)
    else:
        _draw_plain_column(x, top, bottom, address, u32(frac), step, shade)


def _draw_plain_column(x: u16, top: u8, bottom: u8, address: i32, start: u32, step: u32, shade: u8) -> None:
    """R_DrawColumn."""
    source, colormap = texels[address : address + COLUMN_BYTES], _colormap(shade)
    assert len(source) == COLUMN_BYTES and len(colormap) == COLOURS
    pixels: Pixels = bytearray()
    frac = start
    if step >= MAGNIFIED:
        for _ in range(top, bottom):
            pixels.append(colormap[source[frac >> FRACBITS & COLUMN_BYTES - 1]])
            frac += step
    else:
        y = top
        while y < bottom:
            count = min(i32(FRACUNIT - 1 - frac % FRACUNIT) // step + 1, bottom - y)
            pixels.extend(bytes([colormap[source[frac >> FRACBITS & COLUMN_BYTES - 1]]]) * count)
            frac += count * step
            y += count
    _put_column(x, top, pixels)


def _draw_translated_column(
    x: u16, top: u8, bottom: u8, address: i32, frac: int, step: i32, shade: u8
) -> None:
    """R_DrawTranslatedColumn. It does not wrap at 128 texels."""
    colormap, ramp = _colormap(shade % PLAYER_COLOUR), PLAYER_RAMPS[shade // PLAYER_COLOUR]
    pixels: Pixels = bytearray()
    for _ in range(top, bottom):
        texel = texels[address + (frac >> FRACBITS)]
        pixels.append(colormap[texel - _GREEN + ramp if _GREEN <= texel < _GREEN + RAMP_LENGTH else texel])
        frac += step
    _put_column(x, top, pixels)


def _draw_fuzz_column(x: u16, top: u8, bottom: u8) -> None:
    """R_DrawFuzzColumn: each pixel becomes a darker copy of the one above or below it."""
    top, bottom = max(top, 1), min(bottom, window.height - 1)
    if top >= bottom:
        return
    if trace.enabled:
        note_draw_call(x, x + 1, top, bottom, FUZZ)
        return
    colormap, start = _colormap(FUZZ_SHADE), _offset(x, 0)
    pixels: Pixels = canvas.screen[start : start + window.height]
    for y in range(top, bottom):
        pixels[y] = colormap[pixels[y + FUZZ_OFFSETS[canvas.fuzz_position]]]
        canvas.fuzz_position = (canvas.fuzz_position + 1) % FUZZ_PERIOD
    _put_column(x, 0, pixels)


def draw_span(y: u8, left: u16, right: u16, flat: i32, start: u32, step: u32, shade: u8) -> None:
    """R_DrawSpan. Both coordinates are in one word, so one carries into the other, as in vanilla."""
    if trace.enabled:
        note_draw_call(left, right, y, y + 1, shade)
        return
    source, colormap = texels[flat * FLAT_BYTES : (flat + 1) * FLAT_BYTES], _colormap(shade)
    assert len(source) == FLAT_BYTES and len(colormap) == COLOURS
    pixels: Pixels = bytearray()
    position = start
    for _ in range(left, right):
        pixels.append(colormap[source[(position >> 4 & 0xFC0) + (position >> 26 & 0x3F)]])
        position += step
    at = y * SCREEN_WIDTH + left
    canvas.flats[at : at + len(pixels)] = pixels


def copy_flats(left: u16, tops: Rows, bottoms: Rows, half: int) -> None:
    """Put a plane's spans on the screen, column by column. `half` is 0 for its upper half, or 1."""
    first_row = half % 2 * HALF_HEIGHT
    source = bytes(canvas.flats[first_row * SCREEN_WIDTH : (first_row + HALF_HEIGHT) * SCREEN_WIDTH])
    assert len(source) == HALF_HEIGHT * SCREEN_WIDTH
    for x in range(left, min(left + len(tops), SCREEN_WIDTH)):
        top, bottom = max(tops[x - left] - first_row, 0), min(bottoms[x - left] - first_row, HALF_HEIGHT)
        if top < bottom:
            pixels: Pixels = bytearray()
            for at in range(top * SCREEN_WIDTH + x, bottom * SCREEN_WIDTH, SCREEN_WIDTH):
                pixels.append(source[at])
            _put_column(x, first_row + top, pixels)
