"""The title loop: pages and the WADs' demos, in turn (D_DoAdvanceDemo)."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from doomc.runtime.host.play.drivers import Driver, Playback
from doomc.runtime.host.protocol import Session

from ..commands import TIC_RATE, Command, Settings
from ..files import BadFileError, Demo, Edition, GameFiles
from ..files.demos import parse_demo
from ..recordings import recording_of_demo

if TYPE_CHECKING:
    from .presentation import DoomLoop

TITLE = "TITLEPIC"
TITLE_TICS, LONG_TITLE_TICS, PAGE_TICS = 170, 11 * TIC_RATE, 200
# The BFG Edition's DOOM II has no title picture.
TITLE_PICTURES = (TITLE, "DMENUPIC", "INTERPIC")


def _sequence(files: GameFiles) -> tuple[str, ...]:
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


class TitlePage(Driver[Command, Settings]):
    """`page` is the picture's name. `behind` is a game to start under it, if the session has none yet."""

    is_played = False
    shows_game = False
    is_attract = True

    def __init__(self, files: GameFiles, step: int = 0, *, behind: Settings | None = None) -> None:
        self.page = _sequence(files)[step]
        self.has_title_music = self.page == TITLE
        self._files = files
        self._step = step
        self._behind = behind
        self._tics_left = PAGE_TICS
        if self.page == TITLE:
            self.page = next((name for name in TITLE_PICTURES if name in files.wads), TITLE)
            self._tics_left = TITLE_TICS if files.edition.episodic else LONG_TITLE_TICS

    def start(self, session: Session[Command, Settings]) -> None:
        if self._behind:
            session.start(self._behind)

    def tics_wanted(self, due: int) -> int:
        self._tics_left -= due
        return int(self._tics_left <= 0)

    def commands(self, loop: DoomLoop) -> Sequence[Command] | None:
        if self._tics_left <= 0:
            _show_next(loop, self._files, self._step)
        return None


class _TitleDemo(Playback[Command, Settings]):
    is_attract = True

    def __init__(self, files: GameFiles, name: str, step: int) -> None:
        super().__init__(recording_of_demo(_demo(files, name), files, name))
        self._files = files
        self._step = step

    def finish(self, loop: DoomLoop) -> None:
        _show_next(loop, self._files, self._step)


def _show_next(loop: DoomLoop, files: GameFiles, step: int) -> None:
    """Go on to the next page or demo that can be shown, or else back to the title."""
    for following, name in list(enumerate(_sequence(files)))[step + 1 :]:
        with contextlib.suppress(BadFileError):
            if name.startswith("DEMO"):
                return loop.drive(_TitleDemo(files, name, following))
            if name == TITLE or name in files.wads:
                return loop.drive(TitlePage(files, following))
    return loop.drive(TitlePage(files))


def _demo(files: GameFiles, name: str) -> Demo:
    """Raises `BadFileError` if a later WAD replaces its map, where its player would run into walls."""
    demo = parse_demo(files.wads.lump(name).data, name)
    level = files.map_name(max(demo.episode, 1), max(demo.map, 1))
    for wad in reversed(files.wads.wads):
        names = {lump.name for lump in wad.lumps}
        if name in names:
            break
        if level in names:
            raise BadFileError(f"{name} was not recorded on the {level} of {wad.source}")
    return demo
