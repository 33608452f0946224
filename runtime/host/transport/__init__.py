"""Network play in lockstep: every player runs the whole game, and only their commands cross the network.

netgame.py      hosts or joins a game, from the lobby to the end
driver.py       runs it in the host's loop, with chat.py
lockstep.py     one player's copy of the game: sends their commands, and plays the tics that come back
client.py       a player's end of the connection
relay.py        the server, in the host's process; sequencer.py puts the commands into tics
rules.py        the little that a game may customise
messages.py     the protocol, which wire.py encodes and connection.py carries
"""
