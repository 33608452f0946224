"""The cache of builds and of empty databases."""

from pathlib import Path

import pytest

from doomc.codegen.program import load_program
from doomc.runtime import build, cache

GCD = Path(__file__).parents[2] / "examples/gcd.py"


@pytest.mark.parametrize("folder", ["builds", "empty"])
@pytest.mark.parametrize("kept_bytes", [0, 100])
def test_a_file_that_was_cut_short_is_made_again(tmp_path, monkeypatch, folder, kept_bytes):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    program = load_program(GCD)
    build.open_engine(program, "firebird").close()
    [cached] = (tmp_path / folder).iterdir()
    cached.write_bytes(cached.read_bytes()[:kept_bytes])

    with build.open_engine(program, "firebird") as engine:
        assert engine.call("gcd", 12, 18) == 6
    assert cached.stat().st_size > kept_bytes
