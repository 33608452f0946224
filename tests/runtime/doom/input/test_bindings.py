"""What every key, button and stick does, by default and rebound."""

import attrs
import pytest

from doomc.runtime.doom.files import Edition
from doomc.runtime.doom.input.bindings import DEFAULT_BINDINGS, WEAPONS, Action, DoomShortcut, MapKey
from doomc.runtime.doom.input.weapon_cycle import weapon_beside
from doomc.runtime.doom.play.preferences import DoomPreferences
from doomc.runtime.host.input.bindings import Bindings, Shortcut
from doomc.runtime.host.play.extension import Extension
from doomc.runtime.platform.events import FocusLost, Release
from doomc.runtime.platform.inputs import NAMES, PAD_INPUTS
from tools import ROOT

# The first tic's command when these are held together.
COMMANDS = {
    "w|up|mouse-middle|pad-ls-up|pad-up": (25, 0, 0, 0),
    "s|down|pad-ls-down|pad-down": (-25, 0, 0, 0),
    "left|pad-rs-left|pad-left": (0, 0, 320, 0),
    "right|pad-rs-right|pad-right": (0, 0, -320, 0),
    "a|comma|pad-ls-left|left-alt left|pad-x pad-left|mouse-right left": (0, -24, 0, 0),
    "d|period|pad-ls-right|right-alt right": (0, 24, 0, 0),
    "left-shift w|right-shift w|pad-lt pad-ls-up": (50, 0, 0, 0),
    "left-ctrl|right-ctrl|mouse-left|pad-rt": (0, 0, 0, 1),
    "space|e|pad-a": (0, 0, 0, 2),
    "1|wheel-up|wheel-down|pad-lb|pad-rb": (0, 0, 0, 4),
    **{str(number + 1): (0, 0, 0, 4 | number << 3) for number in range(1, 8)},
    "pause|p": (0, 0, 0, 129),
}


def command_of(rig, held):
    """With no tic run, which keeps this quick and the game as it is."""
    for level in (1, 0):
        for name in held.split():
            rig.post(name, level)
    rig.step(tics=0)
    return [rig.loop.own_command() for _ in range(25)][:2]


class Shortcuts(Extension):
    def __init__(self):
        self.heard = []

    def shortcut(self, shortcut):
        self.heard.append(shortcut)
        return True


def test_every_default_input_of_an_action_gives_its_command(rig):
    for ways, command in COMMANDS.items():
        for held in ways.split("|"):
            assert command_of(rig, held) == [command, (0, 0, 0, 0)], held
    tried = {name for ways in COMMANDS for name in ways.replace("|", " ").split()}
    assert tried == {name for action in Action for name in DEFAULT_BINDINGS.inputs[action]}


def test_defaults_are_real_inputs_and_use_the_whole_gamepad():
    bound = {name for inputs in DEFAULT_BINDINGS.inputs.values() for name in inputs}
    assert bound <= NAMES and set(PAD_INPUTS) - bound == {"pad-rs-up", "pad-rs-down"}


@pytest.mark.parametrize("source", ["j", "mouse-4", "pad-rs-up"])
def test_every_action_and_shortcut_can_be_rebound(rig, source):
    rig.loop.add(shortcuts := Shortcuts())
    companions = {Action.RUN: " w", Action.STRAFE: " left", Action.MOUSE_STRAFE: " left"}
    for action in Action:
        usual, companion = DEFAULT_BINDINGS.inputs[action][0], companions.get(action, "")
        rig.preferences.bindings = DEFAULT_BINDINGS
        expected, without = command_of(rig, usual + companion), command_of(rig, companion)
        rig.preferences.bindings = DEFAULT_BINDINGS.with_inputs(action, [source])
        assert command_of(rig, source + companion) == expected != without, action
        assert command_of(rig, usual + companion) == without, action
    for shortcut in (*DoomShortcut, *Shortcut):
        rig.preferences.bindings = DEFAULT_BINDINGS.with_inputs(shortcut, [source])
        rig.step(source, tics=0)
    assert shortcuts.heard == [*DoomShortcut, *Shortcut]


def test_the_automaps_keys_can_be_rebound_and_come_first(rig, monkeypatch):
    pressed = []
    rig.step("tab f")
    monkeypatch.setattr(rig.ui.screen.automap, "press", pressed.append)
    for key in MapKey:
        rig.preferences.bindings = DEFAULT_BINDINGS.with_inputs(key, ["w"])
        assert command_of(rig, "w")[0] == (0, 0, 0, 0)
    assert pressed == list(MapKey)
    rig.step("tab")
    assert command_of(rig, "w")[0] == (25, 0, 0, 0)


