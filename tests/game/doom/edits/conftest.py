"""A game in Firebird, which each test changes and then rolls back."""

from pathlib import Path

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.dsl import i32
from doomc.game import doom
from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.graphics.loader import load_graphics
from doomc.runtime.engines.builds import open_engine


class Client:
    """SQL on a session's own connection."""

    def __init__(self, session):
        self.session, self.engine = session, session.engine
        self.database = session.engine.database

    def run(self, *statements, tics=1):
        for statement in statements:
            self.database.execute(statement)
        for _ in range(tics):
            self.session.tic([Command()] * len(self.session.settings.players))

    def rows(self, query):
        return self.database.execute(query)

    def row(self, query):
        [row] = self.database.execute(query)
        return row

    def value(self, query):
        [value] = self.row(query)
        return value

    def assert_linked(self):
        """Every thing is in the block and the sector that its position and flags call for."""
        module, level = self.engine.program.module, self.engine.state("Level")
        mf, leaf = module("names.mf"), module("schema").SUBSECTOR_BIT
        nodes, subsectors = self.engine.rows("Node"), self.engine.rows("Subsector")
        for mo in self.engine.rows("Mobj", removed=False):
            child = level["root"]
            while child < leaf:
                node = nodes[child]
                line = (node[name] for name in ("x", "y", "dx", "dy"))
                child = node["back" if module("maths").point_on_side(mo["x"], mo["y"], *line) else "front"]
            sector = subsectors[child - leaf]["sector"]
            column, row = (i32(mo[axis] - level[f"blocks_{axis}"]) >> 23 for axis in "xy")
            on_grid = 0 <= column < level["blocks_wide"] and 0 <= row < level["blocks_high"]
            block = row * level["blocks_wide"] + column if on_grid and not mo["flags"] & mf.NOBLOCKMAP else -1
            shown_in = None if mo["flags"] & mf.NOSECTOR else sector
            assert (mo["sector"], mo["shown_in"], mo["block"]) == (sector, shown_in, block), mo

    @property
    def body(self):
        return self.value("SELECT mo FROM players WHERE id = 0")


@pytest.fixture(scope="session")
def program():
    return load_program(Path(doom.__file__))


@pytest.fixture(scope="package")
def started(program, freedoom1):
    with open_engine(program, "firebird") as engine:
        session = doom_session(engine.program, load_game(freedoom1), engine)
        load_graphics(session.typed, session.files, texels=False)
        session.start(Settings())
        engine.commit()
        yield session


@pytest.fixture
def game(started):
    """E1M1, before its first tic."""
    yield Client(started)
    started.engine.database.rollback()
    started.settings = Settings()
