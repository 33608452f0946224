"""Several calls as one statement, whose one row holds all their results. On a server that is one round trip.

    EXECUTE BLOCK (p0 INTEGER = ?) RETURNS (r0 VARCHAR(8), r1 INTEGER, r2 INTEGER) AS BEGIN
    IN AUTONOMOUS TRANSACTION DO BEGIN r0 = tic(:p0); EXECUTE PROCEDURE status RETURNING_VALUES r1, r2; END
    SUSPEND; END

A commit of the client's would take a second trip, so the block commits for itself. Reading a blob would
take three more, so a blob comes as strings, but for what they can't hold.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from doomc.codegen import ir
from doomc.codegen.frontend.python.program import layout, types
from doomc.codegen.ir.scalars import MAX_BYTES
from doomc.codegen.psql.naming import sql_type

_STRINGS_FOR_A_BLOB = 2


class Callee(NamedTuple):
    """A routine's name in SQL, the parameters that it is given, and its result."""

    name: str
    parameters: list[types.Type]
    result: types.Type
    is_always_procedure: bool = False

    @property
    def is_procedure(self) -> bool:
        """Whether it is an executable one."""
        is_selectable = isinstance(self.result, types.Stream)
        return not is_selectable and (self.is_always_procedure or layout.is_procedure(self.result))

    def statement(self) -> str:
        """One that calls it, with a `?` for each part of each argument."""
        invocation = self.invocation(["?" for kind in self.parameters for _ in layout.parts_of(kind)])
        if isinstance(self.result, types.Stream):
            return f"SELECT * FROM {invocation}"
        return (
            f"EXECUTE PROCEDURE {invocation}"
            if self.is_procedure
            else f"SELECT {invocation} FROM rdb$database"
        )

    @property
    def row(self) -> types.Type:
        return self.result.item if isinstance(self.result, types.Stream) else self.result

    def invocation(self, arguments: Sequence[str]) -> str:
        is_function = not (isinstance(self.result, types.Stream) or self.is_procedure)
        return f"{self.name}({', '.join(arguments)})" if arguments or is_function else self.name


def block_sql(callees: Sequence[Callee], *, commits: bool) -> str:
    inputs: list[str] = []
    outputs: list[str] = []
    calls, cuts = [], []
    for callee in callees:
        arguments, targets = [], []
        for scalar in (scalar for kind in callee.parameters for scalar in layout.scalars_of(kind)):
            arguments.append(f":p{len(inputs)}")
            inputs.append(f"p{len(inputs)} {sql_type(scalar)} = ?")
        for scalar in layout.scalars_of(callee.row):
            target = f"r{len(outputs)}"
            targets.append(target)
            if scalar.kind is ir.Kind.BLOB:
                outputs += [f"{target}_{n} VARBINARY({MAX_BYTES})" for n in range(_STRINGS_FOR_A_BLOB)]
                cuts += _cut(target)
            outputs.append(f"{target} {sql_type(scalar)}")
        calls.append(_statement(callee, callee.invocation(arguments), ", ".join(targets)))
    return "\n".join(
        [
            "EXECUTE BLOCK" + (f" ({', '.join(inputs)})" if inputs else ""),
            f"RETURNS ({', '.join(outputs or ['nothing INTEGER'])}) AS BEGIN",
            "IN AUTONOMOUS TRANSACTION DO BEGIN" if commits else "BEGIN",
            *calls,
            *cuts,
            "END SUSPEND; END",
        ]
    )


def parts_in(row: Sequence[Any], callees: Sequence[Callee]) -> Iterator[Any]:
    """The parts of all the results, with each blob whole again."""
    columns = iter(row)
    for scalar in (scalar for callee in callees for scalar in layout.scalars_of(callee.row)):
        if scalar.kind is ir.Kind.BLOB:
            pieces = [next(columns) for _ in range(_STRINGS_FOR_A_BLOB + 1)]
            yield None if pieces[0] is None else b"".join(filter(None, pieces))
        else:
            yield next(columns)


def _statement(callee: Callee, invocation: str, targets: str) -> str:
    if isinstance(callee.result, types.Stream):
        return f"SELECT * FROM {invocation} INTO {targets};"
    if callee.is_procedure:
        return f"EXECUTE PROCEDURE {invocation}" + (f" RETURNING_VALUES {targets};" if targets else ";")
    return f"{targets} = {invocation};"


def _cut(blob: str) -> list[str]:
    held = _STRINGS_FOR_A_BLOB * MAX_BYTES
    return [
        *(
            f"{blob}_{n} = SUBSTRING({blob} FROM {n * MAX_BYTES + 1} FOR {MAX_BYTES});"
            for n in range(_STRINGS_FOR_A_BLOB)
        ),
        f"{blob} = IIF(OCTET_LENGTH({blob}) > {held}, SUBSTRING({blob} FROM {held + 1}), NULL);",
    ]
