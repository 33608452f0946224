"""Cheats typed in the window. tests/game/doom/edits has what each does."""

import pytest

from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.input.cheats import Cheat, Cheats, Matcher, cheats_of
from doomc.runtime.doom.interface import interface_of
from doomc.runtime.doom.screens.texts import text_of
from doomc.runtime.host.play.drivers import NewGame
from tests.runtime.doom.play.rig import playback
from tests.runtime.doom.screens.stage import program

DOOM = interface_of(program())
CHEATS = cheats_of(DOOM)


def matches(text, **respellings):
    matcher = Matcher(CHEATS, respellings)
    return [cheat for character in text for cheat in matcher.press(character)[0]]


def typing(rig):
    rig.loop.add(Cheats(rig.ui))
    return lambda letters: rig.step(" ".join(letters), tics=1)


@pytest.mark.parametrize("letters", CHEATS)
def test_every_cheat_is_heard_among_other_keys(letters):
    routine, arguments, digits = CHEATS[letters]
    assert matches(f"wwiid{letters}07w")[-1] == Cheat(routine, (7,) if digits else arguments)


@pytest.mark.parametrize("text", ["iddq", "idd qd", "idclev1", "idclevx1", "idclev1x", "idmus²²"])
def test_a_near_miss_is_nothing(text):
    assert matches(text) == []


def test_a_patch_respells_a_cheat():
    assert matches("idkfa go gimme w12", idkfa="gimme", idclev="w") == [
        Cheat(DOOM.idkfa),
        Cheat(DOOM.idclev, (12,)),
    ]


def test_typed_cheats_reach_the_game_and_their_keys_do_not(rig):
    type_in = typing(rig)
    heard = []
    for letters in ("iddqd", "idfa", "idkfa", "idclip", "idbehold", "s", "idchoppers", "idmus02", "idmypos"):
        type_in(letters)
        heard += [edit.action for edit in rig.session.edits.applied()]
    assert " ".join(heard) == "iddqd idfa idkfa idclip idbehold idbehold idchoppers idmus idmypos"
    assert rig.status.god_mode and rig.status.strength and rig.status.cards == 63
    assert not any(command.buttons for command in rig.commands)
    assert (
        rig.message
        == f"ang=0x{rig.status.angle:x};x,y=(0x{rig.status.x % 2**32:x},0x{rig.status.y % 2**32:x})"
    )


def test_idclev_is_typed_with_shift_held(rig):
    typing(rig)
    for key, text in zip("idclev30", "IDCLEV#)", strict=True):
        rig.post(key, text=text)
        rig.post(key, 0)
    rig.step(tics=1)
    assert rig.status.map == 30
    assert rig.message == text_of(rig.files, "STSTR_CLEV") != ""


def test_iddt_works_on_an_open_automap_typed_or_called(rig):
    type_in, automap = typing(rig), rig.ui.screen.automap
    type_in("iddt")
    assert automap.reveal == 0
    rig.step("tab")
    type_in("iddt")
    assert automap.reveal == 1
    rig.session.engine.call("iddt")
    rig.step()
    assert automap.reveal == 2


def test_a_refusal_is_shown(start, freedoom2):
    rig = start(freedoom2, driver=NewGame(Settings(skill=5, no_monsters=True)))
    typing(rig)("iddqd")
    assert "hardest skill" in rig.message and not rig.status.god_mode


def test_a_demo_takes_no_cheat(rig):
    rig.loop.drive(playback(rig.files, "DEMO1"))
    typing(rig)(["tab", *"iddqd"])
    assert not rig.status.god_mode
