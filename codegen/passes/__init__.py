"""Rewrites of the IR, one idea to a file. pipeline.py gives their order."""
