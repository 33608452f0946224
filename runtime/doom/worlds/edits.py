"""Calls of the routines that queue edits, with arguments that they accept, and tics to apply them."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from doomc.dsl import FRACUNIT
from doomc.runtime.differential.examples import Call

from .stage import Stage
from .twists import somewhere

ROUNDS = 4
_TIC = Call("tic", (0, 0, 0, 0))
_NUMBERS = (0, 1, 2, 8, 9, 48, 100, 1 << 9, 1 << 14, 24 * FRACUNIT, -FRACUNIT)
_CHEATS = ("iddqd", "idfa", "idkfa", "idclip", "idspispopd", "idchoppers", "idmypos", "iddt")

Arguments = Callable[[Stage, Random], tuple[Any, ...]]


def _thing(stage: Stage, rng: Random) -> int:
    return int(rng.choice([mo.id for mo in stage.schema.Mobj.all() if not mo.removed]))


def _names(stage: Stage, column: str, rows: list[Any]) -> list[str]:
    views = stage.program.module("views")
    if column == "type":
        return [f"MT_{name}" for name in stage.mt]
    if column == "playerstate":
        return list(views.PLAYER_STATE_NAMES)
    if column.endswith("weapon"):
        return list(views.WEAPON_NAMES)
    return (
        list(stage.st.NAMES) if column.endswith("state") else ["-", *(getattr(row, column) for row in rows)]
    )


def _update(view: str, stage: Stage, rng: Random) -> tuple[Any, ...]:
    """A row, and the same with several columns changed. The game's own checks sift the changes."""
    routines = stage.program.routines
    rows = list(routines[view]())
    old = new = rng.choice(rows) if rows else stage.program.module("views").LineRow(0, 0, "-", "-", "-", 0)
    for column in rng.choices(old._fields, k=len(old) // 2):
        value = getattr(old, column)
        if isinstance(value, str):
            changed = new._replace(**{column: rng.choice(_names(stage, column, [old, *rows]))})
        else:
            changed = new._replace(**{column: rng.choice(_NUMBERS) + rng.choice((0, value))})
        try:
            routines[f"{view}$update"](old, changed)
        except ValueError:
            continue
        new = changed
    stage.program.tables["Edit"].clear()
    return tuple(old), tuple(new)


_ARGUMENTS: dict[str, Arguments] = {
    **{f"{view}$update": partial(_update, view) for view in ("mobjs", "players", "sectors", "lines")},
    **{name: lambda stage, rng: () for name in _CHEATS},
    "spawn": lambda stage, rng: (f"MT_{rng.choice(list(stage.mt))}", *somewhere(rng), rng.getrandbits(33)),
    "damage": lambda stage, rng: (
        _thing(stage, rng),
        rng.randrange(200),
        rng.choice((0, _thing(stage, rng))),
    ),
    "teleport": lambda stage, rng: (
        _thing(stage, rng),
        *somewhere(rng),
        rng.choice((None, rng.getrandbits(32))),
    ),
    "idbehold": lambda stage, rng: (rng.choice(("", *"vsiralVS")),),
    "idclev": lambda stage, rng: (1,),
    "idmus": lambda stage, rng: (rng.randrange(50),),
}


def _edits(name: str, stage: Stage, rng: Random) -> list[Call]:
    if name == "idspispopd":
        stage.schema.rules.edition = stage.schema.Edition.ULTIMATE
    return [call for _ in range(ROUNDS) for call in (Call(name, _ARGUMENTS[name](stage, rng)), _TIC)]


EDIT_CALLERS = {name: partial(_edits, name) for name in _ARGUMENTS}
