"""DOOM in a desync hunt. Runs are compared as traces, and a stray random draw is the first suspect."""

from __future__ import annotations

import inspect
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from types import CodeType
from typing import TYPE_CHECKING

from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.runtime.engines.typed import field_name
from doomc.runtime.host.desyncs.inspector import Inspector
from doomc.runtime.host.desyncs.records import Desync, Difference, Records
from doomc.runtime.host.desyncs.sides import PlayedSide, Side
from doomc.runtime.host.desyncs.tic_tracer import Findings, Watched
from doomc.runtime.host.recordings.recording import Beginning, Extras, Recording
from doomc.runtime.host.recordings.timeline import Timeline

from ..commands import INPUTS, Command, Settings
from ..demos.trace import Tracer
from ..files import GameFiles
from ..interface import DoomEngine, interface_of
from ..recordings import DoomRecording
from ..start_maps import choose_map, starting_maps
from ..worlds.inputs import random_commands
from ..worlds.tables import simulation_names, static_names
from .draws import draw_lines, draws_in, random_index
from .report import DrawReport
from .traces import KINDS, OF_THE_LEVEL, TraceSide, TraceState, is_trace

if TYPE_CHECKING:
    from ..game import DoomGame

RANDOM_SKILL = 4
WALL_INTERVAL = 35
"""The tables of lines and sides are long and rarely change, so the engines' are compared only this often."""
_VANILLA_NAME = re.compile(r"\b(?:[A-Z]{1,3}|PIT|PTR)_[A-Z]\w+")


class DoomInspector(Inspector[Command, Settings]):
    # Each player hears some sounds alone, and starts a level with only their own view unset.
    per_viewer = ("sounds", "player.viewz")

    def __init__(self, game: DoomGame) -> None:
        super().__init__(game)
        self._files, self._program = game.files, game.program
        self._doom = doom = interface_of(game.program)
        self._simulation = simulation_names(game.program)
        self._dynamic = self._simulation - static_names(doom)
        self._exported = {inspect.unwrap(each).__code__: name for name, each in game.program.routines.items()}

    @property
    def kinds(self) -> Sequence[str]:
        return KINDS

    def follow(self, timeline: Timeline[Command, Settings], ignored: Collection[str]) -> Iterator[Records]:
        engine = DoomEngine(self._program, timeline.session.engine)
        tracer, state = Tracer(engine, players_only=OF_THE_LEVEL.issubset(ignored)), TraceState()
        for tic in timeline.play():
            _, *lines = tracer.record(tic, afresh=tic in timeline.recording.beginnings).splitlines()
            state.apply(lines)
            yield state

    def is_trace(self, path: Path) -> bool:
        return is_trace(path)

    def read_trace(self, path: Path) -> Side:
        return TraceSide(path)

    def compared_tables(self, tic: int | None) -> Collection[str]:
        if tic is None:
            return self._simulation
        walls = {self._doom.Line.__name__, self._doom.Side.__name__}
        return self._dynamic - walls if tic % WALL_INTERVAL else self._dynamic

    def random_recordings(self, level: str | None, seed: int, tics: int) -> list[DoomRecording]:
        maps = starting_maps(self._files) if level is None else [choose_map(self._files, level)]
        return [random_recording(self._files, *each, RANDOM_SKILL, seed, tics) for each in maps]

    @property
    def always_watched(self) -> Sequence[Watched]:
        return [random_index(self._doom)]

    def title(self, difference: Difference) -> str:
        kind, number, field, _, record = difference
        thing = f"({record['type']})" if "type" in record else None
        return " ".join(str(word) for word in (kind, number, thing, field) if word is not None)

    def watched(self, difference: Difference) -> Watched | None:
        doom, kind = self._doom, difference.kind
        tables = {
            each.__name__.lower(): each.__name__ for each in (doom.Player, doom.Mobj, doom.Sector, doom.Line)
        }
        if kind not in tables:
            return None
        # A trace has vanilla's names for fields. Apart from these, they are ours without underscores.
        renamed = {
            ("mobj", None): field_name(doom.Mobj, lambda thing: thing.removed),
            ("mobj", "tics"): field_name(doom.Mobj, lambda thing: thing.state_ends),
            ("player", "playerstate"): field_name(doom.Player, lambda player: player.state),
            ("player", "mo"): field_name(doom.Player, lambda player: player.body),
            ("player", "weaponowned"): field_name(doom.Player, lambda player: player.weapons),
        }
        # The items of a list are numbered: ammo0, ammo1 and so on.
        wanted = renamed.get((kind, difference.field)) or re.sub(r"\d$", "", difference.field or "")
        for field in manifest_of(self._program).tables[tables[kind]].fields:
            if field.replace("_", "") == wanted.replace("_", ""):
                return Watched(tables[kind], difference.number, field)
        return None

    def aliases(self, function: CodeType) -> tuple[str, ...]:
        """Its names in vanilla. A function is exported under one, or its docstring begins with them."""
        first = function.co_consts[0] if function.co_consts else None
        opening = re.split("[:.]", first)[0] if isinstance(first, str) else ""
        return tuple(dict.fromkeys(_VANILLA_NAME.findall(f"{self._exported.get(function, '')} {opening}")))

    def subject(self, variables: Iterable[object]) -> str:
        for value in variables:
            # A thing that is being spawned has no type yet.
            if type(value) is self._doom.Mobj and hasattr(value, "type"):
                return f"mobj {value.id} ({self._doom.THING_NAMES[value.type]})"
        return ""

    def tic_summary(self, side: str, findings: Findings) -> Iterable[str]:
        return draw_lines(side, self._program, draws_in(self._program, findings))

    def report(self, expected: Side, tested: PlayedSide[Command, Settings], desync: Desync) -> DrawReport:
        return DrawReport(expected, tested, desync)


def random_recording(
    files: GameFiles, episode: int, level: int, skill: int, seed: int, tics: int
) -> DoomRecording:
    recording = Recording(f"{files.map_name(episode, level)}, seed {seed}", INPUTS)
    recording.begin(Beginning(Settings(episode=episode, map=level, skill=skill)))
    for command in islice(random_commands(Random(f"{seed} {episode} {level}")), tics):
        recording.add([Command(*command)], Extras())
    return recording
