"""Runs a program in Firebird or in CPython, behind one interface."""
