"""The queue of edits. Queueing must write no other row, as the client may leave its transaction open."""

from typing import Annotated

from doomc.dsl import MaxLen, Row, derived, formerly, i32, routine, state, table

from ..schema import Phase, game, level

Action = Annotated[str, MaxLen(24)]
DISCARD = "discard"


@table(concurrent=True)
class Edit(Row):
    """A change that waits for the next tic, with up to four arguments.

    `action` is a view's column, such as "mobjs.health", or a routine's name. Once applied, an edit stays
    for one more tic, so that the host can record it.
    """

    action: Action
    target: i32 = 0
    a: int = 0
    b: int = 0
    c: int = 0
    d: int = 0
    level_load: i32  # `level.loads` when it was queued. Ids are only valid within one level.
    applied: bool = False


@formerly("Gate", locked="closed")
@derived
@state
class EditLock:
    """Whether edits are refused. The host locks them for a network game; a new or loaded game does not."""

    locked: bool = False


edit_lock = EditLock()


def queue(action: Action, target: i32, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> i32:
    if edit_lock.locked:
        raise ValueError("a network game can't be edited: it would put the players out of step")
    return Edit(action=action, target=target, a=a, b=b, c=c, d=d, level_load=level.loads).id


def require_level() -> None:
    if game.phase is not Phase.LEVEL:
        raise ValueError("no level is being played")


@routine
def discard_edits() -> None:
    """Have the next tic drop the edits that are waiting for it."""
    queue(DISCARD, 0)


@routine
def host_queue_edit(action: Action, target: i32, a: int, b: int, c: int, d: int) -> None:
    """Queue a recorded edit again."""
    queue(action, target, a, b, c, d)
