"""Snake: a whole game in one file. The window, saves, rewind and the SQL console are doomc's.

doomc play --source examples/snake.py
snake> UPDATE snake SET length = 40;
"""

from collections.abc import Iterator
from typing import NamedTuple

from doomc.dsl import GameInterface, Row, Shape, i32, routine, state, table, u32

COLUMNS, ROWS, CELL, TOP = 32, 22, 20, 40
WIDTH, HEIGHT = COLUMNS * CELL, TOP + ROWS * CELL
FIRST_LENGTH, GROWTH = 4, 3
GROUND, HEAD, BODY, APPLE, WHITE = 0x14202B, 0xD8F08C, 0x5DB85C, 0xE5484D, 0xFFFFFF


class Command(NamedTuple):
    up: bool = False
    down: bool = False
    left: bool = False
    right: bool = False
    again: bool = False


@table(concurrent=False)
class Segment(Row):
    """The newest is the head."""

    x: i32
    y: i32


@state
class Snake:
    x: i32 = 0
    y: i32 = 0
    dx: i32 = 0
    dy: i32 = 0
    length: i32 = 0
    alive: bool = True


@state
class World:
    tic: int = 0
    seed: u32 = 1
    apple_x: i32 = 0
    apple_y: i32 = 0
    score: i32 = 0
    best: i32 = 0


snake, world = Snake(), World()


def random_below(limit: int) -> int:
    world.seed = u32(world.seed * 1664525 + 1013904223)
    return (world.seed >> 16) % limit


@routine
def start() -> None:
    Segment.clear()
    snake.x, snake.y, snake.dx, snake.dy = COLUMNS // 4, ROWS // 2, 0, 0
    snake.length, snake.alive = FIRST_LENGTH, True
    world.apple_x, world.apple_y, world.score = COLUMNS * 3 // 4, ROWS // 2, 0
    Segment(x=snake.x, y=snake.y)


def steer(command: Command) -> None:
    """It can turn, but not back on itself."""
    if command.left != command.right and snake.dx == 0:
        snake.dx, snake.dy = command.right - command.left, 0
    elif command.up != command.down and snake.dy == 0:
        snake.dx, snake.dy = 0, command.down - command.up


def crawl() -> None:
    x, y = snake.x + snake.dx, snake.y + snake.dy
    if not (0 <= x < COLUMNS and 0 <= y < ROWS) or any(s.x == x and s.y == y for s in Segment.all()):
        snake.alive = False
        return
    snake.x, snake.y = x, y
    head = Segment(x=x, y=y)
    for segment in Segment.between(0, head.id - snake.length + 1):
        segment.delete()
    if x == world.apple_x and y == world.apple_y:
        snake.length += GROWTH
        world.score += 1
        world.best = max(world.best, world.score)
        world.apple_x, world.apple_y = random_below(COLUMNS), random_below(ROWS)


@routine
def tic(command: Command) -> None:
    world.tic += 1
    if snake.alive:
        steer(command)
        if snake.dx or snake.dy:
            crawl()
    elif command.again:
        start()


@routine
def clock() -> int:
    return world.tic


def square(x: int, y: int, colour: int) -> Shape:
    return Shape(x * CELL + 1, TOP + y * CELL + 1, CELL - 2, CELL - 2, colour)


@routine
def frame() -> Iterator[Shape]:
    yield Shape(0, TOP, WIDTH, HEIGHT - TOP, GROUND)
    yield Shape(0, 10, 240, 20, WHITE, f"Score {world.score}     Best {world.best}")
    for segment in Segment.all():
        yield square(segment.x, segment.y, BODY)
    yield square(world.apple_x, world.apple_y, APPLE)
    yield square(snake.x, snake.y, HEAD)
    if not snake.alive:
        yield Shape(0, 140, WIDTH, 24, WHITE, "Space plays again, and [ rewinds")
    elif not (snake.dx or snake.dy):
        yield Shape(0, 140, WIDTH, 24, WHITE, "Press an arrow key")


GAME = GameInterface(
    name="snake",
    tic_rate=10,
    command=Command,
    start=start,
    tic=tic,
    clock=clock,
    frame=frame,
    screen=(WIDTH, HEIGHT),
    keys={
        "up": "up w pad-up",
        "down": "down s pad-down",
        "left": "left a pad-left",
        "right": "right d pad-right",
        "again": "space pad-a",
    },
)
