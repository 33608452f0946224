"""The ways in which a world departs from the opening. Each makes one change at random, and tells it."""

import math
from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import Any

from doomc.dsl import FRACUNIT

from . import plan
from .inputs import random_commands
from .stage import Stage

Twist = Callable[[Stage, Random], str]

EIGHTH_TURN = 1 << 29
NO_DIRECTION = 8
MANUAL_DOOR, TELEPORT = 1, 97
LINE_FLAGS = {"blocking": 1, "blocking monsters": 2, "secret": 32}
FLOORS = (-32, -24, 8, 24, 25, 64)
HEADROOMS = (0, 40, 56, 72, 128, 256)
# Either side of the ranges that decide attacks.
DISTANCES = (20, 36, 44, 50, 59, 61, 70, 100, 200, 270, 500, 1050)
BOSS_MAPS = (
    *[("DOOM2", 1, 7)] * 3,
    *(("ULTIMATE", episode, level) for episode, level in ((1, 8), (2, 8), (3, 8), (4, 6), (4, 8))),
    *(("REGISTERED", 2, 8), ("SHAREWARE", 1, 8), ("FINAL", 1, 30)),
)
ACTOR_FLAGS = ("AMBUSH", "JUSTHIT", "JUSTATTACKED", "NOCLIP", "FLOAT", "DROPOFF", "TELEPORT", "INFLOAT")


def assign(holder: Any, name: str, **fields: Any) -> str:
    for field, value in fields.items():
        setattr(holder, field, value)
    return f"{name}: " + ", ".join(f"{field}={value}" for field, value in fields.items())


def indoors(x: float, y: float) -> tuple[int, int]:
    margin = 17 * FRACUNIT
    return (
        int(min(max(x, plan.XS[0] * FRACUNIT + margin), plan.XS[-1] * FRACUNIT - margin)),
        int(min(max(y, plan.YS[0] * FRACUNIT + margin), plan.YS[-1] * FRACUNIT - margin)),
    )


def somewhere(rng: Random) -> tuple[int, int]:
    """Often on a line or just touching one, where comparisons are ties."""

    def coordinate() -> int:
        if rng.random() < 0.6:
            return rng.randint(-150 * FRACUNIT, 150 * FRACUNIT)
        return (rng.choice((-64, 64)) + rng.choice((0, 16, -16, 20, -20, 31, -31))) * FRACUNIT

    return coordinate(), coordinate()


def ahead(mo: Any, rng: Random, distance: float, spread: float = 0.3) -> tuple[int, int]:
    bearing = mo.angle / (1 << 32) * math.tau + rng.uniform(-spread, spread)
    return indoors(
        mo.x + math.cos(bearing) * distance * FRACUNIT, mo.y + math.sin(bearing) * distance * FRACUNIT
    )


def clock(stage: Stage, rng: Random) -> str:
    stage.schema.game.tic = rng.choice((0, 4, 4, 8, 5, 7))
    told = assign(stage.schema.level, "Level", time=rng.choice((1, 31, 100, 253, 10_000)))
    for player in stage.schema.Player.all():
        stage.lifecycle.set_state(player.mo, player.mo.state)
    return told


def luck(stage: Stage, rng: Random) -> str:
    """Half the time an extreme random number is about to come up."""
    extremes = [index for index, value in enumerate(stage.random_table) if not 3 <= value <= 250]
    index = rng.choice(extremes) - rng.randint(1, 3) if rng.random() < 0.5 else rng.randrange(256)
    return assign(stage.schema.game, "Game", random_index=index % 256)


def difficulty(stage: Stage, rng: Random) -> str:
    stage.schema.rules.monsters_infight = rng.random() < 0.5
    skill = rng.choice(list(stage.schema.Skill))
    return assign(stage.schema.game, "Game", skill=skill, fast=rng.random() < 0.6, respawn=rng.random() < 0.5)


def boss_map(stage: Stage, rng: Random) -> str:
    edition, episode, level = rng.choice(BOSS_MAPS)
    stage.schema.rules.edition = stage.schema.Edition[edition]
    bosses = {"DOOM2": ("FATSO", "BABY"), "ULTIMATE": ("BRUISER", "CYBORG", "SPIDER")}.get(edition, ())
    if bosses and stage.actor.type in stage.performers["A_BossDeath"]:
        stage.actor.type = stage.mt[rng.choice(bosses)]
    return assign(stage.schema.game, edition, episode=episode, map=level)


def cast(kinds: Sequence[int]) -> Twist:
    """Make the actor a thing of one of these kinds, facing the way that it walks."""

    def twist(stage: Stage, rng: Random) -> str:
        kind = rng.choice(kinds)
        if kind == stage.mt["PLAYER"]:
            stage.put(stage.actor, *somewhere(rng))
        else:
            stage.put(stage.player.mo, 900 * FRACUNIT, -150 * FRACUNIT)
            stage.actor = stage.spawn(kind, *somewhere(rng))
        actor = stage.actor
        actor.movedir = rng.choice((0, 0, *range(NO_DIRECTION + 1)))
        actor.angle = actor.movedir % NO_DIRECTION * EIGHTH_TURN
        actor.reactiontime = 0
        return f"{stage.describe(actor)} acts, with movedir={actor.movedir}"

    return twist


