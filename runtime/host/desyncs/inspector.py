"""What a desync hunt needs to know of a game. This default works from its saved tables alone."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from types import CodeType
from typing import Generic

from doomc.runtime.errors import BadRequestError

from ..errors import quoted
from ..protocol import C, Game, S
from ..recordings.recording import Beginning, Extras, Recording
from ..recordings.timeline import Timeline
from .records import Desync, Difference, Key, Record, Records
from .report import DesyncReport
from .sides import PlayedSide, Side
from .tic_tracer import Findings, Watched

_RANDOM_COMMAND_TICS = 5
"""How long a random command is held, on average."""


class Inspector(Generic[C, S]):
    """A game that can say more of itself gives a subclass."""

    per_viewer: Sequence[str] = ()
    """The kinds and fields that differ between two players' recordings of one game."""

    def __init__(self, game: Game[C, S]) -> None:
        self.game = game

    # Comparing two runs.

    @property
    def kinds(self) -> Sequence[str]:
        """The kinds of record, in the order in which their differences are reported."""
        return [name.lower() for name in self.game.layout.parts]

    def follow(self, timeline: Timeline[C, S], ignored: Collection[str]) -> Iterator[Records]:
        """Play the timeline through, giving the records after each tic. Those `ignored` may be left out."""
        records = Records()
        for _ in timeline.play():
            current: dict[Key, Record] = {
                (name.lower(), row.get("id")): {field: str(value) for field, value in row.items()}
                for name, rows in timeline.session.capture().parts.items()
                for row in rows
            }
            records.touched = records.by_key.keys() | current.keys()
            records.by_key = current
            yield records

    def is_trace(self, path: Path) -> bool:
        """Whether the file is another engine's log of the game's state."""
        return False

    def read_trace(self, path: Path) -> Side:
        raise BadRequestError(f"the game {quoted(self.game.identity.game)} has no format for traces")

    # Comparing the two engines.

    def compared_tables(self, tic: int | None) -> Collection[str]:
        """The tables and states that must be equal after this tic or, given None, after the last."""
        return self.game.layout.parts.keys()

    def random_recordings(self, level: str | None, seed: int, tics: int) -> list[Recording[C, S]]:
        """Random play on the level of this name, or on each level."""
        inputs, chance = self.game.inputs, Random(seed)
        settings = inputs.default_settings.with_players(tuple(range(inputs.max_players)), 0)
        if level not in (None, self.game.level_of(settings)):
            raise BadRequestError(f"this game has no level {quoted(level or '')}")
        recording = Recording(f"{self.game.identity.game}, seed {seed}", inputs)
        recording.begin(Beginning(settings))
        commands = [inputs.idle] * inputs.max_players
        while recording.last < tics:
            commands = [
                held if chance.randrange(_RANDOM_COMMAND_TICS) else self._random_command(chance)
                for held in commands
            ]
            recording.add(commands, Extras())
        return [recording]

    # Explaining a difference.

    @property
    def always_watched(self) -> Sequence[Watched]:
        """Fields whose writes `tic_summary` or `report` tell of, whatever differs."""
        return ()

    def title(self, difference: Difference) -> str:
        words = (difference.kind, difference.number, difference.field)
        return " ".join(str(word) for word in words if word is not None)

    def watched(self, difference: Difference) -> Watched | None:
        """The field of the source that lies behind a difference, if one does."""
        name = next((name for name in self.game.layout.parts if name.lower() == difference.kind), None)
        return Watched(name, difference.number, difference.field or "id") if name else None

    def aliases(self, function: CodeType) -> tuple[str, ...]:
        """Other names that a reader may know one of the game's functions by."""
        return ()

    def subject(self, variables: Iterable[object]) -> str:
        """What some code is working on, given the values of its variables, innermost first."""
        return ""

    def tic_summary(self, side: str, findings: Findings) -> Iterable[str]:
        """Lines on what a side did in the tic that differs."""
        return ()

    def report(self, expected: Side, tested: PlayedSide[C, S], desync: Desync) -> DesyncReport[C, S]:
        return DesyncReport(expected, tested, desync)

    def _random_command(self, chance: Random) -> C:
        while True:
            # Mostly zeros and small numbers, as a person's commands are.
            data = bytes(
                chance.choice((0, 0, 1, 255, chance.randrange(256)))
                for _ in range(self.game.inputs.command_size)
            )
            try:
                return self.game.inputs.unpack(data)[0]
            except ValueError:
                continue
