"""A program that logs what it refuses, in transactions of their own."""

from doomc.dsl import Row, autonomous, before_update, i16, post_event, routine, state, table


class OverdrawnError(Exception):
    pass


@table
class Account(Row):
    balance: int = 0


@table
class Entry(Row):
    text: str


@state
class Log:
    entries: i16 = 0


@autonomous
def log(amount: int, *, share: int = 1) -> int:
    digits = sorted(range(400 + amount % 9), reverse=True)  # Long enough for a temporary table.
    Log().entries += 1
    Entry(text=f"asked for {amount} ({digits[0]})")
    post_event("logged")
    if amount == 7:
        raise ValueError("unlucky")
    return Log().entries // share


@before_update(Account)
def guard(old: Account, new: Account) -> None:
    if new.balance < 0:
        log(old.balance - new.balance)
        raise OverdrawnError("refused")


@routine
def withdraw(account: Account, amount: i16) -> None:
    post_event("withdrawal")
    account.balance -= amount


@routine
def try_to_withdraw(account: Account, amount: i16, share: i16) -> str:
    own = list(range(400 + amount % 3))
    try:
        account.balance -= amount
        return f"{log(amount, share=share)} {own[-1]}"
    except (OverdrawnError, ValueError, ZeroDivisionError) as error:
        return type(error).__name__
