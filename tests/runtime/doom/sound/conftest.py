"""An audio device that nobody hears."""

import contextlib

import pytest

from doomc.runtime.doom.interface import interface_of
from doomc.runtime.doom.sound.audio import Audio
from doomc.runtime.platform.sdl import audio as sdl
from tests.runtime.doom.screens.stage import program


@pytest.fixture
def open_audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")

    def open_(files, **options):
        device = stack.enter_context(contextlib.closing(sdl.open_audio()))
        return stack.enter_context(
            contextlib.closing(Audio(interface_of(program()), files, device, **options))
        )

    with contextlib.ExitStack() as stack:
        yield open_
