"""Triggers under plain SQL, and in loads, saves, comparisons and tests."""

from pathlib import Path

import pytest

from doomc.dsl import Store
from doomc.runtime.deploy import DeployError
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.host import saves
from tests.dsl.triggers import depot
from tests.runtime.deploy.conftest import site, write_program  # noqa: F401
from tests.runtime.deploy.shop import changed
from tests.runtime.host.test_declared import BOTH, RACE, moves, opened

# ruff: noqa: F811

DEPOT = Path(depot.__file__)
SOURCE = DEPOT.read_text()
MOVEMENTS = "SELECT crate, kind, size FROM movement ORDER BY id"


@pytest.fixture
def loaded(site):
    site.sql(depot.SCHEMA)
    site.load(SOURCE)
    site.sql("INSERT INTO crate (tag) VALUES ('a')", "INSERT INTO crate VALUES (7, 900, 'b')")
    return site


def test_plain_sql_fires_them_and_a_refusal_undoes_the_whole_statement(loaded):
    assert loaded.sql("SELECT nr, weight FROM crate ORDER BY nr") == [(7, 900), (100, 1)]
    with pytest.raises(ProgramError) as raised:
        loaded.engine.execute("UPDATE crate SET weight = weight + 200 ORDER BY nr DESC", ())
    assert (raised.value.kind, raised.value.message) == ("TooHeavyError", "7 weighs 1100")
    assert [(each.function, each.text[:18]) for each in raised.value.frames] == [
        ("weigh", "check_weight(new)"),
        ("check_weight", "raise TooHeavyErro"),
    ]
    loaded.sql("DELETE FROM crate WHERE nr = 100")
    assert loaded.sql(MOVEMENTS) == [(100, 1, 1), (7, 1, 1), (100, 4, 0)]
    # What a trigger reads is checked first, though the row is not yet stored.
    for values, words in [
        ("3, 0", "not a valid Kind"),
        ("1, 256", "not a valid u8"),
        ("NULL, 0", "kind has no value"),
    ]:
        with pytest.raises(DatabaseError, match=f"(?s){words}.*At trigger 'SIGN'"):
            loaded.sql(f"INSERT INTO movement (crate, kind, size) VALUES (7, {values})")


def test_a_load_that_converts_or_copies_rows_fires_none(loaded):
    source = changed("CAME = 1", "CAME = 9", source=SOURCE)
    source = changed("size: u8 = 0", "size: int = 0\n    seen: bool = True", source=source)
    assert "replace trigger sign" in loaded.load(source)
    assert loaded.sql(MOVEMENTS) == [(100, 9, 1), (7, 9, 1)]
    source = source.replace("Movement", "Step").replace("@table\n", '@formerly("Movement")\n@table\n')
    loaded.load(source.replace("    i16,", "    i16, formerly,"))
    loaded.sql("INSERT INTO crate (weight) VALUES (3)")
    assert loaded.sql(MOVEMENTS.replace("movement", "step")) == [(100, 9, 1), (7, 9, 1), (101, 9, 1)]


def test_a_load_moves_and_drops_its_own_triggers_and_leaves_the_users(loaded):
    listing = """SELECT TRIM(rdb$trigger_name) FROM rdb$triggers
                 WHERE rdb$relation_name = 'CRATE' AND rdb$system_flag = 0"""
    loaded.sql("CREATE TRIGGER mine FOR crate BEFORE INSERT AS BEGIN NEW.weight = NEW.weight * 2; END")
    with pytest.raises(DatabaseError, match="weighs 1200"):  # It has the lower position.
        loaded.sql("INSERT INTO crate (weight) VALUES (600)")
    with pytest.raises(DeployError, match="the trigger mine is already there"):
        loaded.load(changed("def weigh", "def mine", source=SOURCE))
    source = SOURCE[: SOURCE.index("@after_insert")] + "@after_insert(Movement)\ndef track() -> None: ...\n"
    assert {"drop trigger sign", "create trigger track"} <= set(loaded.load(source))
    assert sorted(loaded.sql(listing)) == [("MINE",), ("NUMBER_CRATE",), ("WEIGH",)]
    loaded.sql("ALTER TABLE crate ALTER nr SET DEFAULT 0")
    with pytest.raises(DeployError, match=r"crate\.nr has a value before any trigger runs"):
        loaded.load(source)


