"""Launching missiles, and their end."""

from doomc.dsl import FRACUNIT, Angle, Fixed, cdiv, fixed_mul

from ..maths import approx_distance, cosine, point_to_angle, sine
from ..names import mf, mt
from ..randomness import spread
from ..schema import Mobj, game
from ..sound import play
from .clock import schedule, shorten_state
from .collision import try_move
from .damage import halt
from .hitscan import auto_aim
from .lifecycle import set_state, spawn

_MUZZLE_HEIGHT = 32 * FRACUNIT
_FAST_SPEED = 20 * FRACUNIT
_QUICKENED = frozenset({mt.BRUISERSHOT, mt.HEADSHOT, mt.TROOPSHOT})


def speed_of(mo: Mobj) -> int:
    """G_InitNew: three kinds of fireball are quicker among fast monsters."""
    return _FAST_SPEED if game.fast and mo.type in _QUICKENED else mo.info.speed


def steer(missile: Mobj, angle: Angle) -> None:
    """Send a missile in a direction, at its own speed."""
    speed = speed_of(missile)
    missile.angle = angle
    missile.momx = fixed_mul(speed, cosine(angle))
    missile.momy = fixed_mul(speed, sine(angle))
    schedule(missile)


def climb_rate(mo: Mobj, goal: Mobj, rise: int, speed: int) -> Fixed:
    """The vertical speed that gains `rise` on the way from one thing to another."""
    tics = cdiv(approx_distance(goal.x - mo.x, goal.y - mo.y), speed) if speed else 1
    return cdiv(Fixed(rise), max(tics, 1))


def launch_at(source: Mobj, goal: Mobj, kind: int) -> Mobj:
    """P_SpawnMissile."""
    missile = _spawn_missile(source, kind)
    angle = point_to_angle(source.x, source.y, goal.x, goal.y)
    if goal.flags & mf.SHADOW:
        angle = Angle(angle + (spread() << 20))
    steer(missile, angle)
    missile.momz = climb_rate(source, goal, goal.z - source.z, speed_of(missile))
    _leave_muzzle(missile)
    return missile


def launch_ahead(source: Mobj, kind: int) -> None:
    """P_SpawnPlayerMissile."""
    angle, slope = auto_aim(source)
    missile = _spawn_missile(source, kind)
    steer(missile, angle)
    missile.momz = fixed_mul(speed_of(missile), slope)
    _leave_muzzle(missile)


def _spawn_missile(source: Mobj, kind: int) -> Mobj:
    missile = spawn(source.x, source.y, Fixed(source.z + _MUZZLE_HEIGHT), kind)
    play(missile, missile.info.seesound)
    missile.target = source
    return missile


def _leave_muzzle(missile: Mobj) -> None:
    """P_CheckMissileSpawn: start half a step out, so that a blast at once has a direction."""
    shorten_state(missile, 3)
    missile.x = Fixed(missile.x + (missile.momx >> 1))
    missile.y = Fixed(missile.y + (missile.momy >> 1))
    missile.z = Fixed(missile.z + (missile.momz >> 1))
    if not try_move(missile, missile.x, missile.y):
        explode_missile(missile)


def explode_missile(missile: Mobj) -> None:
    """P_ExplodeMissile."""
    halt(missile)
    set_state(missile, missile.info.deathstate)
    shorten_state(missile, 3)
    missile.flags &= ~mf.MISSILE
    play(missile, missile.info.deathsound)
