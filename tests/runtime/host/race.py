"""A game for two, with fields of many types, for the tests of the default host."""

import enum
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

from doomc.dsl import GameInterface, Numeric, Row, Shape, i8, i32, routine, state, table


class Move(NamedTuple):
    step: i8 = 0
    drop: bool = False


class Footing(enum.Enum):
    RUNNING = 1
    GONE = 2


@table
class Runner(Row):
    id: i32
    x: i32 = 0
    footing: Footing = Footing.RUNNING


@table
class Crumb(Row):
    owner: Runner
    x: i32


@state
class Race:
    tics: i32 = 0
    wind: float = 0.5
    purse: Annotated[Decimal, Numeric(9, 2)] = Decimal("1.50")
    day: date = date(2020, 1, 1)
    rest: timedelta = timedelta(seconds=1)
    last_crumb: Crumb | None = None


race = Race()


@routine
def start() -> None:
    Runner(id=0)
    Runner(id=1)


def run(runner: Runner, move: Move) -> None:
    runner.x += move.step
    if move.drop:
        race.last_crumb = Crumb(owner=runner, x=runner.x)


@routine
def tic(first: Move, second: Move) -> None:
    run(Runner.get(0), first)
    run(Runner.get(1), second)
    race.tics += 1
    race.wind += 0.1
    race.purse += Decimal("0.25")
    race.day += timedelta(days=1)
    for crumb in Crumb.all():
        if crumb.x < crumb.owner.x - 5:
            crumb.delete()


@routine
def leave(player: i32) -> None:
    Runner.get(player).footing = Footing.GONE


@routine
def clock() -> int:
    return race.tics


@routine
def frame() -> Iterator[Shape]:
    for runner in Runner.all():
        yield Shape(runner.x, 10 * runner.id, 4, 4, 0xFFFFFF)


GAME = GameInterface(
    name="race", tic_rate=10, command=Move, start=start, tic=tic, clock=clock, frame=frame, leave=leave
)
