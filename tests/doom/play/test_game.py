"""The game's loop and screens, stepped by hand on SDL's dummy drivers."""

from functools import cache

import attrs
import numpy as np
import pygame
import pytest

from doomc.cli.options import DOOM_SOURCE
from doomc.codegen.program import load_program
from doomc.game.doom.host import chart
from doomc.runtime.doom.display import read_tally
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.play import automap
from doomc.runtime.doom.play.canvas import Canvas
from doomc.runtime.doom.play.driver import NewGame
from doomc.runtime.doom.play.face import Face
from doomc.runtime.doom.play.loop import Game
from doomc.runtime.doom.play.preferences import Preferences
from doomc.runtime.doom.play.recording import Recording
from doomc.runtime.doom.play.statusbar import draw_status, palette_number
from doomc.runtime.doom.play.window import Window, open_display
from doomc.runtime.doom.session import Session, Settings
from doomc.runtime.python_engine import PythonEngine

UNIT = 65536


@cache
def loaded(iwad, pwads):
    return Session(PythonEngine(load_program(DOOM_SOURCE)), load_game(iwad, pwads))


class Rig:
    def __init__(self, window, iwad, *pwads, **settings):
        self.window = window
        self.session = loaded(iwad, pwads)
        self.files = self.session.files
        self.preferences = Preferences()
        self.game = Game(
            self.session, self.preferences, NewGame(Settings(no_monsters=True, **settings)), sound=True
        )

    def key(self, name, *kinds):
        code = getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.lower()}")
        for kind in kinds or (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=code, scancode=getattr(pygame, f"KSCAN_{name}"), mod=0))

    def step(self, *keys, tics=2):
        for name in keys:
            self.key(name)
        self.game.step(self.window, tics)
        return self.game.screen.canvas.pixels.copy()

    def press_use_until(self, phase):
        for _ in range(100):
            if self.game.status.phase == phase:
                return
            self.step("SPACE", tics=10)
        pytest.fail(f"the game did not reach its {phase}")


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert open_display()
    with Window("test") as window:
        yield lambda *files, **settings: Rig(window, *files, **settings)
    pygame.quit()


@pytest.fixture
def rig(start, freedoom2):
    return start(freedoom2)


def test_a_tap_fires_and_is_heard_and_shown(rig):
    before = rig.step(tics=20)
    rig.key("LCTRL")
    after = rig.step(tics=6)
    assert rig.game.status.ammo == 49
    assert not np.array_equal(before[168:, :48], after[168:, :48])
    assert any(pygame.mixer.Channel(number).get_sound() for number in range(8))


def test_the_menu_stops_the_game_and_quits(rig):
    rig.step(tics=10)
    pages = [rig.step("ESCAPE"), rig.step("DOWN"), rig.step("RETURN"), rig.step("SPACE", "UP", "RETURN")]
    assert rig.game.status.leveltime == 10
    assert len({page.tobytes() for page in pages}) == 4
    rig.step("N", "ESCAPE")
    assert rig.game.running and rig.game.status.leveltime == 12
    rig.step("F10", "Y")
    assert not rig.game.running


def test_the_menu_starts_an_episode_at_a_skill(start, freedoom1):
    rig = start(freedoom1)
    rig.step("ESCAPE", "RETURN", "RETURN", "BACKSPACE", "3", "RETURN", "DOWN", "RETURN")
    assert (rig.game.title, rig.session.settings.skill) == ("doomc - E3M1", 4)


def test_the_automap_shows_what_was_seen(rig):
    def count(colour, *keys):
        return np.count_nonzero(rig.step(*keys)[10:158] == colour)

    rig.step()
    seen = count(chart.WALL, "TAB", "0")
    assert seen > 0 and count(chart.LONE_PLAYER) > 0
    rig.key("TAB")
    rig.key("LEFT", pygame.KEYDOWN)
    for _ in range(4):
        rig.step(tics=22)
    assert count(chart.WALL, "TAB") > seen
    assert count(chart.UNSEEN) == 0
    rig.session.engine.update("Player", 0, all_map=1)
    assert count(chart.UNSEEN) > 0
    assert count(automap.GRID) == 0 < count(automap.GRID, "G")


def test_the_automap_zooms_pans_and_is_marked(rig):
    rig.step(tics=20)
    plain = rig.step("TAB")
    shown, angle = rig.game.screen.automap, rig.game.status.angle
    scale, centre = shown.scale, shown.centre
    assert not np.array_equal(rig.step("M")[10:168], plain[10:168])
    assert np.array_equal(rig.step("C")[10:168], plain[10:168])
    rig.step("EQUALS")
    assert shown.scale > scale and rig.preferences.screenblocks == 10
    rig.step("MINUS", tics=1)
    rig.step("0", "0", "F", "RIGHT", "UP")
    assert shown.scale == pytest.approx(scale) and shown.centre != centre
    assert rig.game.status.angle == angle
    rig.step("F", "RIGHT")
    assert shown.centre == centre and rig.game.status.angle != angle


