"""Carries out a plan, while other connections may be using the database."""
