"""What the function keys and their like do."""

from __future__ import annotations

import itertools
from pathlib import Path
from typing import TYPE_CHECKING

from doomc.runtime.host.images import save_png

from ..files import BadFileError
from ..menus.main import ask_to_end, ask_to_quit, show_help, show_main
from ..menus.options import volume_page
from ..screens.texts import text_of
from ..starts import maps_of_episode
from .bindings import Shortcut

if TYPE_CHECKING:
    from doomc.runtime.host.play.loop import Game

LAST_SCENES = ("picture", "bunny", "cast")
# The preference that each steps through, and the name of its message for each value.
_SWITCHES: dict[Shortcut, tuple[str, dict[object, str]]] = {
    Shortcut.DETAIL: ("detail", {"high": "DETAILHI", "low": "DETAILLO"}),
    Shortcut.GAMMA: ("gamma", {level: f"GAMMALVL{level}" for level in range(5)}),
    Shortcut.MESSAGES: ("messages", {True: "MSGON", False: "MSGOFF"}),
    Shortcut.ALWAYS_RUN: ("always_run", {True: "RUNON", False: "RUNOFF"}),
    Shortcut.RENDER_MODE: ("render", {"sql": "RENDER_SQL", "painter": "RENDER_PAINTER"}),
    Shortcut.TIMING: ("timing", {}),
}


def perform(game: Game, shortcut: Shortcut) -> bool:
    """False if it does not apply just now."""
    if any(extension.shortcut(shortcut) for extension in game.extensions):
        return True
    if shortcut in _SWITCHES:
        name, messages = _SWITCHES[shortcut]
        game.preferences.step(name)
        game.tell(text_of(game.files, messages.get(getattr(game.preferences, name), "")))
        return True
    in_level = game.status.phase == "level" and not game.driver.page
    match shortcut:
        case Shortcut.MENU:
            show_main(game)
        case Shortcut.HELP:
            show_help(game)
        case Shortcut.SAVE:
            game.slots.show_save()
        case Shortcut.LOAD:
            game.slots.show_load()
        case Shortcut.QUICKSAVE:
            game.slots.quicksave()
        case Shortcut.QUICKLOAD:
            game.slots.quickload()
        case Shortcut.VOLUME:
            game.menu.show(volume_page(game.preferences))
        case Shortcut.END_GAME:
            ask_to_end(game)
        case Shortcut.QUIT:
            ask_to_quit(game)
        case Shortcut.SMALLER_VIEW | Shortcut.LARGER_VIEW:
            game.preferences.step("screenblocks", 1 if shortcut is Shortcut.LARGER_VIEW else -1, wrap=False)
            game.menu.sound("stnmov")
        case Shortcut.SCREENSHOT:
            _save_screenshot(game)
        case Shortcut.AUTOMAP if in_level:
            game.screen.automap.toggle(game.status)
        case Shortcut.SPY if in_level:
            return _spy(game)
        case Shortcut.CONFIRM if game.driver.is_played and in_level:
            game.screen.repeat_message()
        case Shortcut.CONFIRM if game.driver.is_played and game.status.scene in LAST_SCENES:
            return _play_on(game)
        case _:
            return False
    return True


def _spy(game: Game) -> bool:
    """Look through the next player's eyes; not at an opponent's screen, though."""
    settings = game.session.settings
    if len(settings.players) == 1 or (settings.deathmatch and game.driver.is_played):
        return False
    watched = settings.console_player if game.watched is None else game.watched
    following = min((player for player in settings.players if player > watched), default=settings.players[0])
    game.watched = None if following == settings.console_player else following
    return True


def _play_on(game: Game) -> bool:
    """Once an episode is won, start the next, or else the first."""
    if game.driver.is_shared:
        return False
    following = game.status.episode + 1
    game.new_game(following if maps_of_episode(game.files, following) else 1, game.status.skill)
    return True


def _save_screenshot(game: Game) -> None:
    """In the current folder, under a name that not even another game running there can have taken."""
    try:
        for number in itertools.count(1):
            path = Path(f"doomc-{number:04}.png")
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            save_png(path, game.screen.canvas.pixels, game.screen.palette)
            game.tell(f"Screenshot: {path}")
            return
    except (OSError, BadFileError) as error:
        game.tell(f"No screenshot: {getattr(error, 'strerror', error)}")
