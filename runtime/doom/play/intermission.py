"""The screens between levels. The game does the counting; this draws what it has reached."""

from __future__ import annotations

from ..display import Status, Tally
from ..painter import HEIGHT, WIDTH
from .canvas import Canvas

TITLE_TOP = 2
STATS_LEFT, STATS_TOP = 50, 50
TIME_LEFT, TIME_TOP = 16, 168
LONGEST_TIME = 61 * 59
ANIMATION_TICS = 11
SECRET_MAP = 9

# DOOM's tables: where each map is on its episode's picture, and where that picture is animated.
PLACES = {
    1: ((185, 164), (148, 143), (69, 122), (209, 102), (116, 89), (166, 55), (71, 56), (135, 29), (71, 24)),
    2: ((254, 25), (97, 50), (188, 64), (128, 78), (214, 92), (133, 130), (208, 136), (148, 140), (235, 158)),
    3: ((156, 168), (48, 154), (174, 95), (265, 75), (130, 48), (279, 23), (198, 48), (140, 25), (281, 136)),
}
ANIMATIONS = {
    1: ((224, 104), (184, 160), (112, 136), (72, 112), (88, 96),
        (64, 48), (192, 40), (136, 16), (80, 16), (64, 24)),
    3: ((104, 168), (40, 136), (160, 96), (104, 80), (120, 32), (40, 0)),
}  # fmt: skip
TOWER, FORTRESS = (128, 136), (192, 144)


def draw_intermission(canvas: Canvas, status: Status, tally: Tally, episodic: bool, tics: int) -> None:
    """`tics` is how long the intermission has lasted."""
    has_map = episodic and status.episode in PLACES

    def title(number: int) -> str:
        return f"WILV{status.episode - 1}{number - 1}" if episodic else f"CWILV{number - 1:02}"

    canvas.draw_page(f"WIMAP{status.episode - 1}" if has_map else "INTERPIC")
    if has_map:
        _animate(canvas, status.episode, tally, tics)
    if tally.stage == "counting":
        _heading(canvas, title(status.map), "WIF")
        _counts(canvas, tally, with_par=not episodic or has_map)
        return
    if has_map:
        _mark_places(canvas, status, tally, tics)
    _heading(canvas, "WIENTER", title(tally.next_map))


def _heading(canvas: Canvas, first: str, second: str) -> None:
    canvas.draw_centred(first, TITLE_TOP)
    canvas.draw_centred(second, TITLE_TOP + canvas.picture(first).height * 5 // 4)


def _counts(canvas: Canvas, tally: Tally, with_par: bool) -> None:
    line_height = canvas.picture("WINUM0").height * 3 // 2
    counts = {"WIOSTK": tally.kills, "WIOSTI": tally.items, "WISCRT2": tally.secrets}
    for row, (label, percent) in enumerate(counts.items()):
        y = STATS_TOP + row * line_height
        canvas.draw(label, STATS_LEFT, y)
        if percent >= 0:
            canvas.draw("WIPCNT", WIDTH - STATS_LEFT, y)
            canvas.number("WINUM", percent, WIDTH - STATS_LEFT, y)
    _time(canvas, "WITIME", tally.time, 0)
    if with_par:
        _time(canvas, "WIPAR", tally.par, WIDTH // 2)


def _time(canvas: Canvas, label: str, seconds: int, left: int) -> None:
    canvas.draw(label, left + TIME_LEFT, TIME_TOP)
    right = left + WIDTH // 2 - TIME_LEFT
    if seconds > LONGEST_TIME:
        canvas.draw("WISUCKS", right - canvas.picture("WISUCKS").width, TIME_TOP)
    elif seconds >= 0:
        colon = (
            canvas.number("WINUM", seconds % 60, right, TIME_TOP, digits=2) - canvas.picture("WICOLON").width
        )
        canvas.draw("WICOLON", colon, TIME_TOP)
        if seconds >= 60:
            canvas.number("WINUM", seconds // 60, colon, TIME_TOP, digits=2)


def _animate(canvas: Canvas, episode: int, tally: Tally, tics: int) -> None:
    for number, place in enumerate(ANIMATIONS.get(episode, ())):
        canvas.draw(f"WIA{episode - 1}{number:02}{(tics // ANIMATION_TICS + number) % 3:02}", *place)
    if episode != 2:
        return
    # The second episode's tower rises map by map; its secret fortress appears when it is entered.
    if tally.next_map == SECRET_MAP:
        canvas.draw("WIA10400", *TOWER)
        if tally.stage != "counting":
            canvas.draw("WIA10702", *FORTRESS)
    else:
        canvas.draw(f"WIA1{tally.next_map - 2:02}00", *TOWER)


def _mark_places(canvas: Canvas, status: Status, tally: Tally, tics: int) -> None:
    places = PLACES[status.episode]
    finished = (
        places[: status.map] if status.map != SECRET_MAP else (*places[: tally.next_map - 1], places[-1])
    )
    for place in finished:
        canvas.draw("WISPLAT", *place)
    if tics % 32 < 20 and 1 <= tally.next_map <= len(places):
        x, y = places[tally.next_map - 1]
        arrows = [name for name in ("WIURH0", "WIURH1") if _fits(canvas, name, x, y)]
        canvas.draw(arrows[0] if arrows else "WIURH0", x, y)


def _fits(canvas: Canvas, name: str, x: int, y: int) -> bool:
    picture = canvas.picture(name)
    left, top = x - picture.left_offset, y - picture.top_offset
    return 0 <= left < WIDTH - picture.width and 0 <= top < HEIGHT - picture.height
