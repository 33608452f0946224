"""Generated states of DOOM, on which `doomc diff` compares Firebird with CPython."""
