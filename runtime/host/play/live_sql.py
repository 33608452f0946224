"""What the console may do to a running game: read it, queue edits, and hold its clock."""

from __future__ import annotations

import queue
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from doomc.codegen.frontend.python.program.layout import table_name
from doomc.runtime.console.console import Command
from doomc.runtime.console.errors import ConsoleError
from doomc.runtime.console.statements import Statement
from doomc.runtime.doom.sql_console import QUEUED, WAITS_FOR_TIC, GameConsole
from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.firebird.database import Sample

if TYPE_CHECKING:
    from .loop import Game

POLL_SECONDS = 0.05
_ALLOWED_VERBS = ("SELECT", "WITH", "UPDATE", "INSERT", "DELETE", "MERGE", "EXECUTE")
_ATTEMPTS = 5  # A query that draws a frame may clash with the window's, over the lines that are seen.
_READ_ONLY_TRANSACTION = 335544361
_PROPER_WAYS = (
    "A running game takes only what it can record: updates of mobjs, players, sectors and lines; "
    "spawn, damage and teleport; and cheats. `step` runs a tic."
)


class LiveConsole(GameConsole):
    """Runs on its own thread. It touches the game only through `serve`, which the game's thread calls."""

    greeting = "This is an SQL console on the running game. Try SELECT * FROM players; or help."

    def __init__(self, game: Game, database: Database, *, chatty: bool) -> None:
        super().__init__(database, sys.stdout, chatty=chatty)
        self._game = game
        self._errands: queue.SimpleQueue[tuple[Callable[[], bool], threading.Event]] = queue.SimpleQueue()
        program = game.session.engine.program
        self._ledger = table_name(program.tables["SightLedger"])
        names = (*program.module("names.mt").NAMES, *program.module("names.st").NAMES)
        self.values = (*names, *filter(None, program.module("views").WEAPON_NAMES))

    def own_commands(self) -> dict[str, Command]:
        usual = super().own_commands()
        del usual["begin"]
        return {
            "pause": Command(self._pause, "", "stop the clock"),
            "step": Command(self._step, "[N]", "run one tic, or N, and stop"),
            "resume": Command(self._resume, "", "let the game run"),
            **usual,
            "quit": usual["quit"]._replace(summary="end the game"),
        }

    def serve(self) -> None:
        """Between tics: try each errand once. One that is not done yet waits for the next time."""
        for _ in range(self._errands.qsize()):
            errand, done = self._errands.get()
            if done.is_set() or errand():
                done.set()
            else:
                self._errands.put((errand, done))

    def execute(self, statement: Statement) -> None:
        words = statement.words
        if words == ["COMMIT"]:
            return
        if (words and words[0] not in _ALLOWED_VERBS) or "AUTONOMOUS" in words:
            raise ConsoleError(f"that can't be done during play. {_PROPER_WAYS}")
        for _ in range(_ATTEMPTS):
            try:
                sample = self._attempt(statement)
                break
            except DatabaseError as error:
                if not error.is_conflict:
                    raise
        else:
            raise ConsoleError(f"undone, as it writes to the game's own tables. {_PROPER_WAYS}")
        is_waiting = QUEUED in self.written and not self._see_applied()
        self.show(statement, sample, WAITS_FOR_TIC if is_waiting else "")

    def explain(self, error: DatabaseError, statement: Statement) -> ConsoleError:
        if _READ_ONLY_TRANSACTION not in error.gds_codes:
            return super().explain(error, statement)
        if self._game.driver.is_shared:
            return ConsoleError("a network game can't be changed: it would put the players out of step")
        return ConsoleError("a demo can't be changed: start a game, or take this one over")

    def _attempt(self, statement: Statement) -> Sample:
        """Only edits are committed, so a write to the game's own tables at worst delays a tic."""
        driver = self._game.driver
        self.database.begin(read_only=driver.is_shared or not driver.is_played, wait=False)
        try:
            sample = self.sample(statement)
            tables = {table for _, table in self.written - {QUEUED}}
            if self.written == {QUEUED}:
                self.database.commit()
            elif QUEUED in self.written or tables - {self._ledger}:
                raise ConsoleError(f"undone, as it writes to {', '.join(sorted(tables))}. {_PROPER_WAYS}")
            return sample
        finally:
            self.database.rollback()

    def _see_applied(self) -> bool:
        """Wait for the next tic, if one is coming, so that the next statement sees what it did."""
        game = self._game
        # The game's transaction may have begun before the edit was committed.
        self._order(game.session.engine.commit)
        if not self._await(lambda: True):
            return False
        before = game.tics
        self._await(lambda: game.tics > before or game.is_held or game.menu.is_open)
        return game.tics > before

    def _await(self, errand: Callable[[], bool]) -> bool:
        """Have the game's thread try this until it is true. False if the user cancels."""
        done = threading.Event()
        self._errands.put((errand, done))
        while not done.wait(POLL_SECONDS):
            if self.cancelled.is_set():
                done.set()
                return False
        return True

    def _order(self, action: Callable[[], None]) -> None:
        """Have the game's thread do this, before any later errand."""

        def errand() -> bool:
            action()
            return True

        self._errands.put((errand, threading.Event()))

    def _hold(self, steps: int) -> None:
        game = self._game
        if game.driver.is_shared:
            raise ConsoleError("a network game can't be stopped from the console")
        if steps and game.driver.is_attract:  # The title's pages run no tics, so it would wait for ever.
            raise ConsoleError("there is no game to step through: start one first")
        self._order(lambda: game.hold(steps))
        if not self._await(lambda: not game.steps_left):
            self._order(game.hold)
            raise ConsoleError("cancelled; the game is paused")
        if self.chatty:
            self.say(f"Paused after tic {game.status.tic}.")

    def _pause(self, _: str) -> None:
        self._hold(0)

    def _step(self, count: str) -> None:
        self._hold(self.steps_asked(count))

    def _resume(self, _: str) -> None:
        self._order(self._game.release)
