"""Second users, replicas and small pages."""

from pathlib import Path

import pytest

from doomc.runtime.api import connect
from doomc.runtime.firebird import Database, DatabaseError
from tests.cli.conftest import doomc, gcd  # noqa: F401
from tests.runtime.deploy.shop import FIRST, GROWN, changed
from tests.runtime.deploy.test_commands import answer
from tools.servers import Installation

pytestmark = pytest.mark.slow

# ruff: noqa: F811


@pytest.fixture
def shared(doomc, gcd, server, tmp_path, monkeypatch):
    """A database that holds its owner's program. The commands are now run by bob."""
    db = server.location(tmp_path / "shared.fdb")
    doomc("load", gcd, "--db", db)
    with Database.open(db) as owner:
        for user in ("ann", "bob"):
            owner.execute(f"CREATE OR ALTER USER {user} PASSWORD 'secret'")
        for kind in ("TABLE", "FUNCTION", "PROCEDURE", "EXCEPTION", "SEQUENCE", "VIEW"):
            owner.execute(f"GRANT CREATE {kind} TO bob")
        owner.commit()
    monkeypatch.setenv("ISC_USER", "bob")
    monkeypatch.setenv("ISC_PASSWORD", "secret")
    return db


def test_a_second_user_loads_updates_and_unloads_a_program_of_their_own(doomc, shared, write_program, gcd):
    assert doomc("load", write_program(FIRST), "--db", shared).status == 0
    assert answer(doomc, shared, "sell(5)") == "5"
    assert doomc("load", write_program(GROWN), "--db", shared).status == 0
    assert answer(doomc, shared, "sell(5)") == "1110"
    assert doomc("unload", "gcd", "--db", shared).refused("no permission")
    assert doomc("unload", "shop", "--db", shared, "--yes").status == 0
    assert answer(doomc, shared, "(SELECT LIST(DISTINCT program) FROM doomc$objects)") == "gcd"


@pytest.mark.parametrize("is_concurrent", [True, False])
def test_a_plain_insert_needs_only_a_right_on_its_table(
    doomc, shared, write_program, monkeypatch, is_concurrent
):
    source = changed("@table\nclass Shelf", f"@table(concurrent={is_concurrent})\nclass Shelf")
    doomc("load", write_program(source), "--db", shared)
    doomc("sql", "--db", shared, "GRANT INSERT, SELECT ON shelf TO ann")
    wider = write_program(changed("width: i32", "width: int", source=source))
    assert doomc("load", wider, "--db", shared).refused("whose connections this user can't see")
    monkeypatch.setenv("ISC_USER", "ann")
    with Database.open(shared) as ann:
        ann.execute("INSERT INTO shelf (id) VALUES (4)")
        assert ann.execute("INSERT INTO shelf (width) VALUES (1) RETURNING id") == [(5,)]


def test_a_user_can_not_change_what_is_recorded_of_others(doomc, shared, server, gcd, monkeypatch):
    details = '{"version": 3, "outline": "", "interface": null, "mark": null, "fields": {}}'
    with Database.open(shared) as bob:
        with pytest.raises(DatabaseError, match="no permission"):
            bob.execute("DELETE FROM doomc$objects")
        bob.execute("DELETE FROM doomc$own_objects")
        insert = "INSERT INTO doomc$own_objects VALUES (?, 'function', 'GCD', 99, '', '', ?, ?)"
        with pytest.raises(DatabaseError, match="CHECK"):
            bob.execute(insert, ("other", details, None))
        bob.execute(insert, ("other", details, "BOB"))
        bob.execute(insert, ("gcd", "[", "BOB"))
        bob.commit()
    for name, value in server.login.items():
        monkeypatch.setenv(name, value)
    assert doomc("unload", "other", "--db", shared).refused("other is not loaded there")
    assert "up to date" in doomc("load", gcd, "--db", shared).out


def test_a_replica_follows_loads_conversions_and_ids(doomc, write_program, tmp_path, monkeypatch):
    from firebird.driver import ReplicaMode
    from firebird.driver.core import DPB

    from doomc.runtime.firebird.attachment import Attachment

    primary, replica, root = tmp_path / "primary.fdb", tmp_path / "replica.fdb", tmp_path / "root"
    with Database.open(primary, create=True, durable=False) as database:
        database.execute("ALTER DATABASE INCLUDE ALL TO PUBLICATION")
        database.execute("ALTER DATABASE ENABLE PUBLICATION")
        database.commit()
    replica.write_bytes(primary.read_bytes())
    options = DPB(user="SYSDBA", set_db_replica=ReplicaMode.READ_ONLY).get_buffer()
    Attachment(bytes(replica), options, create=False).detach()
    root.mkdir()
    installation = Installation.of_firebird_5(root)
    (root / "replication.conf").write_text(f"database = {primary}\n{{\n sync_replica = {replica}\n}}\n")
    converted = changed(
        "SMALL = 1\n    MEDIUM = 2", "SMALL = 2\n    MEDIUM = 1", "i16]", "int]", source=GROWN
    )
    tables = "SELECT * FROM item ORDER BY id; SELECT * FROM till; SELECT GEN_ID(item$sequence, 0) FROM till"
    with installation.serve() as server:
        for name, value in server.login.items():
            monkeypatch.setenv(name, value)
        db = server.location(primary)
        with Database.open(db):  # Replication, once stopped, stays so while anyone is connected.
            for source in (FIRST, converted):
                assert doomc("load", write_program(source), "--db", db).status == 0
                assert doomc("sql", "--db", db, "sell(5); INSERT INTO item (price) VALUES (1)").status == 0
            copy = doomc("sql", "--db", server.location(replica), tables)
            assert (copy.status, copy.out) == (0, doomc("sql", "--db", db, tables).out)
    assert not (root / "replication.log").exists()


@pytest.mark.parametrize(
    ("page", "collation", "length", "note"),
    [(4096, "UTF8", 255, "is left out"), (4096, "UTF8", 253, ""), (8192, "UNICODE_CI", 400, "is left out")],
)
def test_an_index_is_fitted_to_the_pages(doomc, write_program, isql, tmp_path, page, collation, length, note):
    isql(
        None,
        f"CREATE DATABASE '{tmp_path}/t.fdb' PAGE_SIZE {page}"
        f" DEFAULT CHARACTER SET UTF8 COLLATION {collation};",
    )
    source = write_program(
        f'@table(indexes=["name"])\nclass Person(Row):\n    name: Annotated[str, MaxLen({length})]\n'
        "@routine\ndef add(name: str) -> int:\n    Person(name=name)\n"
        "    return sum(each.id for each in Person.where(name=name))\n"
    )
    outcome = doomc("load", source, "--db", "t.fdb")
    assert (outcome.status, "warning" in outcome.err, note in outcome.err) == (0, bool(note), True)
    with connect(source, Path("t.fdb")) as people:
        assert [people.add(name) for name in ("é" * length, "b", "é" * length)] == [1, 2, 4]
    assert "up to date" in doomc("load", source, "--db", "t.fdb").out
