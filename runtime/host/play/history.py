"""Records every game that is played, and knows which tic of which recording the window shows."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple

from ..protocol import C, S
from ..recordings import library
from ..recordings.log import SUFFIX, LogWriter, origin_of
from ..recordings.recording import Beginning, Extras, Recording, Snapshot
from ..recordings.timeline import take_snapshot
from .drivers import EditedGame, Playback
from .extension import Extension
from .replay import Replay, TakeOver
from .snapshots import Snapshotter

if TYPE_CHECKING:
    from .loop import Loop

SNAPSHOT_SECONDS = 3
WRITE_SECONDS = 1


class Moment(NamedTuple, Generic[C, S]):
    recording: Recording[C, S]
    tic: int


class History(Extension[C], Generic[C, S]):
    """`played` is the recording of this window's game. Taking over from a past tic branches it there.

    `notes` are for the player to read when the window has closed.
    """

    def __init__(self, loop: Loop[C, S]) -> None:
        self.played = Recording("this game", loop.session.game.inputs)
        self.has_branched = False  # Whether the present driver began with a branch.
        self.notes: list[str] = []
        self._loop = loop
        self._origin = origin_of(loop.session.game)
        self._log: LogWriter[C, S] | None = None
        self._can_write = True
        self._is_to_be_kept = False
        self._game_tic = 0
        self._players: tuple[int, ...] = ()
        self._snapshotter = Snapshotter(loop.session)
        self._snapshot_under_way: tuple[Moment[C, S], Future[Snapshot]] | None = None

    @property
    def now(self) -> Moment[C, S] | None:
        driver = self._loop.driver
        if isinstance(driver, Replay):
            return Moment(driver.recording, driver.position)
        if isinstance(driver, Playback) and driver.is_paced and not driver.is_attract:
            return Moment(driver.demo, driver.position)
        return Moment(self.played, self.played.last) if self._is_recording else None

    def keep(self) -> Path | None:
        """Copy the recording so far to where it is never pruned. None if it can't be written."""
        self._write()
        with self._writing():
            return library.keep(self._log.path) if self._log else None
        return None

    def keep_when_done(self) -> None:
        self._is_to_be_kept = True

    def began(self) -> None:
        driver = self._loop.driver
        self.has_branched = False
        if isinstance(driver, TakeOver):
            self.has_branched = driver.recording is not self.played or driver.tic < self.played.last
            if self.has_branched:
                self._close_log()
                self.played = driver.recording.up_to(driver.tic)
            self._game_tic, self._players = self._loop.status.tic, self._loop.session.settings.players
        elif self._is_recording:
            self._begin(is_edited=isinstance(driver, EditedGame))

    def after_tic(self, commands: Sequence[C]) -> None:
        if not self._is_recording:
            return
        session, status = self._loop.session, self._loop.status
        if status.tic != self._game_tic + 1:  # Something has replaced the game, and no driver has said so.
            # With no queue of edits, it was the game's own tic, so `start` would not lead to this state.
            self._begin(is_edited=session.edits is None)
            self._write()
            return
        leavers = [player for player in self._players if player not in session.settings.players]
        edits = session.edits.applied() if session.edits and status.edited else ()
        self.played.add(commands, Extras(edits, leavers))
        self._game_tic, self._players = status.tic, session.settings.players
        if self._log is None or self.played.last % (WRITE_SECONDS * self._loop.tic_rate) == 0:
            self._write()

    def between_tics(self) -> None:
        if self._snapshot_under_way and self._snapshot_under_way[1].done():
            self._collect_snapshot()
        now = self.now
        if now is None or self._snapshot_under_way:
            return
        interval = SNAPSHOT_SECONDS * self._loop.tic_rate
        recent = range(now.tic, max(now.tic - interval, -1), -1)
        if now.tic >= interval and now.recording.snapshots.keys().isdisjoint(recent):
            taking = self._snapshotter.take(self._loop.status.tic)
            self._snapshot_under_way = (now, taking) if taking else None

    def close(self) -> None:
        try:
            self._close_log()
        finally:
            self._snapshotter.close()

    @property
    def _is_recording(self) -> bool:
        return self._loop.driver.is_played or self._loop.driver.is_shared

    def _begin(self, *, is_edited: bool = False) -> None:
        session, status = self._loop.session, self._loop.status
        beginning = Beginning(session.settings, is_load=is_edited or status.tic != 0)
        self.played.begin(beginning, take_snapshot(session))
        self._game_tic, self._players = status.tic, session.settings.players

    def _collect_snapshot(self) -> None:
        if self._snapshot_under_way:
            (recording, tic), taking = self._snapshot_under_way
            self._snapshot_under_way = None
            # If it failed, that part of the recording only takes longer to reach.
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
        self._collect_snapshot()
        if self._log:
            with self._writing():
                self._log.close()
                name = self._log.path.stem
                kept = (
                    f"Kept the recording as {library.keep(self._log.path)}" if self._is_to_be_kept else None
                )
                self.notes.append(kept or f"Recorded as {name}; `doomc recordings keep {name}` keeps it")
                library.prune()
        self._log, self._is_to_be_kept = None, False

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        """A full disk ends the recording, not the game."""
        try:
            yield
        except OSError as error:
            log, self._log, self._can_write = self._log, None, False
            self._loop.tell("The game can't be recorded")
            self.notes.append(f"The game could not be recorded: {error}")
            if log:
                with contextlib.suppress(OSError):
                    log.close()
