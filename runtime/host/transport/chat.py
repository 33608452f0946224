"""Chat between the players of a network game, and the notice of whom the game is waiting for."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic

from doomc.runtime.platform.events import Press

from ..input.bindings import Hotkey, Shortcut
from ..play.extension import Extension, Overlay
from ..protocol import C, S
from .client import Client
from .messages import CHAT_BYTES

if TYPE_CHECKING:
    from ..play.loop import Loop

SHOWN_SECONDS = 8
SHOWN_LINES = 4
_FIRST_ROW = 2  # The rows above are for the game's own messages.


class ChatOverlay(Extension[C], Generic[C, S]):
    """While a line is being typed, Tab chooses who it is for. Every line also goes to `log`."""

    def __init__(self, loop: Loop[C, S], client: Client, log: Callable[[str], None]) -> None:
        self._loop, self._client, self._log = loop, client, log
        self._name_of = client.rules.player_name
        self._draft = ""
        self._recipient: int | None = None
        self._lines: deque[tuple[float, str]] = deque(maxlen=SHOWN_LINES)

    def shortcut(self, hotkey: Hotkey) -> bool:
        if hotkey is not Shortcut.CHAT or not self._loop.driver.is_shared:
            return False
        self.is_typing, self._draft, self._recipient = True, "", None
        return True

    def typed(self, press: Press) -> bool:
        if not self.is_typing:
            return False
        match press.input:
            case "escape":
                self.is_typing = False
            case "enter" | "keypad-enter":
                self._send()
            case "backspace":
                self._draft = self._draft[:-1]
            case "tab":
                last = -1 if self._recipient is None else self._recipient
                self._recipient = next((each for each in self._others if each > last), None)
            case _ if press.text.isprintable() and len((self._draft + press.text).encode()) <= CHAT_BYTES:
                self._draft += press.text
        return True

    def between_tics(self) -> None:
        if not self._loop.driver.is_shared:
            self.is_typing = False
        while self._client.chats:
            sender, text = self._client.chats.popleft()
            self._show(f"{self._name_of(sender)}: {text}")
            self._loop.ui.chime()

    def draw(self, overlay: Overlay) -> None:
        now = time.monotonic()
        lines = [line for added_at, line in self._lines if now < added_at + SHOWN_SECONDS]
        if self.is_typing:
            lines.append(f"To {self._audience}: {self._draft}_")
        wrapped = overlay.wrap("\n".join(lines), overlay.width)
        overlay.text("\n".join(wrapped), 0, _FIRST_ROW * overlay.line_height)
        if self._loop.driver.is_shared and (awaited := self._awaited):
            overlay.text_centred(f"Waiting for {awaited}", overlay.height // 2)

    @property
    def _awaited(self) -> str:
        if self._client.is_host_silent:
            return "the host"
        return " and ".join(self._name_of(each) for each in self._client.late if each != self._client.player)

    @property
    def _others(self) -> list[int]:
        return [each for each in self._loop.session.settings.players if each != self._client.player]

    @property
    def _audience(self) -> str:
        return "all" if self._recipient is None else self._name_of(self._recipient)

    def _send(self) -> None:
        if text := self._draft.strip():
            to = self._others if self._recipient is None else [self._recipient]
            if not self._client.send_chat(to, text):
                self._loop.tell("Wait a moment before you say more")
                return
            self._show(f"To {self._audience}: {text}")
        self.is_typing = False

    def _show(self, line: str) -> None:
        self._lines.append((time.monotonic(), line))
        self._log(line)
