"""Spawns players, at the start of a level and after a death."""

from doomc.dsl import Fixed, Row, formerly, i32, state, table

from ..maths import ANGLETOFINESHIFT, FINEANGLES, FINESINE, FINETANGENT
from ..names import mf, mt, sfx, st
from ..randomness import random
from ..schema import MAXPLAYERS, AmmoInfo, MapThing, Mobj, Player, PlayerState, Psprite, Weapon, game, rules
from ..sound import start_sound
from ..world.bsp import sector_at
from ..world.collision import check_position
from ..world.lifecycle import ON_FLOOR, remove, spawn
from ..world.map_things import spawn_angle
from ..world.physics import VIEW_HEIGHT
from .weapons import AMMO_TYPES, bring_up_weapon

NO_VIEW_YET = 1  # The `view_z` that P_SetupLevel sets, to mean that no tic has run.
_MAX_DEATHMATCH_STARTS = 10
_DEATHMATCH_TRIES = 20
_BODY_QUEUE_SIZE = 32
_ALL_KEYS = 63


@table
class Start(Row):
    """Vanilla's playerstarts, with ids below MAXPLAYERS, followed by its deathmatchstarts."""

    id: i32
    spot: MapThing


@table
class Corpse(Row):
    """Vanilla's bodyque: the bodies that respawned players have left behind."""

    id: i32
    body: Mobj


@formerly("Arrivals", body_queue_slot="corpses")
@state
class SpawnCounts:
    """How many deathmatch starts there are, and how many corpses have been queued (bodyqueslot)."""

    deathmatch_starts: i32 = 0
    body_queue_slot: i32 = 0


spawn_counts = SpawnCounts()


def clear_starts() -> None:
    Start.clear()
    Corpse.clear()
    spawn_counts.deathmatch_starts = 0
    spawn_counts.body_queue_slot = 0


def add_deathmatch_start(spot: MapThing) -> None:
    if spawn_counts.deathmatch_starts < _MAX_DEATHMATCH_STARTS:
        Start(id=MAXPLAYERS + spawn_counts.deathmatch_starts, spot=spot)
        spawn_counts.deathmatch_starts += 1


def add_player_start(number: int, spot: MapThing) -> None:
    """Record a start, and spawn its player. Vanilla bug: earlier starts' bodies stay, as voodoo dolls."""
    start = Start.find(number)
    if start is None:
        Start(id=number, spot=spot)
    else:
        start.spot = spot
    player = Player.find(number)
    if player is not None and not game.deathmatch:
        _spawn_player(player, spot)


def spawn_at_own_start(player: Player) -> None:
    """A missing start is an error in vanilla. Here the player takes any other, or else (0, 0)."""
    start = Start.find(player.id)
    if start is None:
        start = next((each for each in Start.all()), None)
    _spawn_player(player, None if start is None else start.spot)


def deathmatch_spawn_player(player: Player) -> None:
    """G_DeathMatchSpawnPlayer. Unlike vanilla, it accepts a map with fewer than four starts."""
    for _ in range(_DEATHMATCH_TRIES if spawn_counts.deathmatch_starts else 0):
        if _spawn_if_free(player, Start.get(MAXPLAYERS + random() % spawn_counts.deathmatch_starts).spot):
            return
    spawn_at_own_start(player)


def respawn(player: Player) -> None:
    """G_DoReborn, in a netgame."""
    player.mo.player = None
    if game.deathmatch:
        deathmatch_spawn_player(player)
        return
    own = Start.find(player.id)
    if own is not None and _spawn_if_free(player, own.spot):
        return
    for start in Start.between(0, MAXPLAYERS):
        if _spawn_if_free(player, start.spot):
            return
    spawn_at_own_start(player)


def _spawn_if_free(player: Player, spot: MapThing) -> bool:
    """G_CheckSpot, followed by the spawn if the spot is free."""
    body = player.body
    if body is None:
        for other in Player.between(0, player.id):
            if other.mo.x == spot.x and other.mo.y == spot.y:
                return False
    elif check_position(body, spot.x, spot.y):
        _queue_body(body)
        _spawn_teleport_fog(spot)
    else:
        return False
    _spawn_player(player, spot)
    return True


def _queue_body(body: Mobj) -> None:
    oldest = Corpse.find(spawn_counts.body_queue_slot - _BODY_QUEUE_SIZE)
    if oldest is not None:
        remove(oldest.body)
        oldest.delete()
    Corpse(id=spawn_counts.body_queue_slot, body=body)
    spawn_counts.body_queue_slot += 1


def _finesine_with_underrun(index: int) -> Fixed:
    """A negative index reads the end of finetangent, which comes before finesine in DOS's memory."""
    return FINESINE[index] if index >= 0 else FINETANGENT[index + FINEANGLES // 2]


def _spawn_teleport_fog(spot: MapThing) -> None:
    """Vanilla bug: from 180 degrees on, the angle is negative, so the fog is misplaced."""
    index = i32(spawn_angle(spot)) >> ANGLETOFINESHIFT
    x = Fixed(spot.x + 20 * _finesine_with_underrun(index + FINEANGLES // 4))
    y = Fixed(spot.y + 20 * _finesine_with_underrun(index))
    fog = spawn(x, y, sector_at(spot.x, spot.y).floor_height, mt.TFOG)
    if Player.get(game.console_player).view_z != NO_VIEW_YET:
        start_sound(fog, sfx.TELEPT)


def _spawn_player(player: Player, spot: MapThing | None) -> None:
    """P_SpawnPlayer."""
    if player.state is PlayerState.REBORN:
        _player_reborn(player)
    x, y, angle = (0, 0, 0) if spot is None else (spot.x, spot.y, spawn_angle(spot))
    mo = spawn(x, y, ON_FLOOR, mt.PLAYER)
    mo.flags |= player.id << mf.TRANSLATION_SHIFT
    mo.angle = angle
    mo.player = player
    mo.health = player.health

    player.body = mo
    player.state = PlayerState.LIVE
    player.refire = 0
    player.view_height = VIEW_HEIGHT
    clear_tints(player)
    player.weapon_sprite.state = st.NULL
    player.flash_sprite.state = st.NULL
    bring_up_weapon(player)
    if game.deathmatch:
        player.cards = _ALL_KEYS


def clear_tints(player: Player) -> None:
    player.damage_count = 0
    player.bonus_count = 0
    player.extra_light = 0
    player.fixed_colormap = 0


def clear_powers_and_keys(player: Player) -> None:
    player.invulnerability = 0
    player.strength = 0
    player.invisibility = 0
    player.iron_feet = 0
    player.all_map = 0
    player.infrared = 0
    player.cards = 0


def _player_reborn(player: Player) -> None:
    """G_PlayerReborn: reset everything except the frags and the kill, item and secret counts."""
    clear_powers_and_keys(player)
    player.health = rules.initial_health
    player.armor_points = 0
    player.armor_type = 0
    player.backpack = False
    player.ammo = [rules.initial_bullets, 0, 0, 0]
    for kind in range(AMMO_TYPES):
        player.max_ammo[kind] = AmmoInfo.get(kind).maxammo
    player.weapons = 1 << Weapon.FIST | 1 << Weapon.PISTOL
    player.ready_weapon = Weapon.PISTOL
    player.attack_down = True
    player.use_down = True
    player.god_mode = False
    player.no_clip = False
    player.did_secret = False
    player.attacker = None
    player.view_z = 0
    player.delta_view_height = 0
    player.bob = 0
    for sprite in Psprite.between(2 * player.id, 2 * player.id + 2):
        sprite.tics = 0
        sprite.sx = 0
        sprite.sy = 0
