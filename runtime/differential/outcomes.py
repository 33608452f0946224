"""How a call ended: with a result as plain data, or with `Raised`."""

from typing import Any

import attrs

from doomc.runtime.engine import Engine, ProgramError
from doomc.runtime.firebird import ConnectionLostError, DatabaseError

from .examples import Call


@attrs.frozen
class Raised:
    """Messages may differ between engines."""

    kind: str
    message: str = attrs.field(eq=False)

    def __repr__(self) -> str:
        return f"raised {self.kind}: {self.message.partition(chr(10))[0]}"


def outcome_of(engine: Engine, call: Call) -> Any:
    try:
        return engine.call(call.routine, *call.arguments)
    except ProgramError as error:
        return Raised(error.kind, error.message)
    except ConnectionLostError:
        raise
    except DatabaseError as error:
        return Raised("DatabaseError", " ".join(str(error).split("\n-")))


def is_overflow(outcome: Any) -> bool:
    return isinstance(outcome, Raised) and outcome.kind == "OverflowError"


def are_alike(expected: Any, actual: Any) -> bool:
    """An OverflowError stands for many things, so two are alike only if they say the same."""
    return bool(expected == actual) and (not is_overflow(actual) or expected.message == actual.message)
