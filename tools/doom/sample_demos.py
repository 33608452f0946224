"""The small demos of tests/game/doom/vanilla, by name."""

import csv
from functools import cache

from doomc.runtime.doom.files import load_game
from tools.conformance.collect import DATA

CASES = {case["name"]: case for case in csv.DictReader((DATA / "cases.csv").read_text().splitlines())}


def arguments(name):
    """The case's DEMO and GAME, for a command line."""
    case = CASES[name]
    words = [
        str(DATA / case["demo"]) if case["demo"].endswith(".lmp") else case["demo"],
        "--iwad",
        case["iwad"],
    ]
    for option, column in (("--file", "pwad"), ("--deh", "deh")):
        words += [word for file in case[column].split() for word in (option, str(DATA / file))]
    return words


@cache
def open_case(name):
    case = CASES[name]
    given = {column: [DATA / file for file in case[column].split()] for column in ("pwad", "deh")}
    files = load_game(case["iwad"], given["pwad"], given["deh"])
    return files, files.demo(arguments(name)[0])
