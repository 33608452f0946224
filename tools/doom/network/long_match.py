"""Four processes play a deathmatch behind a slow, uneven proxy: python -m tools.doom.network.long_match

They must end in the same state, on a later map, and their demo must score the same in Chocolate Doom.
"""

import argparse
import contextlib
import re
import tempfile
from pathlib import Path

from doomc.cli.main import run
from doomc.runtime.doom.files import find_iwad
from doomc.runtime.host.transport.address import Address
from tools.doom.chocolate import chocolate_statdump
from tools.doom.network.processes import Player
from tools.doom.network.proxy import Proxy

DELAY_SECONDS, JITTER_SECONDS = 0.08, 0.04


def play_match(folder, tics, *, pwads=(), timer=0, use_from=0, window=False):
    """Returns how it ended, and the -statdump of its demo."""
    iwad, demo, statdump = find_iwad("freedoom2.wad"), folder / "match.lmp", folder / "match.txt"
    game = ["--iwad", str(iwad), *(word for pwad in pwads for word in ("--file", str(pwad)))]
    game += ["--timer", str(timer)]
    hosting = ["--host", ":0", "--players", 4, "--timeout", 300, "-deathmatch", "-record", demo, *game]
    with contextlib.ExitStack() as stack:

        def start(number, arguments):
            player = Player(
                folder / str(number), arguments, seed=number, tics=tics, use_from=use_from, window=window
            )
            return stack.enter_context(player)

        host = start(0, hosting)
        joining = host.invitation()
        proxy = stack.enter_context(Proxy(Address.parse(joining[1]).port, DELAY_SECONDS, JITTER_SECONDS))
        joining[1] = f":{proxy.port}"
        players = [host, *(start(number, joining) for number in (1, 2, 3))]
        for player in players:
            assert player.finish() == 0, player.said
    [ending] = {re.search(r"bot: (ended .*)", player.said)[1] for player in players}
    assert "with 4 players" in ending
    assert "on map 1 " not in ending or tics <= timer * 60 * 35
    assert run(["replay", str(demo), "--statdump", str(statdump), *game]) == 0
    assert statdump.read_text() == chocolate_statdump(demo, iwad, *pwads, timer=timer)
    speeds = [re.search(r"\d+ tics and .*", player.said)[0] for player in players]
    return "\n".join([ending, *speeds]), statdump.read_text()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tics", type=int, default=5000)
    parser.add_argument("--frames", action="store_true", help="have each player draw their view")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        print(*play_match(Path(name), chosen.tics, timer=1, window=chosen.frames), sep="\n")
    print("All four agree, and so does Chocolate Doom.")
