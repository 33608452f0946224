"""A tug of war for up to three, who pull with a strength of 1, 10 and 100."""

from collections.abc import Iterator
from typing import NamedTuple

from doomc.dsl import GameInterface, i32, routine, state
from doomc.dsl.games import Shape


class Pull(NamedTuple):
    left: bool = False
    right: bool = False


@state
class Rope:
    tics: i32 = 0
    position: i32 = 0
    gone: i32 = 0  # Bit n is set once player n has left.


rope = Rope()


def force(pull: Pull) -> int:
    return int(pull.right) - int(pull.left)


@routine
def start() -> None:
    rope.position = 0


@routine
def tic(first: Pull, second: Pull, third: Pull) -> None:
    rope.position += force(first) + 10 * force(second) + 100 * force(third)
    rope.tics += 1


@routine
def leave(player: i32) -> None:
    rope.gone |= 1 << player


@routine
def clock() -> int:
    return rope.tics


@routine
def frame() -> Iterator[Shape]:
    yield Shape(80 + rope.position % 80, 60, 4, 4, 0xFFFFFF)


GAME = GameInterface(
    name="tug",
    tic_rate=100,
    command=Pull,
    start=start,
    tic=tic,
    clock=clock,
    frame=frame,
    leave=leave,
    screen=(320, 200),
    keys={"left": "left", "right": "right"},
)
