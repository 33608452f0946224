"""Firebird reports to the host what CPython does, on every screen."""

from doomc.runtime.doom.game import doom_session
from doomc.runtime.engines.builds import open_engine
from tests.runtime.doom.screens.stage import FIRE, Stage, program, small_game


def reports(session):
    files = small_game(2)
    stage = Stage(files, session, map=30, players=(0, 2))
    engine = stage.engine
    engine.delete("MappedLines")
    ledgers = enumerate([b"\x01", b"\x80\x03", b""])
    engine.insert(
        "MappedLines", [{"id": n, "level_load": stage.status.loads, "seen": seen} for n, seen in ledgers]
    )
    yield engine.call("host_map_bounds"), engine.call("seen_lines")
    for reveal in range(3):
        yield (
            engine.call("host_automap", 2, reveal, 0, 99),
            engine.call("host_automap", 0, reveal, 3, 9),
        )
    for _ in range(40):
        stage.session.followed = [1, 5, 999]
        status = stage.play(1, FIRE).session.status(2)
        yield status.sounds, status.places, status.music, status.body
    engine.update("Player", 2, kill_count=1, frags=[2, 0, 0, 0])
    stage.exit()
    for _ in range(30):
        yield stage.play(7).tally
    stage.press(2).play(70).press()
    for _ in range(30):
        yield stage.play(15).press().ending, stage.status.scene, stage.status.music
    yield stage.heard

    stage = Stage(files, session, players=(1, 3), console_player=1, deathmatch=1)
    engine.update("Player", 3, frags=[0, 120, 0, 1])
    yield stage.exit().play(40).tally, stage.press().tally


def test_both_engines_report_the_same():
    expected = list(reports(None))
    assert expected[-3][1] == "cast" and {"pistol", "barexp", "podth1"} <= set(expected[-2])
    with open_engine(program(), "firebird") as engine:
        assert list(reports(doom_session(engine.program, small_game(2), engine))) == expected
