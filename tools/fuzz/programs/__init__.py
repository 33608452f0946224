"""Random programs, compared in CPython, at -O0 and optimised. `make fuzz` runs many."""
