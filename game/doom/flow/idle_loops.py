"""Finding the loops of states in which things can idle. world/clock.py says what that is."""

from ..monsters.senses import look
from ..names import st
from ..schema import State
from ..world.clock import WATCH_TICS

_MOST_STATES = 16
_MOST_TICS = 1000


def find_idle_loops() -> None:
    """They depend on the patches."""
    for first in State.all():
        tics = _loop_tics(first)
        if first.loop_tics != tics:
            first.loop_tics = tics


def _loop_tics(first: State) -> int:
    """0 unless the states lead back to the first, with one sprite, and all do nothing or all keep watch."""
    total, current = 0, first
    for _ in range(_MOST_STATES):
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
        return 0 < state.tics <= _MOST_TICS
    return state.action is look and state.tics == WATCH_TICS
