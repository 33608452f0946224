"""A DOOM mod: players heal by a quarter of the damage that they deal to monsters.

doomc play --mod examples/vampire
"""

from doomc.dsl import i32, replaces, routine, state
from doomc.game.doom.names import mf
from doomc.game.doom.schema import Mobj
from doomc.game.doom.world.damage import hurt

FULL_HEALTH = 200


@state
class Thirst:
    drunk: i32 = 0


thirst = Thirst()


@replaces(hurt)
def hurt_and_drink(victim: Mobj, inflictor: Mobj | None, source: Mobj | None, damage: i32) -> None:
    before = victim.health
    hurt(victim, inflictor, source, damage)
    if source is not None and victim.flags & mf.COUNTKILL:
        drink(source, (before - max(victim.health, 0)) // 4)


def drink(body: Mobj, blood: int) -> None:
    player = body.player
    if player is None or player.health <= 0:
        return
    gain = min(blood, FULL_HEALTH - player.health)
    if gain > 0:
        player.health += gain
        body.health = player.health
        thirst.drunk += gain


@routine
def blood_drunk() -> i32:
    """SELECT blood_drunk() FROM rdb$database"""
    return thirst.drunk
