"""Carries out a plan, or leaves the database as it was."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from ..firebird import Database, DatabaseError
from ..firebird.errors import ConnectionLostError
from . import registry
from .catalogue import Catalogue
from .plans import DeployError, Plan
from .registry import Addition

LOCK_SECONDS = 10
_IN_USE = 335544453


def apply(database: Database, plan: Plan) -> None:
    """Commits, even if there is nothing to do."""
    database.commit()
    if not plan.actions:
        return
    database.forget_statements()
    try:
        registry.prepare(database)
        _remove(database, plan.program, plan.leftovers)
        if plan.additions:
            _run(database, [statement for _, statement in plan.additions])
            registry.note_unfinished(database, plan.program, [addition for addition, _ in plan.additions])
            database.commit()
        if plan.fillings:
            _run(database, plan.fillings)
            database.commit()
        _run(database, plan.switch)
        registry.record(database, plan.program, plan.entries, plan.source_map)
        database.commit()
    except BaseException as error:
        # If this fails too, the old version still works, and the next load clears up.
        with contextlib.suppress(DatabaseError):
            database.reconnect()
            _undo(database, plan.program)
        # A lost connection does not tell which version is there.
        if isinstance(error, DatabaseError) and not isinstance(error, ConnectionLostError):
            raise DeployError(_explanation(plan, error)) from error
        raise
    if not plan.entries:
        with contextlib.suppress(DatabaseError):  # Someone else is reading it. It does no harm.
            registry.drop_if_empty(database)
    # A connection that has altered a routine may go on using what it knew of the old one.
    if plan.is_update:
        database.reconnect()
    database.forget_statements()


def _run(database: Database, statements: Sequence[str]) -> None:
    database.forget_statements()
    database.begin(wait=LOCK_SECONDS)
    for statement in statements:
        database.execute(statement)
    database.forget_statements()


def _remove(database: Database, program: str, additions: Sequence[Addition]) -> None:
    if additions:
        _run(database, [addition.removal for addition in reversed(additions)])
        registry.note_unfinished(database, program, ())
        database.commit()


def _undo(database: Database, program: str) -> None:
    """By the registry, not the plan: Ctrl-C may have come on either side of any commit."""
    _, added = registry.Registry.read(Catalogue(database)).unfinished.get(program, (0, []))
    _remove(database, program, added)
    registry.drop_if_empty(database)


def _explanation(plan: Plan, error: DatabaseError) -> str:
    said = "; ".join(line.lstrip("-") for line in str(error).splitlines())
    hint = ". End the other connections that use it, and try again" if _IN_USE in error.gds_codes else ""
    return f"{plan.program} could not be {plan.outcome}, and is as it was: {said}{hint}"
