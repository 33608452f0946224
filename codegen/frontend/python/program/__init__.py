"""Imports a program, and reads what it declares: types, tables, states and routines."""
