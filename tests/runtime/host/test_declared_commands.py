"""The commands on recordings, for a game that has no code for any of them."""

import json

import attrs
import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.host import saves
from doomc.runtime.host.images import read_png
from doomc.runtime.host.recordings.sources import GameSource
from tests.runtime.host.test_declared import BOTH, RACE, edited, moves, opened
from tools.doom.keep_save import KEPT
from tools.doom.recorder import Player

pytestmark = pytest.mark.slow

TICS = 60


def record(path, meddle=lambda tic, commands: commands, amend=lambda origin: origin):
    game = opened()
    player = Player(game.program)
    player.session.start(BOTH)
    player.begin()
    for tic in range(1, TICS + 1):
        player.tic(meddle(tic, moves(game, tic)))
    return player.write(path, amend)


@pytest.fixture
def path(tmp_path):
    return record(tmp_path / "race.doomrec")


def rows(outcome):
    assert outcome.status == 0, outcome.err
    return json.loads(outcome.out)


@pytest.mark.parametrize("source", [[], ["--source", RACE]], ids=["kept", "given"])
def test_past_tics_are_queried_in_any_order(doomc, path, source):
    question = ["SELECT x FROM runner WHERE id = 0", "--format", "json"]
    answer = rows(doomc("query", path, *source, "--at", "55,3,last,0", *question))
    assert answer == [{"tic": tic, "x": tic} for tic in (55, 3, TICS, 0)]


def test_a_query_in_python_is_undone(doomc, path, tmp_path):
    (tmp_path / "ask.py").write_text(
        "from race import Crumb, Runner\n"
        "def next_crumb() -> int:\n"
        "    return Crumb(owner=Runner.get(1), x=0).id\n"
    )
    answer = rows(doomc("query", path, "--from", 7, "--to", 9, "ask.py:next_crumb", "--format", "json"))
    assert [row["next_crumb"] for row in answer] == [2, 3, 3]


@pytest.mark.parametrize("engine", ["python", "firebird"])
def test_a_replay_goes_on_from_the_save_of_a_query_and_draws(doomc, path, tmp_path, engine):
    assert doomc("query", path, "--at", 40, "--save", "a.save", "--picture", "a.png").status == 0
    assert saves.read_header(tmp_path / "a.save").identity.game == "race"
    drawing = ["--frames", "frames", "--at", "40,60"]
    outcome = doomc("replay", path, "--engine", engine, "--loadgame", "a.save", *drawing)
    assert outcome.out.startswith("20 tics, 2 frames in") and "warning" not in outcome.err
    queried, same, later = (read_png(tmp_path / name) for name in ("a.png", "frames/40.png", "frames/60.png"))
    assert (queried == same).all() and (queried != later).any()


def test_a_screenshot_is_of_the_start(doomc, path, tmp_path):
    assert doomc("screenshot", "--source", RACE, "--engine", "python").out == "screenshot.png: race\n"
    assert doomc("query", path, "--at", 0, "--picture", "0.png").status == 0
    assert (read_png(tmp_path / "screenshot.png") == read_png(tmp_path / "0.png")).all()


def test_the_engines_are_compared(doomc, path):
    assert doomc("diff", "--demo", path).out == f"ok {path}: {TICS} tics equal\n"
    assert doomc("diff", RACE, "--demo", "random", "--tics", 30).out == "ok race, seed 0: 30 tics equal\n"


def test_a_desync_with_an_edited_copy_is_traced_to_its_line(doomc, path, tmp_path):
    old = "    runner.x += move.step\n"
    copy = edited(tmp_path, old, "    runner.x += move.step + (race.tics == 1)\n")
    line = RACE.read_text().splitlines(keepends=True).index(old) + 1
    outcome = doomc("diff", "--demo", path, "--against", copy)
    assert outcome.status == 1 and "DIFFERENT at tic 2 " in outcome.out
    assert "runner 0 x: the original has 2, the copy has 3" in outcome.out
    assert f"In the copy, runner 0 x is set by:\n  {copy}:{line} in run\n" in outcome.out
    assert doomc("diff", "--demo", path, "--against", copy, "--ignore", "runner.x,crumb").status == 0


def test_a_desync_with_another_recording_is_traced_to_its_input(doomc, path, tmp_path):
    other = record(tmp_path / "other.doomrec", lambda tic, commands: commands[:: -1 if tic == 30 else 1])
    outcome = doomc("diff", "--demo", path, "--against", other)
    assert "DIFFERENT at tic 30 " in outcome.out and "The inputs first differ at tic 30" in outcome.out


def test_a_recording_is_listed_with_its_game_and_length(doomc, path):
    assert doomc("recordings", "keep", path).status == 0
    [row] = rows(doomc("recordings", "list", "--format", "json"))
    assert (row["game"], row["tics"], row["time"]) == ("race", TICS, "0:06")


def test_kept_source_that_no_longer_fits_asks_for_the_games_own(doomc, tmp_path):
    source = GameSource.of(load_program(RACE))
    aged = attrs.evolve(source, texts={"0/race.py": source.texts["0/race.py"].replace("clock=", "time=")})
    path = record(tmp_path / "old.doomrec", amend=lambda origin: attrs.evolve(origin, source=aged.pack()))
    replay = ["replay", path, "--engine", "python", "--trust"]
    assert doomc(*replay).refused("Give a game to replay it with --source")
    assert doomc(*replay, "--source", RACE).out.startswith(f"{TICS} tics in")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["replay", KEPT / "0.1.0/game.doomrec", "--source", RACE], 'of the game "doom", not "race"'),
        (["replay", "race", "--source", "{doom}"], 'of the game "race", not "doom"'),
        (["replay", "race", "--loadgame", KEPT / "0.1.0/game.save"], 'of the game "doom", not "race"'),
        (["recordings", "export", "race", "a.lmp"], 'of the game "race", not "doom"'),
        (["replay", "race", "--current"], "give that game's source"),
        (["replay", "race", "--iwad", "doom.wad"], "has no files"),
        (["replay", "race", "--trace", "a"], "--trace is for DOOM"),
        (["replay", "DEMO1", "--source", RACE], "DEMO1 is not a recording"),
        (["query", "race", "--at", 1, "--pixel", "1,1"], "can't say what drew a pixel"),
        (["diff", "--demo", "race", "--trace", "race.doomrec"], "no format for traces"),
        (["diff", "--demo", "race", "--against", "race", "--ignore", "mobj"], "give one of crumb, runner"),
    ],
)
def test_refusals(doomc, path, program, words, reason):
    assert doomc(*(str(word).format(doom=program.root) for word in words)).refused(reason)
