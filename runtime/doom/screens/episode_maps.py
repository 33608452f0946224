"""The pictures of the first three episodes, behind their intermissions."""

from __future__ import annotations

from ..display import Status, Tally
from ..graphics.painter import HEIGHT, WIDTH
from .canvas import Canvas

SECRET_MAP = 9
FRAMES = 3
TICS_A_FRAME = 11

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
QUICK_ANIMATION, TICS_A_QUICK_FRAME = (3, 5), 8
TOWER, FORTRESS = (128, 136), (192, 144)


def draw_episode_map(canvas: Canvas, status: Status, tally: Tally) -> None:
    canvas.draw_page(f"WIMAP{status.episode - 1}")
    _animate(canvas, status.episode, tally.tics)
    if status.episode == 2:
        _build(canvas, tally)
    if tally.is_entering:
        _mark_places(canvas, status, tally)


def _animate(canvas: Canvas, episode: int, tics: int) -> None:
    for number, place in enumerate(ANIMATIONS.get(episode, ())):
        period = TICS_A_QUICK_FRAME if (episode, number) == QUICK_ANIMATION else TICS_A_FRAME
        lead = 4 * number % period  # Vanilla starts them out of step, by chance.
        canvas.draw(f"WIA{episode - 1}{number:02}{(tics + lead) // period % FRAMES:02}", *place)


def _build(canvas: Canvas, tally: Tally) -> None:
    """The second episode's tower rises map by map; its secret fortress appears as it is entered."""
    if tally.next_map != SECRET_MAP:
        canvas.draw(f"WIA1{tally.next_map - 2:02}00", *TOWER)
        return
    if tally.is_entering:
        canvas.draw(f"WIA107{min(tally.tics_entering // TICS_A_FRAME, FRAMES - 1):02}", *FORTRESS)
    canvas.draw("WIA10400", *TOWER)


def _mark_places(canvas: Canvas, status: Status, tally: Tally) -> None:
    """WI_drawShowNextLoc."""
    places = PLACES[status.episode]
    finished = tally.next_map - 1 if status.map == SECRET_MAP else status.map
    for place in places[:finished]:
        _draw_what_fits(canvas, ["WISPLAT"], *place)
    if tally.did_secret:
        _draw_what_fits(canvas, ["WISPLAT"], *places[SECRET_MAP - 1])
    if tally.pointer_is_lit and 1 <= tally.next_map <= len(places):
        _draw_what_fits(canvas, ["WIURH0", "WIURH1"], *places[tally.next_map - 1])


def _draw_what_fits(canvas: Canvas, names: list[str], x: int, y: int) -> None:
    """WI_drawOnLnode: the first picture that is wholly on the screen. Some WADs hide marks that way."""
    for name in names:
        picture = canvas.picture(name)
        left, top = x - picture.left_offset, y - picture.top_offset
        if 0 <= left < WIDTH - picture.width and 0 <= top < HEIGHT - picture.height:
            canvas.draw(name, x, y)
            return
