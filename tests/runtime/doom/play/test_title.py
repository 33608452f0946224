"""The title loop and the menus, with the sets of lumps that id's IWADs have, and with hardly any."""

import re

import numpy as np
import pytest

from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.play.title import TitlePage
from doomc.runtime.doom.screens.texts import FALLBACKS
from tests.runtime.doom.play.rig import loaded, write_wad

MAP_LUMPS = 11
# Freedoom has texts, and pictures for Boom's menus.
NOT_IDS = "DEHACKED|FREEDOOM|M_KEYBND|M_SETUP"


@pytest.fixture
def at_title(start):
    def make(iwad, *pwads, **preferences):
        title = TitlePage(loaded(iwad, pwads).files, behind=Settings(no_monsters=True))
        return start(iwad, *pwads, driver=title, **preferences)

    return make


def short_demo(episode, number):
    return bytes([109, 2, episode, number, 0, 0, 0, 1, 0, 1, 0, 0, 0, *[25, 0, 0, 0] * 3, 0x80])


def reshape(iwad, path, without, renamed=()):
    """An IWAD with demos of three tics, and without the lumps and maps that match."""
    lumps, skipping = [], 0
    for lump in loaded(iwad, ()).files.wads.wads[0].lumps:
        if not skipping and re.fullmatch(without, lump.name):
            skipping = MAP_LUMPS if re.fullmatch(r"E\dM\d|MAP\d\d", lump.name) else 1
        if skipping:
            skipping -= 1
        else:
            data = short_demo(1, 1) if re.fullmatch(r"DEMO\d", lump.name) else lump.data
            lumps.append((dict(renamed).get(lump.name, lump.name), data))
    return write_wad(path, lumps, b"IWAD")


def programme(rig, count):
    """The next pages and demos, each with its length in tics."""
    shown = []
    for _ in range(count):
        driver, tics = rig.loop.driver, 0
        while rig.loop.driver is driver:
            step = 1 if driver.shows_game else 5 if tics else 160
            tics += step
            rig.step(tics=step)
        shown.append("demo" if driver.shows_game else f"{driver.page} {tics}")
    return ", ".join(shown)


def test_the_title_gives_way_to_the_wads_demo_and_any_key_to_the_menu(at_title, freedoom2):
    rig = at_title(freedoom2)
    assert np.array_equal(rig.step(tics=384), rig.picture_of("TITLEPIC")) and rig.ui.title == "doomc"
    rig.step(tics=1)
    rig.step("w", tics=9)
    assert rig.ui.menu.is_open and rig.commands == [tic[0] for tic in rig.files.demo("DEMO1")][:10]
    rig.step("enter enter")
    assert rig.ui.title == "doomc - MAP01" and rig.commands[-2:] == [(0, 0, 0, 0)] * 2
    rig.step("tab f7 n")
    assert rig.loop.driver.is_played
    assert np.array_equal(rig.step("f7 y"), rig.picture_of("TITLEPIC"))
    rig.step("f7")
    assert not rig.ui.menu.is_open


def test_demos_that_cannot_play_are_passed_over(at_title, freedoom2, tmp_path, with_exits):
    demos = {
        "DEMO1": short_demo(1, 2),
        "DEMO2": b"\xca junk",
        "DEMO3": short_demo(1, 77),
        "DEMO4": short_demo(1, 1),
    }
    rig = at_title(
        freedoom2, write_wad(tmp_path / "demos.wad", demos.items()), with_exits(freedoom2, "MAP01")
    )
    assert programme(rig, 5) == "TITLEPIC 385, demo, CREDIT 200, TITLEPIC 385, TITLEPIC 385"


@pytest.mark.parametrize(
    ("base", "without", "renamed", "pages", "helps", "episodes"),
    [
        pytest.param(1, r"E[234]M\d|M_EPI4|DEMO4", {}, ("TITLEPIC 170", "HELP2 200"), 2, 1, id="shareware"),
        pytest.param(1, r"E4M\d|M_EPI4|DEMO4", {}, ("TITLEPIC 170", "HELP2 200"), 2, 3, id="registered"),
        pytest.param(1, "HELP2", {}, ("TITLEPIC 170", "CREDIT 200"), 1, 4, id="ultimate"),
        pytest.param(2, "DEMO4", {}, ("TITLEPIC 385", "TITLEPIC 385"), 1, 0, id="doom2 and final"),
        pytest.param(2, "DEMO4", {"TITLEPIC": "DMENUPIC"}, ("DMENUPIC 385", "DMENUPIC 385"), 1, 0, id="bfg"),
    ],
)
@pytest.mark.slow
def test_ids_editions(at_title, request, tmp_path, base, without, renamed, pages, helps, episodes):
    iwad = request.getfixturevalue(f"freedoom{base}")
    rig = at_title(reshape(iwad, tmp_path / "game.wad", f"{without}|{NOT_IDS}", renamed))
    demos = "demo, demo" if episodes == 4 else "demo"
    assert programme(rig, 6 + (episodes == 4)) == f"{pages[0]}, demo, CREDIT 200, demo, {pages[1]}, {demos}"
    rig.step("f1" + " space" * helps)
    assert rig.ui.menu.is_open
    rig.step("space escape")
    assert len(rig.page.items) == (6 if episodes else 5)
    rig.step("o enter")
    rig.step("backspace n enter")
    if episodes:
        assert len(rig.page.items) == max(episodes, 3)
        rig.step("up enter")
    if episodes == 1:
        assert rig.page.text == FALLBACKS["SWSTRING"]
        rig.step("space down enter")
    rig.step("enter")
    assert rig.ui.title == (f"doomc - E{episodes}M1" if episodes else "doomc - MAP01")


def test_words_stand_in_for_missing_pictures(at_title, freedoom2, tmp_path):
    pictures = r"M_.*|TITLEPIC|INTERPIC|CREDIT|HELP|DEMO\d|BRDR_.*|ST(BAR|ARMS|F.*|KEYS\d|[TG]NUM\d)|DEHACKED"
    rig = at_title(reshape(freedoom2, tmp_path / "bare.wad", pictures))
    assert programme(rig, 1) == "TITLEPIC 385"
    presses = ("", "escape", "down", "enter", "s right", "escape f3", "escape f1", "space escape enter")
    screens = [rig.step(keys, tics=0) for keys in presses]
    assert len({screen.tobytes() for screen in screens}) == len(presses)
    playing = rig.step("enter")
    assert rig.ui.title == "doomc - MAP01" and not np.array_equal(playing, rig.step("pause", tics=1))
