"""Gathers the routines of a package into its header and its body."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doomc.codegen import ir
from doomc.codegen.build import SqlObject
from doomc.codegen.diagnostics import Span
from doomc.codegen.ir.tables import routine_parts

from .. import ddl
from ..dialect import to_sql
from ..lower.limits import check_text, refusal
from ..naming import public_routine, stored_name


class Member(NamedTuple):
    """`routine` is its part of the body, and `declaration` its line of the header."""

    entry: ir.Entry
    routine: SqlObject
    declaration: str


def package_objects(module: ir.Module, members: Sequence[Member]) -> Iterator[SqlObject]:
    for package in module.packages:
        own = [each for each in members if each.entry.package == package.name]
        _refuse_hidden_names(module, own)
        name, file, first = public_routine(package.name), max(each.routine.file for each in own), own[0]
        heading = to_sql(ddl.create_package(name, is_definer=first.entry.is_definer))
        header = [heading, "AS", "BEGIN", *(f"  {each.declaration};" for each in own), "END"]
        yield SqlObject(
            "package",
            name,
            "\n".join(header),
            file,
            comment=package.comment,
            members=tuple(each.routine for each in own),
        )
        lines = [to_sql(ddl.create_package_body(name)), "AS", "BEGIN"]
        spans: list[Span | None] = [None] * len(lines)
        for each in own:
            lines += [*each.routine.sql.split("\n"), ""]
            spans += [*each.routine.spans, None]
        lines[-1] = "END"
        check_text(lines, first.routine.spans[0])
        yield SqlObject("package body", name, "\n".join(lines), file, tuple(spans))


def _refuse_hidden_names(module: ir.Module, members: Sequence[Member]) -> None:
    """Inside a package, a name means the package's own routine before it means anything else."""
    outside = {each.binding.name for each in module.existing if each.binding}
    outside |= {parts[0] for parts in map(routine_parts, outside) if len(parts) == 1}
    for each in members:
        if stored_name(each.routine.name) in outside and (span := each.routine.spans[0]):
            message = (
                f"in its package, {each.entry.name} would hide the existing table or routine of that name"
            )
            raise refusal(span, message, "choose another name with @routine(name=...)")
