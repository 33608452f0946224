"""What the reference undoes when a trigger fails."""

import pytest

from doomc.dsl import Row, Store, after_update, i32, table


@table
class Echo(Row):
    count: i32 = 0


@after_update(Echo)
def repeat(new: Echo) -> None:
    if new.count < 0:
        raise ValueError
    Echo.get(new.id).count += 1


def write(echo, count, *, frames):
    if frames:
        write(echo, count, frames=frames - 1)
    else:
        echo.count = count


def test_endless_triggers_are_undone_wherever_the_stack_runs_out():
    for frames in range(12):
        with Store():
            echo = Echo()
            with pytest.raises(RecursionError):
                write(echo, 1, frames=frames)
            assert echo.count == 0
            with pytest.raises(ValueError):
                echo.count = -1
            assert echo.count == 0
