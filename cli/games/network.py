"""doomc play --host and --join: their options, the lobby, and what the terminal is told."""

from __future__ import annotations

import contextlib
import shlex
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

from .. import options
from ..engines import built
from ..options import Function, GameChoice
from ..terminal import Fault, UsageProblem, say, warn

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.play.network import Networked
    from doomc.runtime.doom.session import Settings
    from doomc.runtime.host.transport.lockstep import Lockstep
    from doomc.runtime.host.transport.messages import Lobby, Start
    from doomc.runtime.host.transport.peer import Peer
    from doomc.runtime.host.transport.relay import Relay

COLOURS = ("green", "indigo", "brown", "red")
TIMEOUT_SECONDS = 10
_RULES = ("warp", "episode", "skill", "nomonsters", "fast", "respawn", "deathmatch", "altdeath", "timer")
_NOT_SHARED = ("playdemo", "timedemo", "resume")

_OPTIONS = (
    click.option(
        "--host",
        is_flag=False,
        flag_value="",
        metavar="[ADDRESS]",
        help="Host a network game: on loopback, or at ADDRESS or ADDRESS:PORT.",
    ),
    click.option("--join", metavar="ADDRESS", help="Join the network game at ADDRESS or ADDRESS:PORT."),
    click.option(
        "--code", metavar="CODE", help="The code that lets a guest in. By default a host makes one."
    ),
    click.option(
        "--players", type=click.IntRange(2, 4), metavar="N", help="How many a host waits for: 2 to 4."
    ),
    click.option("--colour", type=click.Choice(COLOURS, case_sensitive=False), help="Which player to be."),
    click.option(
        "--timeout",
        type=click.IntRange(1, 3600),
        metavar="SECONDS",
        help=f"How long a host waits for a silent player. {TIMEOUT_SECONDS} by default.",
    ),
    click.option("--deathmatch", is_flag=True, help="Fight each other; weapons stay."),
    click.option("--altdeath", is_flag=True, help="Fight each other; items come back."),
)
timer_option = click.option(
    "--timer",
    type=click.IntRange(0, 255),
    default=0,
    metavar="MINUTES",
    help="The time limit of each deathmatch level.",
)


def network_options(command: Function) -> Function:
    for option in (timer_option, *reversed(_OPTIONS)):
        command = option(command)
    return command


def refuse_conflicts(chosen: dict[str, Any]) -> None:
    given = options.given
    if chosen["timer"] and not given("deathmatch", "altdeath", "playdemo", "timedemo", "join"):
        raise UsageProblem("--timer goes with --deathmatch or --altdeath")
    if (option := given("resume", "replace")) and not given("db"):
        raise UsageProblem(f"--{option[0]} goes with --db")
    if given("join"):
        if rivals := given("host", *_NOT_SHARED):
            raise UsageProblem(f"--join and --{rivals[0]} don't go together")
        if rivals := given(*_RULES, "loadgame", "players", "timeout"):
            raise UsageProblem(f"--{rivals[0]} is for the host to choose: leave it out with --join")
        if not chosen["code"]:
            raise UsageProblem("--join needs --code, with the code that the host was shown")
    elif given("host"):
        if rivals := given(*_NOT_SHARED):
            raise UsageProblem(f"--host and --{rivals[0]} don't go together")
        if given("loadgame") and (rivals := given(*_RULES)):
            raise UsageProblem(f"--{rivals[0]} can't change a saved game: leave it out with --loadgame")
        if given("code") and not any(map(str.isalnum, chosen["code"])):
            raise UsageProblem("--code needs letters or digits")
    elif strays := given("code", "players", "colour", "timeout"):
        raise UsageProblem(
            f"--{strays[0]} goes with --host" + " or --join" * (strays[0] in ("code", "colour"))
        )


@contextlib.contextmanager
def resumable() -> Iterator[None]:
    """Around play, which a server commits tic by tic."""
    from doomc.runtime.firebird import ConnectionLostError

    try:
        yield
    except ConnectionLostError as error:
        raise Fault(f"{error}; to go on from the last tic that it committed, add --resume") from None


def shared_game(game: Any, settings: Any, choice: GameChoice, chosen: dict[str, Any]) -> Any:
    if not options.given("host", "join"):
        return None
    if game.identity.game != "doom":
        raise UsageProblem(f"{game.identity.game} has no network play")
    return Network(game.program, choice, game.files, settings, chosen)


