"""Applies the cheats: the effects in ST_Responder."""

from ...flow.setup import choose_sky
from ...music import choose_music
from ...names import spr
from ...player.pickups import give_power
from ...player.weapons import AMMO_TYPES
from ...schema import Message, Mode, Pending, Player, PlayerState, Skill, Weapon, game, rules
from ..queue import Edit
from ..validation import ALL_CARDS, ALL_WEAPONS

_POWER_ITEMS = (spr.PINV, spr.PSTR, spr.PINS, spr.SUIT, spr.PMAP, spr.PVIS)


def apply_cheat(player: Player, edit: Edit) -> Message:
    """ST_Responder: apply a cheat, and return the name of the message to show."""
    match edit.action:
        case "iddqd":
            player.god_mode = not player.god_mode
            if not player.god_mode:
                return "STSTR_DQDOFF"
            player.health = rules.god_mode_health
            player.mo.health = rules.god_mode_health
            return "STSTR_DQDON"
        case "idfa":
            _give_arsenal(player, rules.idfa_armor, rules.idfa_armor_class)
            return "STSTR_FAADDED"
        case "idkfa":
            _give_arsenal(player, rules.idkfa_armor, rules.idkfa_armor_class)
            player.cards = ALL_CARDS
            return "STSTR_KFAADDED"
        case "idclip" | "idspispopd":
            player.no_clip = not player.no_clip
            return "STSTR_NCON" if player.no_clip else "STSTR_NCOFF"
        case "idbehold":
            if edit.a < 0:
                return "STSTR_BEHOLD"
            _toggle_power(player, _POWER_ITEMS[edit.a])
            return "STSTR_BEHOLDX"
        case "idchoppers":
            player.weapons |= 1 << Weapon.CHAINSAW
            player.invulnerability = 1  # Vanilla bug: it is set to `true`, so it lasts one tic.
            return "STSTR_CHOPPERS"
        case "idclev":
            _warp(player, edit.a, edit.b)
            return "STSTR_CLEV"
        case "idmus":
            return "STSTR_MUS" if choose_music(edit.a // 10, edit.a % 10) else "STSTR_NOMUS"
        case "idmypos" | "iddt":
            return ""  # They change only what the host shows.
    raise ValueError(f"there is no edit called {edit.action}")


def _give_arsenal(player: Player, armor: int, armor_class: int) -> None:
    player.armor_points = armor
    player.armor_type = armor_class
    player.weapons = ALL_WEAPONS
    for kind in range(AMMO_TYPES):
        player.ammo[kind] = player.max_ammo[kind]


def _toggle_power(player: Player, item: int) -> None:
    """A power is ended by leaving it one tic. Vanilla bug: the area map is not counted down, so it stays."""
    if item == spr.PINV and player.invulnerability:
        player.invulnerability = 1
    elif item == spr.PSTR and player.strength:
        player.strength = 0
    elif item == spr.PINS and player.invisibility:
        player.invisibility = 1
    elif item == spr.SUIT and player.iron_feet:
        player.iron_feet = 1
    elif item == spr.PVIS and player.infrared:
        player.infrared = 1
    else:
        # Unlike the berserk pack, the cheat does not switch to the fist.
        wanted = player.pending_weapon
        give_power(player, item)
        player.pending_weapon = wanted


def _warp(player: Player, episode: int, number: int) -> None:
    """G_DoNewGame, which keeps the skill and resets -fast, -respawn, -nomonsters and deathmatch."""
    game.episode = episode
    game.map = number
    game.mode = Mode.COOPERATIVE
    game.fast = game.skill is Skill.NIGHTMARE
    game.respawn = game.skill is Skill.NIGHTMARE
    game.no_monsters = False
    game.random_index = 0
    game.pending = Pending.RESTART_LEVEL
    player.state = PlayerState.REBORN
    player.did_secret = False
    choose_sky()