def test_a_recording_is_always_a_whole_demo_of_the_game(rig, tmp_path):
    path = tmp_path / "run.lmp"
    rig.game.recording = Recording(path, rig.session.settings)
    for name in ("W", "LEFT", "LCTRL"):
        rig.key(name, pygame.KEYDOWN)
    rig.step(tics=40)
    rig.step("PAUSE")
    played = rig.session.engine.rows("Mobj")
    assert list(rig.session.play_demo(rig.files.demo(path)))[-1] == 42
    assert rig.session.engine.rows("Mobj") == played
    rig.game.recording.close()


def test_both_ways_of_rendering_show_the_same_view(rig):
    painted = rig.step("PAUSE")
    selected = rig.step("F12")
    assert rig.preferences.render == "sql"
    assert rig.session.engine.state("LoadedGraphics")["has_texels"]
    assert np.array_equal(painted[10:], selected[10:])


def test_keys_change_the_view(rig):
    views = [
        rig.step("PAUSE"),
        rig.step("F5"),
        rig.step("EQUALS", "EQUALS"),
        rig.step("MINUS", "MINUS", "MINUS"),
    ]
    assert len({view[10:].tobytes() for view in views}) == 4
    assert rig.preferences.screenblocks == 8
    dark = rig.game.screen.draw()
    rig.step("F11")
    assert rig.game.screen.draw().sum() > dark.sum()


def test_a_message_is_the_wads_and_goes_away(rig):
    screen, status = rig.game.screen, rig.game.status
    screen.tic(attrs.evolve(status, message="GOTCLIP"))
    assert screen.message == rig.files.changes.strings["GOTCLIP"]
    for _ in range(140):
        screen.tic(status)
    rig.preferences.messages = False
    screen.tic(attrs.evolve(status, message="GOTCLIP"))
    assert screen.message == ""


def test_an_episodes_last_exit_leads_to_the_next_episode(start, freedoom1, with_exits):
    rig = start(freedoom1, with_exits(freedoom1, "E1M8"), map=8)
    rig.key("W", pygame.KEYDOWN)
    rig.press_use_until("finale")
    begun, typed = rig.step(), rig.step(tics=100)
    assert not np.array_equal(begun, typed)
    rig.step(tics=3 * len(rig.files.changes.strings["E1TEXT"]) + 250)
    credits = Canvas(rig.files.wads)
    credits.draw_page("CREDIT")
    assert np.array_equal(rig.step()[:190], credits.pixels[:190])
    rig.step("RETURN")
    assert rig.game.title == "doomc - E2M1"


def test_an_intermission_counts_and_leads_on(start, freedoom1, with_exits):
    rig = start(freedoom1, with_exits(freedoom1, "E1M1"))
    rig.key("W", pygame.KEYDOWN)
    rig.press_use_until("intermission")
    screens = [rig.step(), rig.step("SPACE"), rig.step("SPACE")]
    assert read_tally(rig.session.engine).is_entering
    assert len({screen.tobytes() for screen in screens}) == 3
    rig.press_use_until("level")
    assert rig.game.title == "doomc - E1M2"


def test_the_status_bar_shows_every_figure(rig):
    def drawn(whole, **changes):
        canvas = Canvas(rig.files.wads)
        draw_status(canvas, attrs.evolve(rig.game.status, **changes), "STFST01", whole=whole)
        return canvas.pixels.tobytes()

    always = [{}, {"health": 7}, {"armor": 200}, {"ammo": None}, {"cards": 1}, {"cards": 8}, {"cards": 4}]
    on_the_bar = [{"weapons": 7}, {"ammos": (1, 2, 3, 4)}, {"max_ammos": (400, 100, 600, 100)}]
    assert len({drawn(False, **change) for change in always}) == len(always)
    assert len({drawn(True, **change) for change in always + on_the_bar}) == len(always + on_the_bar)


def test_tints_and_faces(rig):
    calm = attrs.evolve(rig.game.status, x=0, y=0, angle=0)
    tints = [
        {},
        {"damage_count": 1},
        {"damage_count": 99},
        {"bonus_count": 6},
        {"iron_feet": 200},
        {"strength": 1},
    ]
    assert [palette_number(attrs.evolve(calm, **change)) for change in tints] == [0, 2, 8, 10, 13, 3]

    def face(**changes):
        shown = Face(calm)
        shown.tic(attrs.evolve(calm, **changes))
        return shown.picture

    assert face(health=0) == "STFDEAD0"
    assert face(god_mode=True) == "STFGOD0"
    assert face(weapons=7, bonus_count=6) == "STFEVL0"
    hits = [face(health=50, damage_count=9, attacker=place) for place in ((9, 0), (0, 9), (0, -9))]
    assert hits == ["STFKILL2", "STFTL20", "STFTR20"]
