"""The text screens, and the endings that follow the last of them. The host has the words and the pictures."""

from enum import Enum

from doomc.dsl import i32, state

from ..names import sfx
from ..schema import Pending, Phase, Player, Story, game, rules
from ..sound import play_everywhere
from .cast import run_cast, start_cast

_UNSKIPPABLE_TICS = 50
_LAST_MAP = 30
_TEXT_AFTER = frozenset({6, 11, 20, _LAST_MAP})
_TEXT_AFTER_SECRET_EXIT = frozenset({15, 31})
_CHAPTERS = {6: 1, 11: 2, 20: 3, _LAST_MAP: 4, 15: 5, 31: 6}
_TYPING_STARTS, _TICS_A_LETTER, _READING_TICS = 10, 3, 250

_BUNNY_EPISODE = 3
_SCROLL_STARTS, _SCROLL_WIDTH = 230, 320
_THE_END_APPEARS, _SHOOTING_STARTS, _TICS_A_SHOT, _SHOTS = 1130, 1180, 5, 6


class Scene(Enum):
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
    """The test of G_WorldDone."""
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
    """Which text is told: the episode's, or one of DOOM II's six."""
    if not rules.commercial:
        return game.episode
    return _CHAPTERS[game.map if game.map in _CHAPTERS and not finale.game_over else _LAST_MAP]


def run_finale() -> None:
    """F_Ticker."""
    can_skip = rules.commercial and finale.tics > _UNSKIPPABLE_TICS
    finale.tics += 1
    if finale.scene is Scene.CAST:
        run_cast()
    elif finale.scene is Scene.BUNNY:
        if bullet_holes(finale.tics) > max(bullet_holes(finale.tics - 1), 0):
            play_everywhere(sfx.PISTOL)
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
    return _READING_TICS + (0 if story is None else story.letters * _TICS_A_LETTER)


def letters_typed(tics: int) -> int:
    """F_TextWrite."""
    return max(tics - _TYPING_STARTS, 0) // _TICS_A_LETTER


def columns_scrolled(tics: int) -> int:
    """F_BunnyScroll: how much of the second picture has come in."""
    return min(max(tics - _SCROLL_STARTS, 0) // 2, _SCROLL_WIDTH)


def bullet_holes(tics: int) -> int:
    """In the words THE END; -1 before they appear."""
    if tics < _THE_END_APPEARS:
        return -1
    return min(max(tics - _SHOOTING_STARTS, 0) // _TICS_A_SHOT, _SHOTS)
