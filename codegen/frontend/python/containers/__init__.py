"""Dicts, sets and deques. Each is a few arrays, so their storage is chosen with that of the lists."""
