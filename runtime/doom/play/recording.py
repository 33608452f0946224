"""Records a game as a DOOM 1.9 demo."""

from __future__ import annotations

import os
import struct
from pathlib import Path

from doomc.dsl import i8

from ..session import Command, Settings

VERSION = 109
END_MARKER = b"\x80"
PLAYERS = 4
TURN_STEP = 256
TIC = struct.Struct("<bbbB")


class Recording:
    """The file is a whole demo after every tic, however the process ends. It must not exist yet."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self._file = path.open("xb", buffering=0)
        self._turn_owed = 0
        header = [
            *(VERSION, settings.skill - 1, settings.episode, settings.map, settings.deathmatch),
            *(settings.respawn, settings.fast, settings.no_monsters, settings.console_player),
            *(player in settings.players for player in range(PLAYERS)),
        ]
        self._append(bytes(header))

    def add(self, command: Command) -> Command:
        """Returns the command to play: a demo keeps only coarse turns, so the rest waits for later tics."""
        wanted = command.turn + self._turn_owed
        steps = (wanted + TURN_STEP // 2) // TURN_STEP
        self._turn_owed = wanted - steps * TURN_STEP
        self._append(TIC.pack(command.forward, command.side, i8(steps), command.buttons))
        return command._replace(turn=i8(steps) * TURN_STEP)

    def close(self) -> None:
        self._file.close()

    def _append(self, data: bytes) -> None:
        self._file.write(data + END_MARKER)
        self._file.seek(-len(END_MARKER), os.SEEK_CUR)
