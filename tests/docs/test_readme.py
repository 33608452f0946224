"""The README's examples are true."""

import difflib
import io
import json
import re
import shutil
import sys

import pytest

from doomc.cli.main import run
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import is_loaded
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.loader import load_map
from doomc.runtime.engines.builds import cached_build, open_engine
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database
from tests.cli.conftest import doomc
from tools import ROOT

__all__ = ["doomc"]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "README.md").read_text(), flags=re.S)


def test_the_python_becomes_the_sql_beside_it():
    source = ROOT / "examples" / "ball.py"
    assert blocks("python")[0] in source.read_text()
    program = load_program(source)
    assert blocks("sql")[0].strip() in [each.sql for each in cached_build(program).objects]
    with open_engine(program, "firebird") as engine:
        engine.insert("Ball", [{"speed": 4 << 16}])
        assert engine.call("roll", 1, 1 << 15) is True
        assert engine.rows("Ball") == [{"id": 1, "x": 4 << 16, "speed": 2 << 16}]


def test_gcd_loads_into_a_new_database_and_answers(tmp_path, capsys):
    db = str(tmp_path / "gcd.fdb")
    assert run(["load", str(ROOT / "examples" / "gcd.py"), "--db", db]) == 0
    assert run(["sql", "--db", db, "SELECT gcd(12, 18) FROM rdb$database", "--format", "csv"]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == "6"


def test_a_level_is_played_in_sql_alone(doomc, monkeypatch):
    section = (ROOT / "README.md").read_text().partition("## A level in SQL alone")[2]
    load, sql = (line.split() for line in re.findall(r"`doomc (.*?)`", section)[:2])
    assert doomc(*load).status == 0
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(blocks("sql")[1].encode())))
    done = doomc(*sql, "--format", "json")
    assert done.status == 0, done.err
    _, _, [player], [frame], [pixel] = json.loads("[" + re.sub(r"\]\s*\[", "],[", done.out) + "]")
    assert player["health"] == 100
    assert player["ammo0"] < 50
    assert frame["width"] == 320
    assert pixel["picture"]


@pytest.mark.slow
def test_the_built_scripts_load_with_isql_and_the_level_plays_there(server, isql, freedoom1, tmp_path):
    program, db = load_program(ROOT / "game" / "doom"), server.location(tmp_path / "doom.fdb")
    build = cached_build(program)
    isql(None, f"CREATE DATABASE '{db}';\n" + "".join(text for _, text in sorted(build.files().items())))
    with FirebirdEngine(build, Database.open(db)) as engine:
        assert is_loaded(engine.database, build)
        session = doom_session(program, load_game(freedoom1), engine, graphics=True)
        load_map(session.typed, session.files, "E1M1")
        engine.commit()
    shown = dict(re.findall(r"^(\w+) +(\S+)", isql(db, "SET LIST ON;\n" + blocks("sql")[1]), re.MULTILINE))
    assert shown["HEALTH"] == "100"
    assert int(shown["AMMO0"]) < 50
    assert shown["WIDTH"] == "320"


@pytest.mark.slow
@pytest.mark.long
def test_the_change_to_a_monster_makes_a_small_diff(tmp_path):
    old, new = (line[1:] for line in blocks("diff")[0].splitlines())
    edited = shutil.copytree(ROOT / "game" / "doom", tmp_path / "doom")
    chase = edited / "monsters" / "chase.py"
    text = chase.read_text().replace(new + "\n", old + "\n")
    assert text.count(old + "\n") == 1
    # Whichever of the two the checkout has, the copy gets the other.
    chase.write_text(text if text != chase.read_text() else text.replace(old + "\n", new + "\n"))
    before, after = (cached_build(load_program(path)).files() for path in (ROOT / "game" / "doom", edited))
    assert before.keys() == after.keys()
    changed = [
        line
        for name in before
        for line in difflib.unified_diff(before[name].splitlines(), after[name].splitlines(), n=0)
        if line.startswith("+\t")
    ]
    assert len(changed) == 2
    assert all("movecount" in line for line in changed)
