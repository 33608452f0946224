"""The default host, which needs only a game's declaration and its manifest."""

from pathlib import Path

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.games import open_game
from doomc.runtime.host import saves
from doomc.runtime.host.declared import Players
from doomc.runtime.host.errors import BadFileError

RACE = Path(__file__).with_name("race.py")
BOTH = Players((0, 1))


def opened(source=RACE):
    return open_game(load_program(source), {}, print)


def edited(folder, old, new):
    text = RACE.read_text()
    assert old in text
    (folder / "race.py").write_text(text.replace(old, new))
    return folder / "race.py"


def moves(game, tic):
    return [game.interface.command(1, tic % 4 == 0), game.interface.command(tic % 3 - 1)]


def test_a_save_goes_from_one_engine_to_the_other_and_the_checksums_stay_equal(tmp_path):
    game = opened()
    played = game.load(PythonEngine(game.program))
    played.start(BOTH)
    checksums = set()
    for tic in range(9):
        played.tic(moves(game, tic))
        checksums.add(played.checksum())
    assert len(checksums) == 9
    saves.save(played, tmp_path / "a.save")
    with open_engine(game.program, "firebird") as engine:
        loaded = game.load(engine)
        saves.load(loaded, tmp_path / "a.save")
        for tic in range(9, 30):
            assert loaded.tic_and_status(moves(game, tic)) == played.tic_and_status(moves(game, tic))
            assert (loaded.checksum(), loaded.frame()) == (played.checksum(), played.frame())
        assert loaded.clock() == 30
        assert loaded.capture() == played.capture()
        assert game.is_started(engine.database, engine.build)


def test_a_new_game_is_the_same_whatever_was_played_before():
    game = opened()
    session = game.load(PythonEngine(game.program))
    session.start(BOTH)
    fresh = session.capture()
    for tic in range(9):
        session.tic(moves(game, tic))
    session.start(BOTH)
    assert session.capture() == fresh


def test_a_player_who_is_absent_or_leaves_stands_still():
    game = opened()
    alone, left = (game.load(PythonEngine(game.program)) for _ in range(2))
    alone.start(Players((1,), 1))
    left.start(Players((0, 1), 1))
    left.drop(0)
    for session in (alone, left):
        session.tic([game.interface.command(3)])
        rows = session.engine.rows("Runner")
        assert [(row["x"], row["footing"]) for row in rows] == [(0, 2), (3, 1)]


def test_commands_are_packed_in_the_bytes_of_their_types():
    game = opened()
    commands = [game.interface.command(-128, True), game.inputs.idle]
    packed = b"".join(map(game.inputs.pack, commands))
    assert (packed, game.inputs.unpack(packed)) == (b"\x80\x01\0\0", commands)
    with pytest.raises(ValueError, match="cut short"):
        game.inputs.unpack(packed[:3])


def test_a_save_of_another_game_is_refused_by_name(tmp_path):
    race, other = opened(), opened(edited(tmp_path, 'name="race"', 'name="chase"'))
    session = race.load(PythonEngine(race.program))
    session.start(BOTH)
    saves.save(session, tmp_path / "a.save")
    assert saves.slot_path(race, 0) != saves.slot_path(other, 0)
    with pytest.raises(BadFileError, match='of the game "race", not "chase"'):
        saves.read_save(other, tmp_path / "a.save")
    with pytest.raises(BadFileError, match='of the game "doom", not "race"'):
        saves.read_save(race, RACE.parent / "saves/kept/0.1.0/game.save")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("GAME =", "PLAY =", "not a game: race.py sets no GAME"),
        ("@routine\ndef clock", "def clock", "clock must be a function that is marked @routine"),
        ("def start()", "def start(seed: int)", "start must have no parameters"),
        ("clock=clock", "clock=start", "clock must return an int"),
        ("frame=frame", "frame=clock", "frame must be a generator of Shape"),
        ("tic_rate=10", "tic_rate=0", "tic_rate must be an int from 1"),
        ("step: i8 = 0", "step: i8", "all have defaults"),
        ("drop: bool = False", "drop: str = ''", "an integer, a bool or a float"),
        ("second: Move", "second: int", "a parameter for each player"),
        ('name="race"', 'name="doom"', "the name of a built-in game"),
        ('name="race"', "name=None", "name must be a line of text"),
        ("leave=leave", "screen=320", "screen must be a tuple of a width and a height"),
        ("leave=leave", 'keys={"drop": ["a", "b"]}', "keys must be a dict of strings"),
        ("leave=leave", 'keys="a b"', "keys must be a dict of strings"),
        ("leave=leave", "migrations=print", "migrations must be a list of functions"),
        ("player: i32", "player: bool", "leave must take a player's number"),
        ("step: i8 = 0", "step: i8 = 300", "the default of step must be of its field's type"),
        ("drop: bool = False", "drop: bool = None", "the default of drop must be of its field's type"),
    ],
)
def test_a_wrong_declaration_is_refused_with_its_rule(tmp_path, old, new, reason):
    with pytest.raises(BadFileError, match=reason):
        opened(edited(tmp_path, old, new))
