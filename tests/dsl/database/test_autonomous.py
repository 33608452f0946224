"""Autonomous transactions, in the tools and on a server."""

import pytest

from doomc.dsl import Store
from doomc.runtime.api import connect
from tests.dsl.database import bank
from tests.runtime.existing.test_reflect import make


@pytest.mark.doomc(source=bank)
def test_what_is_committed_outlasts_its_caller_and_what_raises_is_undone():
    account = bank.Account(balance=10)
    with pytest.raises(bank.OverdrawnError):
        bank.withdraw(account, 11)
    outcomes = [bank.try_to_withdraw(account, *each) for each in [(12, 1), (7, 1), (1, 0), (1, 1)]]
    assert outcomes == ["OverdrawnError", "ValueError", "ZeroDivisionError", "3 400"]
    assert [(each.id, each.text) for each in bank.Entry.all()] == [
        (1, "asked for 11 (401)"),
        (2, "asked for 12 (402)"),
        (5, "asked for 1 (400)"),
    ]
    assert (account.balance, bank.Log().entries) == (1, 3)
    assert Store.current.session.events == ["logged"] * 3


@pytest.mark.slow
def test_diff_compares_them(doomc, tmp_path):
    options = ["--function", "try_to_withdraw", "--examples", 10]
    assert doomc("diff", bank.__file__, *options).status == 0
    db = make(tmp_path / "t.fdb", "CREATE DOMAIN unused INTEGER")
    assert doomc("diff", bank.__file__, *options, "--db", db).status == 0


@pytest.mark.slow
def test_scripts_load_on_a_server_where_a_rollback_leaves_the_log(doomc, server, isql, tmp_path):
    db = make(server.location(tmp_path / "t.fdb"), "CREATE DOMAIN unused INTEGER")
    assert doomc("build", bank.__file__, "-o", "sql").status == 0
    isql(db, "".join(path.read_text() for path in sorted((tmp_path / "sql").glob("*.sql"))))
    assert doomc("load", bank.__file__, "--db", db).status == 0
    with connect(bank, db) as client:
        client.execute("INSERT INTO account (balance) VALUES (5)")
        with pytest.raises(bank.OverdrawnError):
            client.withdraw(1, 6)
        client.rollback()
        assert client.execute("SELECT text, (SELECT COUNT(*) FROM account) FROM entry") == [
            ("asked for 6 (405)", 0)
        ]
    assert doomc("unload", "bank", "--db", db, "--yes").status == 0
