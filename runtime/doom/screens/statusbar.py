"""What surrounds the view in a level: the status bar, the border, and the tint of the palette."""

from __future__ import annotations

from typing import NamedTuple

from ..display import Status
from ..graphics.painter import HEIGHT, WIDTH, Pixels
from .canvas import Canvas

BAR_TOP = 168
FULL_SCREEN = 11
BEVEL = 8
# Bullets, shells, cells and rockets: the bar lists the last two the other way round.
AMMO_ROWS = (173, 179, 191, 185)

FIRST_RED, REDS, FIRST_GOLD, GOLDS, GREEN = 1, 8, 9, 4, 13
SUIT_BLINKS_BELOW = 128


def palette_number(status: Status) -> int:
    """Red for pain and berserk strength, gold for a pickup, green in the suit (ST_doPaletteStuff)."""
    red = max(status.damage_count, 12 - (status.strength >> 6) if status.strength else 0)
    if red > 0:
        return FIRST_RED + min((red + 7) >> 3, REDS - 1)
    if status.bonus_count > 0:
        return FIRST_GOLD + min((status.bonus_count + 7) >> 3, GOLDS - 1)
    return GREEN if status.iron_feet > SUIT_BLINKS_BELOW or status.iron_feet & 8 else 0


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def view_area(screenblocks: int) -> Area:
    if screenblocks >= FULL_SCREEN:
        return Area(0, 0, WIDTH, HEIGHT)
    width, height = screenblocks * 32, screenblocks * BAR_TOP // 10 & ~7
    left, top = (WIDTH - width) // 2, (BAR_TOP - height) // 2
    return Area(left, top, left + width, top + height)


def draw_view(canvas: Canvas, view: Pixels, screenblocks: int, episodic: bool) -> None:
    """The rendered view, in its border if it is smaller than the screen."""
    if screenblocks >= FULL_SCREEN - 1:
        canvas.pixels[:] = view
        return
    left, top, right, bottom = view_area(screenblocks)
    canvas.tile("FLOOR7_2" if episodic else "GRNROCK")
    for x in range(left, right, BEVEL):
        canvas.draw("BRDR_T", x, top - BEVEL)
        canvas.draw("BRDR_B", x, bottom)
    for y in range(top, bottom, BEVEL):
        canvas.draw("BRDR_L", left - BEVEL, y)
        canvas.draw("BRDR_R", right, y)
    for row, y in (("T", top - BEVEL), ("B", bottom)):
        for column, x in (("L", left - BEVEL), ("R", right)):
            canvas.draw(f"BRDR_{row}{column}", x, y)
    canvas.pixels[top:bottom, left:right] = view[top:bottom, left:right]


def draw_status(canvas: Canvas, status: Status, face: str, *, whole: bool) -> None:
    """The whole bar or, over a view that fills the screen, only its large numbers and the keys."""
    if whole:
        _draw_bar(canvas, status, face)
    y = 171 if whole else HEIGHT - 19
    if status.ammo is not None:
        _large_number(canvas, status.ammo, 44, y)
    for value, right in ((status.health, 90), (status.armor, 221 if whole else 290)):
        _large_number(canvas, value, right, y)
        canvas.draw("STTPRCNT", right, y)
    if status.deathmatch:
        _large_number(canvas, max(-9, min(status.frags, 99)), 138, y)
    for colour in range(3):
        # A skull key hides the card of its colour.
        key = colour + 3 if status.cards >> (colour + 3) & 1 else colour
        if status.cards >> key & 1:
            canvas.draw(f"STKEYS{key}", 239 if whole else 309, 171 + 10 * colour)


def _draw_bar(canvas: Canvas, status: Status, face: str) -> None:
    canvas.pixels[BAR_TOP:] = 0
    if canvas.has("STBAR"):
        canvas.draw_centred("STBAR", BAR_TOP)
    else:  # The oldest IWADs have it in two parts.
        canvas.draw("STMBARL", 0, BAR_TOP)
        canvas.draw("STMBARR", 104, BAR_TOP)
    if not status.deathmatch:
        canvas.draw("STARMS", 104, BAR_TOP)
        for place in range(6):
            font = "STYSNUM" if status.weapons >> (place + 1) & 1 else "STGNUM"
            canvas.draw(f"{font}{place + 2}", 111 + place % 3 * 12, 172 + place // 3 * 10)
    if status.netgame:
        canvas.draw(f"STFB{status.player}", 143, BAR_TOP)
    canvas.draw(face, 143, BAR_TOP)
    for y, held, most in zip(AMMO_ROWS, status.ammos, status.max_ammos, strict=True):
        canvas.number("STYSNUM", _three_digits(held), 288, y)
        canvas.number("STYSNUM", _three_digits(most), 314, y)


def _large_number(canvas: Canvas, value: int, right: int, y: int) -> None:
    canvas.number("STTNUM", _three_digits(value), right, y, minus="STTMINUS")


def _three_digits(value: int) -> int:
    return max(-99, min(value, 999))
