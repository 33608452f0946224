"""Gives queries a form that has Python's meaning, and that Firebird answers from an index."""
