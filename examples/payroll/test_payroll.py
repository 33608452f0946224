"""Run with pytest. Each test runs in CPython, and then in a temporary Firebird database."""

from decimal import Decimal

import pytest
from firm import Grade, OutOfRangeError, SalaryChange, Unit
from payroll import give_raise, hire, raise_unit, total_budget

pytestmark = pytest.mark.doomc


@pytest.fixture
def office():
    return Unit(number=1, name="Office", budget=Decimal(900))


@pytest.fixture
def junior():
    return Grade(number=1, min_salary=Decimal(100), max_salary=Decimal(120))


def test_raises_are_audited_and_stay_within_the_grade(office, junior):
    ada, bob = hire("Ada", office, junior), hire("Bob", office, junior)
    assert bob.number == ada.number + 1
    assert give_raise(ada, Decimal(15)) == 115
    with pytest.raises(OutOfRangeError):
        give_raise(ada, Decimal(10))
    assert raise_unit(office, Decimal(10)) == 1
    assert [(each.person, each.new_salary) for each in SalaryChange.all()] == [(ada, 115), (bob, 110)]


def test_a_budget_includes_all_beneath_it(office):
    sales = Unit(number=2, name="Sales", parent=office, budget=Decimal(80))
    Unit(number=3, name="Export", parent=sales, budget=Decimal(7))
    assert (total_budget(office), total_budget(sales)) == (987, 87)
