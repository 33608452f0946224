"""Talk between the players of a network game, and word of whom the game is waiting for."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from doomc.runtime.host.play.extension import Extension, Typed
from doomc.runtime.host.transport.messages import CHAT_BYTES, COLOURS
from doomc.runtime.host.transport.peer import Peer

from ..graphics.painter import HEIGHT, WIDTH
from ..input.bindings import Shortcut
from ..screens.canvas import Canvas
from ..screens.screen import MESSAGE_LINE_HEIGHT

if TYPE_CHECKING:
    from doomc.runtime.host.play.loop import Game

SHOWN_SECONDS = 8
SHOWN_CHATS = 4
_TOP = 2 * MESSAGE_LINE_HEIGHT


class Chat(Extension):
    """While a line is typed, Tab chooses who it is for. `say` is for the terminal."""

    def __init__(self, game: Game, peer: Peer, say: Callable[[str], None]) -> None:
        self._game, self._peer, self._say = game, peer, say
        self._draft = ""
        self._listener: int | None = None
        self._heard: deque[tuple[float, str]] = deque(maxlen=SHOWN_CHATS)

    def shortcut(self, shortcut: Shortcut) -> bool:
        if shortcut is not Shortcut.CHAT or not self._game.driver.is_shared:
            return False
        self.is_typing, self._draft, self._listener = True, "", None
        return True

    def typed(self, press: Typed) -> bool:
        if not self.is_typing:
            return False
        match press.key:
            case pygame.K_ESCAPE:
                self.is_typing = False
            case pygame.K_RETURN | pygame.K_KP_ENTER:
                self._send()
            case pygame.K_BACKSPACE:
                self._draft = self._draft[:-1]
            case pygame.K_TAB:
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
            self._game.audio.play("tink" if self._game.files.edition.episodic else "radio")

    def draw(self, canvas: Canvas) -> None:
        now = time.monotonic()
        texts = [text for heard_at, text in self._heard if now < heard_at + SHOWN_SECONDS]
        if self.is_typing:
            texts.append(f"To {self._audience}: {self._draft}_")
        canvas.text("\n".join(canvas.wrap("\n".join(texts), WIDTH)), 0, _TOP, MESSAGE_LINE_HEIGHT)
        late = [COLOURS[each] for each in self._peer.late if each != self._peer.player]
        if self._game.driver.is_shared and (late or self._peer.is_quiet):
            names = "the host" if self._peer.is_quiet else " and ".join(late)
            canvas.text_centred(f"Waiting for {names}", HEIGHT // 2)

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
