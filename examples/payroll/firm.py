"""What schema.sql creates: the output of `doomc reflect`, with names of our own."""

from __future__ import annotations

from datetime import date
from decimal import Decimal
from typing import Annotated

from doomc.dsl import (
    ExistingRow,
    MaxLen,
    Numeric,
    column,
    existing_exception,
    existing_sequence,
    existing_table,
    i16,
    i32,
)

Money = Annotated[Decimal, Numeric(12, 2)]
Label = Annotated[str, MaxLen(40)]

staff_numbers = existing_sequence("STAFF_NUMBERS")


@existing_exception("E_OUT_OF_RANGE")
class OutOfRangeError(Exception):
    pass


@existing_exception("E_HAS_LEFT")
class HasLeftError(Exception):
    pass


@existing_table("UNITS", key="number", triggers=False, utf8=True)
class Unit(ExistingRow):
    number: i16 = column("UNIT_NO")
    name: Label
    parent: Unit | None = column("PARENT_NO", default=None)
    budget: Money


@existing_table("GRADES", key="number", triggers=False)
class Grade(ExistingRow):
    number: i16 = column("GRADE")
    min_salary: Money
    max_salary: Money


@existing_table("STAFF", key="number", triggers=False, utf8=True)
class Person(ExistingRow):
    number: i32 = column("STAFF_NO", generated="trigger")
    name: Label
    unit: Unit = column("UNIT_NO")
    grade: Grade
    salary: Money
    left_on: date | None = None


@existing_table("SALARY_CHANGES", key="number", triggers=False, utf8=True)
class SalaryChange(ExistingRow):
    number: i32 = column("CHANGE_NO", generated=True)
    person: Person = column("STAFF_NO")
    changed_by: Annotated[str, MaxLen(63)]
    old_salary: Money
    new_salary: Money


@existing_table("PAYSLIPS", key=("person", "paid_on"), triggers=False)
class Payslip(ExistingRow):
    person: Person = column("STAFF_NO")
    paid_on: date
    gross: Money
    tax: Money
