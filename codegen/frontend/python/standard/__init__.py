"""Modules of Python's standard library, such as `re` and `json`."""
