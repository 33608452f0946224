"""Triggers on an existing table and on one of the program's own."""

import enum
from typing import Annotated

from doomc.dsl import (
    ExistingRow,
    MaxLen,
    Row,
    after_delete,
    after_insert,
    after_update,
    before_insert,
    before_update,
    column,
    current_user,
    existing_table,
    i16,
    i32,
    post_event,
    routine,
    sequence,
    table,
    u8,
)

SCHEMA = """CREATE TABLE crate (
    nr INTEGER PRIMARY KEY, weight SMALLINT NOT NULL, tag CHAR(4), CHECK (weight <> 8))"""
crate_numbers = sequence("CRATE_NO", start=100)


class TooHeavyError(Exception):
    pass


class Kind(enum.Enum):
    CAME = 1
    CHANGED = 2
    LEFT = 4


@existing_table("CRATE", key="number")
class Crate(ExistingRow):
    number: i32 = column("NR", generated="trigger")
    weight: i16


@table
class Movement(Row):
    crate: Crate
    kind: Kind
    size: u8 = 0
    clerk: Annotated[str, MaxLen(63)] = ""
    marks: list[u8] = []


@before_insert(Crate)
def number_crate(new: Crate) -> None:
    if new.number is None:
        new.number = next(crate_numbers)


def check_weight(crate: Crate) -> None:
    if crate.weight > 1000:
        raise TooHeavyError(f"{crate.number} weighs {crate.weight}")


@before_insert(Crate)
@before_update(Crate)
def weigh(new: Crate) -> None:
    if new.weight is None:
        new.weight = 1
    check_weight(new)


@after_insert(Crate)
@after_update(Crate)
@after_delete(Crate)
def track(old: Crate | None, new: Crate | None) -> None:
    if new is not None:
        Movement(crate=new, kind=Kind.CAME if old is None else Kind.CHANGED)
    elif old is not None:
        Movement(crate=old, kind=Kind.LEFT)
        post_event("crate_left")


@before_insert(Movement)
@before_update(Movement)
def sign(new: Movement) -> None:
    new.clerk = current_user()
    if new.kind is Kind.CAME:
        new.size += len(new.marks) + 1


@routine
def load(crate: Crate, weight: i16) -> bool:
    try:
        crate.weight = weight
    except TooHeavyError:
        return False
    return True
