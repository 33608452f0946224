"""The compiler's modules call one another in cycles, which must not depend on the order of their import."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

# Only one stage is forgotten at a time, as importing the earlier ones again would take a minute.
IMPORT_EACH_FIRST = """
import importlib, pkgutil, sys
stage = sys.argv[1]
names = [each.name for each in pkgutil.walk_packages(importlib.import_module(stage).__path__, stage + ".")]
for name in names:
    for each in [each for each in sys.modules if each.startswith(stage)]:
        del sys.modules[each]
    importlib.import_module(name)
print(len(names))
"""


@pytest.mark.parametrize("stage", ["ir", "analysis", "passes", "psql", "frontend"])
def test_any_module_can_be_the_first_that_is_imported(stage):
    command = [sys.executable, "-c", IMPORT_EACH_FIRST, f"doomc.codegen.{stage}"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr == ""
    assert int(done.stdout) > 10
