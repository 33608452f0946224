from pathlib import Path

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.game import doom
from tests.cli.conftest import doomc

__all__ = ["doomc"]


@pytest.fixture(scope="session")
def program():
    return load_program(Path(doom.__file__))
