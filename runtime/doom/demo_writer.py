"""Writes a game as a DOOM 1.9 demo."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from doomc.runtime.atomic import write_atomically

from .files.demos import COMMANDS, END_MARKER, HEADER, LONGTICS, VANILLA, parse_demo
from .session import Command, Settings

TURN_STEP = 256
_PLAYERS = 4
_END = bytes([END_MARKER])


class DemoWriter:
    """The file is a whole demo after every tic, however the process ends. It must not exist yet.

    It becomes a longtics demo at the first turn that is finer than vanilla's can hold.
    """

    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        self.is_longtics = False
        self._file = path.open("xb", buffering=0)
        header = HEADER.pack(
            *(VANILLA, settings.skill - 1, settings.episode, settings.map, settings.deathmatch),
            *(settings.respawn, settings.fast, settings.no_monsters, settings.console_player),
            bytes(player in settings.players for player in range(_PLAYERS)),
        )
        self._append(header)

    def add(self, commands: Sequence[Command]) -> None:
        """One for each player, for one tic or for many."""
        if not self.is_longtics and any(command.turn % TURN_STEP for command in commands):
            self._lengthen()
        if self.is_longtics:
            self._append(b"".join(COMMANDS[LONGTICS].pack(*command) for command in commands))
        else:
            coarse = (command._replace(turn=command.turn // TURN_STEP) for command in commands)
            self._append(b"".join(COMMANDS[VANILLA].pack(*command) for command in coarse))

    def close(self) -> None:
        self._file.close()

    def _lengthen(self) -> None:
        data = self.path.read_bytes()
        body = (COMMANDS[LONGTICS].pack(*each) for tic in parse_demo(data, str(self.path)) for each in tic)
        write_atomically(self.path, bytes([LONGTICS]) + data[1 : HEADER.size] + b"".join(body) + _END)
        self._file.close()
        self._file = self.path.open("r+b", buffering=0)
        self._file.seek(-len(_END), os.SEEK_END)
        self.is_longtics = True

    def _append(self, data: bytes) -> None:
        self._file.write(data + _END)
        self._file.seek(-len(_END), os.SEEK_CUR)
