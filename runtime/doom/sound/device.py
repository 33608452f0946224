"""The audio device: stereo frames of 16 bits, with a channel for each effect and one for music."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator

import pygame

RATE = 44100
FRAME_BYTES = 4
BUFFER_FRAMES = 1024
EFFECT_CHANNELS = 8
MUSIC_CHANNEL = EFFECT_CHANNELS
LOUDEST, USUAL_VOLUME = 15, 8


def open_device() -> bool:
    """Whether there is one."""
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    try:
        with _stderr_silenced():  # With no device, ALSA prints a dozen lines.
            pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The latter, if pygame was built without its mixer.
        return False
    pygame.mixer.set_num_channels(EFFECT_CHANNELS + 1)
    return True


@contextlib.contextmanager
def _stderr_silenced() -> Iterator[None]:
    usual, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(usual, 2)
        os.close(usual)
        os.close(nowhere)
