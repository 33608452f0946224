"""The text screens. The host has the words, and decides when an episode's picture follows them."""

from doomc.dsl import i32, state

from ..schema import Pending, Phase, Player, game, rules

_UNSKIPPABLE_TICS = 50
_LAST_MAP = 30
_TEXT_AFTER = frozenset({6, 11, 20, _LAST_MAP})
_TEXT_AFTER_SECRET_EXIT = frozenset({15, 31})


@state
class Finale:
    tics: i32 = 0
    cast_call: bool = False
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
    finale.tics = 0
    finale.cast_call = False
    finale.game_over = game_over


def run_finale() -> None:
    """F_Ticker."""
    can_skip = not finale.game_over and finale.tics > _UNSKIPPABLE_TICS
    finale.tics += 1
    if not can_skip or not any(player.buttons != 0 for player in Player.all()):
        return
    if game.map == _LAST_MAP:
        start_finale(True)
        finale.cast_call = True
    else:
        game.pending = Pending.NEXT_LEVEL
