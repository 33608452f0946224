"""Carries out queued edits, at the start of a tic."""
