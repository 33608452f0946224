"""Whatever a tic can change is saved, with or without a mod."""

import shutil
import struct
import textwrap
from itertools import islice

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.dsl.store import TABLES
from doomc.runtime.doom.commands import Command, Settings, demo_settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.files.wad import pack_wad, parse_wad
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.recordings import recording_of_demo
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.host import saves
from doomc.runtime.host.protocol import Edit
from doomc.runtime.host.recordings.timeline import Timeline
from tests.runtime.host.saves.test_resuming import everything
from tools.conformance.collect import DATA
from tools.doom.sample_demos import open_case

pytestmark = pytest.mark.slow

FIRE = Command(buttons=1)
VANDAL = """
    from doomc.dsl import Row, i32, replaces, state, table
    from doomc.game.doom.schema import Line, Sector, Side, level
    from doomc.game.doom.world.ticker import run_level

    @table
    class Mark(Row):
        time: i32

    @state
    class Spree:
        total: int = 0

    spree = Spree()

    @replaces(run_level)
    def run_and_vandalise() -> None:
        run_level()
        spree.total += Mark(time=level.time).id
        line, side, sector = Line.get(level.time % 4), Side.get(level.time % 4), Sector.get(0)
        line.tag += 1
        line.flags ^= 128
        side.row_offset += 1
        side.top_texture += 1
        sector.tag += 1
        sector.ceiling_pic += 1
"""


def with_mod(program, folder, source):
    (folder / "mod.py").write_text(textwrap.dedent(source))
    return load_program(program.root, [folder / "mod.py"])


def through_a_file(session):
    return saves.Save.from_bytes(session.game, saves.Save.of(session).to_bytes(session.game), "it").state


@pytest.mark.parametrize(("kind", "added"), [("python", 19), ("python", 20), ("firebird", 30)])
def test_a_save_keeps_what_an_overrun_of_the_intercepts_did(program, tmp_path, kind, added):
    wad = parse_wad((DATA / "wads/overflow-intercepts.wad").read_bytes(), "it")
    lumps = {lump.name: bytes(lump.data) for lump in wad.lumps}
    lumps["THINGS"] += b"".join(struct.pack("<5h", 193 + 13 * n, 96, 0, 34, 7) for n in range(added))
    (tmp_path / "more.wad").write_bytes(pack_wad(b"PWAD", lumps))
    files, demo = load_game("freedoom2.wad", [tmp_path / "more.wad"]), open_case("overflow-intercepts")[1]
    played = doom_session(program, files)
    tics = played.play_demo(demo)
    next(tics)
    blocks = played.engine.state("Level")["blocks_wide"]
    overrun = next(tic for tic in tics if played.engine.state("Level")["blocks_wide"] != blocks)
    with open_engine(program, kind) as engine:
        resumed = doom_session(engine.program, files, engine)
        resumed.restore(through_a_file(played))
        for commands in islice(demo, overrun, None):
            resumed.tic(commands)
            next(tics)
            assert resumed.checksum() == played.checksum()
        assert everything(engine) == everything(played.engine)


def test_a_save_keeps_what_a_mod_did_to_the_map_and_a_new_game_forgets_it(program, tmp_path):
    modded, (files, demo) = with_mod(program, tmp_path, VANDAL), open_case("flow-exit")
    played, other = doom_session(modded, files), doom_session(modded, files)
    kept = [(through_a_file(played), everything(played.engine)) for _ in islice(played.play_demo(demo), 7)]
    for state, tables in reversed(kept):
        other.restore(state)
        assert everything(other.engine) == tables
    played.start_demo(demo)
    for name in ("Line", "Side", "Sector"):
        assert played.engine.rows(name) == kept[0][1][0][name] != kept[-1][1][0][name]


def test_going_back_in_a_demo_takes_a_mods_state_back_too(program, tmp_path):
    modded, (files, demo) = with_mod(program, tmp_path, VANDAL), open_case("flow-exit")
    timeline = Timeline(doom_session(modded, files), recording_of_demo(demo, files, "it"))
    for tic in (5, 30, 3, 25, 0, 45):
        timeline.seek(tic)
        assert timeline.session.engine.state("Spree")["total"] == sum(range(tic + 1))


def test_a_new_field_of_a_line_is_saved(program, tmp_path):
    copy = shutil.copytree(program.root, tmp_path / "edited")
    schema = copy / "schema" / "geometry.py"
    schema.write_text(
        schema.read_text().replace("class Line(Row):\n", "class Line(Row):\n    dents: i32 = 0\n")
    )
    files, demo = open_case("flow-exit")
    played, other = (doom_session(load_program(copy), files) for _ in range(2))
    played.start_demo(demo)
    played.engine.update("Line", 2, dents=7)
    other.restore(through_a_file(played))
    assert other.engine.rows("Line", id=2)[0]["dents"] == 7


