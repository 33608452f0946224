"""Demos as recordings, and recordings as demos."""

from __future__ import annotations

from pathlib import Path
from typing import TypeAlias

from doomc.runtime.host.recordings.recording import Beginning, Extras, Recording

from .demos.writer import DemoWriter
from .files import Demo, GameFiles
from .session import INPUTS, Command, Settings, demo_settings

DoomRecording: TypeAlias = Recording[Command, Settings]

RELEASES: dict[str, str] = {}
"""The version of each release, by the `GameSource.game_digest` of its game/doom. A release adds its own."""


class NotADemoError(Exception):
    """The game has something that a demo can't hold."""


def recording_of_demo(demo: Demo, files: GameFiles, name: str) -> DoomRecording:
    body: bytes | bytearray = demo.body
    if not demo.longtics:
        # Of a command's five bytes, vanilla's four lack the third: the low byte of the turn.
        body = bytearray(len(body) // 4 * INPUTS.command_size)
        for short, long in enumerate((0, 1, 3, 4)):
            body[long :: INPUTS.command_size] = demo.body[short::4]
    whole, size = bytes(body), INPUTS.command_size * sum(demo.in_game)
    tics = [whole[at : at + size] for at in range(0, len(whole), size)]
    return Recording(name, INPUTS, [b"", *tics], {0: Beginning(demo_settings(demo, files))})


def check_extras(extras: Extras, tic: int) -> None:
    if extras.edits:
        raise NotADemoError(f"a cheat or an edit changes the game at tic {tic}")
    if extras.leavers:
        raise NotADemoError(f"a player leaves at tic {tic}")


def start_demo(recording: DoomRecording, path: Path) -> DemoWriter:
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
