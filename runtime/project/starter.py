"""The files that `doomc init` writes."""

from string import Template

_PROGRAM = '''\
"""Accounts, and payments between them. CPython runs this as it is, and doomc compiles it to PSQL."""

from doomc.dsl import Row, i32, routine, table


class Overdrawn(Exception):
    pass


@table
class Account(Row):
    owner: str
    balance: i32 = 0


@routine
def open_account(owner: str, balance: i32 = 0) -> Account:
    return Account(owner=owner, balance=balance)


@routine
def pay(payer: Account, payee: Account, amount: i32) -> i32:
    """Move money, and give the payer's new balance."""
    payee.balance += amount
    withdraw(payer, amount)
    return payer.balance


def withdraw(account: Account, amount: i32) -> None:
    if amount > account.balance:
        raise Overdrawn(f"{account.owner} has only {account.balance}")
    account.balance -= amount
'''

_TESTS = """\
import pytest
from doomc.runtime.testing import row
from hypothesis import given
from hypothesis import strategies as st

from $name import Account, Overdrawn, open_account, pay

# Each test runs twice: its routines are called in CPython, and then in Firebird.
pytestmark = pytest.mark.doomc

accounts = row(Account, balance=st.integers(100, 1000))


def test_a_payment_moves_money():
    ann, bob = open_account("Ann", 100), open_account("Bob")
    assert pay(ann, bob, 30) == 70
    assert bob.balance == 30


def test_a_payment_that_fails_changes_nothing():
    ann, bob = Account(owner="Ann", balance=10), Account(owner="Bob")
    with pytest.raises(Overdrawn, match="Ann has only 10"):
        pay(ann, bob, 30)
    assert bob.balance == 0


@given(accounts, accounts, st.integers(0, 100))
def test_no_money_is_made_or_lost(payer, payee, amount):
    total = payer.balance + payee.balance
    pay(payer, payee, amount)
    assert payer.balance + payee.balance == total
"""

_PYTEST = """\
[pytest]
testpaths = tests
pythonpath = .
"""


def starter_files(name: str) -> dict[str, str]:
    return {
        f"{name}/__init__.py": _PROGRAM,
        f"tests/test_{name}.py": Template(_TESTS).substitute(name=name),
        "pytest.ini": _PYTEST,
    }
