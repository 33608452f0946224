"""CPython and Firebird, compared tic by tic."""

import pytest

from doomc.runtime.engines.builds import open_engine
from doomc.runtime.host.desyncs.engines import EngineComparison, EngineDifference
from tests.runtime.host.test_declared import RACE, opened


def test_a_difference_is_traced_to_the_line_that_writes_the_field():
    game = opened()
    [recording] = game.inspector().random_recordings(None, 0, 20)
    with open_engine(game.program, "firebird") as engine:
        tics = EngineComparison(game, engine, "Firebird").play(recording)
        assert [next(tics) for _ in range(3)] == [0, 1, 2]
        engine.set_state("Race", tics=100)
        with pytest.raises(EngineDifference) as raised:
            next(tics)
    line = RACE.read_text().splitlines().index("    race.tics += 1") + 1
    assert raised.value.lines == ("tic 3: Race.tics: Python has 3, Firebird has 101",)
    assert list(raised.value.explanation()) == [
        "In Python, Race.tics is set by:",
        f"  {RACE}:{line} in tic",
        "      race.tics += 1",
    ]
