"""The Icon of Sin: the boss brain, and the spawn cubes that become monsters."""

from doomc.dsl import FRACUNIT, Fixed, Row, cdiv, i32, routine, state, table

from ..flow.exits import exit_level
from ..names import mt, sfx, st
from ..randomness import random, sub_random
from ..schema import Mobj, Skill, State, game
from ..sound import start_global_sound, start_sound
from ..world.clock import randomise_tics
from ..world.collision import teleport_move
from ..world.lifecycle import remove, set_state, spawn, subst_null_mobj
from ..world.missiles import spawn_missile
from .senses import look_for_players

# Each monster's chance in 256 of coming out of a cube.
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
_MONSTER_BY_RANDOM = tuple(kind for kind, chance in _ODDS for _ in range(chance))


@table
class BrainTarget(Row):
    """Vanilla's braintargets: the spots that cubes fly to."""

    id: i32
    spot: Mobj


@state
class Brain:
    """Vanilla's numbraintargets and braintargeton, and the `easy` flag of A_BrainSpit."""

    targets: i32 = 0
    next_target: i32 = 0
    odd_spit: bool = False  # Vanilla bug: it is not reset between levels.


brain = Brain()


def clear_brain_targets() -> None:
    BrainTarget.clear()
    brain.targets = 0
    brain.next_target = 0


@routine(name="A_BrainAwake")
def brain_awake(actor: Mobj) -> None:
    """A_BrainAwake: list the spots that cubes will fly to."""
    clear_brain_targets()
    for mo in Mobj.all():
        if mo.type == mt.BOSSTARGET and not mo.removed:
            BrainTarget(id=brain.targets, spot=mo)
            brain.targets += 1
    start_global_sound(sfx.BOSSIT)


@routine(name="A_BrainPain")
def brain_pain(actor: Mobj) -> None:
    """A_BrainPain: play the pain sound at full volume."""
    start_global_sound(sfx.BOSPN)


def _spawn_explosion(x: Fixed, y: Fixed) -> None:
    rocket = spawn(x, y, 128 + random() * 2 * FRACUNIT, mt.ROCKET)
    rocket.momz = random() * 512
    set_state(rocket, st.BRAINEXPLODE1)
    randomise_tics(rocket, 7)


@routine(name="A_BrainScream")
def brain_scream(actor: Mobj) -> None:
    """A_BrainScream: start a row of explosions across the wall."""
    for offset in range(-196, 320, 8):
        _spawn_explosion(Fixed(actor.x + offset * FRACUNIT), Fixed(actor.y - 320 * FRACUNIT))
    start_global_sound(sfx.BOSDTH)


@routine(name="A_BrainExplode")
def brain_explode(actor: Mobj) -> None:
    """A_BrainExplode: start another explosion near this one."""
    _spawn_explosion(Fixed(actor.x + sub_random() * 2048), actor.y)


@routine(name="A_BrainDie")
def brain_die(actor: Mobj) -> None:
    """A_BrainDie: end the level."""
    exit_level()


@routine(name="A_BrainSpit")
def brain_spit(actor: Mobj) -> None:
    """A_BrainSpit: send a cube to the next target. With no targets vanilla crashes; this does nothing."""
    brain.odd_spit = not brain.odd_spit
    if (game.skill <= Skill.EASY and not brain.odd_spit) or not brain.targets:
        return
    spot = BrainTarget.get(brain.next_target).spot
    brain.next_target = (brain.next_target + 1) % brain.targets
    cube = spawn_missile(actor, spot, mt.SPAWNSHOT)
    cube.target = spot
    # The flight lasts this many states. As in vanilla, only the distance along y counts.
    tics = State.get(cube.state).tics
    cube.reactiontime = i32(cdiv(cdiv(Fixed(spot.y - actor.y), cube.momy), tics)) if cube.momy and tics else 1
    start_global_sound(sfx.BOSPIT)


@routine(name="A_SpawnSound")
def spawn_sound(cube: Mobj) -> None:
    """A_SpawnSound: A_SpawnFly, with the cube's sound."""
    start_sound(cube, sfx.BOSCUB)
    spawn_fly(cube)


@routine(name="A_SpawnFly")
def spawn_fly(cube: Mobj) -> None:
    """A_SpawnFly: when a cube reaches its spot, replace it with a random monster."""
    cube.reactiontime = i32(cube.reactiontime - 1)
    if cube.reactiontime:
        return
    spot = subst_null_mobj(cube.target)
    start_sound(spawn(spot.x, spot.y, spot.z, mt.SPAWNFIRE), sfx.TELEPT)
    monster = spawn(spot.x, spot.y, spot.z, _MONSTER_BY_RANDOM[random()])
    if look_for_players(monster, True):
        set_state(monster, monster.info.seestate)
    teleport_move(monster, monster.x, monster.y)
    remove(cube)
