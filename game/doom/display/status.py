"""What the host shows and plays beside the view, in every tic."""

from typing import Annotated, NamedTuple

from doomc.dsl import Angle, Fixed, MaxLen, Packed, i32, routine

from ..edits.queue import Edit
from ..flow.finale import Scene, finale
from ..flow.intermission import frag_score
from ..music import current_music
from ..player.weapons import ready_ammo, ready_weapon_info
from ..schema import Ammo, Phase, Player, PlayerState, Skill, Weapon, game, level
from ..sound import CHANNELS, MAX_REPORTED, Place, Serials, Started, places_of, started_sounds


class Status(NamedTuple):
    phase: Phase
    episode: i32
    map: i32
    leveltime: i32
    loads: i32
    paused: bool
    tic: i32
    skill: Skill
    netgame: bool
    deathmatch: bool
    player: i32
    body: i32
    x: Fixed
    y: Fixed
    angle: Angle
    health: i32
    armor: i32
    ammo: i32 | None
    ammos: tuple[i32, i32, i32, i32]
    max_ammos: tuple[i32, i32, i32, i32]
    ready_weapon: Weapon
    pending_weapon: Weapon
    weapons: i32
    cards: i32
    dead: bool
    attack_down: bool
    attacked: bool
    attacker: tuple[Fixed, Fixed]
    damage_count: i32
    bonus_count: i32
    strength: i32
    iron_feet: i32
    invulnerability: i32
    god_mode: bool
    message: Annotated[str, MaxLen(16)]
    kills: i32
    items: i32
    secrets: i32
    total_kills: i32
    total_items: i32
    total_secrets: i32
    frags: i32
    edited: bool
    scene: Scene
    music: i32
    sounds: Annotated[Packed[Started], MaxLen(MAX_REPORTED)]
    places: Annotated[Packed[Place], MaxLen(CHANNELS)]


@routine
def host_status(number: i32 | None, followed: Serials) -> Status:
    return status_of(number, followed)


def status_of(number: i32 | None, followed: Serials) -> Status:
    """A player's status, by default the console's, with the places of the things whose sounds are playing."""
    player = Player.get(game.console_player if number is None else number)
    mo = player.mo
    attacker = player.attacker
    if attacker is None:
        attacker = mo
    return Status(
        phase=game.phase,
        episode=game.episode,
        map=game.map,
        leveltime=level.time,
        loads=level.loads,
        paused=game.paused,
        tic=game.tic,
        skill=game.skill,
        netgame=game.netgame,
        deathmatch=game.deathmatch,
        player=player.id,
        body=mo.id,
        x=mo.x,
        y=mo.y,
        angle=mo.angle,
        health=player.health,
        armor=player.armor_points,
        ammo=None if ready_weapon_info(player).ammo == Ammo.NONE else ready_ammo(player),
        ammos=(player.ammo[0], player.ammo[1], player.ammo[2], player.ammo[3]),
        max_ammos=(player.max_ammo[0], player.max_ammo[1], player.max_ammo[2], player.max_ammo[3]),
        ready_weapon=player.ready_weapon,
        pending_weapon=player.pending_weapon,
        weapons=player.weapons,
        cards=player.cards,
        dead=player.state is PlayerState.DEAD,
        attack_down=player.attack_down,
        attacked=attacker is not mo,
        attacker=(attacker.x, attacker.y),
        damage_count=player.damage_count,
        bonus_count=player.bonus_count,
        strength=player.strength,
        iron_feet=player.iron_feet,
        invulnerability=player.invulnerability,
        god_mode=player.god_mode,
        message=player.message,
        kills=player.kill_count,
        items=player.item_count,
        secrets=player.secret_count,
        total_kills=level.total_kills,
        total_items=level.total_items,
        total_secrets=level.total_secrets,
        frags=frag_score(player),
        edited=any(edit.applied for edit in Edit.all()),
        scene=finale.scene,
        music=current_music(),
        sounds=Packed(started_sounds()),
        places=Packed(places_of(followed)),
    )
