"""A number that two copies of a game can compare, to detect a desync."""

from doomc.dsl import routine, u32

from ..flow.geometry import changed_lines, changed_sides
from ..schema import Mobj, Player, Psprite, Sector, Thinker, game, level
from ..world.clock import pose_of


def _mixed(total: u32, row: int) -> u32:
    """Every factor here is odd, so a change to any one field changes the result."""
    return u32(total * 1_000_003 + row)


def _serial(mo: Mobj | None) -> int:
    return 0 if mo is None else mo.id


@routine
def host_checksum() -> u32:
    """Of the things, players, thinkers and map. It does not depend on which player is the console's."""
    total = u32(game.random_index + 257 * level.time + 65_537 * game.phase.value + 31 * game.map)
    return _with_map(_with_players(_with_things(total)))


def _with_things(total: u32) -> u32:
    for mo in Mobj.all():
        if not mo.removed:
            pose = pose_of(mo)
            place = mo.x + 3 * mo.y + 5 * mo.z + 7 * mo.angle + 11 * mo.momx + 13 * mo.momy + 17 * mo.momz
            body = 19 * pose.state + 23 * mo.health + 29 * mo.flags + 31 * mo.id + 37 * pose.ends
            behaviour = 41 * mo.movedir + 43 * mo.movecount + 47 * mo.reactiontime + 53 * mo.threshold
            total = _mixed(
                total, place + body + behaviour + 59 * _serial(mo.target) + 61 * _serial(mo.tracer)
            )
    return total


def _with_players(total: u32) -> u32:
    for player in Player.all():
        total = _mixed(total, player.health + 3 * player.armor_points + 5 * player.weapons + 7 * player.cards)
        total = _mixed(total, player.ready_weapon + 3 * player.pending_weapon + 5 * player.armor_type)
        total = _mixed(total, player.kill_count + 3 * player.item_count + 5 * player.secret_count)
        total = _mixed(total, player.invulnerability + 3 * player.strength + 5 * player.invisibility)
        total = _mixed(total, player.iron_feet + 3 * player.all_map + 5 * player.infrared)
        for rounds in player.ammo:
            total = _mixed(total, rounds)
        for frags in player.frags:
            total = _mixed(total, frags)
    for sprite in Psprite.all():
        total = _mixed(total, sprite.state + 3 * sprite.tics)
    return total


def _with_map(total: u32) -> u32:
    total = _mixed(total, level.blocks_x + 3 * level.blocks_y + 5 * level.blocks_wide + 7 * level.blocks_high)
    for sector in Sector.all():
        look = sector.floor_height + 3 * sector.ceiling_height + 5 * sector.light_level + 7 * sector.floor_pic
        total = _mixed(
            total, look + 11 * sector.special + 13 * sector.tag + 17 * _serial(sector.sound_target)
        )
    for thinker in Thinker.all():
        total = _mixed(total, thinker.sector.id + 3 * thinker.due + 5 * thinker.direction + 7 * thinker.count)
    for line in changed_lines():
        total = _mixed(total, line.id + 3 * line.special + 5 * line.flags + 7 * line.tag)
    for side in changed_sides():
        total = _mixed(total, side.id + 3 * side.top_texture + 5 * side.mid_texture + 7 * side.bottom_texture)
    return total
