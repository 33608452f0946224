"""Where versions of Python disagree, the SQL does as the Python that compiles it does.

Each such difference, the tables of Unicode included, is confined to a small stored function with a mark.
The rest of a build is the same text from any version, so one Python accepts what another has loaded.
"""

import sys
import textwrap
from datetime import date

from doomc.codegen.build import SqlObject

MARK = "/* As in the Python that compiled this. */"

QUIRKS = {
    "compensates_floats": sum([1e16, 1.0, 1.0]) != 1e16,
    "compensates_integers": sum([1, 1], 1e16) != 1e16,
    "has_recent_hypot": sys.version_info >= (3, 12),
    "pads_years": f"{date.min:%Y}" == "0001",
    "trims_full_lines": textwrap.wrap("a bbb", 2)[0] == "a",
}


def follows_python(made: SqlObject) -> bool:
    return made.kind == "function" and not made.spans and MARK in made.sql
