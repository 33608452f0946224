"""The files that the pages take a reader to have. Each is made before the first command that names it."""

import contextlib
import re
import shutil
import zipfile

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import find_iwad, load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.host import saves
from tests.docs.pages import ROOT, blocks
from tools.conformance.collect import DATA
from tools.doom.recorder import Player
from tools.doom.sample_demos import open_case

DOOM = ROOT / "game" / "doom"
CASE = "flow-exit"
IMPORTS = "from doomc.dsl import *\n\n\n"
PRICES = """\
@table
class Sale(Row):
    amount: int


@routine
def tax(amount: int) -> int:
    return amount // 10
"""
STOCK = """\
@routine
def stock_of(product: Product) -> int:
    return product.stock
"""
SALE = """\
from shop.prices import tax


@replaces(tax)
def half_tax(amount: int) -> int:
    return tax(amount) // 2
"""


def _listing(page):
    return blocks(ROOT / "docs" / page, "python")[0]


def shop(reader):
    reader.write("shop/__init__.py", "")
    reader.write("shop/prices.py", IMPORTS + PRICES)


def shop_on_existing_tables(reader):
    declared = (ROOT / "examples" / "invoices" / "shop.py").read_text(encoding="utf-8")
    reader.write("shop.py", declared + IMPORTS + STOCK)


def zipped_map(reader):
    with zipfile.ZipFile(reader.folder / "mod.zip", "w") as archive:
        archive.write(DATA / f"wads/{CASE}.wad", "map.wad")
    shutil.copy(reader.folder / "mod.zip", reader.folder / "maps.zip")


def doom2(reader):
    """Freedoom stands in for it."""
    (reader.folder / "doom2.wad").symlink_to(find_iwad("freedoom2.wad"))


def _record(path):
    files, demo = open_case(CASE)
    Player(load_program(DOOM), files).play(demo, 10).write(path)


def saved_slot(reader):
    with contextlib.chdir(reader.folder):  # Which IWAD is found first depends on the folder.
        session = doom_session(load_program(DOOM), load_game(None))
    session.start(Settings())
    saves.save(session, saves.slot_path(session.game, 0))


def edited_copy(reader):
    copy = shutil.copytree(
        DOOM, reader.folder / "edited" / "doom", ignore=shutil.ignore_patterns("__pycache__")
    )
    chase, draw = copy / "monsters" / "chase.py", "    actor.movecount = random() & 15\n"
    chase.write_text(chase.read_text().replace(draw, "    random()\n" + draw))


# A pattern of a command, the file that it needs, and how to make that if it is not there.
PROPS = [
    (r" shop( |$)", "shop", shop),
    (
        r"explain halve .*shop\.py",
        "shop.py",
        lambda reader: reader.write("shop.py", IMPORTS + _listing("internals/compiler.md")),
    ),
    (r"(?<!-o) shop\.py", "shop.py", shop_on_existing_tables),
    (r" sale\b", "sale", lambda reader: reader.write("sale/__init__.py", IMPORTS + SALE)),
    (r" gentle\b", "gentle", lambda reader: reader.write("gentle/__init__.py", _listing("games/mods.md"))),
    (
        r" bank\.py",
        "bank.py",
        lambda reader: reader.write("bank.py", IMPORTS + _listing("internals/compiler.md")),
    ),
    (r" edited\b", "edited", edited_copy),
    (r"report\.sql", "report.sql", lambda reader: reader.write("report.sql", "SELECT * FROM mobjs;\n")),
    (r"(mod|maps)\.zip", "mod.zip", zipped_map),
    (r"extra\.bex", "extra.bex", lambda reader: reader.write("extra.bex", "Thing 12\nHit points = 5\n")),
    (r"MM\.WAD", "MM.WAD", lambda reader: shutil.copy(DATA / f"wads/{CASE}.wad", reader.folder / "MM.WAD")),
    (
        r"replay run\.lmp",
        "run.lmp",
        lambda reader: shutil.copy(DATA / f"demos/{CASE}.lmp", reader.folder / "run.lmp"),
    ),
    (r" doom2\b", "doom2.wad", doom2),
    (r"ours\.doomrec", "ours.doomrec", lambda reader: _record(reader.folder / "ours.doomrec")),
    (r"theirs\.doomrec", "theirs.doomrec", lambda reader: _record(reader.folder / "theirs.doomrec")),
    (r"-loadgame 0", "data/doomc/saves", saved_slot),
    (r"doomc \w+ last\b", "data/doomc/recordings", "doomc play --iwad freedoom2.wad --warp 1"),
    (r"build.* --check", "built", "doomc build"),
    (r"^(?!doomc load).* gcd\.fdb", "gcd.fdb", "doomc load examples/gcd.py --db gcd.fdb"),
    (
        r"^(?!doomc load).* shop\.fdb",
        "shop.fdb",
        lambda reader: reader.make_shop_database(reader.folder / "shop.fdb"),
    ),
    (r"^(?!doomc load).* doom\.fdb", "doom.fdb", "doomc replay DEMO1 --iwad freedoom2.wad --db doom.fdb"),
]


def provide(reader, text):
    for pattern, name, make in PROPS:
        if re.search(pattern, text) and not (reader.folder / name).exists():
            if isinstance(make, str):
                reader.must_run(make)
            else:
                make(reader)
