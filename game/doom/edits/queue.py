"""The queue. Adding to it must write nothing else, as the client may leave its transaction open."""

from typing import Annotated

from doomc.dsl import MaxLen, Row, derived, i32, routine, state, table

from ..schema import Phase, game, level

Action = Annotated[str, MaxLen(24)]
DISCARD = "discard"


@table(concurrent=True)
class Edit(Row):
    """`action` is a view's column, such as "mobjs.health", or a routine's name.

    An edit that a tic has applied stays until the next tic, for the host to record.
    """

    action: Action
    target: i32 = 0
    a: int = 0
    b: int = 0
    c: int = 0
    d: int = 0
    level_load: i32  # Ids mean other things in another level.
    applied: bool = False


@derived
@state
class Gate:
    closed: bool = False  # By the host of a network game. Starting or loading a game opens it.


gate = Gate()


def queue(action: Action, target: i32, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> i32:
    if gate.closed:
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
