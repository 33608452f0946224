"""python -m tools.fuzz.upgrades --count N --seed S

Changes a program's types at random and loads it over stored rows. Each load must keep every value's meaning,
or refuse and change nothing; and it may refuse only where some value has no like in its new type.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.fuzz.upgrades.trial import refusals_are_few, run


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")
    with tempfile.TemporaryDirectory(prefix="doomc-upgrades-") as folder:
        for outcomes in run(Path(folder), arguments.seed, arguments.count):
            counts = ", ".join(f"{number} {outcome}" for outcome, number in sorted(outcomes.items()))
            print(f"{outcomes.total()} upgrades with no difference: {counts}", flush=True)
    if not refusals_are_few(outcomes):
        sys.exit("too many were refused for this run to show much")


main()
