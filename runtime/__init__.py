"""The host: runs a program in Firebird or in CPython."""
