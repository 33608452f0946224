"""Picking things up."""

from typing import NamedTuple

from doomc.dsl import FRACUNIT, Fixed, cdiv, i32

from ..names import mf, sfx, spr
from ..schema import TICRATE, Ammo, AmmoInfo, Card, Mobj, Mode, Player, Skill, Weapon, WeaponInfo, game, rules
from ..sound import start_global_sound
from ..world.lifecycle import remove
from .weapons import AMMO_TYPES

_MAX_HEALTH = 100
_BONUS_ADD = 6


class AmmoItem(NamedTuple):
    kind: Ammo
    clips: int


_AMMO = {
    spr.CLIP: AmmoItem(Ammo.CLIP, 1),
    spr.AMMO: AmmoItem(Ammo.CLIP, 5),
    spr.ROCK: AmmoItem(Ammo.MISSILE, 1),
    spr.BROK: AmmoItem(Ammo.MISSILE, 5),
    spr.CELL: AmmoItem(Ammo.CELL, 1),
    spr.CELP: AmmoItem(Ammo.CELL, 5),
    spr.SHEL: AmmoItem(Ammo.SHELL, 1),
    spr.SBOX: AmmoItem(Ammo.SHELL, 5),
}
_WEAPONS = {
    spr.BFUG: Weapon.BFG,
    spr.MGUN: Weapon.CHAINGUN,
    spr.CSAW: Weapon.CHAINSAW,
    spr.LAUN: Weapon.MISSILE,
    spr.PLAS: Weapon.PLASMA,
    spr.SHOT: Weapon.SHOTGUN,
    spr.SGN2: Weapon.SUPERSHOTGUN,
}
_KEYS = {
    spr.BKEY: Card.BLUE_CARD,
    spr.YKEY: Card.YELLOW_CARD,
    spr.RKEY: Card.RED_CARD,
    spr.BSKU: Card.BLUE_SKULL,
    spr.YSKU: Card.YELLOW_SKULL,
    spr.RSKU: Card.RED_SKULL,
}
_POWERS = frozenset({spr.SOUL, spr.MEGA, spr.PINV, spr.PSTR, spr.PINS, spr.SUIT, spr.PMAP, spr.PVIS})
_DROPPABLE = frozenset({spr.CLIP, spr.MGUN, spr.SHOT, spr.SGN2})
_MESSAGES = {
    spr.ARM1: "GOTARMOR",
    spr.ARM2: "GOTMEGA",
    spr.BON1: "GOTHTHBONUS",
    spr.BON2: "GOTARMBONUS",
    spr.SOUL: "GOTSUPER",
    spr.MEGA: "GOTMSPHERE",
    spr.BKEY: "GOTBLUECARD",
    spr.YKEY: "GOTYELWCARD",
    spr.RKEY: "GOTREDCARD",
    spr.BSKU: "GOTBLUESKUL",
    spr.YSKU: "GOTYELWSKUL",
    spr.RSKU: "GOTREDSKULL",
    spr.STIM: "GOTSTIM",
    spr.MEDI: "GOTMEDIKIT",
    spr.PINV: "GOTINVUL",
    spr.PSTR: "GOTBERSERK",
    spr.PINS: "GOTINVIS",
    spr.SUIT: "GOTSUIT",
    spr.PMAP: "GOTMAP",
    spr.PVIS: "GOTVISOR",
    spr.CLIP: "GOTCLIP",
    spr.AMMO: "GOTCLIPBOX",
    spr.ROCK: "GOTROCKET",
    spr.BROK: "GOTROCKBOX",
    spr.CELL: "GOTCELL",
    spr.CELP: "GOTCELLBOX",
    spr.SHEL: "GOTSHELLS",
    spr.SBOX: "GOTSHELLBOX",
    spr.BPAK: "GOTBACKPACK",
    spr.BFUG: "GOTBFG9000",
    spr.MGUN: "GOTCHAINGUN",
    spr.CSAW: "GOTCHAINSAW",
    spr.LAUN: "GOTLAUNCHER",
    spr.PLAS: "GOTPLASMA",
    spr.SHOT: "GOTSHOTGUN",
    spr.SGN2: "GOTSHOTGUN2",
}


def touch_special_thing(item: Mobj, toucher: Mobj) -> None:
    """P_TouchSpecialThing. An unknown item is an error in vanilla; here it is left lying."""
    player = toucher.player
    if (
        player is None
        or toucher.health <= 0
        or not -8 * FRACUNIT <= Fixed(item.z - toucher.z) <= toucher.height
    ):
        return
    sprite = item.sprite
    dropped = item.flags & mf.DROPPED != 0 and sprite in _DROPPABLE
    sound = sfx.ITEMUP
    if sprite in _KEYS:
        taken = _give_card(player, sprite)
    elif sprite in _AMMO:
        taken = _give_ammo(player, _AMMO[sprite].kind, 0 if dropped else _AMMO[sprite].clips)
    elif sprite in _WEAPONS:
        taken = _give_weapon(player, _WEAPONS[sprite], dropped)
        sound = sfx.WPNUP
    elif sprite in _POWERS:
        taken = give_power(player, sprite)
        sound = sfx.GETPOW
    else:
        taken = _give_supplies(player, sprite)
    if not taken:
        return
    if sprite not in _KEYS:
        player.message = _MESSAGES[sprite]
    if item.flags & mf.COUNTITEM:
        player.item_count += 1
    remove(item)
    _signal_pickup(player, sound)


