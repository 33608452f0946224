"""python -m tests.pythons.describe FOLDER: prints a digest of the SQL of a sample of the text cases."""

import hashlib
import sys
from pathlib import Path

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.psql.quirks import follows_python
from tools.fuzz.casefile import read_cases

STRIDE = 7
"""Compiling them all would take minutes in each Python."""

if __name__ == "__main__":
    for number, case in enumerate([each for each in read_cases() if each.runs][::STRIDE]):
        folder = Path(sys.argv[1], str(number))
        folder.mkdir()
        build = compile_program(load_program(case.write(folder)), optimise=False)
        text = "".join(each.name if follows_python(each) else each.sql for each in build.objects)
        print(hashlib.sha256(text.encode()).hexdigest()[:8], case)
