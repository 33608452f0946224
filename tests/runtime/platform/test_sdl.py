"""The SDL platform, on its dummy drivers. The tests in a real window are DOOM's and Snake's."""

import ctypes
from pathlib import Path

import numpy as np
import pygame
import pytest

from doomc.runtime.platform import inputs
from doomc.runtime.platform.events import Closed, FocusLost, PointerMoved, Press, Release, Resized, Tilt
from doomc.runtime.platform.interface import WindowMode
from doomc.runtime.platform.picture import Picture
from doomc.runtime.platform.sdl import names
from doomc.runtime.platform.sdl.audio import open_audio
from doomc.runtime.platform.sdl.desktop import find_desktop
from doomc.runtime.platform.sdl.window import picture_area

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15
CHANCE = np.random.default_rng(1)
INDEXED = Picture(
    CHANCE.integers(0, 256, (200, 320), np.uint8), CHANCE.integers(0, 256, (256, 3), np.uint8), 1.2
)


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    opened = find_desktop().open_window("test", INDEXED, (800, 480))
    opened.events()
    yield opened
    opened.close()


def on_screen(window):
    return pygame.surfarray.array3d(window._window.get_surface()).transpose(1, 0, 2)


def test_every_input_has_one_name():
    assert sorted(names.KEYS.values()) == sorted(inputs.KEYS)
    assert sorted(names.MOUSE_BUTTONS.values()) == sorted(inputs.MOUSE_BUTTONS)
    assert sorted(names.PAD_BUTTONS.values()) == sorted(inputs.PAD_BUTTONS)
    assert sorted(name for pair in names.PAD_AXES.values() for name in pair) == sorted(inputs.PAD_AXES)
    assert inputs.is_input(names.key_name(300)) and inputs.is_input(names.mouse_button_name(11))


def test_sdls_events_become_ours(window):
    shifted_3 = {"key": ord("3"), "scancode": pygame.KSCAN_3, "mod": pygame.KMOD_LSHIFT, "unicode": "#"}
    alt_enter = {"key": pygame.K_RETURN, "scancode": pygame.KSCAN_RETURN, "mod": pygame.KMOD_RALT}
    expected = [
        (pygame.KEYDOWN, shifted_3, Press("3", text="#", symbol="3")),
        (pygame.KEYDOWN, alt_enter, Press("enter", with_alt=True)),
        (pygame.KEYUP, {"scancode": pygame.KSCAN_LCTRL}, Release("left-ctrl")),
        (pygame.MOUSEBUTTONDOWN, {"button": 1, "pos": (400, 240)}, Press("mouse-left", at=(160, 100))),
        (pygame.MOUSEBUTTONUP, {"button": pygame.BUTTON_WHEELUP}, Release("wheel-up")),
        (pygame.MOUSEMOTION, {"pos": (78, 479), "buttons": (1, 0, 0)}, PointerMoved((-1, 199), True)),
        (pygame.WINDOWFOCUSLOST, {}, FocusLost()),
        (pygame.QUIT, {}, Closed()),
    ]
    for kind, fields, _ in expected:
        pygame.event.post(pygame.Event(kind, fields))
    assert window.events() == [ours for *_, ours in expected]


def test_a_gamepad_is_plugged_in_played_with_and_pulled_out(window):
    """SDL itself makes the gamepad, so that its events take the real way."""
    mapped = (line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines())
    sdl = ctypes.CDLL(next(path for path in mapped if "/libSDL2-" in path))
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # A dummy window never has the focus.
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
    window.events()
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    window.events()
    sdl.SDL_JoystickSetVirtualAxis(pad, pygame.CONTROLLER_AXIS_LEFTY, ctypes.c_int16(-32768))
    sdl.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_A, 1)
    assert set(window.events()) == {Tilt("pad-ls-up", 1), Tilt("pad-ls-down", 0), Press("pad-a")}
    sdl.SDL_JoystickClose(pad)
    sdl.SDL_JoystickDetachVirtual(index)
    assert set(window.events()) >= {Release(name) for name in inputs.PAD_INPUTS}


def test_a_picture_keeps_its_shape():
    assert picture_area(INDEXED, (1920, 1080)) == (240, 0, 1440, 1080)
    assert picture_area(INDEXED, (400, 900)) == (0, 300, 400, 300)


def test_rgb_of_another_size_is_shown_between_black_bars(window):
    window.show(INDEXED)
    pixels = CHANCE.integers(1, 256, (480, 333, 3), np.uint8)
    window.show(Picture(pixels))
    seen = on_screen(window)
    left = seen.any(axis=(0, 2)).argmax()
    assert left in (233, 234) and np.array_equal(seen[:, left : left + 333], pixels)
    assert not seen[:, left + 333 :].any()


def test_smooth_scaling_blends_pixels_and_crisp_does_not(window):
    colours = []
    for smooth in (False, True):
        window.set_mode(WindowMode(smooth=smooth))
        window.show(INDEXED)
        colours.append(set(map(bytes, on_screen(window)[:40, 80:720].reshape(-1, 3))))
    assert colours[0] == set(map(bytes, INDEXED.palette)) and len(colours[1]) > 256


def test_only_the_users_resizing_is_reported(window):
    window.set_mode(WindowMode(fullscreen=True))
    assert window.size in pygame.display.get_desktop_sizes()
    window.set_mode(WindowMode())
    assert not [event for event in window.events() if isinstance(event, Resized)]
    window._window.size = (500, 300)
    assert Resized(500, 300) in window.events()


def test_with_no_devices_there_is_no_platform_and_no_noise(monkeypatch, capfd):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    assert find_desktop() is None and open_audio() is None
    assert capfd.readouterr().err == ""
