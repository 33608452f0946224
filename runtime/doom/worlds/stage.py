"""Where worlds are made: a game in CPython, set up and altered by the game's own functions."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from doomc.codegen.frontend.python.program.layout import function_name
from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl import FRACBITS
from doomc.runtime.differential.tracked_engine import Seat
from doomc.runtime.engines.base import Snapshot
from doomc.runtime.engines.python import PythonEngine

from ..game import doom_session
from ..session import Settings
from . import plan
from .tables import SCENERY, simulation_names

GAMES = {
    "one player": Settings(),
    "three players in co-op": Settings(players=(0, 1, 3)),
}
ENTRY_STATES = ("spawn", "see", "pain", "melee", "missile", "death", "xdeath", "raise")


class Stage:
    """Positions are in 16.16 fixed point. `actor` is the thing that the example is about."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._seat = Seat(PythonEngine(program))
        self._openings = {name: _opening(program, settings) for name, settings in GAMES.items()}
        self.backdrop = _opening(program, Settings(), SCENERY)
        self._seat.engine.restore(self.backdrop)
        self.schema = program.module("schema")
        self.mf, self.st = program.module("names.mf"), program.module("names.st")
        self.mt = {
            name.removeprefix("MT_"): kind for kind, name in enumerate(program.module("names.mt").NAMES)
        }
        self.lifecycle = program.module("world.lifecycle")
        self.clock = program.module("world.clock")
        self.sector_at: Callable[[int, int], Any] = program.module("world.bsp").sector_at
        self.random_table: tuple[int, ...] = program.module("data").numbers("rndtable", "value")
        self.line_specials = sorted(program.module("specials.line_types").SPECIALS)
        self.kinds = {info.id: info for info in self.schema.MobjInfo.all()}
        self.performers = self._performers()
        self.actor: Any = None

    def open(self, game: str) -> None:
        self._seat.install(self._openings[game])
        # A call from the host would start with fresh scratch state.
        self._seat.engine.call("fixed_mul", 0, 0)
        self.actor = self.player.mo

    def world(self) -> Snapshot:
        return self._seat.read(next(iter(self._openings.values())))

    @property
    def player(self) -> Any:
        return self.schema.Player.get(0)

    def kinds_with(self, flag: int) -> list[int]:
        return [kind for kind, info in self.kinds.items() if info.flags & flag]

    def spawn(self, kind: int, x: int, y: int) -> Any:
        mo = self.lifecycle.spawn(x, y, self.lifecycle.ON_FLOOR, kind)
        self.put(mo, x, y)
        return mo

    def put(self, mo: Any, x: int, y: int, altitude: int = 0) -> None:
        sector = self.sector_at(x, y)
        mo.floorz, mo.ceilingz, mo.z = (
            sector.floor_height,
            sector.ceiling_height,
            sector.floor_height + altitude,
        )
        self.program.module("world.blockmap").set_thing_position(mo, x, y, sector)
        self.clock.schedule(mo)

    def describe(self, mo: Any) -> str:
        name = list(self.mt)[mo.type]
        return f"Mobj[{mo.id}] (MT_{name} at {mo.x >> FRACBITS}, {mo.y >> FRACBITS})"

    def _performers(self) -> dict[str, list[int]]:
        """For each action, the kinds of thing whose states have it."""
        performers = defaultdict(set)
        for kind, info in self.kinds.items():
            seen = set()
            for entry in ENTRY_STATES:
                state = self.schema.State.get(getattr(info, f"{entry}state"))
                while state.id not in seen:
                    seen.add(state.id)
                    if state.action:
                        performers[function_name(state.action)].add(kind)
                    state = self.schema.State.get(state.next)
        return {action: sorted(kinds) for action, kinds in performers.items()}


def _opening(program: Program, settings: Settings, names: frozenset[str] | None = None) -> Snapshot:
    """The plan, just after the game has started on it."""
    engine = PythonEngine(program)
    doom_session(engine.program, plan.game_files(), engine).start(settings)
    return engine.snapshot(names or simulation_names(program) - SCENERY)
