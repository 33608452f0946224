"""python -m tools.fuzz.floats [--operations N] [--values N] [--seed S] [--only TEXT]

Compares random f32 operations and vector expressions with numpy's float32, in CPython and in Firebird. Then
compares `math`, powers, rounding and the text of floats in Firebird with CPython's, on awkward values.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.fuzz.floats import library, singles
from tools.fuzz.floats.harness import DifferenceError


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--operations", type=int, default=1_000_000, help="on f32s and vectors")
    parser.add_argument("--values", type=int, default=10_000, help="for each expression of the library")
    parser.add_argument("--only", default="", help="just the library's expressions that contain this")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="doomc-floats-") as folder:
        try:
            if arguments.operations:
                done = singles.run(Path(folder), arguments.seed, arguments.operations)
                print(", ".join(f"{count:,} {what}" for what, count in done.items()), "agree with numpy")
            if arguments.values:
                done = library.run(Path(folder), arguments.seed, arguments.values, arguments.only)
                print(", ".join(f"{count:,} {what}" for what, count in done.items()), "agree with CPython")
        except DifferenceError as difference:
            sys.exit(str(difference))


main()
