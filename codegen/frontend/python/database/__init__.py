"""Lowers the features of dsl/database/."""
