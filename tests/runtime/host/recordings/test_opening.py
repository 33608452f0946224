"""Which build of the game replays a recording."""

import re
import shutil
from pathlib import Path

import attrs
import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import INPUTS, Command
from doomc.runtime.doom.desyncs.traces import TraceState, read_trace
from doomc.runtime.doom.recordings import RELEASES
from doomc.runtime.host.recordings.log import LogWriter, read_log
from doomc.runtime.host.recordings.sources import GameSource
from tools.doom.keep_save import CASE, EDITED_AT, KEPT
from tools.doom.recorder import Player
from tools.doom.sample_demos import arguments, open_case

pytestmark = pytest.mark.slow

OF_RELEASE = KEPT / "0.1.0" / "game.doomrec"
WITH_MODS = Path(__file__).with_name("kept") / "0.1.0-with-mods.doomrec"
SECRETS = """\
from pathlib import Path
from doomc.dsl import replaces
from doomc.game.doom.player.control import run_player
from doomc.game.doom.schema import Player

Path({mark!r}).touch()

@replaces(run_player)
def find_a_secret(player: Player) -> None:
    player.secret_count += 1
    run_player(player)
"""
# An edit of the game, which takes effect in its 71st tic.
RUN_PLAYER = re.compile(r'(def run_player\(player: Player\) -> None:\n(?:    """.*?"""\n)?)', re.DOTALL)
GIFT = r"\1    from_edit(player)\n"
FROM_EDIT = """

from ..schema import game


def from_edit(player: Player) -> None:
    if game.tic == 70:
        player.cards = 7
"""


@pytest.fixture
def replay(doomc, tmp_path, freedoom_0_12_1):
    """Replays in CPython. Gives the outcome, and the player's record at each tic."""

    def run(path, *words):
        trace = tmp_path / "trace"
        trace.unlink(missing_ok=True)
        outcome = doomc("replay", path, *arguments(CASE)[1:], "--engine", "python", "--trace", trace, *words)
        state, players = TraceState(), []
        for lines in read_trace(trace) if outcome.status == 0 else ():
            state.apply(lines)
            players.append(dict(state.by_key["player", 0]))
        return outcome, players

    return run


def warnings(outcome):
    return [line for line in outcome.err.splitlines() if line.startswith("doomc: warning: ")]


def rewritten(path, copy, *, texts=lambda texts: texts, amend=lambda recording: None):
    found = read_log(path)
    source, recording = GameSource.unpack(found.origin.source, ""), found.decode(INPUTS)
    source = attrs.evolve(source, texts=texts(source.texts))
    amend(recording)
    LogWriter(copy, attrs.evolve(found.origin, source=source.pack()), recording).close()
    return copy


def distrust(data_folder):
    shutil.rmtree(data_folder / "trusted")


@pytest.fixture
def of_an_edited_game(program, tmp_path):
    copy = shutil.copytree(program.root, tmp_path / "edited", ignore=shutil.ignore_patterns("__pycache__"))
    control = copy / "player" / "control.py"
    control.write_text(RUN_PLAYER.sub(GIFT, control.read_text(), 1) + FROM_EDIT)
    files, demo = open_case(CASE)
    path = Player(load_program(copy), files).play(demo, 120).write(tmp_path / "edited.doomrec")
    shutil.rmtree(copy)
    return path


@pytest.mark.parametrize("release", sorted(KEPT.iterdir()), ids=lambda path: path.name)
def test_a_release_replays_on_the_installed_game_unasked(replay, release):
    outcome, players = replay(release / "game.doomrec")
    assert (outcome.status, warnings(outcome), len(players)) == (0, [], 261)
    assert players[EDITED_AT]["armorpoints"] == "42" != players[EDITED_AT - 1]["armorpoints"]


def test_the_source_that_the_first_release_shipped_is_known():
    assert RELEASES[GameSource.unpack(read_log(WITH_MODS).origin.source, "").game_digest] == "0.1.0"


def test_a_releases_recording_is_queried(doomc, freedoom_0_12_1):
    question = ["--at", EDITED_AT, "SELECT armorpoints FROM players", "--format", "csv"]
    outcome = doomc("query", OF_RELEASE, *arguments(CASE)[1:], *question)
    assert (outcome.out, warnings(outcome)) == ("armorpoints\n42\n", [])


