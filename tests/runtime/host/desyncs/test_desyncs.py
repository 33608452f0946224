"""doomc diff --demo finds where two runs part."""

import lzma
import re
import shutil
import subprocess
import sys
from itertools import islice

import attrs
import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Command, demo_settings
from doomc.runtime.doom.demos.trace import HEADER, Tracer
from doomc.runtime.doom.game import doom_session
from tools.doom.recorder import Player
from tools.doom.sample_demos import arguments, open_case

pytestmark = pytest.mark.slow

CASE = "lab-monster-archvile"
DEMO = ["--demo", *arguments(CASE)]
LAST = 100
DRAW = "    actor.movecount = random() & 15\n"
PLANT = "random() if game.tic > 20 else 0"


def edit(program, folder, file, old, new):
    """A copy of game/ with one change, and the number of the line where that starts."""
    shutil.copytree(program.root, folder / "doom", ignore=shutil.ignore_patterns("__pycache__"))
    path = folder / "doom" / file
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return folder, text[: text.index(old)].count("\n") + 1


@pytest.fixture(scope="module")
def planted(program, tmp_path_factory):
    return edit(program, tmp_path_factory.mktemp("game"), "monsters/chase.py", DRAW, f"    {PLANT}\n{DRAW}")


@pytest.fixture(scope="module")
def played(program, planted):
    """The trace of the first tics, and the first at which the planted copy's checksum differs."""
    files, demo = open_case(CASE)
    sessions = [doom_session(each, files) for each in (program, load_program(planted[0] / "doom"))]
    tracer, texts, differing = Tracer(sessions[0].typed), [], []
    for tic, _ in zip(*(islice(session.play_demo(demo), LAST + 1) for session in sessions), strict=True):
        texts.append(tracer.record(tic))
        differing += [tic] * (sessions[0].checksum() != sessions[1].checksum())
    return texts, differing[0]


def test_a_planted_draw_is_located_and_pdb_stops_on_it(planted, played):
    (folder, line), (_, tic) = planted, played
    command = [sys.executable, "-m", "doomc.cli", "diff", *DEMO, "--against", folder, "--pdb"]
    done = subprocess.run(command, input="p game.tic + 1\nq\n", capture_output=True, text=True, timeout=300)
    assert done.returncode == 1
    assert f"DIFFERENT at tic {tic} " in done.stdout
    assert "game rndindex: the original has" in done.stdout
    place = f"{folder}/doom/monsters/chase.py"
    assert (
        f"only the copy makes is:\n  {place}:{line} in _set_off (P_TryWalk)\n      {PLANT}\n" in done.stdout
    )
    assert f"> {place}({line})_set_off()\n-> {PLANT}\n(Pdb) {tic}\n" in done.stdout
    assert "Traceback" not in done.stderr


def test_a_draw_that_the_copy_lacks_is_located_in_the_original(doomc, program, planted):
    folder, line = planted
    outcome = doomc("diff", folder / "doom", *DEMO, "--against", program.root)
    assert f"only the original makes is:\n  {folder}/doom/monsters/chase.py:{line} in" in outcome.out


def test_a_mod_that_changes_a_field_is_located(doomc, tmp_path):
    (tmp_path / "tough.py").write_text(
        "from doomc.dsl import replaces\n"
        "from doomc.game.doom.player.control import run_player\n"
        "from doomc.game.doom.schema import Player, level\n"
        "@replaces(run_player)\n"
        "def toughen(player: Player) -> None:\n"
        "    run_player(player)\n"
        "    if level.time == 8:\n"
        "        player.secret_count = 3\n"
    )
    outcome = doomc("diff", *DEMO, "--against", "tough.py")
    assert outcome.status == 1
    assert "at tic 9 " in outcome.out
    assert "player 0 secretcount: the original has 0, the mod has 3" in outcome.out
    assert f"secretcount is set by:\n  {tmp_path}/tough.py:8 in toughen\n" in outcome.out


def test_against_a_trace(doomc, planted, played, tmp_path):
    (folder, line), (texts, tic) = planted, played
    (tmp_path / "a.xz").write_bytes(lzma.compress((HEADER + "# a remark\n" + "".join(texts)).encode()))
    outcome = doomc("diff", *DEMO, "--trace", "a.xz")
    assert outcome.status == 0
    assert f"{LAST} tics equal in the trace and doomc, and then the trace ends" in outcome.out

    outcome = doomc("diff", folder / "doom", *DEMO, "--against", "a.xz")
    assert outcome.status == 1
    assert f"at tic {tic} " in outcome.out
    assert f"P_TryWalk            monsters/chase.py:{line} in _set_off, for mobj" in outcome.out

    (tmp_path / "b").write_text(HEADER + "".join(texts[:6]) + "mobj 1 health=5\n" + "".join(texts[6:]))
    assert (
        "mobj 1 (MT_PLAYER) health: the trace has 5, doomc has 200"
        in doomc("diff", *DEMO, "--trace", "b").out
    )
    assert doomc("diff", *DEMO, "--trace", "b", "--ignore", "mobj.health", "--tics", 9).status == 0


def test_a_traces_hints_narrow_the_search_to_one_function(doomc, planted, played, tmp_path):
    (folder, line), (texts, tic) = planted, played
    (tmp_path / "a").write_text(HEADER + "".join(texts[: tic + 1]))
    listed = doomc("diff", folder / "doom", *DEMO, "--trace", "a").out
    callers = re.findall(r"^ +\d+  (\w+) ", listed, flags=re.M)
    callers.remove("P_TryWalk")
    (tmp_path / "a").write_text(HEADER + "".join(texts[: tic + 1]) + f"random {' '.join(callers)}\n")
    outcome = doomc("diff", folder / "doom", *DEMO, "--trace", "a")
    assert re.findall(r"^  > .*chase.py:(\d+)", outcome.out, flags=re.M) == [str(line), str(line + 1)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("hello", "not a trace"),
        (HEADER, "no tics"),
        (HEADER + "tic 0\ntic 2\n", "where tic 1 should"),
        (HEADER + "tic 0\nmobj x=1\n", "not a line of a trace"),
    ],
)
def test_a_bad_trace_is_refused(doomc, tmp_path, text, reason):
    (tmp_path / "a").write_text(text)
    assert doomc("diff", *DEMO, "--trace", "a").refused(reason)


def test_two_players_recordings_of_one_game(doomc, program, tmp_path):
    files, demo = open_case("net-coop-blocked-start")

    def record(name, viewer, meddle=lambda player, tic, commands: commands):
        player = Player(program, files)
        player.session.start(attrs.evolve(demo_settings(demo, files), console_player=viewer))
        player.begin()
        for tic, commands in zip(range(1, 61), demo, strict=False):
            player.tic(meddle(player, tic, commands))
        return player.write(tmp_path / f"{name}.doomrec")

    def mishear(player, tic, commands):
        return [Command(turn=256), *commands[1:]] if tic == 30 else commands

    def tamper(player, tic, commands):
        if tic == 30:
            player.session.engine.update("Player", 1, armor_points=50)
        return commands

    record("host", 0)
    assert doomc("diff", "--demo", "host", "--against", record("guest", 1)).status == 0
    outcome = doomc("diff", "--demo", "host", "--against", record("deaf", 1, mishear))
    assert "at tic 30 " in outcome.out and "The inputs first differ at tic 30" in outcome.out
    record("odd", 1, tamper)
    outcome = doomc("diff", "--demo", "host", "--against", "odd")
    assert "player 1 armorpoints: host has 0, odd has 50" in outcome.out
    assert "the game that made odd was no longer what its inputs give" in outcome.out
