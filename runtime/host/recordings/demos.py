"""A recording's last game as an .lmp."""

from __future__ import annotations

from pathlib import Path

from doomc.runtime.doom.demos.writer import DemoWriter

from .recording import Extras, Recording


class NotADemoError(Exception):
    """The game has something that a demo can't hold."""


def check_extras(extras: Extras, tic: int) -> None:
    if extras.edits:
        raise NotADemoError(f"a cheat or an edit changes the game at tic {tic}")
    if extras.leavers:
        raise NotADemoError(f"a player leaves at tic {tic}")


def start_demo(recording: Recording, path: Path) -> DemoWriter:
    """A new file with the game so far, open for more. Raises `NotADemoError` before making it."""
    first = recording.began_at(recording.last)
    settings, is_load = recording.beginnings[first]
    if is_load:
        raise NotADemoError(f"its game is loaded from a save, at tic {first}")
    for tic in sorted(recording.extras):
        if tic > first:
            check_extras(recording.extras[tic], tic)
    tics = range(first + 1, recording.last + 1)
    return DemoWriter(path, settings, [command for tic in tics for command in recording.commands_of(tic)])
