"""Setting off a line's special: by crossing it, using it or shooting it."""

from ..flow.exits import exit_level, exit_to_secret
from ..names import ml, mt, sfx
from ..schema import Line, Mobj
from ..sound import play_everywhere
from . import ceilings, doors, floors, lifts, lights, teleports
from .catalogue import (
    LOCKS,
    MONSTERS_ONLY,
    MONSTERS_TOO,
    SPECIALS,
    Ceiling,
    Door,
    Effect,
    Floor,
    Lift,
    Special,
    Trigger,
)
from .switches import flip_switch

# Vanilla bug: DOOM II's missiles are not listed, so they work the lines that monsters do.
_INERT_MISSILES = frozenset({mt.ROCKET, mt.PLASMA, mt.BFG, mt.TROOPSHOT, mt.HEADSHOT, mt.BRUISERSHOT})


def _answers(line: Line, trigger: Trigger, mo: Mobj) -> bool:
    number = line.special
    if number not in SPECIALS or SPECIALS[number].trigger is not trigger:
        return False
    return number in MONSTERS_TOO if mo.player is None else number not in MONSTERS_ONLY


def cross_line(line: Line, from_back: bool, mo: Mobj) -> None:
    """P_CrossSpecialLine. A line that works once is used up even if nothing came of it."""
    if mo.type in _INERT_MISSILES or not _answers(line, Trigger.WALK, mo):
        return
    special = SPECIALS[line.special]
    if special.effect is not Effect.TELEPORT:
        _start(special, line)
    elif not from_back:
        teleports.teleport(mo, line.tag)
    if not special.repeats:
        line.special = 0


def shoot_line(line: Line, mo: Mobj) -> None:
    """P_ShootSpecialLine."""
    if _answers(line, Trigger.SHOOT, mo):
        special = SPECIALS[line.special]
        _start(special, line)
        flip_switch(line, special.repeats)


def use_line(line: Line, from_back: bool, mo: Mobj) -> bool:
    """P_UseSpecialLine. The result tells a monster that it has found a door, though maybe a locked one."""
    if from_back or (mo.player is None and line.flags & ml.SECRET) or not _answers(line, Trigger.USE, mo):
        return False
    special = SPECIALS[line.special]
    if _unlocks(line, mo):
        if special.effect is Effect.MANUAL_DOOR:
            doors.push_door(line, Door(special.style), special.repeats, mo)
        elif _start(special, line):
            flip_switch(line, special.repeats)
    return True


def _unlocks(line: Line, mo: Mobj) -> bool:
    if line.special not in LOCKS:
        return True
    player = mo.player
    if player is None:
        return False
    lock = LOCKS[line.special]
    if player.cards & lock.keys:
        return True
    player.message = lock.message
    play_everywhere(sfx.OOF)
    return False


def _start(special: Special, line: Line) -> bool:
    """Start an effect in the sectors with the line's tag. False if they were all busy."""
    tag = line.tag
    match special.effect:
        case Effect.DOOR:
            return doors.start_doors(tag, Door(special.style))
        case Effect.LIFT:
            return lifts.start_lifts(tag, Lift(special.style), line.front)
        case Effect.FLOOR:
            return floors.start_floors(tag, Floor(special.style), line.front)
        case Effect.STAIRS:
            return floors.start_stairs(tag, Floor(special.style))
        case Effect.DONUT:
            return floors.start_donuts(tag)
        case Effect.CEILING:
            return ceilings.start_ceilings(tag, Ceiling(special.style))
        case Effect.PART_FLOOR_AND_CEILING:
            # Vanilla bug: the ceiling makes the sector busy, so the floor never starts.
            ceilings.start_ceilings(tag, Ceiling.RAISE_TO_HIGHEST)
        case Effect.STOP_LIFT:
            lifts.stop_lifts(tag)
        case Effect.STOP_CEILING:
            ceilings.stop_ceilings(tag)
        case Effect.LIGHT:
            lights.set_lights(tag, special.style)
        case Effect.DIM_LIGHT:
            lights.dim_lights(tag)
        case Effect.STROBE:
            lights.start_strobes(tag)
        case Effect.EXIT:
            exit_level()
        case Effect.SECRET_EXIT:
            exit_to_secret()
    return True
