"""An error in Firebird has the class and the traceback that it has in CPython."""

import importlib.util
import sys
import traceback

import pytest

from doomc.cli.main import run
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.api import Connection, DeployError, connect
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.builds import open_engine

SOURCE = """
import enum
from collections.abc import Iterator
from typing import NamedTuple
from doomc.dsl import Row, i32, routine, table

class Overdrawn(ValueError):
    pass

class Tier(enum.Enum):
    PLAIN = 1
    GOLD = 2

class Statement(NamedTuple):
    tier: Tier
    balance: int

@table
class Account(Row):
    balance: int = 0
    tier: Tier = Tier.PLAIN

    def take(self, amount: int) -> None:
        if amount > self.balance:
            raise Overdrawn(f"short by {amount - self.balance}\\n-At last")
        self.balance -= amount

def share(total: int, heads: int) -> int:
    return total // heads

def rounded_share(total: int, heads: int) -> int:
    return share(total + 1, heads) + 1

def pick(n: int) -> int:
    items = [3, 4, 5]
    return items[n]

def shares(total: int) -> Iterator[int]:
    for heads in range(2, -1, -1):
        yield share(total, heads)

def descend(n: int) -> int:
    if n == 0:
        return pick(7)
    return descend(n - 1) + 1

@routine
def open_account(balance: int = 0, tier: Tier = Tier.PLAIN) -> Account:
    return Account(balance=balance, tier=tier)

@routine(name="Report")
def statement(account: Account) -> Statement:
    return Statement(account.tier, account.balance)

@routine
def withdraw(account: Account, amount: int) -> int:
    account.take(amount)
    return account.balance

@routine
def fail(how: i32, n: int) -> int:
    if how == 0:
        return rounded_share(9, n) * 2
    if how == 1:
        return pick(n) + share(5, n + 1)
    if how == 2:
        total = 0
        for part in shares(n):
            total += part
        return total
    if how == 3:
        return descend(n)
    if how == 4:
        return withdraw(Account(), n)
    if how == 5:
        return statement(Account.get(n)).balance
    if how == 6:
        return rounded_share(share(9, n), 2)
    first = share(9, n)
    return first + 7 // (n - 1)
"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("source") / "bank.py"
    path.write_text(SOURCE)
    return path


@pytest.fixture(scope="module")
def engines(path):
    program = load_program(path)
    with open_engine(program, "firebird", optimise=False) as plain, open_engine(program, "firebird") as best:
        yield open_engine(program, "python"), plain, best


@pytest.fixture
def bank(path, monkeypatch):
    spec = importlib.util.spec_from_file_location("bank", path)
    monkeypatch.setitem(sys.modules, "bank", importlib.util.module_from_spec(spec))
    spec.loader.exec_module(sys.modules["bank"])
    return sys.modules["bank"]


def failure(engine, *arguments):
    with pytest.raises(ProgramError) as raised:
        engine.call("fail", *arguments)
    return raised.value


@pytest.mark.parametrize("arguments", [(0, 0), (1, 3), (1, -1), (2, 5), (3, 2), (4, 5), (5, 99), (6, 0)])
def test_the_frames_are_those_of_cpython_inlined_or_not(engines, arguments):
    expected, *actual = (failure(engine, *arguments) for engine in engines)
    assert expected.frames[0].function == "fail"
    assert [(each.kind, each.frames) for each in actual] == [(expected.kind, expected.frames)] * 2


def test_the_cases_above_include_inlined_calls(engines):
    [sql] = [each.sql for each in engines[2].build.objects if each.name == "fail"]
    assert "FUNCTION share" not in sql and "FUNCTION rounded_share" not in sql


def test_where_one_statement_does_two_lines_work_both_are_named(engines):
    for n in (0, 1):
        expected, actual = failure(engines[0], 7, n).frames[-1], failure(engines[2], 7, n)
        assert actual.frames[-1] == expected or f"bank.py:{expected.line}," in actual.notes[0]


def test_a_stack_that_firebird_cuts_short_keeps_its_innermost_frames(engines):
    expected, _, actual = (failure(engine, 3, 300).frames for engine in engines)
    assert actual[-9:] == expected[-9:]


def test_a_declared_exception_comes_back_as_its_class_with_a_real_traceback(bank, path):
    with connect(bank) as db, pytest.raises(bank.Overdrawn) as raised:
        db.withdraw(db.open_account(3), amount=5)
    assert raised.value.args == ("short by 2\n-At last",)
    frames = traceback.extract_tb(raised.tb)
    assert [(each.name, each.filename) for each in frames[-2:]] == [
        ("withdraw", str(path)),
        ("take", str(path)),
    ]
    assert "    account.take(amount)\n  File" in "".join(traceback.format_exception(raised.value))
    assert "raise Overdrawn" in str(raised.getrepr())


def test_values_cross_as_the_source_declares_them(bank):
    with connect(bank) as db:
        account = db.call(bank.open_account, 7, tier=bank.Tier.GOLD)
        assert db.statement(account) == db.call("Report", account) == bank.Statement(bank.Tier.GOLD, 7)
        with pytest.raises(ZeroDivisionError):
            db.execute("SELECT fail(0, ?) FROM rdb$database", [0])
        for error, arguments in [
            (TypeError, ["7"]),
            (TypeError, [None]),
            (OverflowError, [2**63]),
            (ValueError, [1, 3]),
        ]:
            with pytest.raises(error):
                db.open_account(*arguments)
        with pytest.raises(AttributeError, match="bank has no routine share"):
            db.share(1, 2)
        assert isinstance(db, Connection)


def test_a_connection_commits_only_if_all_went_well(path, tmp_path):
    file = tmp_path / "bank.fdb"
    assert run(["load", str(path), "--db", str(file), "-O0"]) == 0
    with connect(path, file) as db:
        db.open_account(10)
    with pytest.raises(ValueError, match="short by"), connect(path, file) as db:
        db.withdraw(1, 4)
        db.withdraw(1, 7)
    with connect(path, file) as db:
        assert db.execute("SELECT balance FROM account") == [(10,)]
    edited = tmp_path / "bank.py"
    edited.write_text(SOURCE.replace("total // heads", "total % heads"))
    with pytest.raises(DeployError, match="does not hold this version of bank"):
        connect(edited, file)


def test_doomc_sql_shows_the_traceback_though_the_source_is_gone(tmp_path, capsys):
    source, file = tmp_path / "bank.py", str(tmp_path / "bank.fdb")
    for blank_lines in (0, 100):
        source.write_text("\n" * blank_lines + SOURCE)
        run(["load", str(source), "--db", file])
    source.unlink()
    capsys.readouterr()
    assert run(["sql", "--db", file, "SELECT fail(0, 0) FROM rdb$database"]) == 2
    line = 101 + SOURCE.splitlines().index("    return total // heads")
    told = capsys.readouterr().err
    assert told.count("  File ") == 3
    assert f'File "{source}", line {line}, in share\n    return total // heads\nZeroDivisionError\n' in told
