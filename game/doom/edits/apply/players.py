"""Applying edits to players."""

from doomc.dsl import i32

from ...names import mf
from ...player.weapons import bring_up_weapon, set_psprite
from ...schema import Player, PlayerState, Weapon, rules
from ...world.lifecycle import set_state
from ...world.physics import VIEW_HEIGHT
from ..queue import Action
from .things import set_health


def edit_player(player: Player, action: Action, value: i32) -> None:
    match action:
        case "players.playerstate" if value == PlayerState.LIVE.value:
            _resurrect(player)
        case "players.playerstate":
            set_health(player.mo, min(player.mo.health, 0))
            player.state = PlayerState(value)
        case "players.health":
            set_health(player.mo, value)
        case "players.armorpoints":
            player.armor_points = value
        case "players.armortype":
            player.armor_type = value
        case "players.ammo0" | "players.ammo1" | "players.ammo2" | "players.ammo3":
            player.ammo[_column_index(action)] = value
        case "players.maxammo0" | "players.maxammo1" | "players.maxammo2" | "players.maxammo3":
            player.max_ammo[_column_index(action)] = value
        case "players.backpack":
            player.backpack = value != 0
        case "players.weaponowned":
            player.weapons = value
        case "players.cards":
            player.cards = value
        case "players.power0":
            player.invulnerability = value
        case "players.power1":
            player.strength = value
        case "players.power2":
            player.invisibility = value
            player.mo.flags = player.mo.flags | mf.SHADOW if value else player.mo.flags & ~mf.SHADOW
        case "players.power3":
            player.iron_feet = value
        case "players.power4":
            player.all_map = value
        case "players.power5":
            player.infrared = value
        case "players.killcount":
            player.kill_count = value
        case "players.itemcount":
            player.item_count = value
        case "players.secretcount":
            player.secret_count = value
        case "players.frags0" | "players.frags1" | "players.frags2" | "players.frags3":
            player.frags[_column_index(action)] = value
        case "players.viewheight":
            player.view_height = value
        case "players.deltaviewheight":
            player.delta_view_height = value
        case "players.damagecount":
            player.damage_count = value
        case "players.bonuscount":
            player.bonus_count = value
        case "players.extralight":
            player.extra_light = value
        case _:
            _edit_weapon(player, action, value)


def _resurrect(player: Player) -> None:
    """Bring a dead player back to life where they lie, with their inventory."""
    if player.state is PlayerState.LIVE:
        return
    mo = player.mo
    mo.flags = mo.info.flags | mo.flags & (mf.TRANSLATION | mf.SHADOW)
    mo.radius = mo.info.radius
    mo.height = mo.info.height
    set_state(mo, mo.info.spawnstate)
    player.state = PlayerState.LIVE
    player.view_height = VIEW_HEIGHT
    set_health(mo, player.health or rules.initial_health)
    bring_up_weapon(player)


def _column_index(action: Action) -> int:
    """The digit that ends a column's name, such as the 2 of "players.ammo2"."""
    return ord(action[-1]) - ord("0")


def _edit_weapon(player: Player, action: Action, value: i32) -> None:
    match action:
        case "players.readyweapon":
            player.ready_weapon = Weapon(value)
            if player.state is PlayerState.LIVE:
                bring_up_weapon(player)
        case "players.pendingweapon":
            player.pending_weapon = Weapon(value)
        case "players.refire":
            player.refire = value
        case "players.weapon_state":
            set_psprite(player, player.weapon_sprite, value)
        case "players.flash_state":
            set_psprite(player, player.flash_sprite, value)
        case "players.weapon_tics":
            player.weapon_sprite.tics = value
        case "players.flash_tics":
            player.flash_sprite.tics = value
        case "players.weapon_sx":
            player.weapon_sprite.sx = value
        case "players.weapon_sy":
            player.weapon_sprite.sy = value
        case _:
            raise ValueError(f"there is no edit called {action}")
