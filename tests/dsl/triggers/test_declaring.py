"""What is refused as a trigger is declared, and what only CPython has to get right."""

import pytest

from doomc.dsl import (
    ExistingRow,
    Row,
    Store,
    after_update,
    before_insert,
    before_update,
    column,
    existing_table,
    on_update,
    table,
)
from tests.dsl.triggers import depot


@table(scratch=True)
class Scratch(Row):
    n: int


@table(skip_equal_writes=True)
class Lazy(Row):
    n: int


@existing_table("QUIET", triggers=False, unique=["code"])
class Quiet(ExistingRow):
    id: int
    code: int


@existing_table("SHOWN", view=True)
class Shown(ExistingRow):
    id: int


@existing_table("FOLLOWER")
class Follower(ExistingRow):
    id: int
    leader: Quiet = column(references="code", on_update="cascade")


@pytest.mark.parametrize(
    ("declare", "words"),
    [
        (lambda: before_insert(int), "takes the class of a table"),
        (lambda: on_update(print), "takes the class of a table, or a function that is marked @view"),
        (lambda: before_insert(Scratch), "is scratch"),
        (lambda: after_update(Lazy), "take skip_equal_writes off"),
        (lambda: before_insert(Shown), "is a view"),
        (lambda: before_update(Follower), "on_update rule of Follower.leader"),
        (lambda: before_insert(Lazy, position=0), "is 1 to 32767"),
        (lambda: before_insert(Lazy, name=3), "is a str"),
        (lambda: before_insert(Lazy)(lambda new, old: None), r"must take \(old, new\)"),
        (lambda: before_insert(Lazy)(depot.load), "is a routine"),
        (lambda: after_update(depot.Crate)(depot.weigh), "either before or after"),
        (lambda: column(generated="yes"), "generated is"),
    ],
)
def test_a_wrong_declaration_says_what_to_do(declare, words):
    with pytest.raises((TypeError, ValueError), match=words):
        declare()


def test_undoing_a_write_touches_only_the_rows_that_it_changed():
    with Store():
        crate = depot.Crate(weight=1)
        marks = depot.Movement.get(1).marks
        with pytest.raises(depot.TooHeavyError):
            crate.weight = 2000
        assert depot.Movement.get(1).marks is marks
        assert "__getattribute__" not in vars(Row)
