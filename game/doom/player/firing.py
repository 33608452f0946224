"""The weapons' firing actions."""

from doomc.dsl import Angle, Fixed, i32, routine

from ..maths import ANG90, ANG180, point_to_angle
from ..names import mf, mt, sfx, st
from ..randomness import random, roll, sub_random
from ..schema import Mobj, Player, Psprite, rules
from ..sound import start_sound
from ..world.damage import hurt
from ..world.hitscan import (
    AIM_RANGE,
    MELEE_RANGE,
    MISSILE_RANGE,
    aim_line_attack,
    aimed,
    bullet_slope,
    line_attack,
)
from ..world.lifecycle import set_state, spawn, subst_null_mobj
from ..world.missiles import spawn_player_missile
from ..world.traversal import trace
from .weapons import decrease_ammo, ready_ammo, ready_weapon_info, refire, set_psprite

_SAW_PULL = ANG90 // 20
_SAW_OVERSHOOT = ANG90 // 21
_BFG_RAYS = 40


def _melee(mo: Mobj, reach: Fixed, damage: int) -> Mobj | None:
    """Attack straight ahead, and return the thing that was aimed at, if any."""
    angle = Angle(mo.angle + (sub_random() << 18))
    line_attack(mo, angle, reach, aim_line_attack(mo, angle, reach), damage)
    return aimed.target


@routine(name="A_Punch")
def punch(player: Player, sprite: Psprite) -> None:
    """A_Punch: ten times as strong with berserk."""
    mo = player.mo
    victim = _melee(mo, MELEE_RANGE, roll(10) * (20 if player.strength else 2))
    if victim is not None:
        start_sound(mo, sfx.PUNCH)
        mo.angle = point_to_angle(mo.x, mo.y, victim.x, victim.y)


@routine(name="A_Saw")
def saw(player: Player, sprite: Psprite) -> None:
    """A_Saw: cut, and pull the player toward the victim."""
    mo = player.mo
    victim = _melee(mo, MELEE_RANGE + 1, roll(10) * 2)  # + 1, so that the puff keeps its spark.
    if victim is None:
        start_sound(mo, sfx.SAWFUL)
        return
    start_sound(mo, sfx.SAWHIT)
    toward = point_to_angle(mo.x, mo.y, victim.x, victim.y)
    delta = Angle(toward - mo.angle)
    if delta > ANG180:
        mo.angle = Angle(toward + _SAW_OVERSHOOT if i32(delta) < -_SAW_PULL else mo.angle - _SAW_PULL)
    else:
        mo.angle = Angle(toward - _SAW_OVERSHOOT if delta > _SAW_PULL else mo.angle + _SAW_PULL)
    mo.flags |= mf.JUSTATTACKED


def _show_flash(player: Player, frame: int) -> None:
    set_psprite(player, player.flash_sprite, ready_weapon_info(player).flashstate + frame)


def _fire_gun(player: Player, rounds: int, flash_frame: int) -> None:
    """What each hitscan gun does first: animate the player, use ammo, flash, and aim."""
    set_state(player.mo, st.PLAY_ATK2)
    decrease_ammo(player, rounds)
    _show_flash(player, flash_frame)
    _, trace.bullet_slope = bullet_slope(player.mo)


def _gun_shot(mo: Mobj, accurate: bool) -> None:
    """P_GunShot."""
    damage = 5 * roll(3)
    angle = mo.angle if accurate else Angle(mo.angle + (sub_random() << 18))
    line_attack(mo, angle, MISSILE_RANGE, trace.bullet_slope, damage)


@routine(name="A_FirePistol")
def fire_pistol(player: Player, sprite: Psprite) -> None:
    """A_FirePistol: one bullet, accurate unless the trigger is held."""
    start_sound(player.mo, sfx.PISTOL)
    _fire_gun(player, 1, 0)
    _gun_shot(player.mo, not player.refire)


@routine(name="A_FireShotgun")
def fire_shotgun(player: Player, sprite: Psprite) -> None:
    """A_FireShotgun: seven pellets."""
    start_sound(player.mo, sfx.SHOTGN)
    _fire_gun(player, 1, 0)
    for _ in range(7):
        _gun_shot(player.mo, False)


