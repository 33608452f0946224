"""Seeded random input."""

from collections.abc import Iterator
from random import Random

from ..files import TicCommand

ATTACK, USE, CHANGE_WEAPON = 1, 2, 4
WEAPON_SHIFT = 3


def random_commands(rng: Random) -> Iterator[TicCommand]:
    """Keys that are held for a while, mostly running forward, so that the player gets somewhere."""
    while True:
        forward = rng.choice((50, 50, 50, 25, 0, -25))
        side = rng.choice((0, 0, 40, -40))
        turn = rng.choice((0, 0, rng.randint(-2_000, 2_000)))
        buttons = ATTACK if rng.random() < 0.4 else 0
        if rng.random() < 0.15:
            buttons |= CHANGE_WEAPON | rng.randrange(8) << WEAPON_SHIFT
        for _ in range(rng.randint(2, 16)):
            yield TicCommand(forward, side, turn, buttons | (USE if rng.random() < 0.2 else 0))
