"""Fixtures for every test: a real database, and Freedoom's IWADs."""

import hashlib

import pytest

from doomc.runtime.doom.files import find_iwad
from doomc.runtime.firebird import Database

FREEDOOM_0_12_1 = {
    "freedoom1.wad": "84c3a912f2973892a8025d09d65f5053b1ee2304968a5a172526d683a185b885",
    "freedoom2.wad": "c72de2af7e2d0c17f6213e751a167e2f1913278aaf37ae6957854fe3cd6588ca",
}


@pytest.fixture
def database(tmp_path):
    """A new, empty database."""
    with Database.open(tmp_path / "test.fdb", create=True, durable=False) as opened:
        yield opened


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
