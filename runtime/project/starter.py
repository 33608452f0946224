"""The files that `doomc init` writes."""

import keyword
import re
import sys
from pathlib import Path
from string import Template

from doomc.codegen.frontend.python.program.loading import program_name
from doomc.runtime.errors import BadRequestError

_LIBRARIES = ("attr", "attrs", "doomc", "hypothesis", "pytest")
_TAKEN = {*sys.stdlib_module_names, *keyword.kwlist, *_LIBRARIES, "tests"}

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


def package_name(folder: Path) -> str:
    """The folder's name, changed if need be so that Python can import it and it hides no other module."""
    name = re.sub(r"[^a-z0-9]+", "_", program_name(folder)).strip("_") or "program"
    return f"db_{name}" if name in _TAKEN or not name.isidentifier() else name


def write_project(folder: Path, name: str) -> list[Path]:
    """Gives the files that it wrote. It writes none if anything is in the way."""
    files = {
        folder / name / "__init__.py": _PROGRAM,
        folder / "tests" / f"test_{name}.py": Template(_TESTS).substitute(name=name),
        folder / "pytest.ini": _PYTEST,
    }
    in_the_way = [path for path in files if path.exists() or path.is_symlink()]
    in_the_way += [above for path in files for above in path.parents if above.exists() and not above.is_dir()]
    if in_the_way:
        raise BadRequestError(f"{in_the_way[0]} is already there, so nothing was written")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(files)
