"""Databases on a server, over TCP."""

import subprocess
import sys

import pytest

from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.firebird.installation import prepare_client_library

VERSION = "SELECT RDB$GET_CONTEXT('SYSTEM', 'ENGINE_VERSION') FROM RDB$DATABASE"


def test_isql_and_we_share_a_database_on_a_server(server, isql, tmp_path):
    location = server.location(tmp_path / "shared.fdb")
    with Database.open(location, create=True) as database:
        assert database.execute(VERSION)[0][0].startswith("5.")
        database.commit()
        isql(location, "CREATE TABLE t (word VARCHAR(9)); INSERT INTO t VALUES ('größe'); COMMIT;")
        assert database.execute("SELECT word FROM t") == [("größe",)]


def test_a_wrong_password_is_explained(server, tmp_path, monkeypatch):
    monkeypatch.setenv("ISC_PASSWORD", "wrong")
    with pytest.raises(DatabaseError, match="set ISC_USER and ISC_PASSWORD"):
        Database.open(server.location(tmp_path / "new.fdb"), create=True)


WITHOUT_THE_WHEEL = """
import sys
from firebird.driver import provider
from doomc.cli.main import run

sys.modules["firebird.embedded.provider"] = None
provider.find_library = lambda _: sys.argv[1]  # As if it were installed.
print(*(run(["sql", "--db", place, "SELECT 6 * 7 AS n FROM rdb$database"]) for place in sys.argv[2:]))
"""


def test_a_server_needs_only_a_client_library(server, tmp_path):
    path = tmp_path / "there.fdb"
    Database.open(path, create=True).close()
    arguments = [prepare_client_library(), server.location(path), path]
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_THE_WHEEL, *arguments], capture_output=True, text=True
    )
    assert "42" in done.stdout
    assert done.stdout.endswith("0 2\n")
    assert "Firebird is not installed" in done.stderr
