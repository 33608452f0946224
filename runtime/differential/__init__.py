"""Differential testing: any program, run by CPython and by Firebird, must give the same."""
