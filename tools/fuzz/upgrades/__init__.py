"""The upgrade generator. See __main__.py."""