def test_a_mod_whose_tic_writes_what_no_save_holds_is_refused_at_its_line(program, tmp_path):
    source = """
        from doomc.dsl import i32, replaces, routine
        from doomc.game.doom.flow.geometry import prepare_geometry
        from doomc.game.doom.schema import Line, Map, Mobj, level, rules
        from doomc.game.doom.world.damage import hurt

        @replaces(hurt)
        def hurt_and_learn(victim: Mobj, inflictor: Mobj | None, source: Mobj | None, damage: i32) -> None:
            victim.info.speed += 1
            rules.max_health += 1
            level.extent = 0
            Line.get(0).delete()

        @replaces(prepare_geometry)
        def prepare_and_tune(source: Map) -> None:
            prepare_geometry(source)
            rules.max_armor = 300

        @routine
        def tune(most: i32) -> None:
            rules.max_soulsphere = most
    """
    with pytest.raises(CompileError) as raised:
        compile_program(with_mod(program, tmp_path, source))
    assert [(each.span.line, each.message) for each in raised.value.diagnostics] == [
        (9, "tic may write MobjInfo.speed, which is derived"),
        (10, "tic may write Rules.max_health, which is derived"),
        (11, "tic may write Level.extent, which is derived"),
        (12, "tic may delete a row of Line, whose rows are derived"),
    ]


def test_a_shot_is_heard_where_an_edit_took_the_last_one_away(program):
    session = doom_session(program, open_case("overflow-intercepts")[0])
    session.start(Settings())
    for edits in ([], [Edit("sectors.soundtarget", 0, 0)]):
        session.edits.add(edits)
        for _ in range(40):
            session.tic([FIRE])
        assert session.engine.rows("Sector")[0]["sound_target"] == session.engine.rows("Player")[0]["body"]


def test_a_game_is_the_same_whatever_was_played_before(program):
    files, demo = open_case("lab-stairs-busy")
    fresh, used = doom_session(program, files), doom_session(program, files)
    assert 150 in used.play_demo(demo)
    for session in (fresh, used):
        session.start(demo_settings(demo, files))
    assert everything(used.engine) == everything(fresh.engine)


@pytest.mark.parametrize(
    ("name", "field"),
    [
        *(("Level", field) for field in ("blocks_x", "blocks_y", "blocks_wide", "blocks_high")),
        *(("Mobj", field) for field in ("movecount", "reactiontime", "threshold", "movedir")),
        *(("Player", field) for field in ("invulnerability", "kill_count", "armor_type")),
        *(("Sector", field) for field in ("special", "floor_pic", "tag")),
        ("Psprite", "tics"),
        ("Line", "special"),
        ("Side", "mid_texture"),
    ],
)
def test_the_checksum_notices_what_does_not_show_at_once(program, name, field):
    files, demo = open_case("flow-exit")
    session = doom_session(program, files)
    session.start_demo(demo)
    engine, before = session.engine, session.checksum()
    if name in program.states:
        engine.set_state(name, **{field: engine.state(name)[field] + 1})
    else:
        row = engine.rows(name)[-1]
        engine.update(name, row["id"], **{field: row[field] + 1})
    assert session.checksum() != before


def test_a_mods_table_is_numbered_without_gaps_unless_it_says_otherwise(program, tmp_path):
    source = """
        from doomc.dsl import Row, table

        @table
        class Plain(Row):
            n: int

        @table(concurrent=True)
        class Shared(Row):
            n: int
    """
    tables = with_mod(program, tmp_path, source).tables
    assert [name for name, cls in tables.items() if TABLES[cls].concurrent] == ["Edit", "Shared"]


def test_a_level_that_the_first_release_left_in_a_database_is_saved_and_restarted(program):
    files, demo = open_case("flow-exit")
    played, other = doom_session(program, files), doom_session(program, files)
    played.start_demo(demo)
    fresh = played.engine.rows("Line")
    for name in ("Line", "Side"):
        for row in played.engine.rows(name):
            played.engine.update(name, row["id"], as_built=None)
    played.engine.update("Line", 1, special=99)
    other.restore(through_a_file(played))
    assert other.engine.rows("Line", id=1)[0]["special"] == 99
    played.start_demo(demo)
    assert played.engine.rows("Line") == fresh
