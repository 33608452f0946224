"""From presses to commands, and from time to tics."""

import pytest

from doomc.game.doom.names import bt
from doomc.runtime.doom.input.bindings import Action
from doomc.runtime.doom.input.controls import Controls
from doomc.runtime.doom.play.preferences import Preferences
from doomc.runtime.host.play.pacing import MOST_TICS_A_FRAME, Meter, Pacer
from doomc.runtime.platform.sdl.window import picture_area


def holding(*names, **preferences):
    controls = Controls(bt, Preferences(**preferences), weapon_beside=lambda step: 4 + step)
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
    assert buttons.count(bt.USE) == uses


@pytest.mark.parametrize("frames_a_second", [2, 8, 35, 200])
def test_35_tics_a_second_at_any_frame_rate(frames_a_second):
    pacer = Pacer(0.0)
    assert sum(pacer.tics_due(n / frames_a_second + 0.001) for n in range(10 * frames_a_second + 1)) == 351


def test_a_long_stall_is_not_made_up_for():
    pacer = Pacer(0.0)
    assert pacer.tics_due(60.01) == MOST_TICS_A_FRAME
    assert pacer.tics_due(60.02) == 0
    assert 0 < pacer.seconds_to_wait(60.02) < 1 / 35


def test_tics_that_are_too_slow_leave_time_to_draw():
    meter = Meter()
    for started, ended in ((0, 0.05), (0.1, 0.15), (0.2, 0.9)):
        meter.add(started, ended)
    assert (meter.count(1.0), meter.count(1.2)) == (3, 1)
    assert Pacer(0.0).tics_due(0.5, meter.usual_seconds) == 4


def test_the_picture_stays_four_by_three():
    assert picture_area(1920, 1080) == (240, 0, 1440, 1080)
    assert picture_area(400, 900) == (0, 300, 400, 300)
