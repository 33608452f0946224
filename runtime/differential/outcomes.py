"""How a call ended: with a result as plain data, or with `Raised`."""

import re
from typing import Any, Self

import attrs

from doomc.runtime.engines.base import Engine, ProgramError
from doomc.runtime.firebird import ConnectionLostError, DatabaseError

from .examples import Call

_C_INT = re.compile(r"convert to C (int|long)|signed integer is (greater|less) than")
"""CPython's own limit, which it meets before it can say that a month, say, is out of range."""


@attrs.frozen
class Raised:
    """Messages may differ between engines."""

    kind: str
    message: str = attrs.field(eq=False)
    is_databases: bool = attrs.field(default=False, eq=False)
    """Whether the reference got it from the database, for a write of its own."""

    @classmethod
    def of(cls, error: DatabaseError) -> Self:
        return cls("DatabaseError", " ".join(str(error).split("\n-")))

    def __repr__(self) -> str:
        return f"raised {self.kind}: {self.message.partition(chr(10))[0]}"


def outcome_of(engine: Engine, call: Call) -> Any:
    try:
        return call.make(engine)
    except ProgramError as error:
        return Raised(error.kind, error.message)
    except ConnectionLostError:
        raise
    except DatabaseError as error:
        return Raised.of(error)


def is_overflow(outcome: Any) -> bool:
    return isinstance(outcome, Raised) and outcome.kind == "OverflowError"


def are_alike(expected: Any, actual: Any) -> bool:
    """An OverflowError stands for many things, so two are alike only if they say the same."""
    if is_overflow(expected) and _C_INT.search(expected.message) and actual == Raised("ValueError", ""):
        return True
    if expected != actual:
        return False
    return not is_overflow(actual) or expected.is_databases or expected.message == actual.message
