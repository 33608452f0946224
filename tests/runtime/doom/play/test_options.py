"""Every option of `doomc play`, on Firebird and SDL's dummy drivers."""

import threading
from pathlib import Path

import pygame
import pytest

from doomc.cli.games.play import play
from doomc.cli.games.spelling import respell
from doomc.cli.main import run
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.play.preferences import Preferences
from doomc.runtime.doom.session import Settings
from doomc.runtime.host import saves
from doomc.runtime.host.frame_queue import FrameQueue
from doomc.runtime.host.play.loop import Game
from doomc.runtime.host.settings.file import SettingsFile, default_path
from tests.runtime.doom.play.rig import loaded, post

pytestmark = pytest.mark.usefixtures("dummy_drivers")

SHORT_DEMO = bytes([109, 3, 1, 2, 0, 0, 0, 1, 0, 1, 0, 0, 0, *[25, 0, 0, 0] * 12, 0x80])


@pytest.fixture
def played(monkeypatch, freedoom2):
    """Runs the command for five tics. Returns the game, whether it had effects and music, and full screen."""

    def command(words, taps="", iwad=freedoom2):
        games = []

        def briefly(game, window):
            for name in taps.split():
                post(name)
                post(name, 0)
            for _ in range(5):
                game.step(window, 1)
            heard = (game.audio.effects is not None, game.audio.music is not None)
            games.append((game, heard, window.size in pygame.display.get_desktop_sizes()))

        with monkeypatch.context() as patch:
            patch.setattr(Game, "run", briefly)
            assert run(["play", "-iwad", str(iwad), *words.split()]) == 0
        return games[0]

    return command


def test_a_game_starts_as_told_and_its_options_are_not_kept(played, freedoom2):
    rules = "-warp 3 -skill 4 -nomonsters -fast -respawn -record run"
    game, heard, fullscreen = played(
        f"{rules} -screenblocks 4 -detail low -fullscreen -nograbmouse -nosfx", "w"
    )
    assert game.session.settings == Settings(1, 3, 4, fast=True, respawn=True, no_monsters=True)
    assert game.preferences == Preferences(screenblocks=4, detail="low", fullscreen=True, capture_mouse=False)
    assert (game.title, game.status.total_kills, heard, fullscreen) == (
        "doomc - MAP03",
        0,
        (False, True),
        True,
    )
    demo = load_game(freedoom2).demo("run.lmp")
    assert (demo.map, demo.skill, demo.fast, len(demo), next(iter(demo))[0].forwardmove) == (
        3,
        3,
        True,
        5,
        25,
    )
    assert SettingsFile(default_path()).read() == Preferences()


def test_the_title_comes_first_and_the_rules_wait_for_a_new_game(played):
    Path("mine.toml").write_text("fullscreen = true\ngamma = 2")
    game, heard, fullscreen = played("-fast -nomusic -window -config mine.toml", "f11 space enter enter")
    assert (game.session.settings, heard, fullscreen) == (Settings(fast=True), (True, False), False)
    assert SettingsFile(Path("mine.toml")).read() == Preferences(fullscreen=True, gamma=3)
    assert not default_path().exists()


@pytest.mark.slow
def test_an_episode_is_started_with_every_pixel_from_sql(played, freedoom1):
    game, *_ = played("-episode 2 -render sql -screenblocks 3", iwad=freedoom1)
    assert (game.title, game.preferences.render) == ("doomc - E2M1", "sql")


def test_a_save_is_loaded_in_spite_of_broken_settings(played, freedoom2, capsys):
    session = loaded(freedoom2, ())
    session.start(settings := Settings(map=4, skill=1))
    saves.save(session, saves.slot_path(session.game, 5))
    Path("broken.toml").write_text("gamma = [")
    game, heard, _ = played("-loadgame 5 -nosound -config broken.toml", "f11")
    assert (game.session.settings, game.status.tic, heard) == (settings, 5, (False, False))
    assert "broken.toml: " in capsys.readouterr().err and Path("broken.toml").read_text() == "gamma = ["


@pytest.mark.parametrize(
    ("option", "report"), [("-playdemo", "12 tics and "), ("-timedemo", "12 tics, each drawn")]
)
def test_a_demo_is_played_to_its_end(freedoom2, capsys, option, report):
    Path("short.lmp").write_bytes(SHORT_DEMO)
    assert run(["play", "-iwad", str(freedoom2), "-nosound", option, "short"]) == 0
    assert report in capsys.readouterr().out


def test_tics_go_on_while_frames_are_stuck(freedoom2, monkeypatch):
    may_finish, draw = threading.Event(), FrameQueue._run

    def stuck(*arguments):
        assert may_finish.wait(60)
        return draw(*arguments)

    def playing(game, window):
        game.step(window, 1)
        monkeypatch.setattr(FrameQueue, "_run", stuck)
        for _ in range(35):
            game.step(window, 1)
        seen.append((game.status.leveltime, game.screen.view.pending))
        may_finish.set()

    seen = []
    monkeypatch.setattr("doomc.runtime.host.frame_queue._cores", lambda: 4)
    monkeypatch.setattr(Game, "run", playing)
    assert run(["play", "-iwad", str(freedoom2), "-warp", "1", "-nosound"]) == 0
    assert seen == [(36, 4)]


def test_help_has_examples_that_parse(capsys):
    assert run(["play", "-help"]) == 0
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    examples = [words[2:] for words in lines if words[:2] == ["doomc", "play"]]
    assert len(examples) >= 6
    for words in examples:
        play.make_context("play", respell(play, words))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-loadgame 6", "the slots run from 0 to 5"),
        ("-loadgame 1", "nothing is saved in that slot"),
        ("-loadgame short.lmp", "not a doomc save"),
        ("-loadgame absent.save", "No such file"),
        ("-playdemo absent", "no such demo"),
        ("-timedemo PLAYPAL", "PLAYPAL"),
        ("-playdemo DEMO1 -timedemo DEMO1", "don't go together"),
        ("-loadgame 0 -record run", "don't go together"),
        ("-playdemo DEMO1 -warp 2", "don't go together"),
        ("-fullscreen -window", "don't go together"),
        ("-record short", "short.lmp exists"),
    ],
)
def test_what_cannot_be_done_is_refused(freedoom2, capsys, words, cause):
    Path("short.lmp").write_bytes(SHORT_DEMO)
    assert run(["play", "-iwad", str(freedoom2), *words.split()]) == 2
    assert cause in capsys.readouterr().err
