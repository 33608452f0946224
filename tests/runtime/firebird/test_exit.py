"""A process that has used Firebird ends cleanly."""

import subprocess
import sys
import threading

import pytest

from doomc.runtime.firebird import Database, DatabaseError
from tools import ROOT


def test_a_short_run_of_the_exit_loop():
    command = [sys.executable, "-m", "tools.exit_loop", "--runs", "31", "--seed", "1"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "0 of 31 runs ended badly\n"), done.stderr


def test_threads_that_were_inside_firebird_are_used_again_and_never_end(database):
    def firebird_threads():
        return {thread for thread in threading.enumerate() if thread.name == "firebird"}

    def use():
        with Database.open(database.location) as other:
            other.cancel()
            return firebird_threads()

    first = use()
    assert [use() for _ in range(5)] == [first] * 5
    assert firebird_threads() == first


def test_a_database_closed_by_another_thread_refuses_statements(database):
    errors, has_begun = [], threading.Event()

    def ask():
        try:
            while True:
                database.execute("SELECT 1 FROM rdb$database")
                has_begun.set()
        except DatabaseError as error:
            errors.append(str(error))

    threads = [threading.Thread(target=ask) for _ in range(3)]
    for thread in threads:
        thread.start()
    has_begun.wait()
    database.close()
    for thread in threads:
        thread.join()
    assert [error.endswith("is closed") for error in errors] == [True] * 3
    with pytest.raises(DatabaseError, match="is closed"):
        database.commit()