def test_the_manual_lists_every_default_and_setting():
    manual = (ROOT / "docs/games/controls.md").read_text()
    for meaning, inputs in DEFAULT_BINDINGS.inputs.items():
        if meaning not in WEAPONS:
            assert f"| `{meaning}` | {' '.join(f'`{name}`' for name in inputs)} |" in manual
    assert [name for name in DoomPreferences.choices() if f"`{name}`" not in manual] == []


def test_a_key_bound_anew_loses_its_other_use():
    rebound = DEFAULT_BINDINGS.with_inputs(Action.FIRE, ["up", "f12"])
    assert rebound.meanings("up") == [Action.FIRE, MapKey.NORTH] and rebound.meanings("f12") == [Action.FIRE]
    assert DEFAULT_BINDINGS.with_inputs(DoomShortcut.SPY, ["f12", "j"]).inputs[DoomShortcut.RENDER_MODE] == (
        "f12",
    )


def test_escape_opens_the_menu_whatever_is_bound(rig):
    rig.preferences.bindings = Bindings(dict.fromkeys(DEFAULT_BINDINGS.inputs, ()))
    rig.step("escape")
    assert rig.ui.menu.is_open


def test_a_stick_is_analogue_beyond_its_dead_zone(rig):
    speeds = []
    for level in (0.2, 0.4, 0.6, 1, 0.3, 0.1):
        rig.post("pad-ls-up", level)
        rig.step(tics=1)
        speeds.append(rig.commands[-1].forward)
    assert speeds == [0, 5, 12, 25, 2, 0]
    rig.preferences.stick_dead_zone = 5
    rig.post("pad-ls-down", 0.2)
    rig.step(tics=1)
    assert rig.commands[-1].forward == -4


def test_the_gamepad_works_the_automap_and_the_shortcuts(rig):
    automap = rig.ui.screen.automap
    rig.step("pad-ls pad-back")
    assert rig.preferences.always_run and automap.is_open
    scale, centre = automap.scale, automap.centre
    rig.step("pad-rb")
    assert automap.scale > scale
    rig.step("pad-lb")
    assert automap.scale == pytest.approx(scale)
    rig.step("pad-y")
    for there, back, direction in (("pad-up", "pad-down", 1j), ("pad-right", "pad-left", 1)):
        rig.step(there)
        assert (automap.centre - centre) / abs(automap.centre - centre) == pytest.approx(direction)
        rig.step(back)
        assert automap.centre == pytest.approx(centre)
    rig.step("pad-rs")
    assert automap.scale < scale and not any(any(command) for command in rig.commands)
    rig.step(tics=150)
    rig.step("pad-b pad-start")
    assert rig.message and rig.ui.menu.is_open


@pytest.mark.parametrize(("held", "event"), [("w", FocusLost()), ("pad-ls-up", Release("pad-ls-up"))])
def test_nothing_sticks_when_the_focus_or_the_gamepad_goes(rig, held, event):
    rig.post(held)
    rig.step(tics=1)
    rig.window.send(event)
    rig.step(tics=1)
    assert [command.forward for command in rig.commands] == [25, 0]


def test_a_key_let_go_under_the_menu_does_not_stick(rig):
    rig.post("w")
    rig.step("escape", tics=1)
    rig.post("w", 0)
    rig.step("escape", tics=3)
    assert rig.commands[-1].forward == 0


def test_alt_enter_fills_the_screen_and_alt_tab_is_not_ours(rig):
    for name in ("tab", "enter"):
        rig.post(name, with_alt=True)
    rig.step()
    assert rig.preferences.fullscreen and rig.window.mode.fullscreen
    assert not rig.ui.screen.automap.is_open


def test_the_wheel_goes_round_the_weapons(rig):
    rig.session.engine.update("Player", 0, weapons=0b111111111, ammo=[50, 50, 50, 50])
    rig.step(tics=20)

    def turned(way, times):
        return [(rig.step(way, tics=40), rig.status.ready_weapon)[1] for _ in range(times)]

    onward = ["supershotgun", "chaingun", "missile", "plasma", "bfg", "chainsaw", "pistol"]
    assert turned("wheel-down", 7) == onward
    assert turned("wheel-up", 8) == [*reversed(onward[:-1]), "shotgun", "pistol"]
    rig.step("wheel-down wheel-down wheel-down", tics=50)
    assert rig.status.ready_weapon == "missile"


def test_the_wheel_passes_weapons_that_the_game_lacks(rig):
    armed = attrs.evolve(rig.status, weapons=0b101111111, pending_weapon="nochange")
    assert weapon_beside(attrs.evolve(armed, ready_weapon="shotgun"), Edition.ULTIMATE, 1) == 3
    assert weapon_beside(attrs.evolve(armed, ready_weapon="missile"), Edition.SHAREWARE, 1) == 0
