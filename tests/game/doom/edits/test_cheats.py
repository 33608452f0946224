"""The cheats as routines: what each does, and when it is refused."""

import attrs
import pytest

from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.screens.texts import FALLBACKS
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.firebird import DatabaseError
from tools.conformance.collect import DATA

EASY_CHEATS = ["iddqd", "idfa", "idkfa", "idspispopd", "idbehold 'v'", "idchoppers", "idmus 12", "idmypos"]
MISC = """Patch File for DeHackEd v3.0

Misc 0
God Mode Health = 150
IDFA Armor = 11
IDFA Armor Class = 1
IDKFA Armor = 22
IDKFA Armor Class = 3
"""


def cheat(game, words):
    """The name of its message, for which there must be words."""
    game.run(f"EXECUTE PROCEDURE {words}")
    message = game.session.status().message
    assert message in ("", *FALLBACKS)
    return message


def test_iddqd(game):
    game.run("UPDATE players SET health = 3")
    assert cheat(game, "iddqd") == "STSTR_DQDON"
    game.run("SELECT damage(mo, 50) FROM players")
    assert game.session.status().message == ""
    assert game.row("SELECT p.health, m.health FROM players p JOIN mobjs m ON m.id = p.mo") == (100, 100)
    assert cheat(game, "iddqd") == "STSTR_DQDOFF"
    game.run("SELECT damage(mo, 50) FROM players")
    assert game.value("SELECT health FROM players") == 50


@pytest.mark.parametrize(
    ("name", "message", "cards"), [("idfa", "STSTR_FAADDED", 0), ("idkfa", "STSTR_KFAADDED", 63)]
)
def test_idfa_and_idkfa(game, name, message, cards):
    assert cheat(game, name) == message
    kit = game.row(
        "SELECT armorpoints, armortype, weaponowned, ammo0, ammo1, ammo2, ammo3, cards FROM players"
    )
    assert kit == (200, 2, 511, 200, 50, 300, 50, cards)


def test_idspispopd(game):
    def backing_away():
        for _ in range(40):
            game.session.tic([Command(forward=-50)])
        return game.session.status().x

    at_the_wall = backing_away()
    assert cheat(game, "idspispopd") == "STSTR_NCON"
    assert backing_away() < at_the_wall - (400 << 16)
    assert cheat(game, "idspispopd") == "STSTR_NCOFF"
    with pytest.raises(DatabaseError, match="that cheat is idspispopd"):
        cheat(game, "idclip")


@pytest.mark.parametrize(
    ("letter", "given", "ended"),
    [("v", 1049, 0), ("S", 2, 0), ("i", 2099, 0), ("r", 2099, 0), ("a", 1, 1), ("l", 4199, 0)],
)
def test_idbehold(game, letter, given, ended):
    number = "vsiral".index(letter.lower())
    powers = "SELECT power0, power1, power2, power3, power4, power5 FROM players"
    for expected in (given, ended):
        assert cheat(game, f"idbehold '{letter}'") == "STSTR_BEHOLDX"
        assert game.row(powers) == tuple(expected * (n == number) for n in range(6))
    assert game.value("SELECT pendingweapon FROM players") == "nochange"


def test_idbehold_alone_shows_its_letters(game):
    assert cheat(game, "idbehold") == "STSTR_BEHOLD"
    with pytest.raises(DatabaseError, match="the powers are"):
        cheat(game, "idbehold 'vs'")


def test_idchoppers(game):
    assert cheat(game, "idchoppers") == "STSTR_CHOPPERS"
    assert game.row("SELECT weaponowned, power0 FROM players") == (3 + 128, 0)


def test_idclev_starts_a_new_game_on_a_map_that_it_loads(game):
    game.session.start(Settings(skill=5, no_monsters=True))
    game.run("UPDATE players SET cards = 1, health = 5")
    game.run("EXECUTE PROCEDURE idclev 21", tics=0)
    assert game.value("SELECT tic() FROM rdb$database") == "E2M1"
    assert game.value("SELECT health FROM players") == 5
    game.run()
    assert game.session.status().message == "STSTR_CLEV"
    warped = (
        [game.engine.call(view) for view in ("mobjs", "players")],
        game.engine.state("Game")["sky_texture"],
    )
    game.session.start(Settings(2, 1, skill=5))
    game.run()
    assert warped == (
        [game.engine.call(view) for view in ("mobjs", "players")],
        game.engine.state("Game")["sky_texture"],
    )


@pytest.mark.parametrize("number", [0, 1, 10, 51, 100, -11])
def test_idclev_refuses_a_map_that_the_game_lacks(game, number):
    with pytest.raises(DatabaseError, match=r"no map|from 0 to 99"):
        cheat(game, f"idclev {number}")


def test_idmus(game, program):
    assert cheat(game, "idmus 23") == "STSTR_MUS"
    assert cheat(game, "idmus 99") == "STSTR_NOMUS"
    assert program.module("music").TRACKS[game.engine.state("MusicCheat")["chosen"]] == "e2m3"


def test_idmypos(game):
    assert game.row("EXECUTE PROCEDURE idmypos") == game.row(
        f"SELECT angle, x, y FROM mobjs WHERE id = {game.body}"
    )


@pytest.mark.parametrize(
    ("settings", "refused", "allowed", "reason"),
    [
        (Settings(skill=5), EASY_CHEATS, ["idclev 11", "iddt"], "hardest skill"),
        (Settings(players=(0, 1)), [*EASY_CHEATS, "idclev 11"], ["iddt"], "more than one player"),
        (Settings(players=(0, 1), deathmatch=1), ["iddt"], [], "deathmatch"),
    ],
)
def test_vanillas_restrictions(game, settings, refused, allowed, reason):
    game.session.start(settings)
    for words in refused:
        with pytest.raises(DatabaseError, match=reason):
            cheat(game, words)
    for words in allowed:
        cheat(game, words)
        assert game.session.status().edited


def test_no_cheat_works_between_levels(game, program):
    game.engine.set_state("Game", pending=program.module("schema").Pending.COMPLETE_LEVEL.value)
    game.run()
    for words in (*EASY_CHEATS, "idclev 11", "iddt"):
        with pytest.raises(DatabaseError, match="no level is being played"):
            cheat(game, words)


def test_doom_2s_cheats_with_a_patchs_numbers(program, freedoom2, tmp_path):
    (tmp_path / "misc.deh").write_text(MISC)
    session = doom_session(
        program, load_game(freedoom2, [DATA / "wads/lab-barrels.wad"], [tmp_path / "misc.deh"])
    )
    session.start(Settings())

    def after(*call):
        session.engine.call(*call)
        session.tic([Command()])
        return session.engine.rows("Player")[0] | attrs.asdict(session.status())

    assert after("iddqd")["health"] == 150
    assert [(each["armor"], each["armor_type"]) for each in (after("idfa"), after("idkfa"))] == [
        (11, 1),
        (22, 3),
    ]
    assert after("idclip")["no_clip"]
    with pytest.raises(ProgramError, match="that cheat is idclip"):
        after("idspispopd")
    assert after("idclev", 30)["map"] == 30
