"""The player's weapon: its psprite states, and raising, lowering and changing it."""

from doomc.dsl import FRACBITS, FRACUNIT, Fixed, fixed_mul, i32, routine

from ..maths import FINEANGLES, FINEMASK, FINESINE
from ..monsters.noise import noise_alert
from ..names import bt, sfx, st
from ..schema import Ammo, Edition, Player, PlayerState, Psprite, State, Weapon, WeaponInfo, level, rules
from ..sound import start_sound
from ..world.lifecycle import MAX_INSTANT_STATES, MAX_NESTED_ACTIONS, actions, set_state

AMMO_TYPES = 4
_WEAPON_TOP = 32 * FRACUNIT
_WEAPON_BOTTOM = 128 * FRACUNIT
_RAISE_LOWER_SPEED = 6 * FRACUNIT


def ready_weapon_info(player: Player) -> WeaponInfo:
    return WeaponInfo.get(player.ready_weapon)


def set_psprite(player: Player, sprite: Psprite, number: int) -> None:
    """P_SetPsprite: enter a state, run its action, and pass through any that take no time."""
    for _ in range(MAX_INSTANT_STATES):
        entered = State.find(number)
        if entered is None or number == st.NULL:
            sprite.state = st.NULL
            return
        sprite.state = number
        sprite.tics = entered.tics
        if entered.misc1:
            sprite.sx = Fixed(entered.misc1 << FRACBITS)
            sprite.sy = Fixed(entered.misc2 << FRACBITS)
        action = entered.weapon_action
        if action is not None and actions.depth < MAX_NESTED_ACTIONS:
            actions.depth += 1
            action(player, sprite)
            actions.depth -= 1
        if sprite.tics or sprite.state == st.NULL:
            return
        number = State.get(sprite.state).next


def _count_down(player: Player, sprite: Psprite) -> None:
    if sprite.state != st.NULL and sprite.tics != -1:
        sprite.tics = i32(sprite.tics - 1)
        if not sprite.tics:
            set_psprite(player, sprite, State.get(sprite.state).next)


def move_psprites(player: Player) -> None:
    """P_MovePsprites."""
    weapon, flash = player.weapon_sprite, player.flash_sprite
    _count_down(player, weapon)
    _count_down(player, flash)
    flash.sx = weapon.sx
    flash.sy = weapon.sy


def bring_up_weapon(player: Player) -> None:
    """P_BringUpWeapon."""
    if player.ready_weapon is Weapon.CHAINSAW:
        start_sound(player.mo, sfx.SAWUP)
    player.pending_weapon = Weapon.NOCHANGE
    player.weapon_sprite.sy = _WEAPON_BOTTOM
    set_psprite(player, player.weapon_sprite, ready_weapon_info(player).upstate)


def drop_weapon(player: Player) -> None:
    """P_DropWeapon."""
    set_psprite(player, player.weapon_sprite, ready_weapon_info(player).downstate)


def ready_ammo(player: Player) -> int:
    """The ready weapon's ammo. Vanilla bug: a type past the last, such as am_noammo, reads maxammo."""
    kind = ready_weapon_info(player).ammo
    return player.ammo[kind] if kind < AMMO_TYPES else player.max_ammo[kind - AMMO_TYPES]


def decrease_ammo(player: Player, rounds: int) -> None:
    """Use up the ready weapon's ammo. Vanilla bug: a type past the last takes from maxammo."""
    kind = ready_weapon_info(player).ammo
    if kind < AMMO_TYPES:
        player.ammo[kind] = i32(player.ammo[kind] - rounds)
    else:
        player.max_ammo[kind - AMMO_TYPES] = i32(player.max_ammo[kind - AMMO_TYPES] - rounds)


def _check_ammo(player: Player) -> bool:
    """P_CheckAmmo: whether there is enough for a shot. If not, start changing weapons."""
    needed = 1
    if player.ready_weapon is Weapon.BFG:
        needed = rules.bfg_cells_per_shot
    elif player.ready_weapon is Weapon.SUPERSHOTGUN:
        needed = 2
    if ready_weapon_info(player).ammo == Ammo.NONE or ready_ammo(player) >= needed:
        return True
    player.pending_weapon = _best_loaded_weapon(player)
    drop_weapon(player)
    return False


