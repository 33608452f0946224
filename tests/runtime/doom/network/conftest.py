"""The fixtures of the tests of play."""

from tests.runtime.doom.play.conftest import dummy_drivers, with_exits

__all__ = ["dummy_drivers", "with_exits"]
