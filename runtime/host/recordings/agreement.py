"""Finds how far a game replays a recording that another build of it made."""

from __future__ import annotations

import contextlib
import hashlib
import json
from collections.abc import Callable
from typing import Generic, NamedTuple

import attrs

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.storage import cache

from ..errors import BadFileError
from ..protocol import C, Game, S
from ..saves.packing import pack, unpack
from .checking import SnapshotChecker
from .recording import Recording, Snapshot
from .sources import GameSource
from .timeline import Timeline

KEPT_RESULTS = 200

Progress = Callable[[str, int], contextlib.AbstractContextManager[Callable[[], None]]]
"""Given a label and a number of steps, shows progress. What it gives is called after each step."""


class Agreement(NamedTuple, Generic[C, S]):
    recording: Recording[C, S]
    """The inputs, as far as the checksums agree, and in a form that this game can replay."""
    differs_at: int | None
    """The first tic that was checked and found to differ. None if all agree."""


def agreeing_part(
    game: Game[C, S], recording: Recording[C, S], digest: str, progress: Progress
) -> Agreement[C, S]:
    """Replays the recording in CPython, unless the result is cached. `digest` identifies its contents."""
    inputs = _inputs_for(game, recording)

    def checked() -> bytes:
        with progress("Checking the recording", inputs.last + 1) as advance:
            return json.dumps(_check(game, inputs, recording, advance)).encode()

    key = hashlib.sha256(f"{digest} {GameSource.of(game.program).digest}".encode()).hexdigest()[:32]
    folder = cache.cache_folder() / "agreements"
    last_equal, differs_at = json.loads(cache.cached(folder / key, checked))
    cache.prune(folder, most_entries=KEPT_RESULTS)
    return Agreement(inputs.up_to(last_equal), differs_at)


def _inputs_for(game: Game[C, S], recording: Recording[C, S]) -> Recording[C, S]:
    """The recording with only the snapshots that its games begin from. It ends before one that won't load."""
    inputs = attrs.evolve(recording, snapshots={})
    for tic, beginning in sorted(recording.beginnings.items()):
        if snapshot := recording.snapshots.get(tic):
            try:
                state = unpack(game, snapshot.packed, f"{recording.name}, tic {tic}", drop_unknown=True)
            except BadFileError:
                if not beginning.is_load:
                    continue  # Its settings will start it.
                if tic == 0:
                    raise
                return inputs.up_to(tic - 1)
            inputs.snapshots[tic] = Snapshot(snapshot.checksum, pack(game, state))
    return inputs


def _check(
    game: Game[C, S], inputs: Recording[C, S], recording: Recording[C, S], advance: Callable[[], None]
) -> tuple[int, int | None]:
    """The last tic to replay, and the first that differs."""
    played, checker = game.load(PythonEngine(game.program)), SnapshotChecker(game)
    reached = last_equal = 0
    try:
        for reached in Timeline(played, inputs, None).play():
            if snapshot := recording.snapshots.get(reached):
                if reached not in inputs.snapshots and not checker.matches(played.checksum(), snapshot):
                    return last_equal, reached
                last_equal = reached
            advance()
    except ProgramError:
        return last_equal, reached + 1
    return (inputs.last, None) if inputs.last == recording.last else (last_equal, inputs.last + 1)
