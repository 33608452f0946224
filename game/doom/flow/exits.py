"""Leaving a level, and which map comes next."""

from ..schema import Map, Pending, game, rules

SECRET_MAP = 9
LAST_MAP = 8
_AFTER_SECRET = {1: 4, 2: 6, 3: 7, 4: 3}  # By episode.


def map_name(episode: int, number: int) -> str:
    if rules.commercial:
        return f"MAP0{number}" if number < 10 else f"MAP{number}"
    return f"E{episode}M{number}"


def find_map(episode: int, number: int) -> Map | None:
    name = map_name(episode, number)
    return next((each for each in Map.where(name=name)), None)


def exit_level() -> None:
    """G_ExitLevel."""
    game.secret_exit = False
    game.pending = Pending.COMPLETE_LEVEL


def secret_exit_level() -> None:
    """G_SecretExitLevel. The German DOOM II has no secret maps."""
    game.secret_exit = not rules.commercial or find_map(1, 31) is not None
    game.pending = Pending.COMPLETE_LEVEL


def choose_next_map() -> int:
    """The part of G_DoCompleted that picks the map."""
    if not rules.commercial:
        if game.secret_exit:
            return SECRET_MAP
        return _AFTER_SECRET.get(game.episode, game.next_map) if game.map == SECRET_MAP else game.map + 1
    if not game.secret_exit:
        return 16 if game.map == 31 or game.map == 32 else game.map + 1
    if game.map == 15:
        return 31
    # Vanilla bug: a secret exit on any other map leaves the next map as it was last set.
    return 32 if game.map == 31 else game.next_map
