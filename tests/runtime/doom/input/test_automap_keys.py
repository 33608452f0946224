"""The automap's usual keys, pressed in the window."""

import numpy as np
import pytest

from doomc.runtime.doom.commands import Settings
from doomc.runtime.host.play.drivers import NewGame


@pytest.mark.parametrize(
    ("there", "back"),
    [
        ("equals", "minus"),
        ("up", "down"),
        ("right", "left"),
        ("0", "0"),
        ("g", "g"),
        ("m", "c"),
    ],
)
def test_each_key_changes_the_map_and_another_changes_it_back(rig, there, back):
    before = rig.step("tab f")[20:168]
    assert not np.array_equal(rig.step(there)[20:168], before)
    assert np.array_equal(rig.step(back)[20:168], before)
    assert not any(any(command) for command in rig.commands) and rig.preferences.screenblocks == 3


def test_lines_appear_once_the_view_has_shown_them(rig):
    def walls(taps):
        return np.count_nonzero(rig.step(taps)[20:158] == 176)

    assert walls("tab") == 0
    rig.step("tab")
    assert walls("tab") > 0


def test_the_arrows_move_the_player_while_the_map_follows(rig):
    rig.step("tab up f up f up", tics=1)
    assert rig.commands[0].forward > 0 and rig.ui.screen.automap.follows


def test_the_map_zooms_while_the_game_is_held(rig):
    rig.step("tab")
    rig.loop.hold()
    scale, tic = rig.ui.screen.automap.scale, rig.status.tic
    rig.step("wheel-up")
    assert rig.ui.screen.automap.scale > 1.1 * scale and rig.status.tic == tic


def test_the_map_is_that_of_the_player_who_is_watched(start, freedoom2):
    rig = start(freedoom2, driver=NewGame(Settings(players=(0, 1), no_monsters=True)))
    rig.session.engine.update("Player", 1, all_map=1)
    own, ally = rig.step("tab")[20:168], rig.step("f12")[20:168]
    watched = rig.session.status(1)
    assert rig.ui.screen.automap.centre == complex(watched.x, watched.y) / 65536
    assert 99 in ally and 99 not in own