@routine(name="A_FireShotgun2")
def fire_super_shotgun(player: Player, sprite: Psprite) -> None:
    """A_FireShotgun2: twenty pellets, with vertical spread too."""
    mo = player.mo
    start_sound(mo, sfx.DSHTGN)
    _fire_gun(player, 2, 0)
    for _ in range(20):
        damage = 5 * roll(3)
        angle = Angle(mo.angle + (sub_random() << 19))
        line_attack(mo, angle, MISSILE_RANGE, trace.bullet_slope + (sub_random() << 5), damage)


@routine(name="A_OpenShotgun2")
def open_super_shotgun(player: Player, sprite: Psprite) -> None:
    """A_OpenShotgun2: the first sound of reloading."""
    start_sound(player.mo, sfx.DBOPN)


@routine(name="A_LoadShotgun2")
def load_super_shotgun(player: Player, sprite: Psprite) -> None:
    """A_LoadShotgun2: the second sound of reloading."""
    start_sound(player.mo, sfx.DBLOAD)


@routine(name="A_CloseShotgun2")
def close_super_shotgun(player: Player, sprite: Psprite) -> None:
    """A_CloseShotgun2: the last sound of reloading, then A_ReFire."""
    start_sound(player.mo, sfx.DBCLS)
    refire(player, sprite)


@routine(name="A_FireCGun")
def fire_chaingun(player: Player, sprite: Psprite) -> None:
    """A_FireCGun: one bullet, with the flash that matches the weapon's frame."""
    start_sound(player.mo, sfx.PISTOL)
    if ready_ammo(player):
        _fire_gun(player, 1, sprite.state - st.CHAIN1)
        _gun_shot(player.mo, not player.refire)


@routine(name="A_GunFlash")
def gun_flash(player: Player, sprite: Psprite) -> None:
    """A_GunFlash: show the muzzle flash."""
    set_state(player.mo, st.PLAY_ATK2)
    _show_flash(player, 0)


@routine(name="A_FireMissile")
def fire_missile(player: Player, sprite: Psprite) -> None:
    """A_FireMissile: a rocket."""
    decrease_ammo(player, 1)
    spawn_player_missile(player.mo, mt.ROCKET)


@routine(name="A_FirePlasma")
def fire_plasma(player: Player, sprite: Psprite) -> None:
    """A_FirePlasma: a plasma ball, with one of two flashes."""
    decrease_ammo(player, 1)
    _show_flash(player, random() & 1)
    spawn_player_missile(player.mo, mt.PLASMA)


@routine(name="A_BFGsound")
def bfg_sound(player: Player, sprite: Psprite) -> None:
    """A_BFGsound: the sound of charging."""
    start_sound(player.mo, sfx.BFG)


@routine(name="A_FireBFG")
def fire_bfg(player: Player, sprite: Psprite) -> None:
    """A_FireBFG: the BFG's ball."""
    decrease_ammo(player, rules.bfg_cells_per_shot)
    spawn_player_missile(player.mo, mt.BFG)


@routine(name="A_BFGSpray")
def bfg_spray(ball: Mobj) -> None:
    """A_BFGSpray: a fan of rays in the ball's direction, from wherever its shooter now stands."""
    for ray in range(_BFG_RAYS):
        aim_line_attack(
            subst_null_mobj(ball.target), Angle(ball.angle - ANG90 // 2 + ANG90 // _BFG_RAYS * ray), AIM_RANGE
        )
        victim = aimed.target
        if victim is not None:
            spawn(victim.x, victim.y, Fixed(victim.z + (victim.height >> 2)), mt.EXTRABFG)
            damage = 0
            for _ in range(15):
                damage += roll(8)
            hurt(victim, ball.target, ball.target, damage)


@routine(name="A_Light0")
def light_off(player: Player, sprite: Psprite) -> None:
    """A_Light0: end the muzzle flash's extra light."""
    player.extra_light = 0


@routine(name="A_Light1")
def light_low(player: Player, sprite: Psprite) -> None:
    """A_Light1: light the view by one step."""
    player.extra_light = 1


@routine(name="A_Light2")
def light_high(player: Player, sprite: Psprite) -> None:
    """A_Light2: light the view by two steps."""
    player.extra_light = 2
