"""A number that two copies of a game can compare, to learn that they have drifted apart."""

from doomc.dsl import routine, u32

from ..schema import Mobj, Player, Sector, game, level
from ..world.clock import pose_of


def _mixed(total: u32, row: int) -> u32:
    """Every factor here is odd, so a change to any one field changes the result."""
    return u32(total * 1_000_003 + row)


@routine
def host_checksum() -> u32:
    """Of the things, players and sectors. It is the same whichever player is the console's."""
    total = u32(game.random_index + 257 * level.time + 65_537 * game.phase.value + 31 * game.map)
    for mo in Mobj.all():
        if not mo.removed:
            place = mo.x + 3 * mo.y + 5 * mo.z + 7 * mo.angle + 11 * mo.momx + 13 * mo.momy + 17 * mo.momz
            total = _mixed(
                total, place + 19 * pose_of(mo).state + 23 * mo.health + 29 * mo.flags + 31 * mo.id
            )
    for player in Player.all():
        total = _mixed(total, player.health + 3 * player.armor_points + 5 * player.weapons + 7 * player.cards)
        for rounds in player.ammo:
            total = _mixed(total, rounds)
    for sector in Sector.all():
        total = _mixed(total, sector.floor_height + 3 * sector.ceiling_height + 5 * sector.light_level)
    return total
