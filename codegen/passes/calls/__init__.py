"""Passes across calls."""
