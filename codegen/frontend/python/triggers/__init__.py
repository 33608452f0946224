"""Triggers: each becomes a function whose parameters are the columns of OLD and NEW that it uses."""
