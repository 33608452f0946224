"""Lowers Python's statements and expressions.

This is a recursive descent, so its modules and those of library/ and queries/ call one another. Such a
module is imported whole (`from . import calls`), and its names are used only inside functions, so that
the order of imports does not matter.
"""
