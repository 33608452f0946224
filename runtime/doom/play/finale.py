"""The screens that end an episode or a part of the story."""

from __future__ import annotations

from ..display import Finale
from ..files import Edition, GameFiles
from ..painter import WIDTH
from .canvas import Canvas
from .texts import text_of

TEXT_DELAY, TICS_A_LETTER, READING_TICS = 10, 3, 250
SCROLL_STARTS, THE_END_APPEARS, THE_END_IS_SHOT, LAST_SHOT = 230, 1130, 1180, 6
LAST_PAGES = {1: "HELP2", 2: "VICTORY2", 4: "ENDPIC"}


def is_ending(files: GameFiles, finale: Finale) -> bool:
    """Whether the story is over: the game will go no further by itself."""
    return finale.stage == "cast" or (files.edition.episodic and finale.tics > _text_tics(files, finale))


def draw_finale(canvas: Canvas, files: GameFiles, finale: Finale, episode: int) -> None:
    if not is_ending(files, finale):
        canvas.tile(finale.flat)
        typed = max(finale.tics - TEXT_DELAY, 0) // TICS_A_LETTER
        canvas.text(text_of(files, finale.text)[:typed], 10, 10)
        return
    if finale.stage == "cast":
        canvas.draw_page(text_of(files, "BGCASTCALL") or "BOSSBACK")
    elif episode == 1 and files.edition is Edition.ULTIMATE:
        canvas.draw_page("CREDIT")
    elif episode in LAST_PAGES:
        canvas.draw_page(LAST_PAGES[episode])
    else:
        _scroll(canvas, finale.tics - _text_tics(files, finale))
    canvas.text_centred("Press Enter to play on", 190)


def _text_tics(files: GameFiles, finale: Finale) -> int:
    return len(text_of(files, finale.text)) * TICS_A_LETTER + READING_TICS


def _scroll(canvas: Canvas, tics: int) -> None:
    """The third episode's ending slides from one picture to another (F_BunnyScroll)."""
    moved = max(0, min((tics - SCROLL_STARTS) // 2, WIDTH))
    canvas.draw("PFUB2", moved - WIDTH, 0)
    canvas.draw("PFUB1", moved, 0)
    if tics >= THE_END_APPEARS:
        canvas.draw(f"END{max(0, min((tics - THE_END_IS_SHOT) // 5, LAST_SHOT))}", 108, 68)
