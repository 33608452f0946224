"""A load notes which game a program declares itself to be."""

from pathlib import Path

from doomc.runtime.deploy import loaded_games
from doomc.runtime.firebird import Database
from tests.cli.conftest import doomc  # noqa: F401
from tools import ROOT

# ruff: noqa: F811

RACE = (ROOT / "tests/runtime/host/race.py").read_text()


def games():
    with Database.open("a.fdb", create=True) as database:
        return loaded_games(database)


def test_a_game_is_known_by_its_declaration_alone(doomc):
    assert games() == set()
    source = Path("doom.py")
    source.write_text(RACE.replace("GAME =", "UNDECLARED ="))
    assert doomc("load", source, "--db", "a.fdb").status == 0
    assert games() == set()
    source.write_text(RACE)
    assert doomc("load", source, "--db", "a.fdb").status == 0
    assert games() == {"race"}


def test_without_a_registry_the_programs_name_stands_in(doomc):
    Path("race.py").write_text(RACE)
    assert doomc("load", "race.py", "--db", "a.fdb").status == 0
    assert doomc("sql", "--db", "a.fdb", "DROP VIEW doomc$own_objects; DROP TABLE doomc$objects").status == 0
    assert games() == {"race"}
