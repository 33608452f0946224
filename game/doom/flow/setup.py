"""Starting a level."""

from ..monsters.icon import forget_targets
from ..monsters.noise import noise
from ..music import jukebox
from ..player import rebirth
from ..schema import (
    MAXPLAYERS,
    Map,
    MapThing,
    Mobj,
    Phase,
    Player,
    PlayerState,
    Sector,
    Thinker,
    game,
    level,
    rules,
)
from ..specials.sectors import start_special
from ..specials.switches import Button
from ..world.lifecycle import TakenItem, spawn_stand_in
from ..world.population import spawn_map_thing
from .geometry import prepare_geometry
from .lumps import flat_named, texture_named

_SKIES = (b"SKY1", b"SKY2", b"SKY3", b"SKY4")
_DEATHMATCH_START = 11
_DOOM2_MONSTERS = frozenset({64, 65, 66, 67, 68, 69, 71, 84, 88, 89})


def start_level(source: Map) -> None:
    """G_DoLoadLevel, P_SetupLevel."""
    game.phase = Phase.LEVEL
    game.paused = False
    _forget_last_level()
    prepare_geometry(source)
    spawn_stand_in()
    _place_things()
    for player in Player.all():
        if game.deathmatch:
            rebirth.spawn_for_deathmatch(player)
        elif player.body is None:
            rebirth.spawn_at_own_start(player)
    for sector in Sector.all():
        if sector.special:
            start_special(sector)


def choose_sky() -> None:
    """Vanilla bug: DOOM II keeps the sky of the map that a game starts on."""
    if not rules.commercial:
        sky = min(max(game.episode, 1), len(_SKIES)) - 1
    elif game.map < 12:
        sky = 0
    else:
        sky = 1 if game.map < 21 else 2
    game.sky_texture = texture_named(_SKIES[sky])
    game.sky_flat = flat_named(b"F_SKY1")


def _forget_last_level() -> None:
    for player in Player.all():
        if player.state is PlayerState.DEAD:
            player.state = PlayerState.REBORN
        player.body = None
        player.attacker = None
        player.frags = [0] * MAXPLAYERS
        player.kill_count = 0
        player.item_count = 0
        player.secret_count = 0
    Player.get(game.console_player).view_z = rebirth.NO_VIEW_YET
    Mobj.clear()
    Thinker.clear()
    Button.clear()
    TakenItem.clear()
    rebirth.forget_starts()
    forget_targets()
    noise.maker = 0
    jukebox.chosen = 0
    level.time = 0
    level.last_serial = 0
    level.last_thinker = 0
    level.last_link = 0
    level.total_kills = 0
    level.total_items = 0
    level.total_secrets = 0


def _place_things() -> None:
    """P_LoadThings."""
    for thing in MapThing.all():
        if not rules.commercial and thing.doomednum in _DOOM2_MONSTERS:
            return  # Vanilla bug: it meant to skip only this one.
        if thing.doomednum == _DEATHMATCH_START:
            rebirth.add_deathmatch_start(thing)
        elif thing.doomednum > MAXPLAYERS:
            spawn_map_thing(thing)
        elif thing.doomednum > 0:
            rebirth.add_player_start(thing.doomednum - 1, thing)
