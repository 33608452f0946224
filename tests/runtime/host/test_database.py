"""The cached database that games start from."""

import os

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import DoomGame
from doomc.runtime.engines.builds import cached_build
from doomc.runtime.games import DOOM_SOURCE
from doomc.runtime.host import database

pytestmark = pytest.mark.slow


def test_games_share_a_cached_database_but_not_their_state(freedoom2, tmp_path, monkeypatch):
    program = load_program(DOOM_SOURCE)
    build = cached_build(program)
    monkeypatch.setattr(database, "cache_folder", lambda: tmp_path)
    files = load_game(freedoom2)

    def game(files=files):
        return database.open_session(DoomGame(program, files), build)

    games = tmp_path / "games"
    with game() as first:
        [cached], [in_use] = games.glob("*.fdb"), tmp_path.glob(".doomc-draft-*")
        made = cached.stat().st_ino
        (tmp_path / ".doomc-draft-killed").mkdir()
        for folder in tmp_path.glob(".doomc-draft-*"):
            os.utime(folder, (0, 0))
        with game() as second:
            first.start(Settings(map=1))
            first.engine.commit()
            assert first.status().health == 100
            assert second.engine.rows("Player") == []
        assert set(tmp_path.iterdir()) == {games, in_use}
    assert [path.stat().st_ino for path in games.iterdir()] == [made]

    patch = tmp_path / "frail.deh"
    patch.write_text("Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 7\n")
    with game(load_game(freedoom2, deh=[patch])) as patched:
        assert patched.engine.state("Rules")["initial_health"] == 7

    cached.write_bytes(b"damaged")
    with game() as repaired:
        assert repaired.engine.state("Rules")["initial_health"] == 100
