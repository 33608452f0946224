"""The arch-vile: raising the dead, and its fire."""

from doomc.dsl import FRACUNIT, Fixed, cdiv, fixed_mul, routine

from ..maths import cosine, sine
from ..names import mf, mt, sfx, st
from ..schema import Mobj, MobjInfo
from ..sound import play
from ..world.blockmap import MAXRADIUS, Sought, place, things_around
from ..world.bsp import sector_at
from ..world.clock import schedule, tics_left
from ..world.collision import check_position
from ..world.damage import hurt
from ..world.explosions import explode_around
from ..world.lifecycle import or_stand_in, set_state, spawn
from ..world.sight import can_see
from .chase import NO_DIRECTION, chase, next_step
from .senses import face_target

_FIRE_GAP = 24 * FRACUNIT


@routine(name="A_VileChase")
def vile_chase(actor: Mobj) -> None:
    """Raise a corpse that lies in the way, or else chase."""
    if actor.movedir != NO_DIRECTION:
        x, y = next_step(actor)
        for corpse in things_around(Sought(x, y, flags=mf.CORPSE), 2 * MAXRADIUS):
            if _can_rise(corpse, x, y):
                _resurrect(actor, corpse)
                return
    chase(actor)


def _can_rise(corpse: Mobj, x: Fixed, y: Fixed) -> bool:
    """PIT_VileCheck."""
    if tics_left(corpse) != -1 or corpse.info.raisestate == st.NULL:
        return False
    if max(abs(corpse.x - x), abs(corpse.y - y)) > corpse.info.radius + MobjInfo.get(mt.VILE).radius:
        return False
    corpse.momx = 0
    corpse.momy = 0
    return check_position(corpse, corpse.x, corpse.y)


def _resurrect(actor: Mobj, corpse: Mobj) -> None:
    enemy = actor.target
    actor.target = corpse
    face_target(actor)
    actor.target = enemy
    set_state(actor, st.VILE_HEAL1)
    play(corpse, sfx.SLOP)

    info = corpse.info
    set_state(corpse, info.raisestate)
    # Vanilla bug: a crushed corpse has no height or radius, and rises as a ghost.
    corpse.height = Fixed(corpse.height << 2)
    corpse.flags = info.flags
    corpse.health = info.spawnhealth
    corpse.target = None
    schedule(corpse)


@routine(name="A_VileStart")
def vile_start(actor: Mobj) -> None:
    play(actor, sfx.VILATK)


@routine(name="A_VileTarget")
def vile_target(actor: Mobj) -> None:
    target = actor.target
    if target is None:
        return
    face_target(actor)
    fire = spawn(target.x, target.x, target.z, mt.FIRE)  # Vanilla bug: x for y.
    actor.tracer = fire
    fire.target = actor
    fire.tracer = target
    follow_victim(fire)


@routine(name="A_Fire")
def follow_victim(fire: Mobj) -> None:
    """Keep the fire in front of its victim, for as long as the arch-vile can see them."""
    victim = fire.tracer
    if victim is None or not can_see(or_stand_in(fire.target), victim):
        return
    x = Fixed(victim.x + fixed_mul(_FIRE_GAP, cosine(victim.angle)))
    y = Fixed(victim.y + fixed_mul(_FIRE_GAP, sine(victim.angle)))
    fire.z = victim.z
    place(fire, x, y, sector_at(x, y))
    schedule(fire)


@routine(name="A_StartFire")
def start_fire(fire: Mobj) -> None:
    play(fire, sfx.FLAMST)
    follow_victim(fire)


@routine(name="A_FireCrackle")
def fire_crackle(fire: Mobj) -> None:
    play(fire, sfx.FLAME)
    follow_victim(fire)


@routine(name="A_VileAttack")
def vile_attack(actor: Mobj) -> None:
    target = actor.target
    if target is None:
        return
    face_target(actor)
    if not can_see(actor, target):
        return
    play(actor, sfx.BAREXP)
    hurt(target, actor, actor, 20)
    mass = target.info.mass
    target.momz = cdiv(1000 * FRACUNIT, mass) if mass else 0
    schedule(target)

    fire = actor.tracer
    if fire is not None:
        # Vanilla bug: the fire is moved, but keeps the sector that the blast's sight checks use.
        fire.x = Fixed(target.x - fixed_mul(_FIRE_GAP, cosine(actor.angle)))
        fire.y = Fixed(target.y - fixed_mul(_FIRE_GAP, sine(actor.angle)))
        explode_around(fire, actor, 70)
