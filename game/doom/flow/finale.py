"""The text screens and the endings. The game times them; the host has the text and the pictures."""

from enum import Enum

from doomc.dsl import i32, state

from ..names import sfx
from ..schema import Pending, Phase, Player, Story, game, rules
from ..sound import start_global_sound
from .cast import cast_ticker, start_cast

_UNSKIPPABLE_TICS = 50
_LAST_MAP = 30
_TEXT_AFTER = frozenset({6, 11, 20, _LAST_MAP})
_TEXT_AFTER_SECRET_EXIT = frozenset({15, 31})
_CHAPTERS = {6: 1, 11: 2, 20: 3, _LAST_MAP: 4, 15: 5, 31: 6}
_TEXT_START, _TEXT_SPEED, _TEXT_WAIT = 10, 3, 250

_BUNNY_EPISODE = 3
_SCROLL_STARTS, _SCROLL_WIDTH = 230, 320
_THE_END_APPEARS, _SHOOTING_STARTS, _TICS_PER_SHOT, _SHOTS = 1130, 1180, 5, 6


class Scene(Enum):
    """Vanilla's finalestage, with the bunny scroll as a stage of its own."""

    TEXT = 0
    PICTURE = 1
    BUNNY = 2
    CAST = 3


@state
class Finale:
    scene: Scene = Scene.TEXT
    tics: i32 = 0  # Since the scene began.
    game_over: bool = False


finale = Finale()


def text_follows_intermission() -> bool:
    """The check in G_WorldDone: whether DOOM II shows a text screen after this map."""
    return rules.commercial and (
        game.map in _TEXT_AFTER or (game.secret_exit and game.map in _TEXT_AFTER_SECRET_EXIT)
    )


def start_finale(game_over: bool) -> None:
    """F_StartFinale."""
    game.phase = Phase.FINALE
    finale.game_over = game_over
    _begin(Scene.TEXT)


def _begin(scene: Scene) -> None:
    finale.scene = scene
    finale.tics = 0


def chapter() -> int:
    """The number of the text to show: the episode, or 1 to 6 for DOOM II's six texts."""
    if not rules.commercial:
        return game.episode
    return _CHAPTERS[game.map if game.map in _CHAPTERS and not finale.game_over else _LAST_MAP]


def finale_ticker() -> None:
    """F_Ticker."""
    can_skip = rules.commercial and finale.tics > _UNSKIPPABLE_TICS
    finale.tics += 1
    if finale.scene is Scene.CAST:
        cast_ticker()
    elif finale.scene is Scene.BUNNY:
        if bullet_holes(finale.tics) > max(bullet_holes(finale.tics - 1), 0):
            start_global_sound(sfx.PISTOL)
    elif can_skip and any(player.buttons != 0 for player in Player.all()):
        _skip_text()
    elif finale.scene is Scene.TEXT and not rules.commercial and finale.tics > _text_tics():
        _begin(Scene.BUNNY if game.episode == _BUNNY_EPISODE else Scene.PICTURE)


def _skip_text() -> None:
    if finale.game_over or game.map == _LAST_MAP:
        finale.game_over = True
        _begin(Scene.CAST)
        start_cast()
    else:
        game.pending = Pending.NEXT_LEVEL


def _text_tics() -> int:
    story = Story.find(chapter())
    return _TEXT_WAIT + (0 if story is None else story.letters * _TEXT_SPEED)


def letters_typed(tics: int) -> int:
    """F_TextWrite: how many letters of the text show after so many tics."""
    return max(tics - _TEXT_START, 0) // _TEXT_SPEED


def columns_scrolled(tics: int) -> int:
    """F_BunnyScroll: how many columns of the second picture have scrolled in."""
    return min(max(tics - _SCROLL_STARTS, 0) // 2, _SCROLL_WIDTH)


def bullet_holes(tics: int) -> int:
    """F_BunnyScroll: the number of bullet holes in "THE END", or -1 before the words appear."""
    if tics < _THE_END_APPEARS:
        return -1
    return min(max(tics - _SHOOTING_STARTS, 0) // _TICS_PER_SHOT, _SHOTS)
