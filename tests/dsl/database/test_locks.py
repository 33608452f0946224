"""Row locks, against a second transaction."""

import pytest

from doomc.dsl import LockConflictError, Store
from doomc.runtime.api import connect
from doomc.runtime.firebird import DatabaseError
from tests.dsl.database import jobs


@pytest.mark.doomc(source=jobs)
def test_a_test_can_have_rows_locked_elsewhere():
    first, second = jobs.Job(), jobs.Job()
    Store.current.session.lock_elsewhere(first)
    assert [jobs.take(), jobs.take()] == [second, None]
    with pytest.raises(LockConflictError):
        jobs.hold(first)
    Store.current.session.lock_elsewhere()
    assert jobs.take() is first


@pytest.mark.slow
def test_workers_on_a_server_skip_what_another_holds(doomc, server, tmp_path):
    db = server.location(tmp_path / "t.fdb")
    assert doomc("load", jobs.__file__, "--db", db).status == 0
    assert doomc("sql", "--db", db, "INSERT INTO job (tries) VALUES (0);" * 3).status == 0
    with connect(jobs, db) as one, connect(jobs, db) as other:
        one.hold(1)
        other._engine.database.begin(wait=False)
        assert [other.take(), one.take(), one.take(), other.take()] == [2, 1, 3, None]
        with pytest.raises(DatabaseError) as raised:
            other.hold(1)
        assert raised.value.is_conflict
