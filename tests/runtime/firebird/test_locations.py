"""Firebird's connection strings. Only our own server, on loopback, is ever reached."""

import pytest

from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.firebird.location import Location
from doomc.runtime.firebird.opening import version_complaint


@pytest.mark.parametrize(
    "text",
    [
        "localhost:employee",
        "db.example.com:/srv/a.fdb",
        "db_1:C:\\data\\a.fdb",
        "10.0.0.1/3051:/srv/a.fdb",
        "localhost/gds_db:employee",
        "localhost/gds-db:/srv/a b.fdb",
        "[::1]:employee",
        "[fe80::1%eth0]/3051:/srv/a.fdb",
        "inet://localhost:3050/employee",
        "inet://employee",
        "inet4://localhost//srv/a.fdb",
        "inet6://[::1]:gds_db/employee",
    ],
)
def test_a_connection_string_goes_to_firebird_as_it_is(text):
    place = Location(text)
    assert place.is_remote
    assert place.name == text.encode() == place.pinned().name


@pytest.mark.parametrize("text", ["a.fdb", "data/a.fdb", "/srv/3050/a.fdb", "localhost", "inet"])
def test_a_path_is_a_file(text):
    assert not Location(text).is_remote


@pytest.mark.parametrize(
    "text",
    ["./a:b.fdb", "/tmp/a:b.fdb", "a/b/c:d", "C:\\a.fdb", "xnet://a", "http://a/b", "host:", ":a", "inet://"],
)
def test_any_other_name_with_a_colon_is_refused(text):
    assert not Location(text).is_remote
    with pytest.raises(DatabaseError, match="a database is host:path"):
        Location(text).must_be_created(create=True)


def test_a_file_is_not_taken_for_a_server(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = server.location("a.fdb")
    (tmp_path / name).parent.mkdir()
    (tmp_path / name).touch()
    with pytest.raises(DatabaseError, match="names a server, and a file too"):
        Database.open(name)


@pytest.mark.parametrize(
    "form", ["127.0.0.1/{port}:{path}", "inet://127.0.0.1:{port}/{path}", "inet4://127.0.0.1:{port}/{path}"]
)
def test_each_form_reaches_the_server(server, tmp_path, form):
    path = tmp_path / "there.fdb"
    with Database.open(form.format(port=server.port, path=path), create=True) as database:
        database.reconnect()
        query = "SELECT mon$attachment_name, mon$remote_protocol FROM mon$attachments"
        assert (str(path), "TCPv4") in database.execute(query)


@pytest.mark.parametrize(
    ("version", "named"),
    [
        ("LI-V5.0.4.1812 Firebird 5.0", None),
        ("WI-V5.0.10.2000 Firebird 5.0", None),
        ("LI-V5.0.0.1306 Firebird 5.0", "Firebird 5.0.0"),
        ("LI-V4.0.7.3271 Firebird 4.0", "Firebird 4.0.7"),
        ("LI-T6.0.0.1200 Firebird 6.0 Initial", "Firebird 6.0.0"),
        ("LI-V10.0.1.1 Firebird 10.0", "Firebird 10.0.1"),
        ("something else", "something else"),
    ],
)
def test_an_untested_version_is_named(version, named):
    complaint = version_complaint(version)
    assert complaint is None if named is None else named in complaint
