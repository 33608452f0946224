"""`doomc play` with seeded input: python -m tools.doom.network.bot SEED TICS USE_FROM ARGUMENT...

It quits after TICS tics, and presses Use only from tic USE_FROM. It prints its progress and its last state.
"""

import hashlib
import random
import sys

from doomc.cli.main import main
from doomc.runtime.doom.commands import Command
from doomc.runtime.host.play.extension import Extension
from doomc.runtime.host.play.loop import Loop

FIRE, USE = 1, 2


class Bot(Extension):
    def __init__(self, loop, seed, tics, use_from):
        self._loop, self._tics, self._use_from = loop, tics, use_from
        self._random = random.Random(seed)
        self._held = Command()

    def adjust(self, command):
        choose = self._random.choice
        if self._random.random() < 0.15:
            buttons, use = choose([0, FIRE, FIRE]), choose([0, USE])
            if self._loop.tics >= self._use_from:
                buttons |= use
            turn = choose([0, self._random.randrange(-1500, 1500)])
            self._held = Command(choose([50, 50, 25, -25]), choose([0, 0, 40, -40]), turn, buttons)
        return self._held

    def after_tic(self, commands):
        loop = self._loop
        if loop.tics % 35 == 0:
            print(f"bot: tic {loop.tics}", flush=True)
        if loop.tics == self._tics:
            call = loop.session.engine.call
            # Each player hears their own sounds.
            world = [line for line in call("host_dump", True).split(b"\n") if not line.startswith(b"n")]
            digest = hashlib.sha256(ascii((world, call("players"))).encode()).hexdigest()[:16]
            players = len(loop.session.settings.players)
            print(f"bot: ended on map {loop.status.map} with {players} players in state {digest}", flush=True)
            loop.quit()


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:4]]
    sys.argv[1:4] = ["play"]
    run = Loop.run

    def run_with_bot(loop, window):
        loop.extensions.insert(0, Bot(loop, *numbers))
        run(loop, window)

    Loop.run = run_with_bot
    main()
