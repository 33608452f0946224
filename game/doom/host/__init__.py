"""Routines for doomc's own host. Their names begin with `host_`; they are private and may change."""
