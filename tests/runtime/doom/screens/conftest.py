"""An audio device that nobody hears."""

import pytest

from doomc.runtime.doom.sound import Audio
from tests.runtime.doom.screens.stage import program


@pytest.fixture
def open_audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    opened = []

    def open_(files, **options):
        opened.append(Audio(program(), files, **options))
        return opened[-1]

    yield open_
    for audio in opened:
        audio.close()
