"""Replays the reference data beside the checkout: `python -m tools.conformance --help`."""
