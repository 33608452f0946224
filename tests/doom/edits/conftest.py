"""A game in Firebird, which each test changes and then rolls back."""

from pathlib import Path

import pytest

from doomc.codegen.program import load_program
from doomc.game import doom
from doomc.runtime.build import open_engine
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.session import Command, Session, Settings


class Table:
    """SQL on a session's own connection."""

    def __init__(self, session):
        self.session, self.engine = session, session.engine
        self.database = session.engine.database

    def run(self, *statements, tics=1):
        for statement in statements:
            self.database.execute(statement)
        for _ in range(tics):
            self.session.tic([Command()] * len(self.session.settings.players))

    def row(self, query):
        [row] = self.database.execute(query)
        return row

    def value(self, query):
        [value] = self.row(query)
        return value

    @property
    def body(self):
        return self.value("SELECT mo FROM players WHERE id = 0")


@pytest.fixture(scope="session")
def program():
    return load_program(Path(doom.__file__))


@pytest.fixture(scope="package")
def started(program, freedoom1):
    with open_engine(program, "firebird") as engine:
        session = Session(engine, load_game(freedoom1))
        session.start(Settings())
        engine.commit()
        yield session


@pytest.fixture
def game(started):
    """E1M1, before its first tic."""
    yield Table(started)
    started.engine.database.rollback()
    started.settings = Settings()
