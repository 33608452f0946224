"""Changes from outside the game: updates of the views, orders such as `spawn`, and cheats.

Each is checked and queued when it is asked for, and applied by the next tic. So it can be recorded
and replayed, and whoever asks for one holds no lock that the game needs.
"""
