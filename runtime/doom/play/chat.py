"""Talk between the players of a network game, and word of whom the game is waiting for."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from doomc.runtime.host.input.bindings import Hotkey, Shortcut
from doomc.runtime.host.play.extension import Extension, Overlay
from doomc.runtime.host.transport.messages import CHAT_BYTES, COLOURS
from doomc.runtime.host.transport.peer import Peer
from doomc.runtime.platform.events import Press

from ..session import Command

if TYPE_CHECKING:
    from .presentation import DoomLoop

SHOWN_SECONDS = 8
SHOWN_CHATS = 4


class Chat(Extension[Command]):
    """While a line is typed, Tab chooses who it is for. `say` is for the terminal."""

    def __init__(self, game: DoomLoop, peer: Peer, say: Callable[[str], None]) -> None:
        self._game, self._peer, self._say = game, peer, say
        self._draft = ""
        self._listener: int | None = None
        self._heard: deque[tuple[float, str]] = deque(maxlen=SHOWN_CHATS)

    def shortcut(self, hotkey: Hotkey) -> bool:
        if hotkey is not Shortcut.CHAT or not self._game.driver.is_shared:
            return False
        self.is_typing, self._draft, self._listener = True, "", None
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
                passed = -1 if self._listener is None else self._listener
                self._listener = next((each for each in self._others if each > passed), None)
            case _ if press.text.isprintable() and len((self._draft + press.text).encode()) <= CHAT_BYTES:
                self._draft += press.text
        return True

    def between_tics(self) -> None:
        self.is_typing &= self._game.driver.is_shared
        while self._peer.chats:
            sender, text = self._peer.chats.popleft()
            self._show(f"{COLOURS[sender]}: {text}")
            self._game.ui.chime()

    def draw(self, overlay: Overlay) -> None:
        now = time.monotonic()
        texts = [text for heard_at, text in self._heard if now < heard_at + SHOWN_SECONDS]
        if self.is_typing:
            texts.append(f"To {self._audience}: {self._draft}_")
        overlay.text("\n".join(overlay.wrap("\n".join(texts), overlay.width)), 0, 2 * overlay.line_height)
        late = [COLOURS[each] for each in self._peer.late if each != self._peer.player]
        if self._game.driver.is_shared and (late or self._peer.is_quiet):
            names = "the host" if self._peer.is_quiet else " and ".join(late)
            overlay.text_centred(f"Waiting for {names}", overlay.height // 2)

    @property
    def _others(self) -> list[int]:
        return [each for each in self._game.session.settings.players if each != self._peer.player]

    @property
    def _audience(self) -> str:
        return "all" if self._listener is None else COLOURS[self._listener]

    def _send(self) -> None:
        if text := self._draft.strip():
            if not self._peer.say(self._others if self._listener is None else [self._listener], text):
                self._game.tell("Wait a moment before you say more")
                return
            self._show(f"To {self._audience}: {text}")
        self.is_typing = False

    def _show(self, text: str) -> None:
        self._heard.append((time.monotonic(), text))
        self._say(text)
