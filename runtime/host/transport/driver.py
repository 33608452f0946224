"""Runs a network game in the host's loop."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..input.bindings import Shortcut
from ..play.drivers import Driver
from ..protocol import C, S, Session, Status
from ..recordings.timeline import take_snapshot
from .chat import ChatOverlay
from .lockstep import Lockstep, save_path
from .messages import LOOKAHEAD

if TYPE_CHECKING:
    from ..play.history import History
    from ..play.loop import Loop

LAN_ROUND_TRIP_SECONDS = 0.004
"""After sending a move, wait this long for its tic. On a LAN that saves a whole tic of input delay."""


class NetworkDriver(Driver[C, S]):
    """Once its player is alone, it behaves as any other driver does. `log` writes to the terminal."""

    is_shared = True

    def __init__(self, lockstep: Lockstep[C, S], log: Callable[[str], None]) -> None:
        self.lockstep = lockstep
        self._log = log
        self._tics_due: int | None = None

    def start(self, session: Session[C, S]) -> None:
        self.lockstep.begin()

    def attach(self, loop: Loop[C, S], history: History[C, S]) -> None:
        client = self.lockstep.client
        self.lockstep.on_desync = partial(self._keep_recording, history)
        loop.add(ChatOverlay(loop, client, self._log))
        welcome = f"You are {client.rules.player_name(client.player)}"
        if keys := loop.preferences.bindings.inputs[Shortcut.HELP]:
            welcome += f". {keys[0].upper()} shows the keys"
        loop.tell(welcome)

    def tics_wanted(self, due: int) -> int:
        """The clock decides how many moves are sent, but all the tics that have arrived are run."""
        self._tics_due = due
        return LOOKAHEAD if self.is_shared else due

    def commands(self, loop: Loop[C, S]) -> Sequence[C] | None:
        if not self.is_shared:
            return super().commands(loop)
        lockstep = self.lockstep
        if self._tics_due is not None:
            lockstep.send_moves(self._tics_due, loop.own_command)
            lockstep.client.poll(0 if lockstep.client.events else LAN_ROUND_TRIP_SECONDS)
            self._tics_due = None
        commands = lockstep.next_commands()
        self._show_notices(loop)
        if lockstep.is_alone:
            self._left_alone(loop)
        return commands

    def run(self, loop: Loop[C, S], commands: Sequence[C]) -> Status:
        status = super().run(loop, commands)
        if self.is_shared:
            self.lockstep.after_tic()
            self._show_notices(loop)
        return status

    def slot_path(self, session: Session[C, S], slot: int) -> Path:
        return save_path(session.game, slot) if self.is_shared else super().slot_path(session, slot)

    def save(self, loop: Loop[C, S], slot: int, description: str) -> None:
        if self.is_shared:
            self.lockstep.request_save(slot, description)
        else:
            super().save(loop, slot, description)

    def close(self) -> None:
        self.lockstep.client.close()

    def _keep_recording(self, history: History[C, S]) -> None:
        """It gets a snapshot of the present state too, in case the inputs don't explain the desync."""
        played = history.played
        played.snapshots[played.last] = take_snapshot(self.lockstep.session)
        if path := history.keep():
            command = shlex.join(["doomc", "diff", "--demo", str(path), "--against", "THEIRS.doomrec"])
            self._log(f"The games differ. Each player's recording is kept, to be compared:\n  {command}")

    def _left_alone(self, loop: Loop[C, S]) -> None:
        self.is_shared = False

    def _show_notices(self, loop: Loop[C, S]) -> None:
        while self.lockstep.notices:
            notice = self.lockstep.notices.popleft()
            loop.tell(notice)
            self._log(notice)


class UnattendedDriver(NetworkDriver[C, S]):
    """For a machine with no display. Its player stands still until the others leave, and then it quits."""

    shows_game = False

    def _left_alone(self, loop: Loop[C, S]) -> None:
        loop.quit()
