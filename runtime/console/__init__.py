"""An SQL console, for any database."""
