"""`doomc play --host` and `--join`, as users run them."""

import contextlib
import re
import socket

import pytest

from doomc.cli.main import run
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.games import DOOM_SOURCE
from doomc.runtime.host import saves
from doomc.runtime.host.transport.address import Address
from tools.conformance.collect import DATA
from tools.doom.network.long_match import play_match
from tools.doom.network.processes import Player

ROOM = DATA / "wads/net-coop-blocked-start.wad"


@pytest.mark.slow
@pytest.mark.long
def test_strangers_are_refused_and_then_a_guest_and_the_host_are_killed(tmp_path, freedoom2, capsys):
    with contextlib.ExitStack() as stack:

        def start(name, arguments):
            return stack.enter_context(Player(tmp_path / name, arguments))

        hosting = ["-iwad", freedoom2, "-file", ROOM, "-host", ":0", "-players", 3, "-timeout", 300]
        host = start("host", hosting)
        joining = host.invitation()
        assert re.fullmatch(r"127\.0\.0\.1:\d+", joining[1])

        assert run(["play", *joining, "--code", "GUESS"]) == 2
        assert capsys.readouterr().err.endswith("doomc: the host refused: the code is wrong\n")
        assert run(["play", *joining[: joining.index("--file")]]) == 2
        assert f"PWADs differ: the host has {ROOM.name}, the guest none" in capsys.readouterr().err
        with socket.create_connection(Address.parse(joining[1])) as stranger:
            stranger.sendall(b"GET / HTTP/1.1\r\n\r\n")
            host.expect("Hung up on 127.0.0.1")

        victim = start("victim", [*joining, "--colour", "indigo"])
        survivor = start("survivor", [*joining, "--colour", "brown"])
        victim.expect("bot: tic 35")
        victim.process.kill()
        [tic] = {each.expect(r"Indigo has lost the connection at tic (\d+)")[1] for each in (host, survivor)}
        survivor.expect(f"bot: tic {(int(tic) // 35 + 2) * 35}")

        host.process.kill()
        survivor.expect("Lost the host at tic .* --host --loadgame rescue")
        assert survivor.finish() == 1
        assert len(list((tmp_path / "survivor").rglob("net-rescue.save"))) == 1


@pytest.mark.slow
def test_a_game_is_hosted_from_a_save_and_outlasts_its_host(tmp_path, freedoom2):
    files = load_game(freedoom2, [ROOM])
    session = doom_session(load_program(DOOM_SOURCE), files)
    session.start(Settings(players=(0, 2, 3), console_player=2))
    saves.save(session, tmp_path / "three.save")
    hosting = ["-iwad", freedoom2, "-file", ROOM, "-host", ":0", "-loadgame", tmp_path / "three.save"]
    with Player(tmp_path, [*hosting, "-timeout", 300], tics=10) as host:
        joining = host.invitation()
        with Player(tmp_path, joining, tics=80) as first, Player(tmp_path, joining, tics=80) as second:
            assert [player.finish() for player in (first, second, host)] == [0, 0, 0]
    assert "You are brown" in host.said
    assert "The others play on through this process" in host.said
    ending = r"Brown has left the game at tic \d+|ended on map 1 with 2 players .*"
    assert re.findall(ending, first.said) == re.findall(ending, second.said)
    assert len(re.findall(ending, first.said)) == 2


@pytest.mark.slow
@pytest.mark.long
def test_vanilla_scores_the_match_on_which_four_processes_agree(tmp_path, freedoom2, with_exits):
    _, statdump = play_match(tmp_path, 300, pwads=[with_exits(freedoom2, "MAP01")], use_from=100)
    assert statdump.count("Player ") == 4


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--join :1", "needs --code"),
        ("--join :1 --code A --host", "--join and --host don't go together"),
        ("--join :1 --code A -skill 4", "--skill is for the host to choose"),
        ("-host -warp 1 -playdemo DEMO1", "don't go together"),
        ("--host --loadgame 0 -fast", "can't change a saved game"),
        ("--host -loadgame 3", "no network game is saved in that slot"),
        ("--host a:b:c", "is not an address"),
        ("--host --code -", "needs letters or digits"),
        ("--host --players 5", "doom takes at most 4 players, not 5"),
        ("--host --colour red", "you can't be red: this game's players are green, indigo"),
        ("--colour red", "--colour goes with --host or --join"),
        ("--players 3", "--players goes with --host"),
        ("--host -timer 5", "--timer goes with --deathmatch"),
        ("--resume", "--resume goes with --db"),
    ],
)
def test_options_that_make_no_sense(arguments, complaint, capsys):
    assert run(["play", *arguments.split()]) == 2
    assert complaint in capsys.readouterr().err
