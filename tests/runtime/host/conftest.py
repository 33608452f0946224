import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.games import DOOM_SOURCE
from tests.cli.conftest import doomc

__all__ = ["doomc"]


@pytest.fixture(scope="session")
def program():
    return load_program(DOOM_SOURCE)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Where saves, recordings and marks of trust go."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data" / "doomc"
