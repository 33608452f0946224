"""The README's example: a table, and a routine that reads and writes one of its rows."""

from doomc.dsl import Fixed, Row, fixed_mul, routine, table


@table
class Ball(Row):
    x: Fixed = 0
    speed: Fixed = 0


@routine
def roll(ball: Ball, friction: Fixed) -> bool:
    ball.x += ball.speed
    ball.speed = fixed_mul(ball.speed, friction)
    return ball.speed != 0
