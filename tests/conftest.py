"""Fixtures for every test: a real database, a server, and Freedoom's IWADs."""

import gc
import hashlib
import os
import signal
from pathlib import Path

import pytest

from doomc.runtime.doom.files import find_iwad
from doomc.runtime.firebird import Database
from tools.servers import Installation

FREEDOOM_0_12_1 = {
    "freedoom1.wad": "84c3a912f2973892a8025d09d65f5053b1ee2304968a5a172526d683a185b885",
    "freedoom2.wad": "c72de2af7e2d0c17f6213e751a167e2f1913278aaf37ae6957854fe3cd6588ca",
}


def pytest_configure():
    # Each program that a test loads stays in memory, and looking through them for cycles is slow.
    gc.set_threshold(50_000, 20, 100)
    # Or each of the hundreds of processes that the tests start would compile doomc's own source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test touches its user's settings, saves or recordings. WADs are still found where they were."""
    data = [
        os.environ.get("XDG_DATA_HOME") or str(Path.home() / ".local/share"),
        os.environ.get("XDG_DATA_DIRS"),
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_DIRS", os.pathsep.join(filter(None, data)))
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
            patch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))
        yield


@pytest.fixture
def database(tmp_path):
    """A new, empty database."""
    with Database.open(tmp_path / "test.fdb", create=True, durable=False) as opened:
        yield opened


@pytest.fixture(scope="session")
def firebird_5(tmp_path_factory):
    return Installation.of_firebird_5(tmp_path_factory.mktemp("firebird"))


@pytest.fixture(scope="session")
def running_server(firebird_5):
    """A Firebird 5 server on loopback. Fixtures wider than a test must set its `login` themselves."""
    with firebird_5.serve() as running:
        yield running


@pytest.fixture
def server(running_server, monkeypatch):
    """The server, with ISC_USER and ISC_PASSWORD set. `server.location(path)` names a database on it."""
    for name, value in running_server.login.items():
        monkeypatch.setenv(name, value)
    return running_server


@pytest.fixture
def isql(firebird_5):
    """`isql(location, script)` gives what isql printed, and fails at the script's first error."""
    return firebird_5.isql


@pytest.fixture(scope="session")
def freedoom1():
    return find_iwad("freedoom1.wad")


@pytest.fixture(scope="session")
def freedoom2():
    return find_iwad("freedoom2.wad")


@pytest.fixture(scope="session")
def has_freedoom_0_12_1(freedoom1, freedoom2):
    found = [hashlib.sha256(path.read_bytes()).hexdigest() for path in (freedoom1, freedoom2)]
    return found == list(FREEDOOM_0_12_1.values())


@pytest.fixture
def freedoom_0_12_1(request, has_freedoom_0_12_1):
    """For checks against results recorded with Debian 12's Freedoom: others' maps and pictures differ."""
    if not has_freedoom_0_12_1:
        pytest.skip(f"{request.node.name} needs Freedoom 0.12.1")
