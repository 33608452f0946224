"""Saving and loading from the menus."""

import pytest

from doomc.runtime.doom.screens.texts import FALLBACKS
from doomc.runtime.host import saves
from tests.runtime.doom.play.rig import playback


def names(rig):
    rig.step("f3", tics=0)
    listed = [item.caption.words for item in rig.page.items]
    rig.step("escape", tics=0)
    return listed


def test_each_slot_keeps_its_own_game(rig):
    for slot in range(6):
        rig.step("w", tics=3)
        rig.step(f"f2 {slot + 1} enter s {slot} enter", tics=0)
    assert rig.message == "Saved" and names(rig) == [f"s{slot}" for slot in range(6)]
    for slot in (4, 0):
        rig.step(f"escape l enter {slot + 1} enter", tics=0)
        assert rig.status.leveltime == 3 * slot + 3 and not rig.ui.menu.is_open


def test_a_name_is_suggested_edited_and_limited(rig):
    rig.step(tics=70)
    rig.step("pad-start pad-up pad-up pad-a pad-a pad-a", tics=0)
    rig.step(
        "f2 2 enter" + " a" * 30 + " enter f2 enter backspace b enter f2 3 enter c escape escape", tics=0
    )
    assert names(rig)[:3] == ["MAP01 0:02", "a" * 22 + "b", "Unused"]


def test_the_quick_keys_use_the_last_slot_and_ask_first(rig, start, freedoom2):
    rig.step("f9")
    assert rig.page.text == FALLBACKS["QSAVESPOT"]
    rig.step("space f6 3 enter q enter", tics=5)
    rig.step("f6", tics=0)
    assert "q?" in rig.page.text
    rig.step("y", tics=5)
    rig.step("f6 n f9 n", tics=0)
    assert rig.status.leveltime == 10
    rig.step("f9 y", tics=0)
    assert rig.status.leveltime == 5
    later = start(freedoom2)
    later.step("f9 y", tics=0)
    assert later.status.leveltime == 5 and names(later).count("Unused") == 5


def test_a_damaged_save_is_refused_and_the_game_goes_on(rig):
    rig.step("f2 enter enter", tics=5)
    path = saves.slot_path(rig.session.game, 0)
    path.write_bytes(path.read_bytes()[:-9])
    assert names(rig)[0] == "Unreadable"
    rig.step("f3 2 enter 1 enter")
    assert "damaged" in rig.page.text
    rig.step("space escape", tics=1)
    assert rig.status.leveltime == 6


def test_a_save_that_cannot_be_written_says_why(rig, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    rig.step("f2 enter enter")
    assert "not saved: Not a directory" in rig.page.text and rig.loop.slots.quick is None


@pytest.mark.parametrize("key", ["f2", "f6"])
def test_a_demo_is_not_saved(rig, key):
    rig.loop.drive(playback(rig.files, "DEMO1"))
    rig.step(key)
    assert rig.page.text == FALLBACKS["SAVEDEAD"]
