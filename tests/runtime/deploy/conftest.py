import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import Consent, apply, plan_load
from doomc.runtime.engines.converters import converters_of
from doomc.runtime.engines.firebird import FirebirdEngine
from tests.codegen.conftest import write_program  # noqa: F401
from tests.runtime.deploy.shop import FIRST


class Site:
    """A database, and the versions of the program `shop` that are loaded into it."""

    def __init__(self, database, write):
        self.database, self._write = database, write

    def build(self, source):
        self.program = load_program(self._write(source))
        return compile_program(self.program)

    def load(self, source, **consent):
        """Gives the plan's actions."""
        build = self.build(source)
        plan = plan_load(self.database, build, Consent(**consent), converters_of(self.program))
        apply(self.database, plan)
        self.engine = FirebirdEngine(build, self.database)
        return plan.actions

    def call(self, routine, *arguments):
        result = self.engine.call(routine, *arguments)
        self.engine.commit()
        return result

    def sql(self, *statements):
        """Commits each, and gives the last one's rows."""
        for statement in statements:
            self.database.forget_statements()
            rows = self.database.execute(statement)
            self.database.commit()
        return rows

    def schema(self):
        """All that users have made, and the text of each routine."""
        self.database.reconnect()
        listings = {
            "rdb$relation_fields": "rdb$relation_name || rdb$field_name || COALESCE(rdb$null_flag, 0)",
            "rdb$functions": "rdb$function_name || rdb$function_source",
            "rdb$procedures": "rdb$procedure_name || rdb$procedure_source",
            "rdb$triggers": "rdb$trigger_name",
            "rdb$indices": "rdb$index_name",
            "rdb$exceptions": "rdb$exception_name",
            "rdb$generators": "rdb$generator_name",
        }
        queries = (
            f"SELECT {what} FROM {table} WHERE rdb$system_flag = 0" for table, what in listings.items()
        )
        return sorted(" ".join(text.split()) for query in queries for (text,) in self.sql(query))


@pytest.fixture
def site(database, write_program):  # noqa: F811
    return Site(database, write_program)


@pytest.fixture
def shop(site):
    """With the first version loaded, and one sale made."""
    site.load(FIRST)
    assert site.call("sell", 5) == 5
    return site
