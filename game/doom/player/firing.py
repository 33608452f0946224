"""What each weapon does when it goes off."""

from doomc.dsl import Angle, Fixed, i32, routine

from ..maths import ANG90, ANG180, point_to_angle
from ..names import mf, mt, sfx, st
from ..randomness import random, roll, spread
from ..schema import Mobj, Player, Psprite, rules
from ..sound import play
from ..world.damage import hurt
from ..world.hitscan import AIM_RANGE, MELEE_RANGE, MISSILE_RANGE, aim, aimed, auto_aim, shoot
from ..world.lifecycle import or_stand_in, set_state, spawn
from ..world.missiles import launch_ahead
from ..world.traversal import path
from .weapons import in_hand, refire, rounds_left, set_sprite, spend

_SAW_PULL = ANG90 // 20
_SAW_OVERSHOOT = ANG90 // 21
_BFG_RAYS = 40


def _swing(mo: Mobj, reach: Fixed, damage: int) -> Mobj | None:
    """A blow at whatever is ahead, which is returned."""
    angle = Angle(mo.angle + (spread() << 18))
    shoot(mo, angle, reach, aim(mo, angle, reach), damage)
    return aimed.target


@routine(name="A_Punch")
def punch(player: Player, sprite: Psprite) -> None:
    mo = player.mo
    victim = _swing(mo, MELEE_RANGE, roll(10) * (20 if player.strength else 2))
    if victim is not None:
        play(mo, sfx.PUNCH)
        mo.angle = point_to_angle(mo.x, mo.y, victim.x, victim.y)


@routine(name="A_Saw")
def saw(player: Player, sprite: Psprite) -> None:
    mo = player.mo
    victim = _swing(mo, MELEE_RANGE + 1, roll(10) * 2)  # Past melee range, so that it strikes sparks.
    if victim is None:
        play(mo, sfx.SAWFUL)
        return
    play(mo, sfx.SAWHIT)
    toward = point_to_angle(mo.x, mo.y, victim.x, victim.y)
    left = Angle(toward - mo.angle)
    if left > ANG180:
        mo.angle = Angle(toward + _SAW_OVERSHOOT if i32(left) < -_SAW_PULL else mo.angle - _SAW_PULL)
    else:
        mo.angle = Angle(toward - _SAW_OVERSHOOT if left > _SAW_PULL else mo.angle + _SAW_PULL)
    mo.flags |= mf.JUSTATTACKED


def _flash(player: Player, frame: int) -> None:
    set_sprite(player, player.flash_sprite, in_hand(player).flashstate + frame)


def _discharge(player: Player, rounds: int, flash_frame: int) -> None:
    """What all the guns do before their bullets fly."""
    set_state(player.mo, st.PLAY_ATK2)
    spend(player, rounds)
    _flash(player, flash_frame)
    _, path.bullet_slope = auto_aim(player.mo)


def _bullet(mo: Mobj, accurate: bool) -> None:
    """P_GunShot."""
    damage = 5 * roll(3)
    angle = mo.angle if accurate else Angle(mo.angle + (spread() << 18))
    shoot(mo, angle, MISSILE_RANGE, path.bullet_slope, damage)


@routine(name="A_FirePistol")
def fire_pistol(player: Player, sprite: Psprite) -> None:
    play(player.mo, sfx.PISTOL)
    _discharge(player, 1, 0)
    _bullet(player.mo, not player.refire)


@routine(name="A_FireShotgun")
def fire_shotgun(player: Player, sprite: Psprite) -> None:
    play(player.mo, sfx.SHOTGN)
    _discharge(player, 1, 0)
    for _ in range(7):
        _bullet(player.mo, False)


@routine(name="A_FireShotgun2")
def fire_double_shotgun(player: Player, sprite: Psprite) -> None:
    mo = player.mo
    play(mo, sfx.DSHTGN)
    _discharge(player, 2, 0)
    for _ in range(20):
        damage = 5 * roll(3)
        angle = Angle(mo.angle + (spread() << 19))
        shoot(mo, angle, MISSILE_RANGE, path.bullet_slope + (spread() << 5), damage)


@routine(name="A_OpenShotgun2")
def open_double_shotgun(player: Player, sprite: Psprite) -> None:
    play(player.mo, sfx.DBOPN)


@routine(name="A_LoadShotgun2")
def load_double_shotgun(player: Player, sprite: Psprite) -> None:
    play(player.mo, sfx.DBLOAD)


@routine(name="A_CloseShotgun2")
def close_double_shotgun(player: Player, sprite: Psprite) -> None:
    play(player.mo, sfx.DBCLS)
    refire(player, sprite)


@routine(name="A_FireCGun")
def fire_chaingun(player: Player, sprite: Psprite) -> None:
    play(player.mo, sfx.PISTOL)
    if rounds_left(player):
        _discharge(player, 1, sprite.state - st.CHAIN1)
        _bullet(player.mo, not player.refire)


@routine(name="A_GunFlash")
def gun_flash(player: Player, sprite: Psprite) -> None:
    set_state(player.mo, st.PLAY_ATK2)
    _flash(player, 0)


@routine(name="A_FireMissile")
def fire_missile(player: Player, sprite: Psprite) -> None:
    spend(player, 1)
    launch_ahead(player.mo, mt.ROCKET)


@routine(name="A_FirePlasma")
def fire_plasma(player: Player, sprite: Psprite) -> None:
    spend(player, 1)
    _flash(player, random() & 1)
    launch_ahead(player.mo, mt.PLASMA)


@routine(name="A_BFGsound")
def bfg_sound(player: Player, sprite: Psprite) -> None:
    play(player.mo, sfx.BFG)


@routine(name="A_FireBFG")
def fire_bfg(player: Player, sprite: Psprite) -> None:
    spend(player, rules.bfg_cells_per_shot)
    launch_ahead(player.mo, mt.BFG)


@routine(name="A_BFGSpray")
def bfg_spray(ball: Mobj) -> None:
    """A fan of rays in the ball's direction, from wherever its shooter now stands."""
    for ray in range(_BFG_RAYS):
        aim(or_stand_in(ball.target), Angle(ball.angle - ANG90 // 2 + ANG90 // _BFG_RAYS * ray), AIM_RANGE)
        victim = aimed.target
        if victim is not None:
            spawn(victim.x, victim.y, Fixed(victim.z + (victim.height >> 2)), mt.EXTRABFG)
            damage = 0
            for _ in range(15):
                damage += roll(8)
            hurt(victim, ball.target, ball.target, damage)


@routine(name="A_Light0")
def light_off(player: Player, sprite: Psprite) -> None:
    player.extra_light = 0


@routine(name="A_Light1")
def light_low(player: Player, sprite: Psprite) -> None:
    player.extra_light = 1


@routine(name="A_Light2")
def light_high(player: Player, sprite: Psprite) -> None:
    player.extra_light = 2
