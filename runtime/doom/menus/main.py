"""The main menu, and the ways in and out of a game."""

from __future__ import annotations

import random
from functools import partial
from typing import TYPE_CHECKING

from ..files import Edition
from ..play.title import TitlePage
from ..screens.texts import text_of
from ..starts import first_map, maps_of_episode
from .dialogues import Notice, Question
from .help import HelpPages
from .lists import Caption, Item, ListPage
from .options import options_page

if TYPE_CHECKING:
    from doomc.runtime.host.play.loop import Game

NIGHTMARE = 5
QUIT_MESSAGES = ("QUITMSG", *(f"QUITMSG{number}" for number in range(1, 15)))
# The hotkeys are vanilla's, which go with id's pictures.
_SKILLS = (
    (Caption("Very easy", "M_JKILL"), "i"),
    (Caption("Easy", "M_ROUGH"), "h"),
    (Caption("Medium", "M_HURT"), "h"),
    (Caption("Hard", "M_ULTRA"), "u"),
    (Caption("Nightmare", "M_NMARE"), "n"),
)


def show_main(game: Game) -> None:
    items = [
        Item(Caption("New game", "M_NGAME"), partial(_show_episodes, game)),
        Item(Caption("Options", "M_OPTION"), partial(_show_options, game)),
        Item(Caption("Load game", "M_LOADG"), game.slots.show_load),
        Item(Caption("Save game", "M_SAVEG"), game.slots.show_save),
        Item(Caption("Read this", "M_RDTHIS"), partial(show_help, game)),
        Item(Caption("Quit", "M_QUITG"), partial(ask_to_quit, game)),
    ]
    if not game.files.edition.episodic:
        del items[4]
    top = 64 if game.files.edition.episodic else 72
    game.menu.show(ListPage({Caption("", "M_DOOM"): (94, 2)}, items, (97, top)))


def show_help(game: Game) -> None:
    game.menu.show(HelpPages(game.files, game.preferences.bindings))


def ask_to_quit(game: Game) -> None:
    given = [text for mnemonic in QUIT_MESSAGES if (text := game.files.changes.strings.get(mnemonic))]
    game.menu.show(Question(random.choice(given or [text_of(game.files, "QUITMSG")]), game.take_leave))


def ask_to_end(game: Game) -> None:
    def end() -> None:
        game.try_to_drive(TitlePage(game.files))

    if game.driver.is_shared:
        game.menu.show(Notice(text_of(game.files, "NETEND")))
    elif game.driver.is_attract:
        game.menu.sound("oof")
    else:
        game.menu.show(Question(text_of(game.files, "ENDGAME"), end))


def _show_options(game: Game) -> None:
    game.menu.show(options_page(game.menu, game.files, game.preferences, partial(ask_to_end, game)))


def _show_episodes(game: Game) -> None:
    files = game.files
    if game.driver.is_shared:
        game.menu.show(Notice(text_of(files, "NEWGAME")))
    elif not files.edition.episodic:
        _show_skills(game, 1)
    else:
        items = [
            Item(Caption(f"Episode {n}", f"M_EPI{n}"), partial(_show_skills, game, n), hotkey=str(n))
            for n in range(1, 5 if files.edition is Edition.ULTIMATE else 4)
        ]
        heading = Caption("Which episode?", "M_EPISOD")
        game.menu.show(ListPage({heading: (54, 38)}, items, (48, 63), first_map(files)[0] - 1))


def _show_skills(game: Game, episode: int) -> None:
    def choose(skill: int) -> None:
        begin = partial(game.new_game, episode, skill)
        if skill == NIGHTMARE:
            game.menu.show(Question(text_of(game.files, "NIGHTMARE"), begin))
        else:
            begin()

    if not maps_of_episode(game.files, episode):
        game.menu.show(Notice(text_of(game.files, "SWSTRING")))
        return
    items = [
        Item(caption, partial(choose, skill), hotkey=hotkey)
        for skill, (caption, hotkey) in enumerate(_SKILLS, 1)
    ]
    headings = {Caption("New game", "M_NEWG"): (96, 14), Caption("Which skill?", "M_SKILL"): (54, 38)}
    game.menu.show(ListPage(headings, items, (48, 63), game.usual_settings.skill - 1))
