"""A recording in memory, and demos as recordings."""

from __future__ import annotations

import bisect
from collections.abc import Sequence
from typing import NamedTuple

import attrs

from doomc.runtime.doom.files import Demo, GameFiles
from doomc.runtime.doom.files.demos import COMMANDS, LONGTICS
from doomc.runtime.doom.session import Command, Settings, demo_settings

from ..edits import Edit

COMMAND = COMMANDS[LONGTICS]


class Beginning(NamedTuple):
    """A new game or, if `is_load`, the state in the snapshot of the same tic."""

    settings: Settings
    is_load: bool = False


class Extras(NamedTuple):
    """What else went into a tic: the edits that it applied, and the players who left just before it."""

    edits: Sequence[Edit] = ()
    leavers: Sequence[int] = ()


class Snapshot(NamedTuple):
    """A packed `GameState`, and the game's checksum."""

    checksum: int
    packed: bytes


@attrs.define(eq=False)
class Recording:
    """Tic 0 is a beginning. Each later tic is another beginning, or one run of the game's tic.

    `commands` has an item for every tic: each player's command, or nothing for a beginning.
    """

    name: str
    commands: list[bytes] = attrs.Factory(list)
    beginnings: dict[int, Beginning] = attrs.Factory(dict)
    extras: dict[int, Extras] = attrs.Factory(dict)
    snapshots: dict[int, Snapshot] = attrs.Factory(dict)

    @staticmethod
    def of_demo(demo: Demo, files: GameFiles, name: str) -> Recording:
        body: bytes | bytearray = demo.body
        if not demo.longtics:
            body = bytearray(len(body) // 4 * COMMAND.size)
            for short, long in enumerate((0, 1, 3, 4)):
                body[long :: COMMAND.size] = demo.body[short::4]
        whole, size = bytes(body), COMMAND.size * sum(demo.in_game)
        tics = [whole[at : at + size] for at in range(0, len(whole), size)]
        return Recording(name, [b"", *tics], {0: Beginning(demo_settings(demo, files))})

    @property
    def last(self) -> int:
        return len(self.commands) - 1

    def commands_of(self, tic: int) -> list[Command]:
        return [Command(*command) for command in COMMAND.iter_unpack(self.commands[tic])]

    def began_at(self, tic: int) -> int:
        """The tic at which this one's game was started or loaded."""
        tics = sorted(self.beginnings)
        return tics[bisect.bisect_right(tics, tic) - 1]

    def begin(self, beginning: Beginning, snapshot: Snapshot) -> None:
        self.commands.append(b"")
        self.beginnings[self.last] = beginning
        self.snapshots[self.last] = snapshot

    def add(self, commands: Sequence[Sequence[int]], extras: Extras) -> None:
        self.commands.append(b"".join(COMMAND.pack(*command) for command in commands))
        if any(extras):
            self.extras[self.last] = extras

    def up_to(self, last: int) -> Recording:
        """A copy that ends at this tic, for another future to be added to."""
        return Recording(
            self.name,
            self.commands[: last + 1],
            {tic: each for tic, each in self.beginnings.items() if tic <= last},
            {tic: each for tic, each in self.extras.items() if tic <= last},
            {tic: each for tic, each in self.snapshots.items() if tic <= last},
        )

    def inputs_only(self) -> Recording:
        """For another build of the game, which must reach its own states. Loads are inputs."""
        loads = {tic: self.snapshots[tic] for tic, each in self.beginnings.items() if each.is_load}
        return attrs.evolve(self, snapshots=loads)
