"""A network game in the window."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from doomc.runtime.host.play.drivers import Driver
from doomc.runtime.host.play.history import History
from doomc.runtime.host.protocol import Session, Status
from doomc.runtime.host.recordings.timeline import take_snapshot
from doomc.runtime.host.transport.lockstep import Lockstep, save_path
from doomc.runtime.host.transport.messages import COLOURS, LOOKAHEAD

from ..session import Command, Settings
from .chat import Chat

if TYPE_CHECKING:
    from .presentation import DoomLoop

NEARBY_SECONDS = 0.004
"""On a LAN a tic is back so soon after the move that completes it, which is worth waiting for."""


class Networked(Driver[Command, Settings]):
    """Once its player is alone, the game is like any other. `say` is for the terminal."""

    is_shared = True

    def __init__(self, lockstep: Lockstep, say: Callable[[str], None]) -> None:
        self.lockstep = lockstep
        self._say = say
        self._beats: int | None = None

    def start(self, session: Session[Command, Settings]) -> None:
        self.lockstep.begin()

    def attach(self, game: DoomLoop, history: History[Command, Settings]) -> None:
        """Once the game has been made with this driver."""
        self.lockstep.keep_evidence = partial(self._keep_recording, history)
        game.add(Chat(game, self.lockstep.peer, self._say))
        game.tell(f"You are {COLOURS[self.lockstep.peer.player]}. F1 shows the keys")

    def tics_wanted(self, due: int) -> int:
        self._beats = due
        return LOOKAHEAD if self.is_shared else due

    def commands(self, game: DoomLoop) -> Sequence[Command] | None:
        if not self.is_shared:
            return super().commands(game)
        lockstep = self.lockstep
        if self._beats is not None:
            lockstep.offer(self._beats, game.own_command)
            lockstep.peer.poll(0 if lockstep.peer.events else NEARBY_SECONDS)
            self._beats = None
        commands = lockstep.next_commands()
        self._pass_on_news(game)
        if lockstep.is_alone:
            self._left_alone(game)
        return commands

    def run(self, game: DoomLoop, commands: Sequence[Command]) -> Status:
        status = super().run(game, commands)
        if self.is_shared:
            self.lockstep.after_tic(commands)
            self._pass_on_news(game)
        return status

    def slot_path(self, session: Session[Command, Settings], slot: int) -> Path:
        return (
            save_path(self.lockstep.session.game, slot)
            if self.is_shared
            else super().slot_path(session, slot)
        )

    def save(self, game: DoomLoop, slot: int, description: str) -> None:
        if self.is_shared:
            self.lockstep.request_save(slot, description)
        else:
            super().save(game, slot, description)

    def close(self) -> None:
        self.lockstep.peer.close()

    def _keep_recording(self, history: History[Command, Settings]) -> None:
        """With the state as it is now, in case no recorded input accounts for the difference."""
        session, played = self.lockstep.session, history.played
        played.snapshots[played.last] = take_snapshot(session)
        if path := history.keep():
            command = shlex.join(["doomc", "diff", "--demo", str(path), "--against", "THEIRS.doomrec"])
            self._say(f"The games differ. Each player's recording is kept, to be compared:\n  {command}")

    def _left_alone(self, game: DoomLoop) -> None:
        self.is_shared = False

    def _pass_on_news(self, game: DoomLoop) -> None:
        while self.lockstep.news:
            news = self.lockstep.news.popleft()
            game.tell(news)
            self._say(news)


class Unattended(Networked):
    """With no display, the player stands still for as long as the others play, and no frame is drawn."""

    shows_game = False

    def _left_alone(self, game: DoomLoop) -> None:
        game.quit()
