"""Set-up, lint, conformance, fuzzing and sweeps. Run one as `python -m tools.NAME`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
