"""Games to step by hand."""

from tests.runtime.doom.play.conftest import dummy_drivers, rig, start, with_exits

__all__ = ["dummy_drivers", "rig", "start", "with_exits"]
