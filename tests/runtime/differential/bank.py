"""A small program with a table, a state, an error and an overflow."""

from doomc.dsl import Row, i16, i32, routine, state, table


@table(indexes=["balance"])
class Account(Row):
    balance: i32 = 0
    heir: "Account | None" = None


@state
class Ledger:
    moves: int = 0


ledger = Ledger()


@routine
def half(amount: i32) -> i32:
    return amount // 2


def fee(amount: int) -> int:
    if amount > 100:
        return 7
    return 0


@routine
def deposit(account: Account, amount: i16) -> None:
    if amount < 0:
        raise ValueError("a deposit can't be negative")
    account.balance += amount - fee(amount)
    ledger.moves = i32(ledger.moves + 1)


@routine
def open_account(heir: Account | None) -> Account:
    return Account(heir=heir)


@routine
def outgrow(amount: i16) -> i16:
    return amount + 70_000


@routine
def refuse(amount: i16) -> i16:
    raise ValueError("never")


@routine
def count_to(limit: int) -> int:
    total = 0
    for number in range(limit):
        total += number % 3
    return total
