"""When things take their turns.

Vanilla visits every thing in every tic, to count its state down. Here a thing stores the tic in
which its state ends, and the tic in which it is next `due`; one that is at rest costs nothing.
Whoever changes what `restless` reads, in a thing other than the one taking its turn, calls `schedule`.
"""

from doomc.dsl import i32, state

from ..chance import random
from ..maths import MAXINT
from ..names import mf
from ..schema import NEVER, Mobj, game, level

FOREVER = -2


@state(scratch=True)
class Turn:
    running: i32 = 0  # The serial of the thing taking its turn.
    counted: i32 = 0  # Serials up to this one have had their countdown in this tic.
    thinkers_changed: bool = False


turn = Turn()


def next_countdown(mo: Mobj) -> int:
    return level.time + 1 if mo.id <= turn.counted else level.time


def tics_left(mo: Mobj) -> int:
    """Vanilla's `tics`: -1 for a state that never ends."""
    return max(mo.state_ends - next_countdown(mo) + 1, -1)


def set_tics(mo: Mobj, tics: int) -> None:
    mo.state_ends = FOREVER if tics < 0 else min(next_countdown(mo) + tics - 1, MAXINT)


def shorten_state(mo: Mobj, mask: int) -> None:
    """Take a few tics off at random, so that things made together drift apart."""
    set_tics(mo, max(tics_left(mo) - (random() & mask), 1))
    schedule(mo)


def restless(mo: Mobj) -> bool:
    """Whether movement could change anything."""
    if mo.momx or mo.momy or mo.momz or mo.flags & mf.SKULLFLY:
        return True
    if mo.z == mo.floorz:
        return False
    hovering = mo.flags & (mf.NOGRAVITY | mf.FLOAT) == mf.NOGRAVITY
    return not (hovering and mo.floorz < mo.z <= mo.ceilingz - mo.height)


def schedule(mo: Mobj) -> None:
    """Work out when the thing next needs a turn."""
    if mo.id == turn.running or mo.removed:
        return
    soonest = next_countdown(mo)
    if restless(mo):
        due = soonest
    elif mo.state_ends >= soonest:
        due = mo.state_ends
    else:
        due = soonest if game.respawn and mo.flags & mf.COUNTKILL else NEVER
    if mo.due != due:
        mo.due = due