def terrain(stage: Stage, rng: Random) -> str:
    sector = stage.sector_at(*ahead(stage.actor, rng, rng.choice((30, 50, 100)), 1))
    floor = rng.choice(FLOORS) * FRACUNIT
    sector.special = rng.choice((0, 0, 5, 9, 16))
    if rng.random() < 0.2:
        sector.ceiling_pic = stage.schema.game.sky_flat
    ceiling = floor + rng.choice(HEADROOMS) * FRACUNIT
    told = assign(sector, f"Sector[{sector.id}]", floor_height=floor, ceiling_height=ceiling)
    for mo in stage.schema.Mobj.where(shown_in=sector):
        stage.put(mo, mo.x, mo.y)
    return told


def specials(stage: Stage, rng: Random) -> str:
    special = rng.choice((MANUAL_DOOR, MANUAL_DOOR, TELEPORT, *rng.sample(stage.line_specials, 3)))
    for number in plan.INNER_LINES:
        stage.schema.Line.get(number).special = special
    if special == TELEPORT:
        stage.spawn(stage.mt["TELEPORTMAN"], *somewhere(rng))
    return f"the inner lines have special {special}"


def barriers(stage: Stage, rng: Random) -> str:
    name = rng.choice(list(LINE_FLAGS))
    numbers = sorted(rng.sample(plan.INNER_LINES, len(plan.INNER_LINES) // 2))
    for number in numbers:
        stage.schema.Line.get(number).flags |= LINE_FLAGS[name]
    return f"lines {numbers} are {name}"


def tripwires(stage: Stage, rng: Random) -> str:
    for number in plan.TRIPWIRE_ORDER:
        stage.schema.Line.get(number).special = MANUAL_DOOR
    stage.actor.radius = 20 * FRACUNIT
    stage.put(stage.actor, *(units * FRACUNIT for units in plan.TRIPWIRE_SPOT))
    return f"{stage.describe(stage.actor)} stands on {len(plan.TRIPWIRES)} special lines"


def enemy(stage: Stage, rng: Random) -> str:
    """Give the actor a target: the player, or a monster that may be of its own kind."""
    actor, mf = stage.actor, stage.mf
    distance = rng.choice(DISTANCES)
    spot = ahead(actor, rng, distance, rng.choice((0, 0.1, 0.3, math.pi)))
    if actor.player is None and rng.random() < 0.6:
        target = stage.player.mo
        stage.put(target, *spot)
    else:
        target = stage.spawn(rng.choice(stage.kinds_with(mf.COUNTKILL)), *spot)
    target.angle = rng.getrandbits(32)
    target.flags |= mf.SHADOW if rng.random() < 0.2 else 0
    actor.target = actor.tracer = target
    return f"its target is {stage.describe(target)}"


def casualty(stage: Stage, rng: Random) -> str:
    victim = stage.actor.target or stage.player.mo
    victim.health = rng.choice((0, 1, -60))
    if victim.health <= 0 and rng.random() < 0.7:
        victim.flags &= ~(stage.mf.SHOOTABLE | stage.mf.SOLID)
    if victim.player:
        victim.player.health = max(victim.health, 0)
        victim.player.state = stage.schema.PlayerState[
            "DEAD" if rng.random() < 0.5 > victim.health else "LIVE"
        ]
    return f"{stage.describe(victim)} has health {victim.health}"


def forgetfulness(stage: Stage, rng: Random) -> str:
    return assign(stage.actor, "the actor", **{rng.choice(("target", "target", "tracer")): None})


def noise(stage: Stage, rng: Random) -> str:
    stage.actor.sector.sound_target = stage.actor.target or stage.player.mo
    return "its sector has heard a noise"


def bystander(stage: Stage, rng: Random) -> str:
    actor, mf = stage.actor, stage.mf
    kin = [(actor.target or actor).type, actor.type]
    kind = rng.choice(rng.choice([kin, *map(stage.kinds_with, (mf.COUNTKILL, mf.SPECIAL, mf.SOLID))]))
    if kind == stage.mt["PLAYER"]:
        kind = stage.mt["BARREL"]
    mo = stage.spawn(kind, *ahead(actor, rng, rng.choice((10, 35, 45, 60, 120))))
    return f"{stage.describe(mo)} stands by"


def kin(stage: Stage, rng: Random) -> str:
    """What a missile meets: its own shooter, and another of the shooter's kind."""
    actor = stage.actor
    kind = stage.mt[rng.choice(("TROOP", "KNIGHT"))]
    actor.target, other = (stage.spawn(kind, *ahead(actor, rng, distance)) for distance in (0, 45))
    infight = stage.schema.rules.monsters_infight = rng.random() < 0.5
    return (
        f"its target {stage.describe(actor.target)} is beside {stage.describe(other)}, with infight={infight}"
    )


def corpse(stage: Stage, rng: Random) -> str:
    mo = stage.spawn(
        rng.choice(stage.kinds_with(stage.mf.COUNTKILL)), *ahead(stage.actor, rng, rng.choice((55, 90)))
    )
    mo.flags = mo.flags & ~(stage.mf.SOLID | stage.mf.SHOOTABLE) | stage.mf.CORPSE
    mo.health, mo.height, mo.movecount = 0, mo.height >> 2, 1_000
    stage.clock.set_tics(mo, rng.choice((-1, -1, -1, 3)))
    stage.clock.schedule(mo)
    return f"{stage.describe(mo)} lies dead"


def throng(kind: int, count: int) -> Twist:
    def twist(stage: Stage, rng: Random) -> str:
        made = [stage.spawn(kind, (200 + 40 * number) * FRACUNIT, 128 * FRACUNIT) for number in range(count)]
        return f"there are {count} like {stage.describe(made[0])}"

    return twist


def awake_brain(stage: Stage, rng: Random) -> str:
    throng(stage.mt["BOSSTARGET"], 2)(stage, rng)
    stage.program.routines["A_BrainAwake"](stage.actor)
    stage.program.states["Brain"]().odd_spit = rng.random() < 0.5
    return "the brain has found two targets"


def mood(stage: Stage, rng: Random) -> str:
    return assign(
        stage.actor,
        "the actor",
        movecount=rng.choice((0, 1, 5, 20)),
        reactiontime=rng.choice((0, 1, 1, 2, 8)),
        threshold=rng.choice((0, 0, 1, 100)),
        lastlook=rng.randrange(4),
    )


def turn(stage: Stage, rng: Random) -> str:
    return assign(
        stage.actor, "the actor", angle=rng.choice((rng.getrandbits(32), 0, 1 << 31, (1 << 32) - 1))
    )


def flag(*names: str) -> Twist:
    def twist(stage: Stage, rng: Random) -> str:
        name = rng.choice(names)
        stage.actor.flags ^= getattr(stage.mf, name)
        stage.clock.schedule(stage.actor)
        return f"the actor's {name} is flipped"

    return twist


def motion(stage: Stage, rng: Random) -> str:
    actor = stage.actor
    speeds = {axis: rng.randint(-35 * FRACUNIT, 35 * FRACUNIT) for axis in ("momx", "momy", "momz")}
    told = assign(actor, "the actor", **speeds)
    stage.put(actor, actor.x, actor.y, rng.choice((0, 8, 60, 100)) * FRACUNIT)
    return f"{told}, z={actor.z}"


def activity(stage: Stage, rng: Random) -> str:
    """Put a monster in the middle of something, as whole tics need."""
    info = stage.actor.info
    states = [info.seestate, info.seestate, info.missilestate, info.meleestate, info.painstate]
    state = rng.choice(states) or info.spawnstate
    stage.lifecycle.set_state(stage.actor, state)
    return f"the actor has entered state {state}"


def ending(stage: Stage, rng: Random) -> str:
    if rng.random() < 0.5:
        stage.program.module("flow.exits").exit_level()
        return "the level has been left"
    stage.program.module("world.damage").hurt(stage.player.mo, stage.actor, stage.actor, 150)
    return "the actor has killed the player"


def head_start(stage: Stage, rng: Random) -> str:
    """Play on for a while, so that movers are under way and tallies are counting."""
    tics = rng.choice((5, 30, 100))
    for command in islice(random_commands(rng), tics):
        stage.program.routines["tic"](*command)
    return f"{tics} tics of random input have been played"


def arsenal(stage: Stage, rng: Random) -> str:
    weapons = list(stage.schema.Weapon)
    ready = rng.choice(weapons[:-1])
    stage.player.weapon_sprite.state = stage.schema.WeaponInfo.get(ready).readystate
    return assign(
        stage.player,
        "Player[0]",
        ready_weapon=ready,
        pending_weapon=rng.choice(weapons) if rng.random() < 0.2 else weapons[-1],
        weapons=rng.getrandbits(len(weapons) - 1),
        ammo=[rng.choice((0, 0, 0, 1, 2, 3, 41)) for _ in range(4)],
        cards=rng.getrandbits(6),
        strength=rng.randrange(2),
        refire=rng.randrange(2),
        buttons=rng.randrange(2),
        attack_down=rng.random() < 0.5,
        bob=rng.randrange(16 * FRACUNIT),
    )


def weapon_height(stage: Stage, rng: Random) -> str:
    if rng.random() < 0.3:
        stage.lifecycle.set_state(stage.player.mo, stage.st.PLAY_ATK1)
    return assign(stage.player.weapon_sprite, "the weapon", sy=rng.choice((32, 38, 60, 122, 128)) * FRACUNIT)
