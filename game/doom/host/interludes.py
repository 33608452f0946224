"""What the host draws between levels, and after the last."""

from typing import NamedTuple

from doomc.dsl import i32, routine

from ..flow.cast import cast
from ..flow.finale import bullet_holes, chapter, columns_scrolled, finale, letters_typed
from ..flow.intermission import (
    MAX_SHOWN_FRAGS,
    Stage,
    counts_frags,
    figure,
    frag_score,
    intermission,
    par_time,
    pointer_is_lit,
    tics_entering,
)
from ..schema import FULLBRIGHT, TICRATE, Player, State, game, level

NOT_YET = -1


class Score(NamedTuple):
    kills: i32
    items: i32
    secrets: i32
    frags: i32
    victims: tuple[i32, i32, i32, i32]


class Tally(NamedTuple):
    next_map: i32
    tics: i32
    tics_entering: i32
    pointer_is_lit: bool
    did_secret: bool
    shows_frags: bool
    time: i32
    par: i32
    scores: tuple[Score | None, Score | None, Score | None, Score | None]


class Ending(NamedTuple):
    chapter: i32
    letters: i32
    scrolled: i32
    bullet_holes: i32
    cast_member: i32
    sprite: i32
    frame: i32


@routine
def host_tally() -> Tally:
    par = par_time()
    return Tally(
        next_map=game.next_map,
        tics=intermission.tics,
        tics_entering=tics_entering(),
        pointer_is_lit=pointer_is_lit(),
        did_secret=Player.get(game.console_player).did_secret,
        shows_frags=counts_frags(),
        time=_shown(Stage.TIME, level.time // TICRATE),
        par=_shown(Stage.TIME, 0 if par is None else par.shown),
        scores=(_score(0), _score(1), _score(2), _score(3)),
    )


def _shown(stage: Stage, full: int) -> int:
    """A figure as far as it has been counted. Before its turn, it is 0 in a netgame and otherwise hidden."""
    if intermission.stage > stage:
        return full
    if intermission.stage is stage and not intermission.pause:
        return min(intermission.counter, full)
    return 0 if game.netgame or game.deathmatch else NOT_YET


def _score(number: int) -> Score | None:
    player = Player.find(number)
    if player is None:
        return None
    victims = (_in_table(player, 0), _in_table(player, 1), _in_table(player, 2), _in_table(player, 3))
    if not game.deathmatch:
        frags = _shown(Stage.FRAGS, frag_score(player))
    elif intermission.pause and intermission.stage is Stage.FRAG_TABLE:
        frags = 0
    else:
        frags = _two_digits(frag_score(player))
    return Score(
        kills=_shown(Stage.KILLS, figure(player, Stage.KILLS)),
        items=_shown(Stage.ITEMS, figure(player, Stage.ITEMS)),
        secrets=_shown(Stage.SECRETS, figure(player, Stage.SECRETS)),
        frags=frags,
        victims=victims,
    )


def _in_table(killer: Player, victim: int) -> int:
    return _two_digits(_shown(Stage.FRAG_TABLE, killer.frags[victim]))


def _two_digits(frags: int) -> int:
    return max(-MAX_SHOWN_FRAGS, min(frags, MAX_SHOWN_FRAGS))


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
