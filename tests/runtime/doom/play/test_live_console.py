"""The console of `doomc play`, on a pseudo-terminal and on a pipe."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.terminals import CTRL_C, PATIENCE_SECONDS, Terminal
from tools.conformance.collect import DATA

pytestmark = pytest.mark.slow

NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
QUICK = ("--nosound", "--screenblocks", "3")
PLAY = ("play", "--iwad", "freedoom1.wad", "--warp", "1", *QUICK)
TIC = "SELECT tic FROM game;"
PLACE = "SELECT m.x, m.y FROM mobjs m JOIN players p ON p.mo = m.id;"
FOREVER = "EXECUTE BLOCK AS DECLARE n INT = 0; BEGIN WHILE (TRUE) DO n = 1 - n; END;"


@pytest.fixture(scope="module")
def playing(tmp_path_factory):
    with Terminal(*PLAY, XDG_DATA_HOME=tmp_path_factory.mktemp("data"), **NO_DEVICES) as terminal:
        terminal.expect("doom>")
        yield terminal
        terminal.type("quit\r")
        assert terminal.status() == 0


def assert_running(terminal):
    first = terminal.numbers(TIC)
    assert any(terminal.numbers(TIC) > first for _ in range(2000))


def test_an_update_has_taken_effect_by_the_next_statement(playing):
    [things] = playing.numbers("SELECT COUNT(*) FROM mobjs WHERE BIN_AND(flags, 4194304) <> 0;")
    playing.enter("UPDATE mobjs SET health = 1\rWHERE BIN_AND(flags, 4194304) <> 0;", rf"\({things} rows\)")
    assert playing.numbers("SELECT MAX(health) FROM mobjs WHERE BIN_AND(flags, 4194304) <> 0;") == [1]


def test_the_player_is_teleported(playing):
    x, y = playing.numbers(PLACE)
    playing.numbers(f"SELECT teleport(mo, {x + 40 * 65536}, {y}) FROM players;")
    assert playing.numbers(PLACE) == [x + 40 * 65536, y]


def test_a_wrong_statement_shows_its_error_and_the_game_goes_on(playing):
    playing.enter("SELECT helth FROM mobjs;", r"error: Column unknown: HELTH. Did you mean health\?")
    playing.enter(
        "UPDATE sectors SET lightlevel = 300;", "error: .*lightlevel must be from 0 to 255, not 300"
    )
    assert_running(playing)


def test_a_slow_query_is_cancelled_and_the_game_runs_meanwhile(playing):
    """Nothing shows the game's progress during the query, so the wait grows until it is plainly enough."""
    for seconds in (1, 4, 16, 64):
        [before] = playing.numbers(TIC)
        playing.enter(FOREVER, "END;")
        time.sleep(seconds)
        # Typed ahead, these follow the cancel at once.
        playing.type(f"{CTRL_C}pause\r")
        playing.expect("error: cancelled")
        after = int(playing.expect(r"Paused after tic (\d+)")[1])
        playing.type("resume\r")
        if after > before + 25:
            return
    pytest.fail("the game stood still")


def test_pause_and_step(playing):
    tic = int(playing.enter("pause", r"Paused after tic (\d+)\.")[1])
    playing.enter("UPDATE players SET armorpoints = 42;", "it takes effect at the next tic")
    assert playing.numbers("SELECT armorpoints, tic FROM players, game;") == [0, tic]
    playing.enter("step", rf"Paused after tic {tic + 1}\.")
    assert playing.numbers("SELECT armorpoints FROM players;") == [42]
    playing.enter("step 5", rf"Paused after tic {tic + 6}\.")
    playing.enter("step 999999", "999999")
    playing.type(CTRL_C)
    playing.expect("cancelled; the game is paused")
    playing.type("resume\r")
    assert_running(playing)


def test_a_cheat_is_called_by_its_name(playing):
    playing.enter("idkfa", r"\(done\)")
    assert playing.numbers("SELECT cards FROM players;") == [63]


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM node;",
        "UPDATE mobj SET health = 0;",
        "SELECT tic() FROM rdb$database;",
        "DROP VIEW lines;",
    ],
)
def test_what_could_not_be_recorded_is_refused(playing, statement):
    playing.enter(statement, "error: .*takes only what it can record")
    survivors = "SELECT (SELECT COUNT(*) FROM node), (SELECT COUNT(*) FROM lines), MAX(health) FROM mobjs;"
    assert min(playing.numbers(survivors)) > 0


def test_a_frame_can_be_asked_for(playing):
    assert playing.numbers("SELECT width, height FROM frame;") == [320, 200]


def test_a_change_that_makes_the_tic_fail_is_undone_and_reported(playing):
    """The views refuse every value that is known to do this, so it is put in the queue behind their backs."""
    playing.enter("pause", "Paused")
    playing.enter("UPDATE players SET itemcount = 9;", "next tic")
    playing.enter("EXECUTE PROCEDURE host_queue_edit('mobjs.state', 1, 30000, 0, 0, 0);", "next tic")
    playing.enter("resume", "Undone, because the tic failed: players.itemcount, mobjs.state\nMissingRowError")
    assert_running(playing)
    assert playing.numbers("SELECT itemcount FROM players;") == [0]


@pytest.mark.parametrize("ending", ["Ctrl-C", "SIGTERM in a query"])
def test_the_game_ends_cleanly(tmp_path, ending):
    with Terminal(*PLAY, XDG_DATA_HOME=tmp_path, **NO_DEVICES) as terminal:
        terminal.expect("doom>")
        if ending == "Ctrl-C":
            terminal.type(CTRL_C)
        else:
            terminal.enter(FOREVER, "END;")
            terminal.process.send_signal(signal.SIGTERM)
        assert terminal.status() == 128 + (signal.SIGINT if ending == "Ctrl-C" else signal.SIGTERM)


def test_a_demo_is_asked_but_not_changed_and_its_end_closes_the_console(tmp_path):
    wad, demo = DATA / "wads/lab-barrels.wad", DATA / "demos/lab-barrels.lmp"
    game = ("--iwad", "freedoom2.wad", "--file", str(wad), "--playdemo", str(demo))
    with Terminal("play", *game, *QUICK, XDG_DATA_HOME=tmp_path, **NO_DEVICES) as terminal:
        terminal.type("pause\r")
        terminal.expect("Paused")
        terminal.enter("UPDATE players SET health = 5;", "error: a demo can't be changed")
        assert terminal.numbers("SELECT COUNT(*) FROM players;") == [1]
        terminal.type("resume\r")
        assert terminal.status() == 0


def test_a_script_is_piped_into_the_game(tmp_path):
    script = "pause\niddqd\nSELECT nothing FROM players;\n"
    script += "idfa\nstep 2\nformat csv\nSELECT ammo0 FROM players;\nquit\n"
    done = subprocess.run(
        [sys.executable, "-m", "doomc.cli", *PLAY],
        input=script,
        env=os.environ | NO_DEVICES | {"XDG_DATA_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode == 0
    assert done.stdout.startswith("ammo0\n200\n")
    assert "error at line 3: Column unknown: NOTHING" in done.stderr


def test_a_script_does_not_wait_for_steps_of_the_title():
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            "from doomc.cli.main import main; main()",
            "play",
            "--iwad",
            "freedoom1.wad",
            *QUICK,
        ],
        input="step 5\nquit\n",
        env=os.environ | NO_DEVICES,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode == 0
    assert "error at line 1: there is no game to step through" in done.stderr
