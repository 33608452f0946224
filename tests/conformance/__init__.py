"""Replays the reference data beside the checkout: `python -m tests.conformance --help`."""
