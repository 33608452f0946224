"""The Icon of Sin: the brain, and the cubes that become monsters."""

from doomc.dsl import FRACUNIT, Fixed, Row, cdiv, i32, routine, state, table

from ..flow.exits import exit_level
from ..names import mt, sfx, st
from ..randomness import random, spread
from ..schema import Mobj, Skill, State, game
from ..sound import play, play_everywhere
from ..world.clock import shorten_state
from ..world.collision import teleport_move
from ..world.lifecycle import or_stand_in, remove, set_state, spawn
from ..world.missiles import launch_at
from .senses import look_for_players

# Each monster's chance in 256, as a table for one random number.
_ODDS = (
    (mt.TROOP, 50),
    (mt.SERGEANT, 40),
    (mt.SHADOWS, 30),
    (mt.PAIN, 10),
    (mt.HEAD, 30),
    (mt.VILE, 2),
    (mt.UNDEAD, 10),
    (mt.BABY, 20),
    (mt.FATSO, 30),
    (mt.KNIGHT, 24),
    (mt.BRUISER, 10),
)
_BROOD = tuple(kind for kind, chance in _ODDS for _ in range(chance))


@table
class BrainTarget(Row):
    id: i32
    spot: Mobj


@state
class Brain:
    targets: i32 = 0
    next_target: i32 = 0
    odd_spit: bool = False  # Vanilla bug: it is not reset between levels.


brain = Brain()


def forget_targets() -> None:
    BrainTarget.clear()
    brain.targets = 0
    brain.next_target = 0


@routine(name="A_BrainAwake")
def brain_awake(actor: Mobj) -> None:
    forget_targets()
    for mo in Mobj.all():
        if mo.type == mt.BOSSTARGET and not mo.removed:
            BrainTarget(id=brain.targets, spot=mo)
            brain.targets += 1
    play_everywhere(sfx.BOSSIT)


@routine(name="A_BrainPain")
def brain_pain(actor: Mobj) -> None:
    play_everywhere(sfx.BOSPN)


def _burst(x: Fixed, y: Fixed) -> None:
    rocket = spawn(x, y, 128 + random() * 2 * FRACUNIT, mt.ROCKET)
    rocket.momz = random() * 512
    set_state(rocket, st.BRAINEXPLODE1)
    shorten_state(rocket, 7)


@routine(name="A_BrainScream")
def brain_scream(actor: Mobj) -> None:
    for offset in range(-196, 320, 8):
        _burst(Fixed(actor.x + offset * FRACUNIT), Fixed(actor.y - 320 * FRACUNIT))
    play_everywhere(sfx.BOSDTH)


@routine(name="A_BrainExplode")
def brain_explode(actor: Mobj) -> None:
    _burst(Fixed(actor.x + spread() * 2048), actor.y)


@routine(name="A_BrainDie")
def brain_die(actor: Mobj) -> None:
    exit_level()


@routine(name="A_BrainSpit")
def brain_spit(actor: Mobj) -> None:
    """Send a cube to the next target. With no targets, which crashes vanilla, do nothing."""
    brain.odd_spit = not brain.odd_spit
    if (game.skill <= Skill.EASY and not brain.odd_spit) or not brain.targets:
        return
    spot = BrainTarget.get(brain.next_target).spot
    brain.next_target = (brain.next_target + 1) % brain.targets
    cube = launch_at(actor, spot, mt.SPAWNSHOT)
    cube.target = spot
    # The flight is timed by its northward part alone, in states.
    tics = State.get(cube.state).tics
    cube.reactiontime = i32(cdiv(cdiv(Fixed(spot.y - actor.y), cube.momy), tics)) if cube.momy and tics else 1
    play_everywhere(sfx.BOSPIT)


@routine(name="A_SpawnSound")
def cube_sound(cube: Mobj) -> None:
    play(cube, sfx.BOSCUB)
    cube_fly(cube)


@routine(name="A_SpawnFly")
def cube_fly(cube: Mobj) -> None:
    cube.reactiontime = i32(cube.reactiontime - 1)
    if cube.reactiontime:
        return
    spot = or_stand_in(cube.target)
    play(spawn(spot.x, spot.y, spot.z, mt.SPAWNFIRE), sfx.TELEPT)
    monster = spawn(spot.x, spot.y, spot.z, _BROOD[random()])
    if look_for_players(monster, True):
        set_state(monster, monster.info.seestate)
    teleport_move(monster, monster.x, monster.y)
    remove(cube)
