"""Plays a demo, with every screen but the menus, where there is no display."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable

import attrs

from ..files import Demo
from ..files.demos import COMMANDS, VANILLA
from ..screens.screen import Screen
from ..session import DoomSession, Settings
from .preferences import Preferences


def first_tics(demo: Demo, tics: int) -> Demo:
    return attrs.evolve(demo, body=demo.body[: tics * COMMANDS[demo.version].size * sum(demo.in_game)])


def standing_still(settings: Settings, tics: int) -> Demo:
    header = (VANILLA, settings.skill - 1, settings.episode, settings.map, 0)
    rules = (settings.respawn, settings.fast, settings.no_monsters)
    body = bytes(tics * COMMANDS[VANILLA].size)
    return Demo(*header, *rules, console_player=0, in_game=(True, False, False, False), body=body)


def play_unseen(
    session: DoomSession, preferences: Preferences, demo: Demo, after_tic: Callable[[], None]
) -> tuple[Screen, float]:
    """Returns the last screen, and the seconds that the tics and their frames took."""
    session.start_demo(demo)
    screen = Screen(session, preferences, session.status())
    screen.view.prepare()
    started = time.monotonic()
    with contextlib.closing(screen.view) as view:
        for commands in demo:
            screen.advance(1)
            screen.tic(session.tic_and_status(commands))
            if screen.shows_view:
                view.request()
            after_tic()
        view.finish()
        screen.draw()
    session.engine.commit()
    return screen, time.monotonic() - started
