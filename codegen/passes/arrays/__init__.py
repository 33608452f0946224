"""Passes over arrays, and the steps that give them storage."""
