"""From time to tics."""

import pytest

from doomc.runtime.host.play.pacing import Meter, Pacer


@pytest.mark.parametrize("frames_a_second", [2, 8, 35, 200])
def test_35_tics_a_second_at_any_frame_rate(frames_a_second):
    pacer = Pacer(35, 0.0)
    assert sum(pacer.tics_due(n / frames_a_second + 0.001) for n in range(10 * frames_a_second + 1)) == 351


def test_a_long_stall_is_not_made_up_for():
    pacer = Pacer(35, 0.0)
    assert pacer.tics_due(60.01) == 35
    assert pacer.tics_due(60.02) == 0
    assert 0 < pacer.seconds_to_wait(60.02) < 1 / 35


def test_tics_that_are_too_slow_leave_time_to_draw():
    meter = Meter()
    for started, ended in ((0, 0.05), (0.1, 0.15), (0.2, 0.9)):
        meter.add(started, ended)
    assert (meter.count(1.0), meter.count(1.2)) == (3, 1)
    assert Pacer(35, 0.0).tics_due(0.5, meter.median_seconds) == 4
