"""The `doomc` command."""
