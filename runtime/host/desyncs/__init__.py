"""Finds the first tic at which two runs of a game differ, and the lines of Python behind it."""
