"""CPython as the reference of a comparison: its limits, its coverage, and the overflows that it confirms."""
