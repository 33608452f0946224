"""Lets the host look at a game without changing how it plays: checksums, traces and queries."""
