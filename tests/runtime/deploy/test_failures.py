"""Whatever stops a load, the old version goes on working."""

import itertools

import attrs
import pytest

from doomc.runtime.deploy import DeployError, apply, plan_load
from doomc.runtime.deploy.applying import stages
from doomc.runtime.firebird import Database
from tests.runtime.deploy.shop import FIRST, GROWN, changed

VETO = (
    "CREATE EXCEPTION veto 'not today'",
    "CREATE TRIGGER guard BEFORE {} AS BEGIN EXCEPTION veto; END",
)


@pytest.mark.parametrize("event", ["CREATE INDEX", "ALTER FUNCTION"])
def test_a_statement_that_firebird_refuses_leaves_all_as_it_was(shop, event):
    shop.sql(*(statement.format(event) for statement in VETO))
    before = shop.schema()
    with pytest.raises(DeployError, match=r"shop could not be loaded, and is as it was.*not today"):
        shop.load(GROWN)
    assert shop.schema() == before
    assert shop.call("sell", 1) == 6


def test_a_first_load_that_fails_leaves_nothing(site):
    site.sql(*(statement.format("CREATE VIEW") for statement in VETO))
    before = site.schema()
    with pytest.raises(DeployError):
        site.load(FIRST)
    assert site.schema() == before


def test_a_fault_found_only_at_the_last_commit_is_undone(shop):
    before, plan = shop.schema(), plan_load(shop.database, shop.build(GROWN))
    with pytest.raises(DeployError, match="NULLs present"):
        apply(
            shop.database,
            attrs.evolve(plan, switch=[*plan.switch, "ALTER TABLE item ALTER shelf SET NOT NULL"]),
        )
    assert shop.schema() == before
    assert shop.call("sell", 1) == 6


def interrupt_after(commits, database, monkeypatch):
    """As Ctrl-C would, just after that many commits."""
    count, commit = itertools.count(1), database.commit

    def counted():
        commit()
        if next(count) == commits:
            raise KeyboardInterrupt

    monkeypatch.setattr(database, "commit", counted)


def test_ctrl_c_after_any_commit_leaves_one_whole_version(shop, monkeypatch):
    before, build = shop.schema(), shop.build(GROWN)
    for commits in itertools.count(2):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            interrupt_after(commits, shop.database, patch)
            apply(shop.database, plan_load(shop.database, build))
        if shop.schema() != before:
            break
        assert shop.sql("SELECT sell(0) FROM rdb$database") == [(5,)]
    assert commits > 5
    assert shop.sql("SELECT sell(1) FROM rdb$database") == [(1106,)]


def test_a_commit_that_fails_leaves_no_format_to_be_taken_for_a_later_one(shop):
    plan = plan_load(shop.database, shop.build(changed("MaxLen(10)", "MaxLen(20)")))
    failing = [*plan.switch, "CREATE TABLE late (n INTEGER)", "ALTER TABLE item ALTER shelf SET NOT NULL"]
    with pytest.raises(DeployError, match="NULLs present"):
        apply(shop.database, attrs.evolve(plan, switch=failing))
    shop.load(GROWN)
    in_doubt = """SELECT r.rdb$relation_name FROM rdb$relations r JOIN rdb$formats f
                  USING (rdb$relation_id, rdb$format) GROUP BY 1 HAVING COUNT(*) > 1"""
    assert shop.sql(in_doubt) == []
    assert shop.call("sell", 1) == 1106
    assert not any("SPARE" in each for each in shop.schema() if "DOOMC" in each)


@pytest.mark.parametrize("source", [FIRST, GROWN], ids=["back", "onward"])
def test_the_next_load_clears_up_after_one_that_was_killed(shop, monkeypatch, source):
    before = shop.schema()
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):
        interrupt_after(4, shop.database, killed)
        killed.setattr(stages, "_undo", lambda *_: None)
        shop.load(GROWN)
    assert shop.schema() != before
    assert shop.call("sell", 1) == 6
    assert "drop table receipt, left by a load that was killed" in shop.load(source)
    assert shop.call("sell", 1) == (7 if source is FIRST else 1107)
    assert (shop.schema() == before) == (source is FIRST)


def test_a_load_that_is_under_way_is_left_to_finish(shop, monkeypatch):
    build = shop.build(GROWN)
    plan, record = plan_load(shop.database, build), stages.Recorder.record

    def meanwhile(*arguments):
        with (
            Database.open(shop.database.location) as other,
            pytest.raises(DeployError, match="is loading shop"),
        ):
            plan_load(other, build)
        record(*arguments)

    monkeypatch.setattr(stages.Recorder, "record", meanwhile)
    apply(shop.database, plan)
    assert shop.sql("SELECT sell(1) FROM rdb$database") == [(1106,)]


def test_a_table_in_use_is_waited_for_only_so_long(shop, monkeypatch):
    monkeypatch.setattr(stages, "LOCK_SECONDS", 1)
    before = shop.schema()
    with Database.open(shop.database.location, durable=False) as other:
        other.execute("UPDATE item SET price = 9")
        with pytest.raises(DeployError, match="End the other connections"):
            shop.load(GROWN)
    assert shop.schema() == before
