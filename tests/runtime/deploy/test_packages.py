"""Packages, the definer's rights and comments are made, changed and removed by loads."""

import pytest

from doomc.codegen.diagnostics import CompileError
from doomc.runtime.deploy import DeployError, apply, plan_unload
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.profiling.profiler import profile
from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.shop import changed

# ruff: noqa: F811

ALONE = '''
@table
class Tip(Row):
    """One for each payment.

    It's in cents^2, or in €.
    """
    cents: i32
    note: str = ""
def share(n: int, parts: int) -> int:
    return n // parts if parts < 2 else share(n, parts - 2)
@routine(security="definer")
def leave_tip(cents: i32 = 100) -> int:
    """Gives the total."""
    Tip(cents=cents, note=current_user())
    return sum(tip.cents for tip in Tip.all())
@routine(security="definer")
def shares(parts: int) -> Iterator[int]:
    for tip in Tip.all():
        yield share(tip.cents + len(Tip.all()), parts)
@view
def large() -> Iterator[int]:
    """The large tips."""
    yield from (tip.cents for tip in Tip.all() if tip.cents > 500)
'''
PACKAGED = f'SQL_PACKAGE = "tips"\n{ALONE}'
COMMENTS = """SELECT rdb$description FROM rdb$relations WHERE rdb$relation_name = 'TIP'
  UNION ALL SELECT rdb$description FROM rdb$functions WHERE rdb$function_name = 'LEAVE_TIP'
  UNION ALL SELECT rdb$description FROM rdb$relations WHERE rdb$relation_name = 'LARGE'"""


@pytest.mark.parametrize("source", [ALONE, PACKAGED], ids=["alone", "packaged"])
def test_comments_follow_docstrings_until_someone_writes_another(site, source):
    site.load(source)
    table = "One for each payment.\n\nIt's in cents^2, or in €."
    assert site.sql(COMMENTS) == [(table,), ("Gives the total.",), ("The large tips.",)]
    site.sql("COMMENT ON VIEW large IS 'Ask Ann first'")
    assert site.load(source) == []
    edited = changed("One for each", "One a", '"""Gives the total."""', "", "The large", "Big", source=source)
    assert "comment on table tip" in site.load(edited)
    assert site.sql(COMMENTS) == [(table.replace("for each", "a"),), (None,), ("Ask Ann first",)]
    assert site.load(edited) == []


def test_a_package_is_changed_under_its_callers_and_unloaded(site):
    empty = site.schema()
    site.load(ALONE)
    assert "drop function leave_tip" in site.load(PACKAGED)
    assert (site.call("leave_tip"), site.call("shares", 3)) == (100, [101])
    site.sql("CREATE VIEW theirs AS SELECT tips.leave_tip(1) AS total FROM rdb$database")
    assert site.load(changed("return sum", "return -sum", source=PACKAGED)) == ["replace package body tips"]
    with pytest.raises(DeployError, match=r"view theirs, .* uses the function leave_tip of the package tips"):
        site.load(changed("def leave_tip", "def tip_again", source=PACKAGED))
    wider = ("cents: i32\n", "cents: int\n", '    note: str = ""\n', "", ", note=current_user()", "")
    site.load(changed(*wider, "def shares", "def portions", source=PACKAGED), data_loss=True)
    assert site.sql("SELECT total FROM theirs") == [(101,)]
    with pytest.raises(DeployError, match=r"view theirs, .* needs the package tips"):
        plan_unload(site.database, "shop", data_loss=True)
    site.sql("DROP VIEW theirs")
    site.database.reconnect()
    apply(site.database, plan_unload(site.database, "shop", data_loss=True))
    assert site.schema() == empty
    assert not site.sql("SELECT 1 FROM rdb$packages WHERE rdb$system_flag = 0")


def test_errors_and_profiles_lead_from_a_package_to_its_source(site):
    site.load(PACKAGED)
    site.call("leave_tip")
    with pytest.raises(ProgramError, match="ZeroDivisionError") as raised:
        site.call("shares", 2)
    assert [each.function for each in raised.value.frames] == ["shares", "share", "share"]
    found = profile(site.database, site.engine.build, lambda: site.engine.call("shares", 3))
    assert {"shares", "share"} <= {each.function for each in found.lines if each.file}


@pytest.mark.parametrize(
    ("pairs", "why"),
    [
        (('"tips"', '"my tips"'), "can't be the name of a package"),
        (('@routine(security="definer")\ndef shares', "@routine\ndef shares"), "but not for this one"),
        (('"definer"', '"owner"'), "unless it is"),
        (
            ("def share(", '@existing_routine("SHARES")\ndef share('),
            "would hide the existing table or routine",
        ),
    ],
)
def test_a_package_that_firebird_would_read_otherwise_is_refused(site, pairs, why):
    with pytest.raises(CompileError, match=why):
        site.build(changed(*pairs, source=PACKAGED))


def test_on_a_server_a_caller_of_a_definer_s_routine_needs_only_execute(
    doomc, write_program, server, isql, tmp_path, monkeypatch
):
    db = server.location(tmp_path / "tips.fdb")

    def as_guest(query):
        with monkeypatch.context() as patch:
            patch.setenv("ISC_USER", "guest")
            patch.setenv("ISC_PASSWORD", "secret")
            with Database.open(db) as guest:
                return guest.execute(query)

    doomc("load", write_program(ALONE), "--db", db)
    isql(db, "CREATE OR ALTER USER guest PASSWORD 'secret'; GRANT EXECUTE ON FUNCTION leave_tip TO guest;")
    assert as_guest("SELECT leave_tip(5) FROM rdb$database") == [(5,)]
    doomc("load", write_program(changed('(security="definer")', "", source=ALONE)), "--db", db)
    with pytest.raises(DatabaseError, match=r"no permission for .* TIP"):
        as_guest("SELECT leave_tip(5) FROM rdb$database")

    doomc("load", write_program(PACKAGED), "--db", db, "--script", "plan.sql")
    isql(db, (tmp_path / "plan.sql").read_text(encoding="utf-8"))
    isql(db, "INSERT INTO tip (cents) VALUES (7); GRANT EXECUTE ON PACKAGE tips TO guest;")
    assert doomc("load", write_program(changed("= 100", "= 9", source=PACKAGED)), "--db", db).status == 0
    assert as_guest("SELECT tips.leave_tip() FROM rdb$database") == [(16,)]
    assert as_guest("SELECT * FROM tips.shares(3)") == [(8,)]
    assert doomc("diff", write_program(PACKAGED), "--examples", "5").status == 0
