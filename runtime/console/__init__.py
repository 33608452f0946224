"""An SQL console, for any database. docs/console.md describes it."""
