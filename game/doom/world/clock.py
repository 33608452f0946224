"""When things take their turns.

Vanilla visits every thing in every tic, to count its state down. Here a thing stores the tic in
which its state ends, and the tic in which it is next `due`; one that is at rest costs nothing.
Whoever changes what `restless` reads, in a thing other than the one taking its turn, calls `schedule`.

Most turns would only take a torch or a sleeping monster round a loop of states. Such a thing idles:
its row is left as it is, and its pose is worked out when it is asked for. A sleeping monster still
keeps watch, every WATCH_TICS.
"""

from typing import NamedTuple

from doomc.dsl import cold, i16, i32, state

from ..maths import MAXINT
from ..names import mf
from ..randomness import random
from ..schema import IDLING, NEVER, Mobj, State, game, level

FOREVER = -2
WATCH_TICS = 10
EVERY_TURN = False  # Whether no thing may skip a turn. host/mods.py sets it for the mods that need that.


@state(scratch=True)
class Turn:
    running: i32 = 0  # The serial of the thing taking its turn.
    counted: i32 = 0  # Serials up to this one have had their countdown in this tic.
    things_changed: bool = False
    thinkers_changed: bool = False


turn = Turn()


class Pose(NamedTuple):
    state: i16
    frame: i32
    ends: i32


def next_countdown(mo: Mobj) -> int:
    return level.time + 1 if mo.id <= turn.counted else level.time


def pose_of(mo: Mobj) -> Pose:
    """A thing's state and frame, and the tic in which they end."""
    if mo.due <= IDLING and mo.state_ends < next_countdown(mo):
        return _pose_in_loop(State.get(mo.next_state), mo.state_ends, next_countdown(mo))
    return Pose(mo.state, mo.frame, mo.state_ends)


def _pose_in_loop(entered: State, since: i32, now: int) -> Pose:
    ends = now - 1 - (now - 1 - since) % max(entered.loop_tics, 1) + entered.tics
    while ends < now and entered.loop_tics:
        entered = State.get(entered.next)
        ends += entered.tics
    return Pose(entered.id, entered.frame, min(ends, MAXINT))


def wake(mo: Mobj) -> None:
    """Bring a thing's row up to date, if it idles. It must then be scheduled."""
    if mo.due <= IDLING:
        _stop_idling(mo)


@cold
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


def shorten_state(mo: Mobj, mask: int) -> None:
    """Take a few tics off at random, so that things made together drift apart."""
    set_tics(mo, max(tics_left(mo) - (random() & mask), 1))
    schedule(mo)


def restless(mo: Mobj) -> bool:
    """Whether movement could change anything."""
    if EVERY_TURN or mo.momx or mo.momy or mo.momz or mo.flags & mf.SKULLFLY:
        return True
    if mo.z == mo.floorz:
        return False
    hovering = mo.flags & (mf.NOGRAVITY | mf.FLOAT) == mf.NOGRAVITY
    return not (hovering and mo.floorz < mo.z <= mo.ceilingz - mo.height)


def watch_of(tic: int) -> i32:
    """The `due` of the sleeping monsters that look about them in this tic."""
    return IDLING - 1 - tic % WATCH_TICS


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
    if restless(mo):
        wake(mo)
        set_due(mo, soonest)
    elif mo.due > IDLING:
        waits_to_respawn = game.respawn and mo.flags & mf.COUNTKILL != 0
        set_due(mo, mo.state_ends if mo.state_ends >= soonest else soonest if waits_to_respawn else NEVER)


def begin_turns() -> None:
    """Things may be at rest in a game that was saved without the mod."""
    if EVERY_TURN:
        for mo in [mo for mo in Mobj.all() if mo.due != level.time and not mo.removed]:
            schedule(mo)


def end_turn(mo: Mobj) -> None:
    """Let the thing idle if it can, or else schedule it."""
    turn.running = 0
    if mo.due == NEVER and mo.state_ends > level.time and mo.player is None and not restless(mo):
        current = State.get(mo.state)
        if current.loop_tics and current.action is None:
            mo.due = IDLING
        elif current.loop_tics and mo.state_ends == level.time + WATCH_TICS:
            mo.due = watch_of(level.time)
    _schedule(mo)
