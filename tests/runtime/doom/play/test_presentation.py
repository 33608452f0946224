"""The loop, its drivers and extensions, and the screens of a level."""

import attrs
import numpy as np
import pytest

from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.display import read_tally
from doomc.runtime.doom.screens.canvas import Canvas
from doomc.runtime.doom.screens.melt import Melt
from doomc.runtime.doom.screens.statusbar import draw_status, palette_number
from doomc.runtime.host.images import read_png
from doomc.runtime.host.play.drivers import Driver, NewGame
from doomc.runtime.host.play.extension import Extension
from doomc.runtime.platform.events import Resized
from doomc.runtime.platform.interface import WindowMode
from tests.runtime.doom.play.rig import playback

pytestmark = pytest.mark.slow


def test_a_tap_fires_and_is_heard_and_shown(start, freedoom2):
    rig = start(freedoom2, sound=True)
    before = rig.step(tics=20)
    after = rig.step("left-ctrl", tics=6)
    assert rig.status.ammo == 49
    assert not np.array_equal(before[168:, :48], after[168:, :48])
    assert rig.platform.audio.listen(4096).std() > 100


def test_both_ways_of_rendering_show_the_same_view(rig):
    painted = rig.step("pause")
    meanwhile = rig.step("f12")
    assert rig.preferences.render == "sql"
    while not rig.session.engine.state("LoadedGraphics")["has_texels"]:
        rig.ui.view.invalidate()
        rig.ui.view.request()
    assert np.array_equal(painted[10:], meanwhile[10:])
    assert np.array_equal(painted[10:], rig.step()[10:])


def test_keys_change_the_view(start, freedoom2):
    rig = start(freedoom2, screenblocks=10)
    views = [rig.step(keys) for keys in ("pause", "f5", "equals equals", "minus minus minus", "grave")]
    assert len({view[10:].tobytes() for view in views}) == 5
    assert (rig.preferences.screenblocks, rig.preferences.detail) == (8, "low")
    brightness = []
    for _ in range(6):
        brightness.append(int(rig.ui.screen.palette.sum()))
        rig.step("f11")
    assert brightness[:5] == sorted(set(brightness)) and brightness[5] == brightness[0]


def test_the_border_surrounds_a_small_view(rig):
    screen, tiles = rig.step(), Canvas(rig.files.wads)
    tiles.tile("GRNROCK")
    assert np.array_equal(screen[:50], tiles.pixels[:50])
    assert not np.array_equal(screen[57:60, 112:208], tiles.pixels[57:60, 112:208])


def test_a_message_is_the_wads_and_goes_away(rig):
    words = rig.files.changes.strings["GOTCLIP"]
    rig.ui.screen.tic(attrs.evolve(rig.status, message="GOTCLIP"))
    rig.step(tics=139)
    assert rig.message == words
    rig.step(tics=1)
    assert rig.message == ""
    rig.step("enter")
    assert rig.message == words
    rig.step("f8")
    rig.ui.screen.tic(attrs.evolve(rig.status, message="GOTCLIP"))
    assert rig.message == "Messages: hidden"


def test_screenshots_never_replace_a_file(rig, tmp_path):
    (tmp_path / "doomc-0001.png").write_text("mine")
    seen = rig.step()
    rig.step("print-screen")
    assert (tmp_path / "doomc-0001.png").read_text() == "mine"
    assert np.array_equal(read_png(tmp_path / "doomc-0002.png"), seen)
    rig.step("escape insert")
    assert (tmp_path / "doomc-0003.png").exists() and rig.ui.menu.is_open


def test_a_level_melts_into_its_intermission_and_leads_on(start, freedoom2, with_exits):
    rig = start(freedoom2, with_exits(freedoom2, "MAP01"), melt=True)
    rig.post("w")
    rig.press_use_until("intermission")
    level, tic = rig.step(tics=0), rig.status.tic
    melting = rig.step(tics=25)
    assert rig.status.tic == tic and not np.array_equal(melting, level)
    rig.step(tics=20)
    assert rig.ui.screen.melt is None and rig.status.tic > tic
    rig.step("space")
    rig.step("space")
    assert read_tally(rig.session.typed).is_entering
    rig.press_use_until("level")
    assert rig.ui.title == "doomc - MAP02"


def test_the_melt_slides_strips_of_the_old_screen_down():
    rows = np.repeat(np.arange(1, 201, dtype=np.uint8)[:, None], 320, axis=1)
    melt, drops = Melt(rows), []
    while not melt.is_over:
        melt.cover(screen := np.zeros_like(rows))
        drops.append(np.count_nonzero(screen == 0, axis=0))
        assert np.array_equal(screen, np.maximum(rows - drops[-1], 0))
        melt.advance(1)
    assert not drops[0].any() and 27 <= len(drops) <= 42
    assert len(set(drops[20])) > 1 and np.array_equal(drops[20][::2], drops[20][1::2])
    assert np.diff(drops, axis=0).max() == 16


