"""The attacks of the ordinary monsters."""

from doomc.dsl import FRACUNIT, Angle, Fixed, cdiv, fixed_mul, routine

from ..maths import ANG90, ANG180, ANG270, cosine, point_to_angle, sine
from ..names import mf, mt, sfx
from ..randomness import random, roll, spread
from ..schema import Mobj, MobjInfo, game
from ..sound import play
from ..world.clock import schedule, shorten_state
from ..world.collision import try_move
from ..world.damage import TELEFRAG, hurt
from ..world.hitscan import MISSILE_RANGE, aim, shoot, spawn_puff
from ..world.lifecycle import or_stand_in, set_state, spawn
from ..world.missiles import climb_rate, launch_at, speed_of, steer
from ..world.sight import can_see
from .senses import face_target, in_melee_range

_HOMING_TURN = 0xC000000
_FAN = ANG90 // 8
_CHARGE_SPEED = 20 * FRACUNIT
_MAX_SKULLS = 20


def _fire_bullets(actor: Mobj, sound: int, count: int) -> None:
    if actor.target is None:
        return
    play(actor, sound)
    face_target(actor)
    angle = actor.angle
    slope = aim(actor, angle, MISSILE_RANGE)
    for _ in range(count):
        stray = Angle(angle + (spread() << 20))
        shoot(actor, stray, MISSILE_RANGE, slope, roll(5) * 3)


@routine(name="A_PosAttack")
def zombie_attack(actor: Mobj) -> None:
    _fire_bullets(actor, sfx.PISTOL, 1)


@routine(name="A_SPosAttack")
def sergeant_attack(actor: Mobj) -> None:
    _fire_bullets(actor, sfx.SHOTGN, 3)


@routine(name="A_CPosAttack")
def chaingunner_attack(actor: Mobj) -> None:
    _fire_bullets(actor, sfx.SHOTGN, 1)


def _keep_firing(actor: Mobj, persistence: int) -> None:
    face_target(actor)
    if random() < persistence:
        return
    target = actor.target
    if target is None or target.health <= 0 or not can_see(actor, target):
        set_state(actor, actor.info.seestate)


@routine(name="A_CPosRefire")
def chaingunner_refire(actor: Mobj) -> None:
    _keep_firing(actor, 40)


@routine(name="A_SpidRefire")
def spider_refire(actor: Mobj) -> None:
    _keep_firing(actor, 10)


def _face_and_launch(actor: Mobj, kind: int) -> None:
    target = actor.target
    if target is not None:
        face_target(actor)
        launch_at(actor, target, kind)


@routine(name="A_BspiAttack")
def arachnotron_attack(actor: Mobj) -> None:
    _face_and_launch(actor, mt.ARACHPLAZ)


@routine(name="A_CyberAttack")
def cyberdemon_attack(actor: Mobj) -> None:
    _face_and_launch(actor, mt.ROCKET)


def _strike(actor: Mobj, sound: int, sides: int, factor: int) -> bool:
    """Hit the target, if it is within reach."""
    target = actor.target
    if target is None or not in_melee_range(actor, target):
        return False
    play(actor, sound)
    hurt(target, actor, actor, roll(sides) * factor)
    return True


def _strike_or_launch(actor: Mobj, sound: int, sides: int, factor: int, kind: int) -> None:
    target = actor.target
    if target is not None and not _strike(actor, sound, sides, factor):
        launch_at(actor, target, kind)


@routine(name="A_TroopAttack")
def imp_attack(actor: Mobj) -> None:
    face_target(actor)
    _strike_or_launch(actor, sfx.CLAW, 8, 3, mt.TROOPSHOT)


@routine(name="A_SargAttack")
def demon_attack(actor: Mobj) -> None:
    face_target(actor)
    _strike(actor, sfx.NONE, 10, 4)


@routine(name="A_HeadAttack")
def cacodemon_attack(actor: Mobj) -> None:
    face_target(actor)
    _strike_or_launch(actor, sfx.NONE, 6, 10, mt.HEADSHOT)


@routine(name="A_BruisAttack")
def baron_attack(actor: Mobj) -> None:
    """Vanilla bug: alone among the attacks, it does not turn to its target."""
    _strike_or_launch(actor, sfx.CLAW, 8, 10, mt.BRUISERSHOT)


@routine(name="A_SkelWhoosh")
def revenant_swing(actor: Mobj) -> None:
    if actor.target is not None:
        face_target(actor)
        play(actor, sfx.SKESWG)


@routine(name="A_SkelFist")
def revenant_punch(actor: Mobj) -> None:
    face_target(actor)
    _strike(actor, sfx.SKEPCH, 10, 6)


