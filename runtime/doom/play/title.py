"""The title loop: pages and the WADs' demos, in turn (D_DoAdvanceDemo)."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from doomc.runtime.host.play.driver import Driver, Playback
from doomc.runtime.host.play.pacing import TICRATE

from ..files import BadFileError, Demo, Edition, GameFiles
from ..files.demos import parse_demo
from ..session import Command, DoomSession, Settings

if TYPE_CHECKING:
    from doomc.runtime.host.play.loop import Game

TITLE = "TITLEPIC"
TITLE_TICS, LONG_TITLE_TICS, PAGE_TICS = 170, 11 * TICRATE, 200
# The BFG Edition's DOOM II has no title picture.
TITLE_PICTURES = (TITLE, "DMENUPIC", "INTERPIC")


def _programme(files: GameFiles) -> tuple[str, ...]:
    third_page = "CREDIT" if files.edition is Edition.ULTIMATE else "HELP2"
    return (
        TITLE,
        "DEMO1",
        "CREDIT",
        "DEMO2",
        third_page if files.edition.episodic else TITLE,
        "DEMO3",
        "DEMO4",
    )


class TitlePage(Driver):
    """`behind` is a game to start under the page, if the session has none yet."""

    is_played = False
    is_attract = True

    def __init__(self, files: GameFiles, step: int = 0, *, behind: Settings | None = None) -> None:
        self.page = _programme(files)[step]
        self.has_title_music = self.page == TITLE
        self._step = step
        self._behind = behind
        self._tics_left = PAGE_TICS
        if self.page == TITLE:
            self.page = next((name for name in TITLE_PICTURES if name in files.wads), TITLE)
            self._tics_left = TITLE_TICS if files.edition.episodic else LONG_TITLE_TICS

    def start(self, session: DoomSession) -> None:
        if self._behind:
            session.start(self._behind)

    def tics_wanted(self, due: int) -> int:
        self._tics_left -= due
        return int(self._tics_left <= 0)

    def commands(self, game: Game) -> Sequence[Command] | None:
        if self._tics_left <= 0:
            _go_on(game, self._step)
        return None


class _TitleDemo(Playback):
    is_attract = True

    def __init__(self, demo: Demo, step: int) -> None:
        super().__init__(demo)
        self._step = step

    def finish(self, game: Game) -> None:
        _go_on(game, self._step)


def _go_on(game: Game, step: int) -> None:
    """To the next page or demo that can be shown, and at the latest to the title."""
    files = game.files
    for following, name in list(enumerate(_programme(files)))[step + 1 :]:
        with contextlib.suppress(BadFileError):
            if name.startswith("DEMO"):
                return game.drive(_TitleDemo(_demo(files, name), following))
            if name == TITLE or name in files.wads:
                return game.drive(TitlePage(files, following))
    return game.drive(TitlePage(files))


def _demo(files: GameFiles, name: str) -> Demo:
    """Not one whose map a later WAD replaces: its player would only run into walls."""
    demo = parse_demo(files.wads.lump(name).data, name)
    level = files.map_name(max(demo.episode, 1), max(demo.map, 1))
    for wad in reversed(files.wads.wads):
        names = {lump.name for lump in wad.lumps}
        if name in names:
            break
        if level in names:
            raise BadFileError(f"{name} was not recorded on the {level} of {wad.source}")
    return demo