def test_an_episodes_ending_leads_to_the_next_episode(start, freedoom1, with_exits):
    last_map = NewGame(Settings(map=8, skill=2, no_monsters=True))
    rig = start(freedoom1, with_exits(freedoom1, "E1M8"), driver=last_map)
    rig.post("w")
    rig.press_use_until("finale")
    rig.step("enter", tics=3 * len(rig.files.changes.strings["E1TEXT"]) + 260)
    assert np.array_equal(rig.step()[:180], rig.picture_of("CREDIT")[:180])
    rig.step("enter")
    assert (rig.ui.title, rig.status.skill) == ("doomc - E2M1", 2)


def test_the_status_bar_shows_every_figure(rig):
    def drawn(whole, **changes):
        canvas = Canvas(rig.files.wads)
        draw_status(canvas, attrs.evolve(rig.status, **changes), "STFST01", whole=whole)
        return canvas.pixels.tobytes()

    always = [{}, {"health": 7}, {"armor": 200}, {"ammo": None}, {"cards": 1}, {"cards": 8}, {"cards": 4}]
    always += [{"deathmatch": True, "frags": frags} for frags in (0, 12, -3)]
    on_the_bar = [{"weapons": 7}, {"ammos": (1, 2, 3, 4)}, {"max_ammos": (400, 100, 600, 100)}]
    on_the_bar += [{"netgame": True, "player": player} for player in range(4)]
    assert len({drawn(False, **change) for change in always}) == len(always)
    assert len({drawn(True, **change) for change in always + on_the_bar}) == len(always + on_the_bar)
    assert drawn(True, deathmatch=True, weapons=7) == drawn(True, deathmatch=True)


def test_tints(rig):
    tints = [{}, {"damage_count": 1}, {"damage_count": 99}, {"bonus_count": 6}, {"iron_feet": 200}]
    tints += [{"iron_feet": 7}, {"strength": 1}, {"strength": 800}]
    numbers = [palette_number(attrs.evolve(rig.status, **change)) for change in tints]
    assert numbers == [0, 2, 8, 10, 13, 0, 3, 0]
    plain = rig.ui.screen.palette
    rig.session.engine.update("Player", 0, damage_count=50)
    rig.step()
    assert rig.ui.screen.palette[:, 0].sum() > plain[:, 0].sum()
    rig.step("escape")
    assert np.array_equal(rig.ui.screen.palette, plain)


def test_a_demo_is_watched_paused_and_ends_the_run(start, freedoom2):
    rig = start(freedoom2)
    rig.loop.drive(playback(rig.files, "DEMO1", 30))
    rig.step("w left-ctrl", tics=10)
    rig.step("pause", tics=10)
    assert rig.status.tic == 10 and rig.ui.title.endswith("demo - paused")
    rig.step("pause", tics=25)
    assert rig.commands == [tic[0] for tic in rig.files.demo("DEMO1")][:30] and not rig.loop.running


def test_a_held_game_takes_single_steps(rig):
    rig.loop.hold(steps=3)
    rig.step(tics=10)
    rig.step("left-ctrl", tics=10)
    assert rig.status.tic == 3
    rig.loop.release()
    rig.step(tics=10)
    assert rig.status.tic == 13 and not any(command.buttons for command in rig.commands)


def test_an_extension_has_first_call_on_keys(rig):
    class Typist(Extension):
        text = ""

        def typed(self, press):
            self.text += press.text
            return press.text == "w"

    rig.loop.add(typist := Typist())
    rig.step("w d", tics=1)
    typist.is_typing = True
    rig.step("s escape", tics=1)
    assert typist.text == "wds\x1b" and not rig.ui.menu.is_open
    assert rig.commands == [(0, 24, 0, 0), (0, 0, 0, 0)]


def test_a_failed_tic_ends_the_game_unless_an_extension_mends_it(rig):
    class Failing(Driver):
        def run(self, game, commands):
            raise ArithmeticError

    class Mender(Extension):
        def tic_failed(self, error):
            return isinstance(error, ArithmeticError)

    rig.loop.drive(Failing())
    with pytest.raises(ArithmeticError):
        rig.step()
    rig.loop.add(Mender())
    rig.step()
    assert rig.loop.tics == 0


@pytest.mark.parametrize(("deathmatch", "watched"), [(0, [2, None]), (1, [None, None])])
def test_f12_looks_through_an_allys_eyes(start, freedoom2, deathmatch, watched):
    rig = start(freedoom2, driver=NewGame(Settings(players=(0, 2), deathmatch=deathmatch, no_monsters=True)))
    own = rig.step(tics=20)
    other, first = rig.step("f12", tics=0), rig.ui.view.player
    rig.step("f12", tics=0)
    assert [first, rig.ui.view.player] == watched and rig.status.player == 0
    assert np.array_equal(own[10:], other[10:]) == bool(deathmatch)


def test_the_window_follows_the_settings_and_the_settings_the_window(rig):
    rig.window.send(Resized(500, 300))
    rig.preferences.scaling = "smooth"
    rig.step()
    assert rig.window.mode == WindowMode(smooth=True, captures_mouse=True)
    assert (rig.preferences.window_width, rig.preferences.window_height) == (500, 300)
    rig.step("f2 enter")
    assert rig.window.mode == WindowMode(smooth=True, expects_text=True)
