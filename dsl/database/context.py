"""The connection that a routine runs in: its user and role, its context variables, and its events."""

from __future__ import annotations

from ..store import Store
from .session import SESSION, TRANSACTION

_LONGEST_NAME = 80


def current_user() -> str:
    """SQL's CURRENT_USER."""
    return Store.current.session.user


def current_role() -> str | None:
    """SQL's CURRENT_ROLE, with None in place of 'NONE'."""
    return Store.current.session.role


def post_event(name: str, /) -> None:
    """SQL's POST_EVENT. Listeners hear of it when the transaction commits."""
    Store.current.session.events.append(name)


class ContextVariable:
    """Text that RDB$GET_CONTEXT and RDB$SET_CONTEXT share with every other routine and the client."""

    def __init__(self, namespace: str, name: str) -> None:
        is_text = isinstance(name, str) and name.isascii() and name.isprintable()
        if not is_text or not 0 < len(name) <= _LONGEST_NAME:
            raise ValueError(f"a context variable's name is 1 to {_LONGEST_NAME} ASCII characters: {name!r}")
        self._key = (namespace, name)

    def __repr__(self) -> str:
        return f"{'session' if self._key[0] == SESSION else 'transaction'}_variable({self._key[1]!r})"

    def get(self) -> str | None:
        """None if it is not set."""
        return Store.current.session.variables.get(self._key)

    def set(self, value: str | None, /) -> None:
        """None unsets it."""
        variables = Store.current.session.variables
        if value is None:
            variables.pop(self._key, None)
        elif isinstance(value, str):
            variables[self._key] = str.__str__(value)
        else:
            raise TypeError(f"a context variable holds a str or None, not {value!r}")


def session_variable(name: str, /) -> ContextVariable:
    """Declare a variable of USER_SESSION, which lasts as long as the connection. Case matters."""
    return ContextVariable(SESSION, name)


def transaction_variable(name: str, /) -> ContextVariable:
    """Declare a variable of USER_TRANSACTION, which lasts as long as the transaction. Case matters."""
    return ContextVariable(TRANSACTION, name)