@pytest.mark.doomc(source=depot)
def test_a_tests_own_writes_fire_them():
    Store.current.session.user = "ANN"
    crate = depot.Crate(weight=5)
    with pytest.raises(depot.TooHeavyError, match="100 weighs 1001"):
        crate.weight = 1001
    crate.weight = 2000
    crate.weight //= 100
    assert not depot.load(crate, 1001)
    assert (crate.number, crate.weight) == (100, 20)
    assert depot.Movement(crate=crate, kind=depot.Kind.CAME, marks=[1, 2]).size == 3
    depot.Crate.clear()
    assert [(each.kind.value, each.size, each.clerk) for each in depot.Movement.where(crate=crate)] == [
        (1, 1, "ANN"),
        (2, 0, "ANN"),
        (1, 3, "ANN"),
        (4, 0, "ANN"),
    ]
    assert Store.current.session.events == ["crate_left"]


def test_loading_a_save_fires_none(tmp_path):
    trigger = "@after_insert(Crumb)\n@after_delete(Crumb)\ndef kick() -> None:\n    Runner.get(0).x += 1\n"
    (tmp_path / "race.py").write_text(f"{RACE.read_text()}\nfrom doomc.dsl import *\n{trigger}")
    game = opened(tmp_path / "race.py")
    played = game.load(PythonEngine(game.program))
    played.start(BOTH)
    for tic in range(9):
        played.tic(moves(game, tic))
    saves.save(played, tmp_path / "a.save")
    with open_engine(game.program, "firebird") as engine:
        for session in (game.load(engine), game.load(PythonEngine(game.program))):
            saves.load(session, tmp_path / "a.save")
            assert session.capture() == played.capture()
    assert played.capture().parts["Runner"][0]["x"] > 9


@pytest.mark.slow
def test_diff_tries_each_with_plain_writes(doomc, database, tmp_path):
    status, out, _ = doomc("diff", DEPOT, "--examples", 15)
    assert status == 0 and "agree on 5 of 5 routines and triggers" in out, out
    database.execute(depot.SCHEMA)
    database.commit()
    database.close()
    status, out, _ = doomc(
        "diff",
        DEPOT,
        "--db",
        tmp_path / "test.fdb",
        "--examples",
        12,
        "--function",
        "weigh",
        "--function",
        "load",
    )
    assert status == 0 and "agree on 2 of 5" in out, out


@pytest.mark.slow
def test_on_a_server_only_the_owner_can_suspend_them(doomc, server, tmp_path, monkeypatch):
    db = server.location(tmp_path / "depot.fdb")
    with Database.open(db, create=True) as owner:
        owner.execute(depot.SCHEMA)
        owner.execute("CREATE OR ALTER USER ann PASSWORD 'secret'")
        owner.commit()
    assert "create trigger weigh" in doomc("load", DEPOT, "--db", db, "--dry-run").out
    assert doomc("load", DEPOT, "--db", db).status == 0
    assert "triggers=False" not in doomc("reflect", "--db", db, "crate").out
    with Database.open(db) as owner:
        for grant in (
            "ALL ON crate TO ann",
            "INSERT ON movement TO TRIGGER track",
            "USAGE ON SEQUENCE crate_no TO ann",
        ):
            owner.execute(f"GRANT {grant}")
        owner.commit()
    with monkeypatch.context() as patch:
        patch.setenv("ISC_USER", "ann")
        patch.setenv("ISC_PASSWORD", "secret")
        with Database.open(db) as ann:
            ann.execute("INSERT INTO crate (weight) VALUES (2)")
            ann.commit()
            ann.execute("SELECT RDB$SET_CONTEXT('USER_TRANSACTION', 'doomc$converting', 1) FROM rdb$database")
            with pytest.raises(DatabaseError, match="only the owner of MOVEMENT may suspend its triggers"):
                ann.execute("DELETE FROM crate")
    assert "ANN" in doomc("sql", "--db", db, "SELECT clerk FROM movement").out
    assert doomc("unload", DEPOT, "--db", db, "--yes").status == 0
    with Database.open(db) as owner:
        assert owner.execute("UPDATE crate SET weight = 2000 RETURNING nr") == [(100,)]
        assert owner.execute("SELECT 1 FROM rdb$triggers WHERE rdb$system_flag = 0") == []
