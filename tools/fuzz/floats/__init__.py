"""Compares floats to the bit: float32 with numpy, and the library with CPython."""