def test_a_release_is_checked_by_its_checksums(replay, tmp_path):
    def turn(recording):
        recording.commands[110] = INPUTS.pack(Command(turn=4096))

    outcome, _ = replay(rewritten(OF_RELEASE, tmp_path / "a.doomrec", amend=turn))
    [warning] = warnings(outcome)
    assert "at tic 150 the replay's checksum is not the recording's" in warning


def test_an_edit_of_an_old_release_is_not_run_and_its_inputs_replay(replay, tmp_path):
    mark = tmp_path / "ran"

    def edit(texts):
        return texts | {"0/doom/__init__.py": f"open({str(mark)!r}, 'w')"}

    outcome, players = replay(rewritten(OF_RELEASE, tmp_path / "a.doomrec", texts=edit), "--trust")
    [warning] = warnings(outcome)
    assert "no longer fits this doomc: it declares no game in interface.py" in warning
    assert players == replay(OF_RELEASE)[1]
    assert not mark.exists()


def test_an_old_mod_applies_or_is_left_out_and_the_replay_ends_where_the_checksums_do(replay):
    outcome, _ = replay(WITH_MODS)
    assert outcome.status == 2 and "keeps a mod that has not been played here" in outcome.err
    for _ in ("checked", "from the cache"):
        outcome, players = replay(WITH_MODS, "--trust")
        left_out, ending = warnings(outcome)
        assert "the mod late.py" in left_out and "flow.course" in left_out
        assert "agree up to tic 100 and differ at tic 150, so the replay ends at tic 100 of 170" in ending
        assert len(players) == 101
    outcome, plain = replay(WITH_MODS, "--current")
    assert (warnings(outcome), len(plain)) == ([], 171)
    assert (players[100]["secretcount"], plain[100]["secretcount"]) == ("100", "0")


def test_an_edited_game_replays_itself_if_it_is_trusted(replay, of_an_edited_game, data_folder):
    outcome, players = replay(of_an_edited_game)
    assert (warnings(outcome), players[70]["cards"], players[71]["cards"]) == ([], "0", "7")
    distrust(data_folder)
    outcome, _ = replay(of_an_edited_game)
    assert outcome.status == 2 and "Add --trust" in outcome.err
    assert replay(of_an_edited_game, "--trust")[1] == players
    assert replay(of_an_edited_game, "--current")[1][71]["cards"] == "0"


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("interface.py", "    leave_game =", "    leave =", "Interface lacks leave_game"),
        ("randomness.py", "from doomc.dsl import u8", "from doomc.dsl import u7", "u7"),
    ],
)
def test_an_edited_game_that_no_longer_fits_replays_as_far_as_it_agrees(
    replay, of_an_edited_game, tmp_path, file, old, new, reason
):
    def age(texts):
        return texts | {f"0/edited/{file}": texts[f"0/edited/{file}"].replace(old, new)}

    outcome, players = replay(rewritten(of_an_edited_game, tmp_path / "old.doomrec", texts=age), "--trust")
    unfit, ending = warnings(outcome)
    assert "no longer fits" in unfit and reason in unfit
    assert "agree up to tic 50 and differ at tic 100" in ending
    assert len(players) == 51


def test_a_mod_is_kept_and_a_strangers_runs_only_if_trusted(replay, program, tmp_path, data_folder):
    mod, mark = tmp_path / "secrets_found.py", tmp_path / "ran"
    mod.write_text(SECRETS.format(mark=str(mark)))
    files, demo = open_case(CASE)
    path = Player(load_program(program.root, [mod]), files).play(demo, 60).write(tmp_path / "a.doomrec")
    mod.unlink()
    mark.unlink()
    (data_folder / "trusted").rename(data_folder / "elsewhere")
    outcome, _ = replay(path)
    assert outcome.status == 2 and "--trust" in outcome.err
    assert replay(path, "--current")[1][55]["secretcount"] == "0"
    assert not mark.exists()
    outcome, players = replay(path, "--trust")
    assert (warnings(outcome), players[55]["secretcount"], len(players)) == ([], "55", 61)
    assert mark.exists()
    (data_folder / "elsewhere").rename(data_folder / "trusted")
    assert replay(path)[1] == players
