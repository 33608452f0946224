"""The error for a request that can't be met, where no file, database or network is at fault."""


class BadRequestError(Exception):
    """The message is one line, and says what to ask for instead."""
