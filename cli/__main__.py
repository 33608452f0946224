"""`python -m doomc.cli` is the `doomc` command."""

from .main import main

main()
