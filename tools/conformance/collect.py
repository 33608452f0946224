"""Copies a selection of the reference cases here, each with digests made from vanilla's own trace.

python -m tools.conformance.collect ../shared/vanilla
"""

import csv
import lzma
import shutil
import sys
from pathlib import Path

from tools import ROOT

from .digests import tic_digests

SELECTION = (
    "iwad-freedoom2-demo3",
    "lab-slide-diagonal",
    "lab-barrels",
    "lab-monster-archvile",
    "lab-line057",
    "lab-stairs-busy",
    "lab-telefrag",
    "flow-exit",
    "flow-gibbed",
    "flow-text-map06",
    "net-coop-blocked-start",
    "deh-no-target",
    "overflow-spechit",
    "overflow-intercepts",
    "overflow-ammotype",
)
COLUMNS = ("name", "iwad", "pwad", "deh", "demo", "about")
FOLDERS = {"pwad": "wads", "deh": "patches", "demo": "demos"}
DATA = ROOT / "tests/game/doom/vanilla"


def collect(source: Path) -> None:
    with (source / "cases.csv").open(newline="") as file:
        cases = [case for case in csv.DictReader(file) if case["name"] in SELECTION]
    for folder in (*FOLDERS.values(), "digests"):
        (DATA / folder).mkdir(parents=True, exist_ok=True)
    for case in cases:
        for column, folder in FOLDERS.items():
            if "/" in case[column]:
                original, case[column] = source / case[column], f"{folder}/{Path(case[column]).name}"
                shutil.copyfile(original, DATA / case[column])
        with lzma.open(source / "traces" / f"{case['name']}.txt.xz", "rt") as trace:
            (DATA / f"digests/{case['name']}.digests").write_text("\n".join(tic_digests(trace)) + "\n")
    with (DATA / "cases.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore", lineterminator="\n")
        writer.writeheader()
        writer.writerows(cases)


if __name__ == "__main__":
    collect(Path(sys.argv[1]))
