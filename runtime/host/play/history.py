"""Records every game that is played, and knows which tic of which recording the window shows."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from doomc.runtime.doom.display import Status
from doomc.runtime.doom.files import Demo
from doomc.runtime.doom.recordings import DoomRecording, recording_of_demo
from doomc.runtime.doom.session import Command, Settings

from ..recordings import library
from ..recordings.log import SUFFIX, LogWriter, Origin
from ..recordings.recording import Beginning, Extras, Recording, Snapshot
from ..recordings.timeline import take_snapshot
from .driver import Playback
from .extension import Extension
from .replay import Replay, TakeOver
from .snapshots import Snapshotter

if TYPE_CHECKING:
    from .loop import Game

SNAPSHOT_TICS = 3 * 35
WRITE_TICS = 35


class Moment(NamedTuple):
    recording: DoomRecording
    tic: int


class History(Extension):
    """`played` is what has been played in this window, as far back as the last branch has it.

    `notes` are for the player to read afterwards.
    """

    def __init__(self, game: Game, origin: Origin) -> None:
        self.played = Recording("this game", game.session.game.inputs)
        self.has_branched = False  # Whether the present driver began by leaving a recording's course.
        self.notes: list[str] = []
        self._game, self._origin = game, origin
        self._watched: tuple[Demo, DoomRecording] | None = None
        self._log: LogWriter[Command, Settings] | None = None
        self._can_write = True
        self._is_wanted = False
        self._game_tic = 0
        self._players: tuple[int, ...] = ()
        self._snapshotter = Snapshotter(game.session)
        self._pending: tuple[Moment, Future[Snapshot]] | None = None

    @property
    def now(self) -> Moment | None:
        driver = self._game.driver
        if isinstance(driver, Replay):
            return Moment(driver.recording, driver.position)
        if isinstance(driver, Playback) and driver.is_paced and not driver.is_attract:
            if self._watched is None or self._watched[0] is not driver.demo:
                self._watched = driver.demo, recording_of_demo(driver.demo, self._game.files, "the demo")
            return Moment(self._watched[1], driver.position)
        return Moment(self.played, self.played.last) if self._is_recording else None

    def keep(self) -> Path | None:
        """Put a copy of the recording so far beyond pruning's reach. None if it can't be written."""
        self._write()
        with self._writing():
            return library.keep(self._log.path) if self._log else None
        return None

    def keep_when_done(self) -> None:
        self._is_wanted = True

    def began(self) -> None:
        driver = self._game.driver
        self.has_branched = False
        if isinstance(driver, TakeOver):
            self.has_branched = driver.recording is not self.played or driver.tic < self.played.last
            if self.has_branched:
                self._close_log()
                self.played = driver.recording.up_to(driver.tic)
            self._game_tic, self._players = self._game.status.tic, self._game.session.settings.players
        elif self._is_recording:
            self._begin(self._game.status)

    def after_tic(self, commands: Sequence[Command], status: Status) -> None:
        if not self._is_recording:
            return
        session = self._game.session
        if status.tic != self._game_tic + 1:  # Something has replaced the game, and no driver has said so.
            self._begin(status)
            return
        leavers = [player for player in self._players if player not in session.settings.players]
        self.played.add(commands, Extras(session.edits.applied() if status.edited else (), leavers))
        self._game_tic, self._players = status.tic, session.settings.players
        if self._log is None or self.played.last % WRITE_TICS == 0:
            self._write()

    def between_tics(self) -> None:
        if self._pending and self._pending[1].done():
            self._collect()
        now = self.now
        if now is None or self._pending:
            return
        recent = range(now.tic, max(now.tic - SNAPSHOT_TICS, -1), -1)
        if now.tic >= SNAPSHOT_TICS and now.recording.snapshots.keys().isdisjoint(recent):
            taking = self._snapshotter.take(self._game.status.tic)
            self._pending = (now, taking) if taking else None

    def close(self) -> None:
        try:
            self._close_log()
        finally:
            self._snapshotter.close()

    @property
    def _is_recording(self) -> bool:
        return self._game.driver.is_played or self._game.driver.is_shared

    def _begin(self, status: Status) -> None:
        session = self._game.session
        beginning = Beginning(session.settings, is_load=status.tic != 0)
        self.played.begin(beginning, take_snapshot(session))
        self._game_tic, self._players = status.tic, session.settings.players

    def _collect(self) -> None:
        if self._pending:
            (recording, tic), taking = self._pending
            self._pending = None
            # Without it, that part of the recording only takes longer to reach.
            if taking.exception() is None:
                recording.snapshots.setdefault(tic, taking.result())

    def _write(self) -> None:
        with self._writing():
            if self._log is None and self._can_write:
                wanted = library.automatic_folder() / (library.name_for_now() + SUFFIX)
                self._log = library.create_numbered(
                    wanted, lambda path: LogWriter(path, self._origin, self.played)
                )
                library.prune()
            if self._log:
                self._log.catch_up()

    def _close_log(self) -> None:
        self._collect()
        if self._log:
            with self._writing():
                self._log.close()
                name = self._log.path.stem
                kept = f"Kept the recording as {library.keep(self._log.path)}" if self._is_wanted else None
                self.notes.append(kept or f"Recorded as {name}; `doomc recordings keep {name}` keeps it")
                library.prune()
        self._log, self._is_wanted = None, False

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        """A full disk ends the recording, not the game."""
        try:
            yield
        except OSError as error:
            log, self._log, self._can_write = self._log, None, False
            self._game.tell("The game can't be recorded")
            self.notes.append(f"The game could not be recorded: {error}")
            if log:
                with contextlib.suppress(OSError):
                    log.close()
