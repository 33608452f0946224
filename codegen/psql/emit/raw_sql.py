"""The private procedures that hold a program's raw SQL."""

from __future__ import annotations

import re

from doomc.codegen import ir
from doomc.codegen.build import Interface, SqlObject

from .. import ddl
from ..dialect import to_sql
from ..naming import quoted_routine, sql_type

_BLOCK = re.compile(r"BEGIN\b", re.IGNORECASE)


def procedure(signature: ir.Table) -> SqlObject:
    """The text is not indented, since a string in it may span lines."""
    binding = signature.binding
    assert binding is not None
    types = {name: sql_type(held) for name, held in signature.columns.items()}
    inputs = {name: types.pop(name) for name in binding.parameters}
    text, into = binding.sql.strip("; \t\r\n"), f"INTO {', '.join(types)}"
    if binding.called_as == "selectable":
        lines = ["FOR", text, f"{into} DO SUSPEND;"]
    else:
        lines = [text, f"{into};" if types else "" if _BLOCK.match(text) else ";"]
    name = quoted_routine(binding.name)
    heading = ddl.create_procedure(name, ddl.parameters(inputs), ddl.parameters(types))
    sql = "\n".join([to_sql(heading), "AS", "BEGIN", *filter(None, lines), "END"])
    results = [each.upper() for each in types]
    return SqlObject("procedure", name, sql, interface=Interface(len(inputs), len(inputs), results))
