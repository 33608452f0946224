"""Passes over values and control flow, within one function."""
