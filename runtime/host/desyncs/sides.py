"""The two runs that a hunt compares."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, Generic, Protocol

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.python import PythonEngine

from ..interface import declares_game
from ..protocol import C, Game, S
from ..recordings.opening import Replayable, ReplayOpener
from ..recordings.recording import Recording
from ..recordings.timeline import Timeline
from .records import Records

SNAPSHOT_TICS = 700
"""Seldom: the only tic that is gone back to is the one that differs."""


class Side(Protocol):
    """One of the two runs: a game being replayed, or a trace."""

    @property
    def name(self) -> str: ...

    def lacking(self) -> Collection[str]:
        """The kinds of record that it does not have, and which can't be compared."""

    def follow(self, ignored: Collection[str]) -> Iterator[Records]:
        """Its records after each tic, from 0."""


class PlayedSide(Generic[C, S]):
    """Replays in CPython, where each line can be watched."""

    def __init__(self, name: str, game: Game[C, S], recording: Recording[C, S]) -> None:
        self.name = name
        self.inspector = game.inspector()
        self.timeline = Timeline(game.load(PythonEngine(game.program)), recording, SNAPSHOT_TICS)

    @property
    def viewer(self) -> int:
        return self.timeline.recording.beginnings[0].settings.console_player

    def lacking(self) -> Collection[str]:
        return ()

    def follow(self, ignored: Collection[str]) -> Iterator[Records]:
        return self.inspector.follow(self.timeline, ignored)


def sides_of(
    opener: ReplayOpener, own: Replayable, names: tuple[str, str], *, is_trace: bool
) -> tuple[Side, PlayedSide[Any, Any]]:
    """The expected side and the tested one. `names` are those given for `own` and for what it is against.

    That is a trace, an edited copy of the game, a mod, or another recording.
    """
    game, recording, _ = own
    path = Path(names[1])
    if is_trace or game.inspector().is_trace(path):
        return game.inspector().read_trace(path), PlayedSide("doomc", game, recording)
    if path.is_dir() or path.suffix == ".py":
        # A copy of game/ as a whole will do for the game's own folder in it.
        root = inner if declares_game(inner := path / game.identity.game) else path
        is_copy, program = declares_game(root), game.program
        edited = load_program(root) if is_copy else load_program(program.root, (*program.mods, root))
        other, inputs = opener.with_program(game, edited, recording.name), recording.inputs_only()
        return PlayedSide("the original", game, inputs), PlayedSide(
            "the copy" if is_copy else "the mod", other, inputs
        )
    second = opener.open(names[1])
    second.game.identity.require_game(game.identity.game, names[1])
    first_name, second_name = ("the first", "the second") if names[0] == names[1] else names
    return PlayedSide(first_name, game, recording), PlayedSide(second_name, second.game, second.recording)
