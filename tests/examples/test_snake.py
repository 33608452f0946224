"""examples/snake.py, which has no host code: all of this is the host's, through the `doomc` command."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from doomc.runtime.host.images import read_png
from doomc.runtime.host.play.loop import Loop
from doomc.runtime.platform.headless import HeadlessPlatform
from tests.cli.conftest import doomc
from tests.runtime.doom.play.desktop import Player, x_server
from tests.runtime.platform.keys import event_of, tap
from tests.terminals import PATIENCE_SECONDS, Terminal
from tools import ROOT

__all__ = ["doomc"]

SNAKE = ROOT / "examples/snake.py"
CELL, TOP, HEAD = 20, 40, (0xD8, 0xF0, 0x8C)
START = (8, 11)


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    """With no IWAD to be found, and a window that nobody sees."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "DOOMWADDIR", "DOOMWADPATH"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")


def head_in(pixels):
    """The cell of the snake's head in a picture."""
    rows, columns = np.nonzero((pixels[..., :3] == HEAD).all(axis=2))
    return (int(columns[0]) // CELL, (int(rows[0]) - TOP) // CELL) if len(rows) else None


@pytest.fixture
def play(doomc, monkeypatch):
    """Runs the command in a headless window. Each turn is some taps and then a number of tics.

    Returns where the head was seen after each. `play.loop` and `play.window` are those of the last game.
    """

    def command(*turns, options=(), source=SNAKE):
        seen = []

        def by_hand(loop, window):
            command.loop, command.window = loop, window
            for taps, tics in turns:
                if taps.startswith("shift "):
                    window.send(event_of("left-shift"))
                tap(window, taps.removeprefix("shift "))
                loop.step(window, tics)
                seen.append(head_in(window.picture.rgb))

        with monkeypatch.context() as patch:
            patch.setattr(Loop, "run", by_hand)
            patch.setattr("doomc.runtime.platform.sdl.desktop.find_desktop", HeadlessPlatform)
            done = doomc("play", "--source", source, *options)
        assert done.status == 0, done.err
        return seen

    return command


def ask(doomc, *words):
    done = doomc("query", "last", *words, "--format", "json")
    assert done.status == 0, done.err
    return [tuple(row.values()) for row in json.loads(done.out)]


def piped(script, *options):
    command = [sys.executable, "-m", "doomc.cli", "play", "--source", str(SNAKE), *options]
    done = subprocess.run(command, input=script, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert done.returncode == 0, done.stderr
    return done


def test_it_is_steered_eats_dies_and_starts_again(play, doomc):
    seen = play(("", 3), ("right", 16), ("left", 2), ("w", 20), ("space", 1))
    assert seen == [START, (24, 11), (26, 11), (26, 0), START]
    assert ask(doomc, "--at", "18,19,41,42", "SELECT score, best, alive FROM world, snake") == [
        (18, 0, 0, True),
        (19, 1, 1, True),
        (41, 1, 1, False),
        (42, 0, 1, True),
    ]


def test_a_save_is_loaded_in_the_same_window_and_in_the_next(play):
    play(("f9", 0))
    assert play.loop.ui.message == "No game has been saved yet"
    assert play(("right", 4), ("f6 down", 3), ("f9", 0), ("", 1)) == [(12, 11), (12, 14), (12, 11), (13, 11)]
    assert play(("", 2), options=["--loadgame", "0"]) == play(("f9", 2)) == [(14, 11)]


def test_a_save_that_cannot_be_written_is_reported_and_the_game_goes_on(play):
    Path(os.environ["XDG_DATA_HOME"]).write_text("not a folder")
    assert play(("right", 1), ("f6", 5)) == [(9, 11), None]
    assert play.loop.ui.menu.text.startswith("The game was not saved: Not a directory")
    assert play(("right", 1), ("f6", 5), ("x", 1))[-1] == (10, 11)


def test_it_is_rewound_taken_over_and_the_branch_is_recorded(play, doomc):
    turns = [("right", 15), ("left-bracket", 5), ("semicolon", 5), ("apostrophe", 5), ("backspace down", 3)]
    assert play(*turns, ("shift left-bracket", 1)) == [
        (23, 11),
        (13, 11),
        (12, 11),
        (13, 11),
        (13, 14),
        START,
    ]
    assert play.window.title == "doomc - snake - replay - paused"
    assert ask(doomc, "--at", "5,last", "SELECT x, y FROM snake") == [(5, 13, 11), (8, 13, 14)]
    assert doomc("query", "last", "--at", "7", "--picture", "seven.png").status == 0
    assert head_in(read_png("seven.png")) == (13, 13)
    assert play(("", 6), ("", 9), options=["--playdemo", "last"]) == [(13, 12), (13, 14)]


def test_help_stops_the_game_and_a_screenshot_is_the_window(play):
    assert play(("right", 1), ("f1", 5), ("x insert", 1), ("p", 5)) == [(9, 11), None, (10, 11), (10, 11)]
    assert read_png("doomc-0001.png").shape == (480, 640, 3)


def test_its_settings_are_its_own(play):
    play(("grave", 1))
    [path] = Path(os.environ["XDG_CONFIG_HOME"]).rglob("*.toml")
    assert path.parts[-3:] == ("doomc", "games", "snake.toml")
    assert "\ntiming = true" in path.read_text() and "screenblocks" not in path.read_text()
    path.write_text('[keys]\nup = ["k"]\n')
    assert play(("w", 1), ("k", 1)) == [START, (8, 10)]


def test_a_named_database_is_resumed_and_not_overwritten(play, doomc):
    play(("right", 3), options=["--db", "snake.fdb"])
    assert doomc("play", "--source", SNAKE, "--db", "snake.fdb").refused("holds a game: add --replace")
    assert play(("", 1), options=["--db", "snake.fdb", "--resume"]) == [(12, 11)]


def edited(old, new):
    assert old in SNAKE.read_text()
    Path("snake.py").write_text(SNAKE.read_text().replace(old, new))
    return Path("snake.py").resolve()


def test_a_stored_game_is_known_whatever_its_clock_says_or_is_called(play, doomc):
    stored = ["--db", "snake.fdb"]
    assert doomc("load", SNAKE, *stored).status == 0
    renamed = edited("clock=clock", "clock=now")
    renamed.write_text(renamed.read_text().replace("def clock", "def now"))
    for source in (SNAKE, renamed):
        assert doomc("play", "--source", source, *stored, "--resume").refused("has no game to resume")
    play(("right", 3), options=stored, source=renamed)
    assert doomc("sql", *stored, "UPDATE world SET tic = 0").status == 0
    for source in (SNAKE, renamed):
        assert doomc("play", "--source", source, *stored).refused("holds a game: add --replace")
    assert play(("", 1), options=[*stored, "--resume"]) == [(12, 11)]


def test_a_stored_game_that_cannot_be_resumed_says_what_to_do(play, doomc):
    play(("right", 16), options=["--db", "snake.fdb"])
    resume = ["--db", "snake.fdb", "--resume"]
    other = edited('name="snake"', 'name="worm"')
    assert doomc("play", "--source", other, *resume).refused('it holds "snake", not "worm"')
    assert doomc("play", "--source", edited("best", "record"), *resume).refused("with `doomc load` first")
    assert play(("", 1), options=resume) == [(25, 11)]


@pytest.mark.parametrize("table", ["world", "snake$ids"])
def test_a_deleted_row_of_a_state_or_of_the_counters_is_reported_and_put_back(play, doomc, table):
    stored = ["--db", "snake.fdb"]
    play(("right", 6), options=stored)
    assert doomc("sql", *stored, f"DELETE FROM {table}").status == 0
    done = doomc("play", "--source", SNAKE, *stored, "--resume")
    assert done.status == 1 and f"the table {table} has lost its one row; `doomc load`" in done.err
    assert doomc("load", SNAKE, *stored).status == 0
    assert play(("", 4), options=[*stored, "--resume"]) == [(18, 11)]


@pytest.mark.parametrize("clock", ["0", "world.tic % 3"])
def test_a_clock_that_stops_or_goes_back_is_still_recorded(play, doomc, clock):
    play(("right", 7), source=edited("return world.tic", f"return {clock}"))
    assert ask(doomc, "--source", SNAKE, "--at", "3,last", "SELECT x FROM snake") == [(3, 11), (7, 15)]


def test_the_consoles_changes_are_played_and_recorded(doomc):
    done = piped(
        "pause\nUPDATE snake SET y = 2, dx = 1;\nstep 3\nformat csv\nSELECT x, y FROM snake;\n"
        "UPDATE world SET tic = 9223372036854775807;\nDELETE FROM world;\nDROP TABLE segment;\n"
        "INSERT INTO world (id) VALUES (2);\nUPDATE world SET id = 0;\nstep 2\nquit\n"
    )
    assert done.stdout.startswith("x,y\n11,2\n")
    assert "line 6: undone, because the game would fail with OverflowError" in done.stderr
    for line in (7, 9, 10):
        assert f"line {line}: undone, because the table of a state must keep its one row" in done.stderr
    assert "line 8: that can't be done during play" in done.stderr
    assert [row[1:] for row in ask(doomc, "--at", "0,last", "SELECT x, y FROM snake")] == [START, (13, 2)]


@pytest.mark.slow
def test_the_console_changes_a_running_game_but_not_a_replay():
    with Terminal("play", "--source", SNAKE) as terminal:
        terminal.expect("snake>")
        terminal.enter("UPDATE world SET best = 99;", r"\(1 row\)")
        first = terminal.numbers("SELECT best, tic FROM world;")
        assert first[0] == 99 and any(
            terminal.numbers("SELECT best, tic FROM world;") > first for _ in range(500)
        )
        terminal.type("quit\r")
        assert terminal.status() == 0
    assert (
        "a demo can't be changed" in piped("UPDATE world SET best = 1;\nquit\n", "--playdemo", "last").stderr
    )


def test_with_no_display_it_draws_a_picture_and_imports_nothing_of_doom(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    code = "import sys; from doomc.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "play", "--source", SNAKE]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert head_in(read_png("doomc.png")) == START and "doomc.runtime.host.play.loop" in modules
    assert not [name for name in modules if name.startswith(("doomc.runtime.doom", "doomc.game.doom"))]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--warp 1", "--warp is for DOOM, not for snake"),
        ("--iwad doom2.wad", "--iwad is for DOOM"),
        ("--record run", "--record is for DOOM"),
        ("--render sql", "--render is for DOOM"),
        ("--playdemo DEMO1", "there is no such recording"),
        ("--loadgame 2", "nothing is saved in that slot"),
    ],
)
def test_what_is_not_for_it_is_refused(doomc, words, cause):
    assert doomc("play", "--source", SNAKE, *words.split()).refused(cause)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"again": "space', '"agin": "space', "'agin', which is not a field of its command"),
        ('"space pad-a"', '"spacebar"', "there is no key 'spacebar'"),
        ("again", "hold", "rename the command's field hold"),
        ("screen=(WIDTH, HEIGHT)", "screen=(WIDTH, 0)", "screen must be"),
        (
            "Iterator[Shape]",
            "Iterator[tuple[int, int, int, int, int, str]]",
            "frame must be a generator of Shape",
        ),
    ],
)
def test_a_wrong_declaration_is_refused(doomc, tmp_path, old, new, cause):
    (tmp_path / "worm.py").write_text(SNAKE.read_text().replace(old, new))
    assert doomc("play", "--source", "worm.py").refused(cause)


@pytest.mark.slow
def test_it_is_played_saved_and_rewound_in_a_real_window(tmp_path):
    def head():
        return head_in(player.sees())

    with x_server() as display, Player(display, "--source", SNAKE) as player:
        player.focus()
        player.do(f"windowmove --sync {player.window} 0 0")
        player.wait(lambda: head() == START)
        player.do("key F6 Up")
        player.wait(lambda: head() == (8, 0))
        player.do("key shift+bracketleft")
        player.wait_for_title("doomc - snake - replay - paused")
        player.wait(lambda: head() == START, pressing="shift+bracketleft")
        player.do("key BackSpace")
        player.wait(lambda: head() == (0, 11), pressing="Left")
        player.do("key F9")
        player.wait(lambda: head() == START)
        player.do("key F10")
        assert player.game.wait(PATIENCE_SECONDS) == 0
