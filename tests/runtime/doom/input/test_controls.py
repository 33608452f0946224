"""From presses to commands."""

import pytest

from doomc.game.doom.interface import Interface
from doomc.runtime.doom.input.bindings import Action
from doomc.runtime.doom.input.controls import DoomControls
from doomc.runtime.doom.play.preferences import DoomPreferences


def holding(*names, **preferences):
    controls = DoomControls(Interface, DoomPreferences(**preferences), weapon_beside=lambda step: 4 + step)
    for name in names:
        controls.set(Action[name], name, True)
    return controls


def tap(controls, action):
    controls.set(action, "key", True)
    controls.set(action, "key", False)


@pytest.mark.parametrize(
    ("held", "command"),
    [
        ("FORWARD", (25, 0, 0, 0)),
        ("BACKWARD RUN", (-50, 0, 0, 0)),
        ("FORWARD BACKWARD", (0, 0, 0, 0)),
        ("FORWARD MOUSE_FORWARD RUN", (50, 0, 0, 0)),
        ("STRAFE_LEFT", (0, -24, 0, 0)),
        ("STRAFE_RIGHT RUN", (0, 40, 0, 0)),
        ("STRAFE_RIGHT RUN STRAFE TURN_RIGHT", (0, 50, 0, 0)),
        ("FIRE USE", (0, 0, 0, 3)),
        ("WEAPON_3 WEAPON_5", (0, 0, 0, 4 | 2 << 3)),
        ("FIRE PAUSE", (0, 0, 0, 129)),
    ],
)
def test_commands_are_vanillas(held, command):
    assert holding(*held.split()).next_command() == command


def test_turning_starts_slowly():
    walking, running = holding("TURN_LEFT"), holding("TURN_RIGHT", "RUN")
    assert [walking.next_command().turn for _ in range(7)] == [320] * 5 + [640] * 2
    assert [running.next_command().turn for _ in range(7)] == [-320] * 5 + [-1280] * 2


def test_the_mouse_turns_once_or_strafes():
    turning, strafing = holding(), holding("MOUSE_STRAFE")
    for controls in (turning, strafing, turning):
        controls.move_mouse(5)
    assert [turning.next_command().turn for _ in range(2)] == [-80, 0]
    assert strafing.next_command() == (0, 10, 0, 0)
    turning.move_mouse(5000)
    assert turning.next_command().turn == 65536 - 40000


def test_the_mouse_follows_its_settings():
    def moved(**preferences):
        controls = holding(**preferences)
        controls.move_mouse(10, -20)
        return controls.next_command()

    assert moved() == (0, 0, -80, 0)
    assert moved(mouse_sensitivity=0) == (0, 0, -40, 0)
    assert moved(mouse_sensitivity=15, mouse_moves=True) == (40, 0, -160, 0)


def test_presses_between_two_tics_are_not_lost():
    controls = holding()
    tap(controls, Action.USE)
    tap(controls, Action.USE)
    assert [controls.next_command().buttons for _ in range(5)] == [2, 0, 2, 0, 0]


def test_an_action_lasts_while_any_of_its_keys_is_down():
    controls = holding("FORWARD")
    tap(controls, Action.FORWARD)
    assert [controls.next_command().forward for _ in range(3)] == [25] * 3
    controls.release("FORWARD")
    assert controls.next_command().forward == 0


def test_a_held_pause_key_asks_once():
    controls = holding("PAUSE")
    assert [controls.next_command().buttons for _ in range(2)] == [129, 0]


@pytest.mark.parametrize(("gap", "wanted", "uses"), [(5, True, 1), (30, True, 0), (5, False, 0)])
def test_a_double_click_uses(gap, wanted, uses):
    controls, buttons = holding(double_click_use=wanted), []
    for _ in range(2):
        tap(controls, Action.MOUSE_STRAFE)
        buttons += [controls.next_command().buttons for _ in range(gap)]
    assert buttons.count(Interface.BT_USE) == uses
