"""The cached database that games start from."""

from doomc.cli.options import DOOM_SOURCE
from doomc.codegen.program import load_program
from doomc.runtime.build import cached_build
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.play import database
from doomc.runtime.doom.session import Settings


def test_games_share_a_cached_database_but_not_their_state(freedoom2, tmp_path, monkeypatch):
    program = load_program(DOOM_SOURCE)
    build = cached_build(program)
    monkeypatch.setattr(database, "cache_folder", lambda: tmp_path)
    files = load_game(freedoom2)

    first = database.open_session(program, build, files)
    [cached] = (tmp_path / "games").iterdir()
    made = cached.stat().st_ino
    second = database.open_session(program, build, files)
    with first.engine, second.engine:
        first.start(Settings(map=1))
        first.engine.commit()
        assert first.status().health == 100
        assert second.engine.rows("Player") == []
        assert [path.stat().st_ino for path in (tmp_path / "games").iterdir()] == [made]

    patch = tmp_path / "frail.deh"
    patch.write_text("Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 7\n")
    with database.open_session(program, build, load_game(freedoom2, deh=[patch])).engine as engine:
        assert engine.state("Rules")["initial_health"] == 7

    cached.write_bytes(b"damaged")
    with database.open_session(program, build, files).engine as engine:
        assert engine.state("Rules")["initial_health"] == 100
