"""The menus. The game stands still under them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from ..files import Edition, GameFiles
from .canvas import Canvas

LINE_HEIGHT = 16
EPISODES = {Edition.SHAREWARE: 1, Edition.REGISTERED: 3, Edition.ULTIMATE: 4}
SKILLS = {"M_JKILL": "i", "M_ROUGH": "h", "M_HURT": "h", "M_ULTRA": "u", "M_NMARE": "n"}
KEYS = (
    ("WASD, arrows, mouse", "move and turn"),
    ("Ctrl, click", "fire"),
    ("Space, E", "open, press"),
    ("Shift", "run"),
    ("Caps Lock", "always run"),
    ("1 to 7", "weapons"),
    ("Tab", "map"),
    ("Pause, P", "pause"),
    ("- and =", "size of the view"),
    ("F5", "detail"),
    ("F8", "messages"),
    ("F11", "brightness"),
    ("F12", "every pixel from SQL"),
    ("Alt Enter", "full screen"),
    ("Esc", "menu"),
)


class Item(NamedTuple):
    picture: str
    hotkey: str
    choose: Callable[[], None]


class Page(NamedTuple):
    """`decorate` draws all but the items. On a page with none, Y or Enter does `confirm`."""

    decorate: Callable[[Canvas], None]
    items: Sequence[Item] = ()
    corner: tuple[int, int] = (48, 63)
    first: int = 0
    confirm: Callable[[], None] | None = None


class Menu:
    """`start` takes an episode and a skill."""

    def __init__(
        self, files: GameFiles, start: Callable[[int, int], None], leave: Callable[[], None]
    ) -> None:
        self._open: list[Page] = []
        self._current = 0
        self._files = files
        self._start = start
        self._leave = leave

    @property
    def is_open(self) -> bool:
        return bool(self._open)

    def show_main(self) -> None:
        items = [
            Item("M_NGAME", "n", self._show_episodes),
            Item("M_RDTHIS", "r", self.show_keys),
            Item("M_QUITG", "q", self.ask_to_quit),
        ]
        self._show(Page(lambda canvas: canvas.draw("M_DOOM", 94, 2), items, (97, 72)))

    def show_keys(self) -> None:
        self._show(Page(_draw_keys))

    def ask_to_quit(self) -> None:
        self._show(Page(lambda canvas: canvas.text_centred("Quit? Press Y or N.", 90), confirm=self._leave))

    def press(self, key: int) -> None:
        page = self._open[-1]
        entered = key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if key == pygame.K_ESCAPE:
            self._open.clear()
        elif page.confirm and (entered or key == pygame.K_y):
            page.confirm()
        elif key == pygame.K_BACKSPACE or not page.items:
            self._open.pop()
            self._current = self._open[-1].first if self._open else 0
        elif entered:
            page.items[self._current].choose()
        else:
            self._move(page.items, key)

    def draw(self, canvas: Canvas) -> None:
        page = self._open[-1]
        left, top = page.corner
        canvas.dim()
        page.decorate(canvas)
        for row, item in enumerate(page.items):
            canvas.draw(item.picture, left, top + row * LINE_HEIGHT)
        if page.items:
            canvas.draw("M_SKULL1", left - 32, top - 5 + self._current * LINE_HEIGHT)

    def _move(self, items: Sequence[Item], key: int) -> None:
        onward = [(self._current + step) % len(items) for step in range(1, len(items) + 1)]
        if key == pygame.K_DOWN:
            self._current = onward[0]
        elif key == pygame.K_UP:
            self._current = (self._current - 1) % len(items)
        else:
            self._current = next((row for row in onward if ord(items[row].hotkey) == key), self._current)

    def _show(self, page: Page) -> None:
        self._open.append(page)
        self._current = page.first

    def _show_episodes(self) -> None:
        numbers = range(1, EPISODES.get(self._files.edition, 1) + 1)
        items = [
            Item(f"M_EPI{number}", str(number), partial(self._show_skills, number)) for number in numbers
        ]
        if len(items) == 1:
            items[0].choose()
        else:
            self._show(Page(lambda canvas: canvas.draw("M_EPISOD", 54, 38), items))

    def _show_skills(self, episode: int) -> None:
        def decorate(canvas: Canvas) -> None:
            canvas.draw("M_NEWG", 96, 14)
            canvas.draw("M_SKILL", 54, 38)

        def begin(skill: int) -> None:
            self._open.clear()
            self._start(episode, skill)

        items = [Item(*named, partial(begin, skill)) for skill, named in enumerate(SKILLS.items(), 1)]
        self._show(Page(decorate, items, first=2))


def _draw_keys(canvas: Canvas) -> None:
    for row, (keys, meaning) in enumerate(KEYS):
        canvas.text(keys, 12, 18 + row * 11)
        canvas.text(meaning, 168, 18 + row * 11)
