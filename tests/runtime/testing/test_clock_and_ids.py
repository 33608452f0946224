"""In the pytest plugin, a test sees the same times and the same ids on each engine."""

DIARY = """
    from collections.abc import Iterator
    from datetime import date, datetime
    from doomc.dsl import Row, routine, table

    @table
    class Note(Row):
        made: datetime
        seen: bool = False

    @table(concurrent=False)
    class Page(Row):
        pass

    @routine
    def add() -> Note:
        return Note(made=datetime.now())

    @routine
    def see(note: Note, at: datetime) -> bool:
        note.seen = True
        return note.made <= at

    @routine
    def stands_still() -> bool:
        start = datetime.now()
        total = 0
        for n in range(20_000):
            total += n
        return datetime.now() == start and date.today() == start.date()

    @routine
    def tear() -> None:
        Note(made=datetime.now())
        Page()
        raise ValueError("torn")

    @routine
    def tear_later() -> Iterator[Note]:
        yield Note(made=datetime.now())
        raise ValueError("torn")

    @routine
    def turn() -> Page:
        return Page()
"""
TESTS = """
    import time
    from datetime import date, datetime

    import pytest
    import time_machine

    from diary import *

    pytestmark = pytest.mark.doomc

    EARLIER = [datetime.now(), datetime.now(), datetime.now()]

    def test_the_tests_own_times_can_be_stored():
        for made in [*EARLIER, datetime.now(), datetime.now()]:
            note = Note(made=made)
            assert see(note, datetime.now()) and note.seen

    def test_the_clock_runs_on_between_calls():
        before = datetime.now()
        first, second = add(), add()
        time.sleep(0.01)
        assert before < first.made < second.made < datetime.now()

    def test_it_stands_still_in_a_call():
        assert stands_still()

    def test_a_test_can_set_it():
        moment = datetime(2024, 2, 29, 23, 59, 59, 999_900)
        with time_machine.travel(moment.timestamp(), tick=False):
            assert add().made == datetime.now()
            assert add().made.date() == date(2024, 2, 29)

    def test_a_call_that_raises_uses_no_id():
        assert (add().id, turn().id) == (1, 1)
        for call in (tear, tear_later):
            with pytest.raises(ValueError):
                call()
        assert (add().id, turn().id) == (2, 2)
        add().delete()
        assert (Note(made=datetime.now()).id, add().id) == (4, 5)
"""


def test_times_and_ids(project, monkeypatch):
    monkeypatch.setenv("TZ", "XYZ-13:45")  # A zone that Firebird does not know.
    project.write("diary.py", DIARY)
    project.write("test_diary.py", TESTS)
    status, printed = project.run("pytest", "-o", "pythonpath=.")
    assert (status, "10 passed" in printed) == (0, True), printed
