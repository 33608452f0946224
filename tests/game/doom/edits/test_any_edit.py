"""Whatever the views accept, the game plays on, draws, and agrees with the reference."""

import contextlib
import itertools
import random
import re

import pytest

from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.worlds.inputs import random_commands
from doomc.runtime.firebird import DatabaseError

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


@pytest.mark.slow
def test_random_updates(game, program):
    rng = random.Random(0)
    commands = random_commands(rng)
    reference = doom_session(program, game.session.files)
    reference.start(Settings())
    applied = 0
    for tic in range(60):
        for _ in range(3):
            meddle(game, rng)
        command = next(commands)
        game.session.tic([command])
        edits = game.session.edits.applied()
        applied += len(edits)
        reference.edits.add(edits)
        reference.tic([command])
        if game.session.status().phase == "level" and tic % 3 == 0:
            game.engine.call("frame")
    assert applied > 50
    for view in set(VIEWS):
        assert game.engine.call(view) == reference.engine.call(view)
    game.assert_linked()


def limits(game, view, column):
    """The ends of a column's range, as its refusal gives them."""
    try:
        game.database.execute(f"UPDATE {view} SET {column} = -2147483648 ROWS 1")
    except DatabaseError as error:
        stated = re.search(r"must be from (-?\d+) to (\d+)", str(error))
        return [int(each) for each in stated.groups()] if stated else []
    finally:
        game.database.rollback()
    return [-(2**31), 2**31 - 1]


@pytest.mark.slow
@pytest.mark.parametrize("view", ["mobjs", "players", "sectors", "lines"])
def test_the_ends_of_every_range(game, view):
    """Things are tried twice: the player's body, and an imp in front of it that is being shot."""
    columns, [first, *_] = game.database.query(f"SELECT * FROM {view}")
    numeric = [column for column, value in zip(columns, first, strict=True) if isinstance(value, int)]
    cases = [(column, value) for column in numeric for value in limits(game, view, column)]
    if view == "sectors":
        cases += [("floorheight", -32767 * UNIT), ("ceilingheight", 32767 * UNIT)]
    targets = {
        "mobjs": ("type = 'MT_PLAYER'", "id = (SELECT MAX(id) FROM mobjs)"),
        "sectors": ("MOD(id, 4) = 0",),
    }
    assert cases
    for (column, value), which in itertools.product(cases, targets.get(view, ("TRUE",))):
        game.run(f"SELECT spawn('MT_TROOP', x + {60 * UNIT}, y) FROM mobjs WHERE type = 'MT_PLAYER'")
        game.run("UPDATE players SET weapon_state = 'S_PISTOL'")
        with contextlib.suppress(DatabaseError):
            game.database.execute(f"UPDATE {view} SET {column} = {value} WHERE {which}")
        for tic in range(8):
            game.session.tic([Command(forward=25, buttons=1)])
            if tic in (0, 7):
                game.engine.call("frame", None, 3)
        game.database.rollback()
