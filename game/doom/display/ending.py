"""How far the finale has come: its text, the scrolling picture and the cast."""

from typing import NamedTuple

from doomc.dsl import i32, routine

from ..flow.cast import cast
from ..flow.finale import bullet_holes, chapter, columns_scrolled, finale, letters_typed
from ..schema import FULLBRIGHT, State


class Ending(NamedTuple):
    """`Status.scene` says which of the fields count."""

    chapter: i32
    letters: i32
    scrolled: i32
    bullet_holes: i32
    cast_member: i32
    sprite: i32
    frame: i32


@routine
def host_finale() -> Ending:
    pose = State.get(cast.pose)
    return Ending(
        chapter=chapter(),
        letters=letters_typed(finale.tics),
        scrolled=columns_scrolled(finale.tics),
        bullet_holes=bullet_holes(finale.tics),
        cast_member=cast.member,
        sprite=pose.sprite,
        frame=pose.frame & ~FULLBRIGHT,
    )
