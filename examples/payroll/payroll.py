"""Staff and payroll, on the database of schema.sql. by_hand.sql has the same in PSQL."""

from collections.abc import Iterator
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, NamedTuple

from firm import (
    Grade,
    HasLeftError,
    Label,
    Money,
    OutOfRangeError,
    Payslip,
    Person,
    SalaryChange,
    Unit,
    staff_numbers,
)

from doomc.dsl import (
    Numeric,
    after_insert,
    after_update,
    before_insert,
    before_update,
    current_user,
    i32,
    post_event,
    routine,
)

Percent = Annotated[Decimal, Numeric(4, 1)]
CENT = Decimal("0.01")
TAX_FREE, HIGHER_RATE_FROM = 1000, 4000


class ChartLine(NamedTuple):
    unit: Label
    parent: Label | None
    headcount: i32


class Pay(NamedTuple):
    total: Money
    lowest: Money | None
    highest: Money | None


@before_insert(Person)
def number_staff(new: Person) -> None:
    if new.number is None:
        new.number = next(staff_numbers)


@before_insert(Person)
@before_update(Person)
def check_salary(new: Person) -> None:
    if not new.grade.min_salary <= new.salary <= new.grade.max_salary:
        raise OutOfRangeError


@after_insert(Person)
def announce_hire() -> None:
    post_event("hired")


@after_update(Person)
def audit_salary(old: Person, new: Person) -> None:
    if new.salary != old.salary:
        SalaryChange(person=new, changed_by=current_user(), old_salary=old.salary, new_salary=new.salary)


def raised(salary: Money, percent: Percent) -> Money:
    return (salary * (100 + percent) / 100).quantize(CENT, ROUND_HALF_UP)


def tax_on(gross: Money) -> Money:
    """A fifth of what is above the allowance, and a fifth again of what is above the higher threshold."""
    taxed = max(gross - TAX_FREE, 0) + max(gross - HIGHER_RATE_FROM, 0)
    return (taxed * Decimal("0.2")).quantize(CENT, ROUND_HALF_UP)


@routine
def hire(name: Label, unit: Unit, grade: Grade) -> Person:
    """A new person starts at the bottom of the grade."""
    return Person(name=name, unit=unit, grade=grade, salary=grade.min_salary)


@routine
def give_raise(person: Person, percent: Percent) -> Money:
    if person.left_on is not None:
        raise HasLeftError
    salary = raised(person.salary, percent)
    person.salary = salary
    return salary


@routine
def raise_unit(unit: Unit, percent: Percent) -> i32:
    """Gives the number of people whose grade does not allow it. The others get the raise."""
    refused = 0
    for person in Person.where(unit=unit, left_on=None):
        try:
            person.salary = raised(person.salary, percent)
        except OutOfRangeError:
            refused += 1
    return refused


@routine
def dismiss(person: Person, day: date) -> None:
    if person.left_on is not None:
        raise HasLeftError
    person.left_on = day


@routine
def total_budget(unit: Unit) -> Money:
    """With those of all the units beneath it."""
    return unit.budget + sum(total_budget(child) for child in Unit.where(parent=unit))


@routine
def unit_pay(unit: Unit) -> Pay:
    salaries = [person.salary for person in Person.where(unit=unit, left_on=None)]
    return Pay(sum(salaries, Decimal(0)), min(salaries, default=None), max(salaries, default=None))


@routine
def org_chart() -> Iterator[ChartLine]:
    for unit in Unit.all():
        parent = unit.parent.name if unit.parent else None
        yield ChartLine(unit.name, parent, len(Person.where(unit=unit, left_on=None)))


@routine
def run_payroll(day: date) -> Money:
    """Writes everyone's payslip for a month, and gives the tax that is due."""
    due = Decimal(0)
    for person in Person.where(left_on=None):
        gross = (person.salary / 12).quantize(CENT, ROUND_HALF_UP)
        tax = tax_on(gross)
        Payslip(person=person, paid_on=day, gross=gross, tax=tax)
        due += tax
    return due
