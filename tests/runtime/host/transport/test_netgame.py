"""A game with no host code of its own, played over loopback."""

import contextlib
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from doomc.cli.main import run
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.builds import cached_build
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.games import open_game
from doomc.runtime.host.default_ui.controls import default_bindings
from doomc.runtime.host.default_ui.presentation import DefaultPresentation
from doomc.runtime.host.play.history import History
from doomc.runtime.host.play.loop import Loop
from doomc.runtime.host.settings.preferences import Preferences
from doomc.runtime.host.transport.address import Address
from doomc.runtime.host.transport.errors import BrokenGameError, ProtocolError
from doomc.runtime.host.transport.lockstep import Lockstep
from doomc.runtime.host.transport.messages import CHECKSUM_INTERVAL, Start
from doomc.runtime.host.transport.netgame import Hosting, Joining, NetGame, find_save
from doomc.runtime.platform.headless import HeadlessPlatform
from tests.runtime.host.transport.party import party
from tests.runtime.platform.keys import event_of, tap
from tools import ROOT

pytestmark = pytest.mark.slow

__all__ = ["party"]

TUG = Path(__file__).with_name("tug.py")
CODE = "SECRET"
TIMEOUT = 120


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    for name in ("config", "data"):
        monkeypatch.setenv(f"XDG_{name.upper()}_HOME", str(tmp_path / name))


@pytest.fixture(scope="module")
def game():
    return open_game(load_program(TUG), {}, pytest.fail)


@pytest.fixture
def stack():
    with contextlib.ExitStack() as opened:
        yield opened


