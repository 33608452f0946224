"""The reference data: vanilla's cases and frames, and the speedruns."""

import csv
import hashlib
from collections import defaultdict
from functools import cache
from pathlib import Path

from attrs import frozen

from doomc.runtime.doom.files import BadFileError, GameFiles, find_iwad, load_game

# For CI: every nth case of the slow groups, in the order of cases.csv, and all of the others.
CI_STRIDES = {"lab": 6, "iwad": 8, "maps": 17, "net": 3, "flow": 2}

# Folder, PWAD, patches, demo, and whether to leave out the PWAD's DEHACKED lump.
SPEEDRUNS = (
    ("cydreams", "cyber110.wad", ("cyber110.deh",), "30cyx1904.lmp", False),
    ("d2twid", "d2twid.wad", (), "30id-4525.lmp", True),
    ("mm", "mm.wad", (), "30mm8356.lmp", False),
)


@frozen
class Frame:
    path: Path
    tic: int
    screenblocks: int
    detail: str
    digest: str


@frozen
class Case:
    """A demo, and what it must give: a trace, frames, a statdump."""

    name: str
    group: str
    iwad: Path
    pwads: tuple[Path, ...]
    patches: tuple[Path, ...]
    demo: str
    tics: int
    trace: Path
    frames: tuple[Frame, ...] = ()
    statdump: Path | None = None
    nodehlump: bool = False
    iwad_digest: str | None = None

    def load(self) -> GameFiles:
        return load_game(self.iwad, self.pwads, self.patches, self.nodehlump)

    def check_iwad(self) -> None:
        if self.iwad_digest not in (None, _digest(self.iwad)):
            raise BadFileError(f"{self.iwad}: the traces need Freedoom 0.12.1; set DOOMWADDIR to its folder")


def vanilla_cases(folder: Path) -> list[Case]:
    frames = defaultdict(list)
    for row in _rows(folder / "frames.csv"):
        view = int(row["tic"]), int(row["screenblocks"]), row["detail"]
        frames[row["case"]].append(Frame(folder / row["file"], *view, row["pixels_sha256"]))
    iwad = cache(find_iwad)
    return [
        Case(
            name=row["name"],
            group=row["group"],
            iwad=iwad(row["iwad"]),
            pwads=tuple(folder / name for name in row["pwad"].split()),
            patches=tuple(folder / name for name in row["deh"].split()),
            demo=str(folder / row["demo"]) if row["demo"].endswith(".lmp") else row["demo"],
            tics=int(row["tics"]),
            trace=folder / "traces" / f"{row['name']}.txt.xz",
            frames=tuple(frames[row["name"]]),
            iwad_digest=row["iwad_sha256"],
        )
        for row in _rows(folder / "cases.csv")
    ]


def speedruns(folder: Path) -> list[Case]:
    iwad = folder / "miniwad.wad"
    return [
        Case(
            name=name,
            group="speedrun",
            iwad=iwad,
            pwads=(folder / name / pwad,),
            patches=tuple(folder / name / patch for patch in patches),
            demo=str(folder / name / demo),
            tics=len(load_game(iwad).demo(folder / name / demo)),
            trace=folder / name / "players.txt.xz",
            statdump=folder / name / "expected.txt",
            nodehlump=nodehlump,
        )
        for name, pwad, patches, demo, nodehlump in SPEEDRUNS
    ]


def ci_selection(cases: list[Case]) -> list[Case]:
    groups = defaultdict(list)
    for case in cases:
        groups[case.group].append(case)
    return [case for group, members in groups.items() for case in members[:: CI_STRIDES.get(group, 1)]]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@cache
def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
