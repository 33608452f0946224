"""Whatever the views accept, the game plays on, draws, and agrees with the reference."""

import contextlib
import random

import pytest

from doomc.runtime.doom.edits import applied_edits, queue_edits
from doomc.runtime.doom.session import Session, Settings
from doomc.runtime.doom.worlds.inputs import random_commands
from doomc.runtime.firebird import DatabaseError
from doomc.runtime.python_engine import PythonEngine

VIEWS = ("mobjs", "mobjs", "players", "sectors", "lines")
UNIT = 65536
EDGES = [
    1,
    2,
    8,
    15,
    63,
    255,
    511,
    10**6,
    10**9,
    *(n * UNIT for n in (1, 40, 320, 512, 1024, 32767)),
    2**31 - 1,
]


def names_for(column, program):
    if column.endswith("weapon"):
        return program.module("views").WEAPON_NAMES
    if column == "playerstate":
        return program.module("views").PLAYER_STATE_NAMES
    if column == "type" or column.endswith("state"):
        return program.module("names.mt" if column == "type" else "names.st").NAMES
    return ("-", "BRICK1", "SW1BRN1", "NUKAGE1", "F_SKY1")


def meddle(game, rng):
    view = rng.choice(VIEWS)
    columns, rows = game.database.query(f"SELECT * FROM {view}")
    if not rows:
        return
    row, index = rng.choice(rows), rng.randrange(len(columns))
    if isinstance(row[index], str):
        value = rng.choice(names_for(columns[index].lower(), game.engine.program))
    else:
        values = (rng.choice(EDGES) * rng.choice((1, 1, -1)), rng.choice(rows)[index], rng.randrange(142))
        value = rng.choice((*values, rng.getrandbits(28)))
    chosen = rng.choice((row[0], row[0], game.body))
    which = rng.choice((f"id = {chosen}", f"MOD(id, 7) = {chosen % 7}"))
    with contextlib.suppress(DatabaseError):
        game.database.execute(f"UPDATE {view} SET {columns[index]} = ? WHERE {which}", (value,))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
def test_random_updates(game, program, seed):
    rng = random.Random(seed)
    commands = random_commands(rng)
    reference = Session(PythonEngine(program), game.session.files)
    reference.start(Settings())
    applied = 0
    for tic in range(60):
        for _ in range(3):
            meddle(game, rng)
        command = next(commands)
        game.session.tic([command])
        edits = applied_edits(game.engine)
        applied += len(edits)
        queue_edits(reference.engine, edits)
        reference.tic([command])
        if game.session.status().phase == "level" and tic % 3 == 0:
            game.engine.call("frame")
    assert applied > 50
    for view in set(VIEWS):
        assert game.engine.call(view) == reference.engine.call(view)
    game.assert_linked()