@routine(name="A_SkelMissile")
def revenant_missile(actor: Mobj) -> None:
    target = actor.target
    if target is None:
        return
    face_target(actor)
    actor.z = Fixed(actor.z + 16 * FRACUNIT)
    missile = launch_at(actor, target, mt.TRACER)
    actor.z = Fixed(actor.z - 16 * FRACUNIT)
    missile.x = Fixed(missile.x + missile.momx)
    missile.y = Fixed(missile.y + missile.momy)
    missile.tracer = actor.target


@routine(name="A_Tracer")
def home_in(missile: Mobj) -> None:
    """Vanilla bug: it goes by the game's clock, not the level's, so a pause changes which missiles home."""
    if game.tic & 3:
        return
    spawn_puff(missile.x, missile.y, missile.z)
    smoke = spawn(Fixed(missile.x - missile.momx), Fixed(missile.y - missile.momy), missile.z, mt.SMOKE)
    smoke.momz = FRACUNIT
    shorten_state(smoke, 3)

    prey = missile.tracer
    if prey is None or prey.health <= 0:
        return
    steer(missile, _turned(missile.angle, point_to_angle(missile.x, missile.y, prey.x, prey.y)))
    climb = climb_rate(missile, prey, prey.z + 40 * FRACUNIT - missile.z, speed_of(missile))
    missile.momz = Fixed(missile.momz + (-FRACUNIT // 8 if climb < missile.momz else FRACUNIT // 8))


def _turned(angle: Angle, wanted: Angle) -> Angle:
    left = Angle(wanted - angle)
    if left > ANG180:
        return wanted if Angle(-left) <= _HOMING_TURN else Angle(angle - _HOMING_TURN)
    return wanted if left <= _HOMING_TURN else Angle(angle + _HOMING_TURN)


@routine(name="A_FatRaise")
def mancubus_raise(actor: Mobj) -> None:
    face_target(actor)
    play(actor, sfx.MANATK)


def _mancubus_volley(actor: Mobj, turn: int, first: int, second: int) -> None:
    """Turn the body, and fire two shots that stray from the target by these angles."""
    face_target(actor)
    actor.angle = Angle(actor.angle + turn)
    target = or_stand_in(actor.target)
    _launch_aside(actor, target, first)
    _launch_aside(actor, target, second)


def _launch_aside(actor: Mobj, target: Mobj, aside: int) -> None:
    missile = launch_at(actor, target, mt.FATSHOT)
    if aside:
        steer(missile, Angle(missile.angle + aside))


@routine(name="A_FatAttack1")
def mancubus_attack_left(actor: Mobj) -> None:
    _mancubus_volley(actor, _FAN, 0, _FAN)


@routine(name="A_FatAttack2")
def mancubus_attack_right(actor: Mobj) -> None:
    _mancubus_volley(actor, -_FAN, 0, -2 * _FAN)


@routine(name="A_FatAttack3")
def mancubus_attack_centre(actor: Mobj) -> None:
    _mancubus_volley(actor, 0, -_FAN // 2, _FAN // 2)


@routine(name="A_SkullAttack")
def skull_charge(actor: Mobj) -> None:
    target = actor.target
    if target is None:
        return
    actor.flags |= mf.SKULLFLY
    play(actor, actor.info.attacksound)
    face_target(actor)
    actor.momx = fixed_mul(_CHARGE_SPEED, cosine(actor.angle))
    actor.momy = fixed_mul(_CHARGE_SPEED, sine(actor.angle))
    actor.momz = climb_rate(actor, target, target.z + (target.height >> 1) - actor.z, _CHARGE_SPEED)
    schedule(actor)


def _spit_skull(actor: Mobj, angle: Angle) -> None:
    """A_PainShootSkull. Vanilla bug: nothing stops the skull from appearing beyond a wall."""
    if sum(1 for mo in Mobj.all() if mo.type == mt.SKULL and not mo.removed) > _MAX_SKULLS:
        return
    gap = Fixed(4 * FRACUNIT + cdiv(Fixed(3 * (actor.info.radius + MobjInfo.get(mt.SKULL).radius)), 2))
    x, y = Fixed(actor.x + fixed_mul(gap, cosine(angle))), Fixed(actor.y + fixed_mul(gap, sine(angle)))
    skull = spawn(x, y, Fixed(actor.z + 8 * FRACUNIT), mt.SKULL)
    if try_move(skull, x, y):
        skull.target = actor.target
        skull_charge(skull)
    else:
        hurt(skull, actor, actor, TELEFRAG)


@routine(name="A_PainAttack")
def pain_elemental_attack(actor: Mobj) -> None:
    if actor.target is not None:
        face_target(actor)
        _spit_skull(actor, actor.angle)


@routine(name="A_PainDie")
def pain_elemental_burst(actor: Mobj) -> None:
    actor.flags &= ~mf.SOLID
    for turn in (ANG90, ANG180, ANG270):
        _spit_skull(actor, Angle(actor.angle + turn))
