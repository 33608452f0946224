"""`doomc load` and `doomc unload`, on files and on a server, and the scripts in isql."""

import pytest

from doomc.runtime.firebird import Database, DatabaseError
from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.shop import FIRST, GROWN, changed
from tools.servers import Installation

# ruff: noqa: F811


@pytest.fixture(params=["file", "server"])
def db(request, tmp_path):
    path = tmp_path / "shop.fdb"
    return request.getfixturevalue("server").location(path) if request.param == "server" else str(path)


def answer(doomc, db, expression):
    return doomc("sql", "--db", db, f"SELECT {expression} FROM rdb$database", "--format", "csv").out.split()[
        -1
    ]


def test_a_program_is_planned_loaded_updated_and_unloaded(doomc, write_program, db, tmp_path):
    first, grown = write_program(FIRST), write_program(GROWN)
    plan = doomc("load", first, "--db", db, "--dry-run").out.splitlines()
    assert plan[0] == "create the database"
    assert plan.index("create table item") < plan.index("create function sell")
    assert not (tmp_path / "shop.fdb").exists()

    assert doomc("load", first, "--db", db).out == f"{db}: shop is loaded\n"
    assert answer(doomc, db, "sell(5)") == "5"
    plan = doomc("load", grown, "--db", db, "--dry-run").out.splitlines()
    assert {"create column item.note", "replace function sell"} < set(plan)
    assert "replace function old" not in plan
    assert answer(doomc, db, "sell(5)") == "10"

    assert doomc("load", grown, "--db", db).out.splitlines()[:-1] == plan[:-1]
    assert answer(doomc, db, "sell(5)") == "1115"
    assert doomc("load", grown, "--db", db, "--dry-run").out == f"{db}: shop is up to date\n"
    for extra in ([], ["--dry-run"]):
        refusal = doomc("load", first, "--db", db, *extra)
        assert (refusal.status, "would lose data" in refusal.err) == (2, True)

    assert "drop table item, with its rows" in doomc("unload", "shop", "--db", db, "--dry-run").out
    assert doomc("unload", "other", "--db", db).refused("other is not loaded there: it has shop")
    assert doomc("unload", grown, "--db", db, "--yes").status == 0
    assert answer(doomc, db, "(SELECT COUNT(*) FROM rdb$relations WHERE rdb$system_flag = 0)") == "0"


def test_at_a_terminal_unload_asks_before_it_drops_rows(doomc, write_program, monkeypatch):
    doomc("load", write_program(FIRST), "--db", "shop.fdb")
    answer(doomc, "shop.fdb", "sell(5)")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    for reply, status in (("n", 2), ("y", 0)):
        monkeypatch.setattr("click.termui.visible_prompt_func", lambda _, reply=reply: reply)
        assert doomc("unload", "shop", "--db", "shop.fdb").status == status


def test_grants_outlive_changes_of_kind_and_of_layout(doomc, write_program, server, tmp_path, monkeypatch):
    db = server.location(tmp_path / "shop.fdb")
    doomc("load", write_program(FIRST), "--db", db)
    with Database.open(db) as owner:
        owner.execute("CREATE OR ALTER USER clerk PASSWORD 'counter'")
        for what in (
            "EXECUTE ON FUNCTION sell",
            "EXECUTE ON FUNCTION old",
            "SELECT, UPDATE ON stock",
        ):
            owner.execute(f"GRANT {what} TO clerk")
        for table in ("item", "till"):
            owner.execute(f"GRANT ALL ON {table} TO clerk")
        owner.commit()
    second = changed(
        *("-> int:\n    return n + 1", "-> tuple[int, int]:\n    return n, (3, 4)[n] + [5, 6][n]"),
        *("    price: i32\n@view", "    price: i32\n    n: int\n@view", "item.price)", "item.price, 3)"),
    )
    assert doomc("load", write_program(second), "--db", db).status == 0
    monkeypatch.setenv("ISC_USER", "clerk")
    monkeypatch.setenv("ISC_PASSWORD", "counter")
    with Database.open(db) as clerk:
        assert clerk.execute("SELECT CURRENT_USER FROM rdb$database") == [("CLERK",)]
        assert clerk.execute("SELECT sell(5) FROM rdb$database") == [(5,)]
        assert clerk.execute("EXECUTE PROCEDURE old(-1)") == [(-1, 10)]
        clerk.execute("UPDATE stock SET price = 6")
        assert clerk.execute("SELECT * FROM stock") == [(1, 6, 3)]
        with pytest.raises(DatabaseError, match="no permission"):
            clerk.execute("SELECT priced(5) FROM rdb$database")
    assert doomc("load", write_program(FIRST), "--db", db).refused("no permission")


def test_an_older_server_is_refused_by_name(doomc, write_program, tmp_path, monkeypatch):
    (tmp_path / "root").mkdir()
    with Installation.of_debian(tmp_path / "root").serve() as old:
        for name, value in old.login.items():
            monkeypatch.setenv(name, value)
        outcome = doomc("load", write_program(FIRST), "--db", old.location(tmp_path / "old.fdb"))
    assert outcome.refused("and doomc needs Firebird 5")
    assert "the server is Firebird 3.0" in outcome.err or "the server is Firebird 4.0" in outcome.err
    assert not (tmp_path / "old.fdb").exists()


def test_the_scripts_load_with_isql_and_load_takes_them_over(doomc, write_program, server, isql, tmp_path):
    first, db = write_program(FIRST), server.location(tmp_path / "shop.fdb")
    doomc("build", first, "-o", "sql")
    scripts = "".join(path.read_text() for path in sorted((tmp_path / "sql").glob("*.sql")))
    assert (
        "5"
        in isql(None, f"CREATE DATABASE '{db}';\n{scripts}SELECT sell(5) FROM rdb$database; COMMIT;").split()
    )
    assert doomc("load", write_program(GROWN), "--db", db).status == 2
    assert doomc("load", first, "--db", db).out.startswith("note what the scripts have created")
    assert doomc("load", write_program(GROWN), "--db", db).status == 0
    assert answer(doomc, db, "sell(5)") == "1110"


def test_without_a_terminal_unload_needs_yes_to_drop_rows(doomc, write_program):
    doomc("load", write_program(FIRST), "--db", "shop.fdb")
    answer(doomc, "shop.fdb", "sell(5)")
    outcome = doomc("unload", "shop", "--db", "shop.fdb")
    assert outcome.refused("pass --yes")
    assert "drop table item, with its rows" in outcome.out
    assert answer(doomc, "shop.fdb", "priced(5)") == "1"


@pytest.mark.parametrize("words", [["load"], ["load", "--dry-run"], ["unload", "--yes"]])
def test_a_forgotten_source_is_not_doom(doomc, tmp_path, words):
    assert doomc(*words, "--db", "shop.fdb").refused("SOURCE")
    assert not (tmp_path / "shop.fdb").exists()
