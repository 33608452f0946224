import itertools
import textwrap

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import DeployError, deploy
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.builds import CompiledEngine
from doomc.runtime.existing.reflection import python_for
from doomc.runtime.existing.schema import read_relations
from tools.fuzz.casefile import PRELUDE


class Site:
    """Somebody's database, and the programs that are loaded into it."""

    def __init__(self, database, folder):
        self.database, self.folder, self.engine = database, folder, None
        self._versions = itertools.count()

    def sql(self, script):
        """Run statements that are separated by ^, as another attachment would, and give the last's rows."""
        self.database.commit()
        self.database.forget_statements()
        for statement in script.split("^"):
            rows = self.database.execute(statement)
            self.database.commit()
        if "ALTER" in script:
            self.database.reconnect()
        return rows

    def reflected(self, encoding=None):
        source = python_for(list(read_relations(self.database).values()), [], encoding).source
        return source.replace("from __future__ import annotations", "")

    def program(self, source, classes=""):
        path = self.folder / str(next(self._versions)) / "shop.py"
        path.parent.mkdir()
        path.write_text(PRELUDE + classes + textwrap.dedent(source), encoding="utf-8")
        return load_program(path)

    def load(self, source, optimise=True, classes=""):
        program = self.program(source, classes)
        build = compile_program(program, optimise)
        deploy(self.database, build)
        self.engine = CompiledEngine(program, build, self.database)

    def refusal(self, source, classes=""):
        with pytest.raises(DeployError) as raised:
            self.load(source, classes=classes)
        return str(raised.value)

    def call(self, routine, *arguments):
        """Its result, or the name of what it raised."""
        try:
            return self.engine.call(routine, *arguments)
        except ProgramError as error:
            return error.kind


@pytest.fixture
def site(database, tmp_path):
    return Site(database, tmp_path)


@pytest.fixture(params=[False, True], ids=["O0", "optimised"])
def optimise(request):
    return request.param
