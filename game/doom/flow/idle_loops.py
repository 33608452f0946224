"""Finds the loops of states in which things can idle. world/clock.py explains idling."""

from ..monsters.senses import look
from ..names import st
from ..schema import State
from ..world.clock import LOOK_TICS

_MAX_STATES = 16
_MAX_TICS = 1000


def find_idle_loops() -> None:
    """Set each state's `loop_tics`. This is done at run time, as DeHackEd patches change the states."""
    for first in State.all():
        first.loop_tics = _loop_tics(first)


def _loop_tics(first: State) -> int:
    """The length in tics of the idle loop that starts at a state, or 0 if there is none.

    The states must lead back to the first and share its sprite and action, which is A_Look or none.
    """
    total, current = 0, first
    for _ in range(_MAX_STATES):
        if not _is_idle(current) or current.sprite != first.sprite or current.action is not first.action:
            return 0
        total += current.tics
        current = State.get(current.next)
        if current is first:
            return total
    return 0


def _is_idle(state: State) -> bool:
    has_fixed_tics = not st.SARG_RUN1 <= state.id <= st.SARG_PAIN2  # Fast demons take half as many.
    if state.id == st.NULL or not has_fixed_tics:
        return False
    if state.action is None:
        return 0 < state.tics <= _MAX_TICS
    return state.action is look and state.tics == LOOK_TICS
