import pytest

from tests.cli.conftest import doomc
from tests.runtime.host.saves.conftest import program

__all__ = ["doomc", "program"]


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data" / "doomc"
