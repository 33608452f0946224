"""Compares a build with a database, and makes the plan of a load or an unload. This only reads."""