class Network:
    """A network game from before its door until after its window."""

    def __init__(
        self, program: Program, game: GameChoice, files: GameFiles, settings: Settings, chosen: dict[str, Any]
    ) -> None:
        from doomc.runtime.host.transport.address import Address

        self._game, self._files, self._settings, self._chosen = game, files, settings, chosen
        self._program = program
        self._is_host = chosen["host"] is not None
        self._address = Address.parse(chosen["host"] if self._is_host else chosen["join"])
        self._colour = chosen["colour"] and COLOURS.index(chosen["colour"])
        self._save = None if chosen["loadgame"] is None else _find_save(files, chosen["loadgame"])
        self._is_unattended = False
        self._peer: Peer
        self._lockstep: Lockstep

    def play_unattended(self) -> None:
        self._is_unattended = True

    @contextlib.contextmanager
    def connected(self, build_digest: str) -> Iterator[None]:
        """Open the door, or go through it. Raises `Fault` at the end if the game came apart."""
        from doomc.runtime.host.transport.door import identity_of, new_code
        from doomc.runtime.host.transport.peer import Peer
        from doomc.runtime.host.transport.relay import Relay

        program = self._program
        build = built(program)
        identity, records = identity_of(build, self._files), self._chosen["record"] is not None
        if self._is_host:
            code = self._chosen["code"] or new_code()
            start, own = self._plan(program, records)
            with Relay(self._address, code, identity, start, own, say) as relay:
                with Peer(relay.host_link) as self._peer:
                    self._invite(relay, code, program)
                    yield
                _relay_on(relay, own)
        else:
            wishes = [] if self._colour is None else [self._colour]
            with Peer.join(self._address, self._chosen["code"], identity, wishes, records) as self._peer:
                yield
        if self._lockstep.out_of_step is not None:
            raise Fault(f"the game was out of step at tic {self._lockstep.out_of_step}")
        if self._lockstep.was_cut_off:
            raise Fault("the network game was cut short")

    def driver(self, session: Any) -> Networked:
        """Waits until everyone has joined."""
        from doomc.runtime.doom.play.network import Networked, Unattended
        from doomc.runtime.host.transport.lockstep import Lockstep

        self._lockstep = Lockstep(session, self._peer, self._peer.await_start(_report_lobby))
        return (Unattended if self._is_unattended else Networked)(self._lockstep, say)

    def _plan(self, program: Program, records: bool) -> tuple[Start, int]:
        """The game to offer, and the host's player in it."""
        from doomc.runtime.doom.game import DoomGame
        from doomc.runtime.host import saves
        from doomc.runtime.host.transport.messages import Rules, Start

        settings, data, count = self._settings, b"", self._chosen["players"]
        players = tuple(range(count or 2))
        if self._save:
            game = DoomGame(program, self._files)
            save = saves.read_save(game, self._save)
            settings, data = save.state.settings, save.to_bytes(game)
            players = settings.players
            if len(players) < (count or 2):
                raise UsageProblem(f"{self._save} has too few players: {_names(players)}")
        own = settings.console_player if self._colour is None else self._colour
        if own not in players:
            raise UsageProblem(f"--colour {COLOURS[own]}: this game's players are {_names(players)}")
        others = [each for each in players if each != own][: (count or len(players)) - 1]
        rules = Rules(**{name: attrs.asdict(settings)[name] for name in Rules._fields})
        timeout = self._chosen["timeout"] or TIMEOUT_SECONDS
        return Start(tuple(sorted([own, *others])), rules, timeout, records, data), own

    def _invite(self, relay: Relay, code: str, program: Program) -> None:
        is_local = relay.address.is_loopback
        say(f"Hosting on {relay.address}{', for this machine only' * is_local}. To join:\n")
        rest = self._file_arguments(program, is_local)
        for address in relay.address.for_guests():
            say("  " + shlex.join(["doomc", "play", "--join", str(address), "--code", code, *rest]))
        say("")

    def _file_arguments(self, program: Program, is_local: bool) -> list[str]:
        """A guest on this machine is given whole paths. Others must find the files by their names."""
        from doomc.runtime.doom.files.iwads import locate

        def spelt(name: str | Path, suffix: str = "") -> str:
            path = Path(locate(name, suffix) or name).absolute()
            return str(path) if is_local else path.name

        game = self._game
        words = ["--iwad", spelt(game.iwad or self._files.wads.wads[0].source, ".wad")]
        for option, names, suffix in (("--file", game.files, ".wad"), ("--deh", game.deh, ".deh")):
            words += [option, *(spelt(name, suffix) for name in names)] * bool(names)
        words += ["--nodehlump"] * game.nodehlump
        words += ["--source", spelt(program.root)] * bool(options.given("source"))
        return words + [word for mod in program.mods for word in ("--mod", spelt(mod))]


def _find_save(files: GameFiles, name: str) -> Path:
    from doomc.runtime.doom.game import DoomGame
    from doomc.runtime.host import saves
    from doomc.runtime.host.transport.lockstep import RESCUE, save_path

    if name not in (RESCUE, *map(str, range(saves.SLOTS))):
        return Path(name)
    path = save_path(DoomGame(options.load_doom(None), files), name)
    if not path.exists():
        raise UsageProblem(f"--loadgame {name}: no network game is saved in that slot with these WADs")
    return path


def _report_lobby(lobby: Lobby) -> None:
    state = f"Waiting for {lobby.missing} more; Ctrl-C gives up" if lobby.missing else "Everyone is here"
    say(f"You are {COLOURS[lobby.you]}. {state}")


def _relay_on(relay: Relay, own: int) -> None:
    """The host has quit, but two guests or more still need the relay."""

    def is_needed() -> bool:
        return len(set(relay.playing) - {own}) > 1

    if is_needed():
        warn("The others play on through this process, until they finish. Ctrl-C cuts them off.")
    while is_needed():
        time.sleep(0.1)


def _names(players: tuple[int, ...]) -> str:
    return ", ".join(COLOURS[player] for player in players)
