"""Finds the first tic at which two runs of a demo differ, and the lines of Python behind it."""
