"""DOOM's keys, and the commands that they make."""
