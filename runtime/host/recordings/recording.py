"""A recording in memory."""

from __future__ import annotations

import bisect
from collections.abc import Sequence
from typing import Generic, NamedTuple

import attrs

from ..protocol import C, Edit, InputFormat, S


class Beginning(NamedTuple, Generic[S]):
    """A new game or, if `is_load`, the state in the snapshot of the same tic."""

    settings: S
    is_load: bool = False


class Extras(NamedTuple):
    """What else went into a tic: the edits that it applied, and the players who left just before it."""

    edits: Sequence[Edit] = ()
    leavers: Sequence[int] = ()


class Snapshot(NamedTuple):
    """The game's checksum, and a packed `GameState`."""

    checksum: int
    packed: bytes


@attrs.define(eq=False)
class Recording(Generic[C, S]):
    """Tic 0 is a beginning. Each later tic is another beginning, or one run of the game's tic.

    `commands` has an item for every tic: each player's packed command, or nothing for a beginning.
    """

    name: str
    inputs: InputFormat[C, S]
    commands: list[bytes] = attrs.Factory(list)
    beginnings: dict[int, Beginning[S]] = attrs.Factory(dict)
    extras: dict[int, Extras] = attrs.Factory(dict)
    snapshots: dict[int, Snapshot] = attrs.Factory(dict)

    @property
    def last(self) -> int:
        return len(self.commands) - 1

    def commands_of(self, tic: int) -> list[C]:
        return self.inputs.unpack(self.commands[tic])

    def began_at(self, tic: int) -> int:
        """The tic at which this one's game was started or loaded."""
        tics = sorted(self.beginnings)
        return tics[bisect.bisect_right(tics, tic) - 1]

    def begin(self, beginning: Beginning[S], snapshot: Snapshot | None = None) -> None:
        """A load needs its snapshot."""
        self.commands.append(b"")
        self.beginnings[self.last] = beginning
        if snapshot:
            self.snapshots[self.last] = snapshot

    def add(self, commands: Sequence[C], extras: Extras) -> None:
        self.commands.append(b"".join(map(self.inputs.pack, commands)))
        if any(extras):
            self.extras[self.last] = extras

    def up_to(self, last: int) -> Recording[C, S]:
        """A copy that ends at this tic, and can be played on from there."""
        return Recording(
            self.name,
            self.inputs,
            self.commands[: last + 1],
            {tic: each for tic, each in self.beginnings.items() if tic <= last},
            {tic: each for tic, each in self.extras.items() if tic <= last},
            {tic: each for tic, each in self.snapshots.items() if tic <= last},
        )

    def inputs_only(self) -> Recording[C, S]:
        """For another build of the game, which must reach its own states. Loads are inputs."""
        loads = {tic: self.snapshots[tic] for tic, each in self.beginnings.items() if each.is_load}
        return attrs.evolve(self, snapshots=loads)
