"""Asks Firebird how it would run the queries inside generated PSQL."""

from __future__ import annotations

import re

from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.firebird import FirebirdEngine

_QUERY = re.compile(
    r"\b(?:FROM|UPDATE) (\"[^\"]+\"|[\w$]+)(?: SET .*?)?( WHERE .*?)?"
    r"( PLAN \(.*?\)\)?)?( ORDER BY .*?)?(?: FETCH FIRST ROW ONLY)?(?: INTO |\)\) THEN |;)"
)
_VARIABLE = re.compile(r":[A-Za-z][\w$]*")
_PLAN = "SELECT mon$explained_plan FROM mon$compiled_statements WHERE mon$sql_text = ?"


def plans_of(engine: Engine, lines: list[str]) -> dict[str, str]:
    """The access path of each distinct search in some lines of a routine."""
    assert isinstance(engine, FirebirdEngine)
    database, plans = engine.database, {}
    tables = {each.name for each in engine.build.objects if each.kind == "table"}
    declared = "\n".join(each.sql for each in engine.build.objects)
    for line in lines:
        found = None if line.lstrip().startswith("--") else _QUERY.search(line)
        if not found or found[1] not in tables:
            continue
        search = "".join(part or "" for part in found.groups())
        query = "SELECT 1 FROM " + _VARIABLE.sub(lambda name: _stand_in(name[0][1:], declared), search)
        database.execute(query)
        database.commit()
        ((plan,),) = database.execute(_PLAN, (query,))[:1]
        plans[search] = " ".join(plan.split()[2:])
    return plans


def _stand_in(variable: str, sql: str) -> str:
    """A null of the variable's type, so that the query can run and finds nothing."""
    kind = re.search(
        rf"(?<![\w$]){re.escape(variable)} (INTEGER|BIGINT|BOOLEAN|DOUBLE PRECISION|VAR\w+\(\d+\))", sql
    )
    return f"CAST(NULL AS {kind[1] if kind else 'BIGINT'})"
