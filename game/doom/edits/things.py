"""Applying edits to things."""

from doomc.dsl import Angle, Fixed, i32

from ..names import mf
from ..schema import Mobj, MobjInfo, PlayerState
from ..specials.teleports import teleport_to
from ..world import collision
from ..world.blockmap import place
from ..world.bsp import sector_at
from ..world.clock import schedule, set_tics
from ..world.damage import hurt, kill
from ..world.lifecycle import ON_CEILING, ON_FLOOR, set_state, spawn
from .checks import thing
from .orders import SAME_ANGLE
from .queue import Edit

_STRIKING = mf.MISSILE | mf.SKULLFLY | mf.PICKUP | mf.NOCLIP


def edit_thing(mo: Mobj, edit: Edit) -> None:
    value = edit.a
    match edit.action:
        case "damage":
            source = thing(edit.b)
            hurt(mo, source, source, value)
        case "teleport":
            teleport_to(mo, value, edit.b, mo.angle if edit.c == SAME_ANGLE else edit.c)
        case "mobjs.type":
            _transform(mo, MobjInfo.get(value))
        case "mobjs.x":
            _move(mo, value, mo.y)
        case "mobjs.y":
            _move(mo, mo.x, value)
        case "mobjs.xy":
            _move(mo, value, edit.b)
        case "mobjs.z":
            mo.z = value
        case "mobjs.angle":
            mo.angle = value
        case "mobjs.momx":
            mo.momx = value
        case "mobjs.momy":
            mo.momy = value
        case "mobjs.momz":
            mo.momz = value
        case "mobjs.radius":
            mo.radius = value
            _move(mo, mo.x, mo.y)
        case "mobjs.height":
            mo.height = value
        case "mobjs.state":
            set_state(mo, value)
        case "mobjs.tics":
            set_tics(mo, value)
        case "mobjs.flags":
            _set_flags(mo, value)
        case "mobjs.health":
            set_health(mo, value)
        case "mobjs.movedir":
            mo.movedir = value
        case "mobjs.movecount":
            mo.movecount = value
        case "mobjs.reactiontime":
            mo.reactiontime = value
        case "mobjs.threshold":
            mo.threshold = value
        case "mobjs.lastlook":
            mo.lastlook = value
        case "mobjs.target":
            mo.target = thing(value)
        case "mobjs.tracer":
            mo.tracer = thing(value)
        case _:
            raise ValueError(f"there is no edit called {edit.action}")
    schedule(mo)


def make_thing(kind: i32, x: Fixed, y: Fixed, angle: Angle, z: Fixed) -> None:
    if z == ON_FLOOR and MobjInfo.get(kind).flags & mf.SPAWNCEILING:
        z = ON_CEILING
    spawn(x, y, z, kind).angle = angle


def set_health(mo: Mobj, health: i32) -> None:
    """What can be hurt dies at 0, whatever protects it."""
    was_alive = mo.health > 0 and mo.flags & mf.SHOOTABLE != 0
    mo.health = health
    player = mo.player
    if player is not None and player.body is mo:
        was_alive = player.state is PlayerState.LIVE
        player.health = max(health, 0)
    if was_alive and health <= 0:
        kill(mo, None)


def _move(mo: Mobj, x: Fixed, y: Fixed) -> None:
    """Whatever is in the way, and touching nothing. A thing stays on the floor, or under the ceiling."""
    stands, hangs = mo.z <= mo.floorz, mo.flags & mf.SPAWNCEILING != 0
    place(mo, x, y, sector_at(x, y))
    flags = mo.flags
    mo.flags = flags & ~_STRIKING
    collision.check_position(mo, x, y)
    mo.flags = flags
    collision.finish_probe()
    mo.floorz = collision.probe.floor
    mo.ceilingz = collision.probe.ceiling
    highest = Fixed(mo.ceilingz - mo.height)
    mo.z = mo.floorz if stands else max(highest if hangs else min(mo.z, highest), mo.floorz)


def _set_flags(mo: Mobj, flags: i32) -> None:
    relinks = (mo.flags ^ flags) & (mf.NOSECTOR | mf.NOBLOCKMAP) != 0
    player = mo.player
    if player is not None and player.body is mo:
        player.no_clip = flags & mf.NOCLIP != 0
    mo.flags = flags
    if relinks:
        mo.shown_in = None
        place(mo, mo.x, mo.y, mo.sector)


def _transform(mo: Mobj, info: MobjInfo) -> None:
    """It becomes a new one of that type, but keeps its id, its place and its target."""
    mo.type = info.id
    mo.radius = info.radius
    mo.height = info.height
    mo.health = info.spawnhealth
    _set_flags(mo, info.flags | mo.flags & mf.AMBUSH)
    _move(mo, mo.x, mo.y)
    set_state(mo, info.spawnstate)
