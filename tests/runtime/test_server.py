"""Databases on a server, over TCP."""

import pytest

from doomc.runtime.firebird import Database, DatabaseError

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
