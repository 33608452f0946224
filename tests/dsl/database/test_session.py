"""Sequences, the user, context variables, events and named exceptions, in the tools and on a server."""

from pathlib import Path

import pytest

from doomc.dsl import Store, named_exception, sequence, session_variable
from doomc.runtime.api import connect
from doomc.runtime.firebird import Database, DatabaseError
from tests.dsl.database import office
from tests.runtime.existing.test_reflect import make

OFFICE = Path(office.__file__)
HANDLED = """EXECUTE BLOCK RETURNS (r VARCHAR(40)) AS BEGIN
    BEGIN r = {}; WHEN EXCEPTION {} DO r = 'handled'; END SUSPEND; END"""


@pytest.mark.doomc(source=office)
def test_a_test_sets_and_observes_the_session():
    session = Store.current.session
    session.user = "Zoë"
    office.branch.set("York ")
    office.staff_no.restart(7)
    assert office.hire(5) == "7 in letter 10"
    assert office.Staff.get(7).hired_by == "Zoë"
    session.role = "GUEST"
    with pytest.raises(office.NotAllowedError):
        office.hire(5)
    assert session.events == ["hiring", "hired at York "]
    assert (office.letters.current(), office.reason.get()) == (11, "refused")
    session.end_transaction()
    assert (office.branch.get(), office.reason.get()) == ("York ", None)


@pytest.mark.parametrize(
    "declare",
    [
        lambda: sequence("A$SEQUENCE"),
        lambda: sequence("A", increment=0),
        lambda: sequence("A", start=2**63),
        lambda: session_variable("é"),
        lambda: named_exception("E")(int),
        lambda: named_exception("E")(type("KeyError", (Exception,), {})),
    ],
)
def test_a_bad_declaration_is_refused(declare):
    with pytest.raises(
        (TypeError, ValueError), match=r"sequence|compiler's own|context variable|exception|standard"
    ):
        declare()


def test_diff_generates_sessions_and_shares_them_with_triggers(doomc, tmp_path):
    alone = doomc("diff", OFFICE, "--examples", 25)
    assert alone.status == 0 and "office.py:65-66\n" in alone.out, "only a trigger raises what is caught"
    on_its_own = doomc("diff", OFFICE, "--examples", 25, "--db", make(tmp_path / "t.fdb", office.SCHEMA))
    assert on_its_own.status == 0 and "as the database decides" in on_its_own.out


def test_diff_reports_a_session_that_differs(doomc, monkeypatch):
    monkeypatch.setattr(type(office.reason), "set", lambda *_: None)
    outcome = doomc("diff", OFFICE, "--examples", 25)
    assert outcome.status == 1 and "in the role 'GUEST'" in outcome.out
    assert "USER_TRANSACTION.REASON: Python has None, Firebird -O0 has 'refused'" in outcome.out


def test_a_load_keeps_a_sequences_count_and_checks_what_exists(doomc, tmp_path):
    db, source = make(tmp_path / "t.fdb", office.SCHEMA), tmp_path / "office.py"

    def load(old="", new="", *options):
        source.write_text(OFFICE.read_text().replace(old, new))
        return doomc("load", source, "--db", db, *options)

    assert load("increment=2", "increment=3").refused("staff_no counts by 2")
    assert load('sequence("STAFF_NO"', 'sequence("GONE"').refused("there is no sequence gone")
    assert load('exception("E_PAY"', 'exception("GONE"').refused("there is no exception gone")
    assert load('"E_NOT_ALLOWED"', '"E_PAY"').status == 1
    assert load().status == 0
    assert "500 in letter 10" in doomc("sql", "--db", db, "hire(1)").out
    assert "alter exception e_not_allowed" in load("it's not", "never", "--dry-run").out
    assert load("start=10", "start=1, increment=10").status == 0
    assert "502 in letter 20" in doomc("sql", "--db", db, "hire(1)").out
    assert load("LETTER_NO", "LETTERS").refused("would lose its count")
    assert doomc("unload", "office", "--db", db).refused("--yes")
    assert doomc("unload", "office", "--db", db, "--yes").status == 0
    reflected = doomc("reflect", "--db", db).out
    assert 'staff_no = existing_sequence("STAFF_NO", start=500, increment=2)' in reflected
    assert "LETTER" not in reflected and "ALLOWED" not in reflected


@pytest.mark.parametrize("is_decorated", [True, False])
def test_callers_handle_the_class_that_reflect_wrote(doomc, tmp_path, is_decorated):
    schema = 'CREATE EXCEPTION "Key" \'gone\'^ CREATE PROCEDURE old_one AS BEGIN EXCEPTION "Key"; END'
    db, source = make(tmp_path / "t.fdb", schema), tmp_path / "seats.py"
    classes = doomc("reflect", "--db", db).out
    classes = classes if is_decorated else classes.replace("@existing_exception", "# ")
    source.write_text(f"{classes}\nfrom doomc.dsl import routine\n@routine\ndef f() -> int: raise KeyError_")
    assert doomc("load", source, "--db", db).status == 0
    with Database.open(db) as database:
        assert database.execute(HANDLED.format("f()", '"Key"')) == [("handled",)]
        with pytest.raises(DatabaseError, match="Key\n-gone\n"):
            database.execute("SELECT f() FROM rdb$database")


@pytest.mark.slow
def test_a_server_gives_real_users_roles_and_events(doomc, server, tmp_path, monkeypatch):
    from firebird import driver

    db = make(server.location(tmp_path / "t.fdb"), office.SCHEMA)
    assert doomc("load", OFFICE, "--db", db).status == 0
    rights = ["ALL ON staff", "EXECUTE ON FUNCTION hire", "guest"]
    rights += [f"USAGE ON SEQUENCE {name}" for name in ("staff_no", "letter_no")]
    rights += [f"USAGE ON EXCEPTION {name}" for name in ("e_pay", "e_not_allowed")]
    grants = (f"GRANT {each} TO ann" for each in rights)
    make(db, "^".join(["CREATE OR ALTER USER ann PASSWORD 'secret'", "CREATE ROLE guest", *grants]))
    monkeypatch.setenv("ISC_USER", "ann")
    monkeypatch.setenv("ISC_PASSWORD", "secret")
    with (
        driver.connect(db, user="ann", password="secret") as listener,
        listener.event_collector(["hiring", "hired at York"]) as events,
        connect(OFFICE, db) as ann,
    ):
        ann.execute("SELECT RDB$SET_CONTEXT('USER_SESSION', 'BRANCH', 'York') FROM rdb$database")
        assert [ann.hire(1), ann.hire(101)] == ["500 in letter 10", "refusal 504"]
        assert ann.execute("SELECT hired_by FROM staff") == [("ANN",)]
        assert ann.execute(HANDLED.format("hire(-1)", "e_pay")) == [("handled",)]
        ann.commit()
        assert events.wait(timeout=20) == {"hiring": 2, "hired at York": 1}
        ann.execute("SET ROLE guest")
        with pytest.raises(office.NotAllowedError, match="it's not allowed"):
            ann.hire(1)