def _signal_pickup(player: Player, sound: int) -> None:
    """Flash the player's screen, and play the pickup's sound if it is the console's player."""
    player.bonus_count += _BONUS_ADD
    if player.id == game.console_player:
        start_global_sound(sound)


def _give_card(player: Player, sprite: int) -> bool:
    """P_GiveCard. Returns whether the key is taken: in a netgame it stays for the others."""
    if not player.cards & _KEYS[sprite]:
        player.cards |= _KEYS[sprite]
        player.bonus_count = _BONUS_ADD
        player.message = _MESSAGES[sprite]
    return not game.netgame


def _give_ammo(player: Player, kind: int, clips: int) -> bool:
    """P_GiveAmmo. `clips` of 0 means half a clip, which is what a dropped one holds."""
    if kind >= AMMO_TYPES or player.ammo[kind] == player.max_ammo[kind]:
        return False
    clip = AmmoInfo.get(kind).clipammo
    rounds = clips * clip if clips else cdiv(clip, 2)
    if game.skill is Skill.BABY or game.skill is Skill.NIGHTMARE:
        rounds *= 2
    before = player.ammo[kind]
    player.ammo[kind] = min(i32(before + rounds), player.max_ammo[kind])
    if not before:
        _switch_for_new_ammo(player, kind)
    return True


def _switch_for_new_ammo(player: Player, kind: int) -> None:
    """The player had none of this ammo: switch from a weak weapon to one that uses it."""
    unarmed = player.ready_weapon is Weapon.FIST
    lightly_armed = unarmed or player.ready_weapon is Weapon.PISTOL
    if kind == Ammo.CLIP and unarmed:
        player.pending_weapon = Weapon.CHAINGUN if player.owns(Weapon.CHAINGUN) else Weapon.PISTOL
    elif kind == Ammo.SHELL and lightly_armed and player.owns(Weapon.SHOTGUN):
        player.pending_weapon = Weapon.SHOTGUN
    elif kind == Ammo.CELL and lightly_armed and player.owns(Weapon.PLASMA):
        player.pending_weapon = Weapon.PLASMA
    elif kind == Ammo.MISSILE and unarmed and player.owns(Weapon.MISSILE):
        player.pending_weapon = Weapon.MISSILE


def _give_weapon(player: Player, weapon: Weapon, dropped: bool) -> bool:
    """P_GiveWeapon. In a netgame other than altdeath, placed weapons stay, and each player gets one."""
    stays = game.netgame and game.mode is not Mode.ALTDEATH and not dropped
    is_new = not player.owns(weapon)
    if stays and not is_new:
        return False
    player.weapons |= 1 << weapon
    clips = 5 if stays and game.deathmatch else 2
    gave_ammo = _give_ammo(player, WeaponInfo.get(weapon).ammo, 1 if dropped else clips)
    if is_new:
        player.pending_weapon = weapon
    if stays:
        _signal_pickup(player, sfx.WPNUP)
        return False
    return is_new or gave_ammo


def _set_health(player: Player, health: int) -> None:
    player.health = i32(health)
    player.mo.health = player.health


def _give_body(player: Player, amount: int) -> bool:
    """P_GiveBody."""
    if player.health >= _MAX_HEALTH:
        return False
    _set_health(player, min(player.health + amount, _MAX_HEALTH))
    return True


def _give_armor(player: Player, armor_class: int) -> bool:
    """P_GiveArmor."""
    points = i32(armor_class * 100)
    if player.armor_points >= points:
        return False
    player.armor_type = armor_class
    player.armor_points = points
    return True


def give_power(player: Player, sprite: int) -> bool:
    """P_GivePower, and the soulsphere and megasphere."""
    match sprite:
        case spr.SOUL:
            _set_health(player, min(player.health + rules.soulsphere_health, rules.max_soulsphere))
        case spr.MEGA:
            if not rules.commercial:
                return False
            _set_health(player, rules.megasphere_health)
            _give_armor(player, 2)
        case spr.PINV:
            player.invulnerability = 30 * TICRATE
        case spr.PSTR:
            _give_body(player, _MAX_HEALTH)
            player.strength = 1
            if player.ready_weapon is not Weapon.FIST:
                player.pending_weapon = Weapon.FIST
        case spr.PINS:
            player.invisibility = 60 * TICRATE
            player.mo.flags |= mf.SHADOW
        case spr.SUIT:
            player.iron_feet = 60 * TICRATE
        case spr.PMAP:
            if player.all_map:
                return False
            player.all_map = 1
        case spr.PVIS:
            player.infrared = 120 * TICRATE
    return True


def _give_supplies(player: Player, sprite: int) -> bool:
    """Armour, health and the backpack."""
    match sprite:
        case spr.ARM1:
            return _give_armor(player, rules.green_armor_class)
        case spr.ARM2:
            return _give_armor(player, rules.blue_armor_class)
        case spr.STIM:
            return _give_body(player, 10)
        case spr.MEDI:
            return _give_body(player, 25)
        case spr.BON1:
            _set_health(player, min(player.health + 1, rules.max_health))
        case spr.BON2:
            player.armor_points = min(player.armor_points + 1, rules.max_armor)
            if not player.armor_type:
                player.armor_type = 1
        case spr.BPAK:
            for kind in range(AMMO_TYPES):
                if not player.backpack:
                    player.max_ammo[kind] = i32(player.max_ammo[kind] * 2)
                _give_ammo(player, kind, 1)
            player.backpack = True
        case _:
            return False
    return True
