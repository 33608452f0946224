"""Sector specials: what they start with the level, and what they do to a player."""

from doomc.dsl import i16

from ..flow.exits import exit_level
from ..randomness import random
from ..schema import Player, Sector, level
from ..world.damage import hurt
from . import doors, lights

_FLASH = 1
_FAST_STROBE = 2
_SLOW_STROBE = 3
_STROBE_AND_HURT = 4
_HELLSLIME = 5
_NUKAGE = 7
_GLOW = 8
_SECRET = 9
_CLOSE_SOON = 10
_HURT_AND_EXIT = 11
_SLOW_STROBE_IN_STEP = 12
_FAST_STROBE_IN_STEP = 13
_OPEN_LATER = 14
_SUPER_HELLSLIME = 16
_FIRE = 17
_LIGHTS = (
    _FLASH,
    _FAST_STROBE,
    _SLOW_STROBE,
    _STROBE_AND_HURT,
    _GLOW,
    _SLOW_STROBE_IN_STEP,
    _FAST_STROBE_IN_STEP,
    _FIRE,
)


def start_special(sector: Sector) -> None:
    """P_SpawnSpecials, for one sector."""
    special = sector.special
    if special == _FLASH:
        lights.start_flash(sector)
    elif special in (_FAST_STROBE, _FAST_STROBE_IN_STEP):
        lights.start_strobe(sector, lights.FAST_DARK, special == _FAST_STROBE_IN_STEP)
    elif special in (_SLOW_STROBE, _SLOW_STROBE_IN_STEP):
        lights.start_strobe(sector, lights.SLOW_DARK, special == _SLOW_STROBE_IN_STEP)
    elif special == _STROBE_AND_HURT:
        lights.start_strobe(sector, lights.FAST_DARK, False)
        sector.special = special
    elif special == _GLOW:
        lights.start_glow(sector)
    elif special == _FIRE:
        lights.start_fire(sector)
    elif special == _SECRET:
        level.total_secrets += 1
    elif special == _CLOSE_SOON:
        doors.close_after_30_seconds(sector)
        sector.special = 0
    elif special == _OPEN_LATER:
        doors.open_after_5_minutes(sector)
        sector.special = 0


def replace_special(sector: Sector, special: i16) -> None:
    """Give a sector a special during play, as if the level began with it."""
    if sector.special == _SECRET:
        level.total_secrets -= 1
    if special in _LIGHTS:
        lights.stop(sector)
    is_timed_door = special in (_CLOSE_SOON, _OPEN_LATER)
    sector.special = 0 if is_timed_door and sector.mover is not None else special
    start_special(sector)


def _burn(player: Player, damage: int) -> None:
    if level.time & 31 == 0:
        hurt(player.mo, None, None, damage)


def stand_in_special(player: Player) -> None:
    """P_PlayerInSpecialSector. An unknown special, which stops vanilla, does nothing."""
    sector = player.mo.sector
    if player.mo.z != sector.floor_height:
        return
    special = sector.special
    if special in (_HELLSLIME, _NUKAGE):
        if not player.iron_feet:
            _burn(player, 10 if special == _HELLSLIME else 5)
    elif special in (_SUPER_HELLSLIME, _STROBE_AND_HURT):
        if not player.iron_feet or random() < 5:
            _burn(player, 20)
    elif special == _SECRET:
        player.secret_count += 1
        sector.special = 0
    elif special == _HURT_AND_EXIT:
        player.god_mode = False
        _burn(player, 20)
        if player.health <= 10:
            exit_level()
