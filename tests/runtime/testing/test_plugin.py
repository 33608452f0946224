"""The pytest plugin, run on a user's tests."""

import re

import pytest

LIBRARY = """
    import enum
    from collections.abc import Callable, Iterator
    from decimal import Decimal
    from typing import Annotated, NamedTuple
    from doomc.dsl import MaxLen, Numeric, Row, i16, routine, state, table, u8

    class Overdue(Exception):
        pass

    class Genre(enum.Enum):
        VERSE = 1
        PROSE = 2

    class Place(NamedTuple):
        shelf: u8
        genre: Genre

    def lenient(days: int) -> int:
        return 0

    @table
    class Reader(Row):
        name: Annotated[str, MaxLen(3)]
        sponsor: "Reader"
        fine: Callable[[int], int] = lenient

    @table(indexes=["reader"])
    class Book(Row):
        reader: Reader | None = None
        place: Place = Place(0, Genre.VERSE)
        marks: list[i16] = []
        price: Annotated[Decimal, Numeric(6, 2)] = Decimal(0)

    @state
    class Desk:
        loans: int = 0

    @routine
    def lend(book: Book, reader: Reader, place: Place) -> Place:
        Desk().loans += 1
        if book.reader is not None:
            raise Overdue("it is out")
        book.reader, book.place = reader, place
        return book.place

    @routine
    def pulp(book: Book) -> Book:
        book.delete()
        return Book(marks=[1, 2])

    @routine
    def books() -> Iterator[Book]:
        for book in Book.all():
            yield book

    @routine
    def square(n: int) -> int:
        result = n * n
        return result
"""
TESTS = """
    import pytest
    from hypothesis import Phase, given, settings
    from doomc.dsl import MissingRowError, i8
    from doomc.runtime.testing import arguments, row, values
    from library.rules import *

    pytestmark = pytest.mark.doomc
    few = settings(max_examples=15, derandomize=True, phases=[Phase.generate])

    @pytest.fixture
    def book():
        return Book()

    def test_rows_follow_the_calls(book):
        assert book.id == 1
        new = pulp(book)
        assert (new.id, new.marks, list(books())) == (2, [1, 2], [new])
        with pytest.raises(MissingRowError):
            book.marks

    @few
    @given(arguments(lend))
    def test_arguments(drawn):
        book, reader, place = drawn
        assert len(reader.name) <= 3 and reader.sponsor.fine in (lenient, square)
        if book.reader is None:
            assert lend(*drawn) == place and isinstance(place.genre, Genre)
            assert (book.reader, Desk().loans) == (reader, 1)
        else:
            with pytest.raises(Overdue, match="it is out"):
                lend(*drawn)
            assert Desk().loans == 0

    class TestInAClass:
        @few
        @given(drawn=row(Book, reader=None), n=values(i8))
        def test_each_example_starts_from_the_fixtures(self, drawn, n):
            assert list(books()) == [drawn]
            assert 0 <= square(n) <= 128 * 128
            Book()

    def test_past_64_bits():
        assert square(2**40) == 2**80

    def test_nothing():
        pass
"""


def test_each_test_runs_on_both_engines(project):
    project.write("library/__init__.py", "")
    project.write("library/rules.py", LIBRARY)
    project.write("test_library.py", TESTS)
    project.write("test_other.py", "import sys\ndef test_unmarked():\n    assert 'library' in sys.modules")
    status, printed = project.run("pytest", "-v", "--tb=short")
    outcomes = dict(re.findall(r"::(test_\S+) ([A-Z]+)", printed))
    assert outcomes.pop("test_past_64_bits[firebird]") == "FAILED", printed
    assert (status, len(outcomes), set(outcomes.values())) == (1, 10, {"PASSED"}), printed
    assert re.search(
        r"in test_past_64_bits\n.*\n(.*\^\n)?library/rules.py:\d+: in square\n.*\nE +OverflowError", printed
    )
    assert "test_nothing[firebird] called no @routine" in printed


@pytest.mark.slow
def test_a_routine_in_the_tests_own_file_can_be_stepped_through(project):
    project.write(
        "test_one.py", LIBRARY + "\n    def test_square(doomc_engine):\n        assert square(7) == 49"
    )
    status, printed = project.run("pytest", "--doomc-step", typed="next\np result + 1\ncontinue\n")
    assert (status, "1 passed" in printed) == (0, True), printed
    assert "-> result = n * n" in printed.partition("(Pdb)")[0]
    assert "(Pdb) 50" in printed
    status, printed = project.run("pytest", "-v", "--doomc-engine", "firebird-O0")
    assert (status, re.findall(r"\[(\S+)\] PASSED", printed)) == (0, ["firebird-O0"]), printed
