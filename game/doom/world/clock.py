"""Schedules the things' turns: their calls of P_MobjThinker.

Vanilla visits every thing in every tic, to count down its state's tics. Here a thing stores the tic in
which its state ends, and the tic in which it is next `due`, so a thing at rest costs nothing. Code that
changes a field that `can_move` reads must call `schedule`, unless it is that thing's own turn.

Most turns would only step a torch or a sleeping monster through a loop of states. Such a thing idles:
its row is not updated, and `pose_of` computes its state when that is needed. A sleeping monster still
runs A_Look, every LOOK_TICS.
"""

from typing import NamedTuple

from doomc.dsl import i16, i32, state

from ..maths import MAXINT
from ..names import mf
from ..randomness import random
from ..schema import IDLING, NEVER, Mobj, State, game, level

FOREVER = -2
LOOK_TICS = 10
EVERY_TURN = False  # Turns off idling and resting. It is set for mods that would notice them.


@state(scratch=True)
class Turn:
    """Progress through this tic's thinkers. The flags say that the ticker must look for the next again."""

    running: i32 = 0  # The id of the thing whose turn it is.
    counted: i32 = 0  # Vanilla would have counted down the things up to this id, in this tic.
    things_changed: bool = False
    thinkers_changed: bool = False


turn = Turn()


class Pose(NamedTuple):
    """A thing's current state and frame, and the level time at which that state ends."""

    state: i16
    frame: i32
    ends: i32


def next_countdown(mo: Mobj) -> int:
    """The level time at which vanilla would next count down this thing's tics."""
    return level.time + 1 if mo.id <= turn.counted else level.time


def pose_of(mo: Mobj) -> Pose:
    """A thing's current state and frame, even if it is idling and its row is out of date."""
    if mo.due <= IDLING and mo.state_ends < next_countdown(mo):
        return _pose_in_loop(State.get(mo.next_state), mo.state_ends, next_countdown(mo))
    return Pose(mo.state, mo.frame, mo.state_ends)


def _pose_in_loop(current: State, since: i32, now: int) -> Pose:
    """The pose at time `now` of a thing that entered a state of an idle loop at time `since`."""
    ends = now - 1 - (now - 1 - since) % max(current.loop_tics, 1) + current.tics
    while ends < now and current.loop_tics:
        current = State.get(current.next)
        ends += current.tics
    return Pose(current.id, current.frame, min(ends, MAXINT))


def wake(mo: Mobj) -> None:
    """Bring an idling thing's row up to date. The caller must then `schedule` it."""
    if mo.due <= IDLING:
        _stop_idling(mo)


def _stop_idling(mo: Mobj) -> None:
    mo.state, mo.frame, mo.state_ends = pose_of(mo)
    mo.next_state = State.get(mo.state).next
    set_due(mo, NEVER)


def tics_left(mo: Mobj) -> int:
    """Vanilla's `tics`: -1 for a state that never ends."""
    return tics_until(mo, pose_of(mo).ends)


def tics_until(mo: Mobj, ends: i32) -> int:
    return max(ends - next_countdown(mo) + 1, -1)


def set_tics(mo: Mobj, tics: int) -> None:
    wake(mo)
    mo.state_ends = FOREVER if tics < 0 else min(next_countdown(mo) + tics - 1, MAXINT)


def randomise_tics(mo: Mobj, mask: int) -> None:
    """Take up to `mask` tics off at random, so that things spawned together animate out of step."""
    set_tics(mo, max(tics_left(mo) - (random() & mask), 1))
    schedule(mo)


def can_move(mo: Mobj) -> bool:
    """Whether the movement code could change the thing, so that it needs a turn in every tic."""
    if EVERY_TURN or mo.momx or mo.momy or mo.momz or mo.flags & mf.SKULLFLY:
        return True
    if mo.z == mo.floorz:
        return False
    hovering = mo.flags & (mf.NOGRAVITY | mf.FLOAT) == mf.NOGRAVITY
    return not (hovering and mo.floorz < mo.z <= mo.ceilingz - mo.height)


def look_due(tic: int) -> i32:
    """The `due` of the sleeping monsters that run A_Look in this tic."""
    return IDLING - 1 - tic % LOOK_TICS


def set_due(mo: Mobj, due: i32) -> None:
    if mo.due != due:
        mo.due = due
        if mo.id > turn.counted and mo.id != turn.running:
            turn.things_changed = True


def schedule(mo: Mobj) -> None:
    """Work out when the thing next needs a turn."""
    if mo.id != turn.running:
        _schedule(mo)


def _schedule(mo: Mobj) -> None:
    if mo.removed:
        return
    soonest = next_countdown(mo)
    if can_move(mo):
        wake(mo)
        set_due(mo, soonest)
    elif mo.due > IDLING:
        waits_to_respawn = game.respawn and mo.flags & mf.COUNTKILL != 0
        set_due(mo, mo.state_ends if mo.state_ends >= soonest else soonest if waits_to_respawn else NEVER)


def begin_turns() -> None:
    """With EVERY_TURN, schedule any things still at rest, as in a game saved without the mod."""
    if EVERY_TURN:
        for mo in [mo for mo in Mobj.all() if mo.due != level.time and not mo.removed]:
            schedule(mo)


def end_turn(mo: Mobj) -> None:
    """Let the thing idle if it can, or else schedule it."""
    turn.running = 0
    if mo.due == NEVER and mo.state_ends > level.time and mo.player is None and not can_move(mo):
        current = State.get(mo.state)
        if current.loop_tics and current.action is None:
            mo.due = IDLING
        elif current.loop_tics and mo.state_ends == level.time + LOOK_TICS:
            mo.due = look_due(level.time)
    _schedule(mo)