class Player:
    """One machine, on the Python engine and the headless platform. It is its own `Reporter`."""

    def __init__(self, stack, game, role, build="00" * 32):
        self.lines = []
        self.session = game.load(PythonEngine(game.program))
        self._netgame = NetGame(game, role, self)
        self._stack = stack.enter_context(contextlib.ExitStack())
        self._stack.enter_context(self._netgame.connected(build))

    def listening(self, address, code):
        self.address = address

    def lobby(self, own_name, missing):
        self.name = own_name

    def relaying(self):
        """The guests have just closed, and the relay's thread has yet to see that."""

    def log(self, line):
        self.lines.append(line)

    def start(self):
        interface, driver = self.session.game.interface, self._netgame.driver(self.session)
        preferences = Preferences(bindings=default_bindings(interface))
        self.loop = Loop(self.session, preferences, driver, lambda loop: DefaultPresentation(loop, interface))
        self._stack.callback(self.loop.close)
        history = History(self.loop)
        self.loop.add(history)
        driver.attach(self.loop, history)
        self.window = HeadlessPlatform().open_window("test", self.loop.ui.picture)

    def step(self, taps="", tics=0):
        tap(self.window, taps)
        self.loop.step(self.window, tics)

    def wait_for(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            assert time.monotonic() < deadline
            self.step()

    def quit(self):
        self._stack.close()

    @property
    def rope(self):
        return self.session.engine.state("Rope")


def gather(stack, game, count, save=None):
    """The host and the guests, with the game started."""
    hosting = Hosting(Address.parse(":0"), game.inputs.default_settings, save, CODE, player_count=count)
    host = Player(stack, game, hosting)
    players = [host, *(Player(stack, game, Joining(host.address, CODE)) for _ in range(count - 1))]
    for player in players:
        player.start()
        player.lines.clear()
    return players


def play(players, tics):
    for _ in range(tics):
        goals = [player.loop.tics + 1 for player in players]
        for player in players:
            player.step(tics=1)
        for player, goal in zip(players, goals, strict=True):
            loop = player.loop
            player.wait_for(lambda loop=loop, goal=goal: loop.tics >= goal or not loop.driver.is_shared)


def test_every_player_plays_the_same_game_with_their_own_keys(stack, game):
    players = gather(stack, game, 3)
    assert [player.name for player in players] == ["player 1", "player 2", "player 3"]
    players[0].window.send(event_of("left"))
    players[2].window.send(event_of("right"))
    play(players, 2 * CHECKSUM_INTERVAL + 1)
    assert [player.rope for player in players] == [{"tics": 71, "position": 71 * (100 - 1), "gone": 0}] * 3
    assert [player.lines for player in players] == [[]] * 3


def test_a_player_leaves_at_one_tic_for_all(stack, game):
    host, leaver, guest = gather(stack, game, 3)
    play([host, leaver, guest], 4)
    leaver.quit()
    guest.window.send(event_of("right"))
    play([host, guest], 2)
    assert host.lines == guest.lines == ["Player 2 has left the game at tic 4"]
    assert host.rope == guest.rope == {"tics": 6, "position": 200, "gone": 2}


def test_chat_is_drawn_and_its_keys_do_not_reach_the_game(stack, game):
    host, guest = gather(stack, game, 2)
    play([host, guest], 1)
    quiet = host.window.picture.pixels
    guest.step("t h i")
    guest.window.send(event_of("left"))
    play([host, guest], 1)
    guest.step("enter")
    host.wait_for(lambda: host.lines)
    assert (host.lines, guest.lines) == (["Player 2: hi"], ["To all: hi"])
    host.wait_for(lambda: (host.window.picture.pixels != quiet).any())
    assert host.rope["position"] == 0


def test_one_players_save_is_everyones_and_can_be_hosted(stack, game):
    host, guest = players = gather(stack, game, 2)
    guest.window.send(event_of("right"))
    play(players, 5)
    guest.loop.slots.save(3, "mine")
    play(players, 1)
    assert host.lines == guest.lines == ["Saved in network slot 3"]
    guest.loop.slots.save(4, "too soon")
    play(players, 1)
    assert host.lines == ["Saved in network slot 3"]

    players = gather(stack, game, 2, find_save(game, "3"))
    play(players, CHECKSUM_INTERVAL + 1)
    assert [player.rope for player in players] == [{"tics": 42, "position": 60, "gone": 4}] * 2


def test_a_desync_drops_the_minority_and_is_reported_at_the_end(stack, game):
    players = gather(stack, game, 3)
    play(players, 10)
    players[1].session.engine.set_state("Rope", position=7)
    play(players, CHECKSUM_INTERVAL - 10 + 1)
    assert [player.session.settings.players for player in players] == [(0, 2), (1,), (0, 2)]
    assert find_save(game, "rescue").exists()
    for player in reversed(players):
        assert "Player 2 is out of step, and was dropped at tic 35" in player.lines[1]
        with pytest.raises(BrokenGameError, match="out of step at tic 35"):
            player.quit()


@pytest.mark.parametrize(
    "settings", [b"", b"\xff", b"[" * 4096, b"[]", b'{"players": [9], "console_player": 9}']
)
def test_bad_settings_from_the_host_are_refused(game, party, settings):
    [client] = party(2, rules=game.network_rules).clients
    lockstep = Lockstep(game.load(PythonEngine(game.program)), client, Start((0, 1), settings, TIMEOUT))
    with pytest.raises(ProtocolError, match="the host broke the protocol"):
        lockstep.begin()


@contextlib.contextmanager
def unattended(*arguments):
    """`doomc play` in a process with no display."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "doomc.cli", "play", *map(str, arguments)],
        env={name: value for name, value in os.environ.items() if name not in hidden},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def play_against(player, process):
    """The checksums at tic 35 compare Firebird's game with CPython's."""
    player.start()
    player.window.send(event_of("right"))
    play([player], CHECKSUM_INTERVAL + 2)
    assert player.loop.driver.is_shared
    player.quit()
    output = process.communicate(timeout=TIMEOUT)[0]
    assert process.returncode == 0, output
    assert re.search(rf"{player.name.capitalize()} has left the game at tic 37\n", output)


def test_the_command_hosts_it_in_firebird(stack, game):
    with unattended("--source", TUG, "--host", ":0", "--timeout", TIMEOUT) as process:
        invitation = next(line for line in process.stdout if line.startswith("  doomc play"))
        _, _, _, address, _, code, *rest = shlex.split(invitation)
        assert rest == ["--source", str(TUG)]
        guest = Player(stack, game, Joining(Address.parse(address), code), cached_build(game.program).digest)
        play_against(guest, process)


def test_the_command_joins_it_in_firebird(stack, game):
    hosting = Hosting(Address.parse(":0"), game.inputs.default_settings, code=CODE, timeout=TIMEOUT)
    host = Player(stack, game, hosting, cached_build(game.program).digest)
    with unattended("--source", TUG, "--join", host.address, "--code", CODE) as process:
        play_against(host, process)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([ROOT / "examples/snake.py", "--host"], "snake is a game for one player"),
        ([TUG, "--host", "--players", 4], "tug takes at most 3 players, not 4"),
        ([TUG, "--host", "--colour", "red"], "--colour is for DOOM, not for tug"),
        ([TUG, "--host", "--loadgame", "rescue"], "no network game is saved in that slot"),
    ],
)
def test_what_cannot_be_hosted(arguments, complaint, capsys):
    assert run(["play", "--source", *map(str, arguments)]) == 2
    assert complaint in capsys.readouterr().err
