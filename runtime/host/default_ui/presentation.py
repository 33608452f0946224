"""The game's frame, with a line for messages and a page of help."""

from __future__ import annotations

from doomc.dsl.games import GameInterface
from doomc.runtime.platform.picture import Picture

from ..declared import Command, Players
from ..input.bindings import Hotkey, Shortcut
from ..play.loop import Loop
from ..play.presentation import Presentation
from ..play.view import View
from .canvas import Canvas
from .controls import FieldControls
from .notice import Notice, help_text

MESSAGE_SECONDS = 4
MARGIN = 4


class DefaultPresentation(Presentation[Command, Players]):
    menu: Notice

    def __init__(self, loop: Loop[Command, Players], declaration: GameInterface) -> None:
        super().__init__(loop)
        self.controls = FieldControls(declaration, loop.preferences.bindings)
        self.menu = Notice()
        self.view = View(loop.session.frames, options=lambda: None)
        self.message = ""
        self._message_tics = 0
        self._name = declaration.name
        self._canvas = Canvas(declaration.screen)

    @property
    def title(self) -> str:
        parts = ["doomc", self._name]
        if not self.loop.driver.is_played:
            parts.append("replay")
        if self.loop.is_stopped:
            parts.append("paused")
        return " - ".join(parts)

    @property
    def picture(self) -> Picture:
        return self._canvas.picture

    def draw(self) -> None:
        canvas = self._canvas
        canvas.paste(self.view.take().picture if self.shows_view else Canvas(self.picture.size).picture)
        self.loop.draw_extensions(canvas)
        lines = canvas.wrap(self.message, canvas.width - 2 * MARGIN) if self.message else []
        if self.loop.preferences.timing:
            lines.append(self.loop.timing)
        canvas.text("\n".join(lines), MARGIN, canvas.height - MARGIN - len(lines) * canvas.line_height)
        if self.menu.is_open:
            self.menu.draw(canvas)

    def tell(self, message: str) -> None:
        self.message, self._message_tics = message, MESSAGE_SECONDS * self.loop.tic_rate

    def report(self, problem: str) -> None:
        self.menu.text = problem

    def open_menu(self) -> None:
        self.menu.text = help_text(self.loop.preferences.bindings)

    def shortcut(self, hotkey: Hotkey) -> bool:
        if hotkey is Shortcut.HELP:
            self.open_menu()
            return True
        return super().shortcut(hotkey)

    def advance(self, tics: int) -> None:
        self._message_tics -= tics
        if self._message_tics <= 0:
            self.message = ""