def _best_loaded_weapon(player: Player) -> Weapon:
    """Vanilla bug: the super shotgun and the BFG are passed over with exactly one shot left."""
    bullets, shells = player.ammo[Ammo.CLIP], player.ammo[Ammo.SHELL]
    cells = 0 if rules.edition is Edition.SHAREWARE else player.ammo[Ammo.CELL]
    if player.owns(Weapon.PLASMA) and cells:
        return Weapon.PLASMA
    if player.owns(Weapon.SUPERSHOTGUN) and shells > 2 and rules.commercial:
        return Weapon.SUPERSHOTGUN
    if player.owns(Weapon.CHAINGUN) and bullets:
        return Weapon.CHAINGUN
    if player.owns(Weapon.SHOTGUN) and shells:
        return Weapon.SHOTGUN
    if bullets:
        return Weapon.PISTOL
    if player.owns(Weapon.CHAINSAW):
        return Weapon.CHAINSAW
    if player.owns(Weapon.MISSILE) and player.ammo[Ammo.MISSILE]:
        return Weapon.MISSILE
    return Weapon.BFG if player.owns(Weapon.BFG) and cells > 40 else Weapon.FIST


def _fire_weapon(player: Player) -> None:
    """P_FireWeapon."""
    if _check_ammo(player):
        set_state(player.mo, st.PLAY_ATK1)
        set_psprite(player, player.weapon_sprite, ready_weapon_info(player).atkstate)
        noise_alert(player.mo)


@routine(name="A_WeaponReady")
def weapon_ready(player: Player, sprite: Psprite) -> None:
    """A_WeaponReady: change weapons, fire, or bob the weapon."""
    mo = player.mo
    if mo.state == st.PLAY_ATK1 or mo.state == st.PLAY_ATK2:
        set_state(mo, st.PLAY)
    if player.ready_weapon is Weapon.CHAINSAW and sprite.state == st.SAW:
        start_sound(mo, sfx.SAWIDL)
    if player.pending_weapon is not Weapon.NOCHANGE or not player.health:
        drop_weapon(player)
        return

    if not player.buttons & bt.ATTACK:
        player.attack_down = False
    elif not player.attack_down or (
        player.ready_weapon is not Weapon.MISSILE and player.ready_weapon is not Weapon.BFG
    ):
        player.attack_down = True
        _fire_weapon(player)
        return

    phase = 128 * level.time & FINEMASK
    sprite.sx = FRACUNIT + fixed_mul(player.bob, FINESINE[phase + FINEANGLES // 4])
    sprite.sy = _WEAPON_TOP + fixed_mul(player.bob, FINESINE[phase % (FINEANGLES // 2)])


@routine(name="A_ReFire")
def refire(player: Player, sprite: Psprite) -> None:
    """A_ReFire: fire again if the trigger is still held."""
    if player.buttons & bt.ATTACK and player.pending_weapon is Weapon.NOCHANGE and player.health:
        player.refire += 1
        _fire_weapon(player)
    else:
        player.refire = 0
        _check_ammo(player)


@routine(name="A_CheckReload")
def check_reload(player: Player, sprite: Psprite) -> None:
    """A_CheckReload: change weapons now if there is too little ammo for another shot."""
    _check_ammo(player)


@routine(name="A_Lower")
def lower(player: Player, sprite: Psprite) -> None:
    """A_Lower: lower the weapon, and once it is off the screen, bring up the next."""
    sprite.sy = Fixed(sprite.sy + _RAISE_LOWER_SPEED)
    if sprite.sy < _WEAPON_BOTTOM:
        return
    if player.state is PlayerState.DEAD:
        sprite.sy = _WEAPON_BOTTOM
    elif not player.health:
        set_psprite(player, player.weapon_sprite, st.NULL)
    else:
        if player.pending_weapon is not Weapon.NOCHANGE:
            player.ready_weapon = player.pending_weapon
        bring_up_weapon(player)


@routine(name="A_Raise")
def raise_(player: Player, sprite: Psprite) -> None:
    """A_Raise: raise the weapon until it is ready."""
    sprite.sy = Fixed(sprite.sy - _RAISE_LOWER_SPEED)
    if sprite.sy <= _WEAPON_TOP:
        sprite.sy = _WEAPON_TOP
        set_psprite(player, player.weapon_sprite, ready_weapon_info(player).readystate)
