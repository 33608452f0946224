"""What a console refuses."""


class ConsoleError(Exception):
    """A statement was refused. `excerpt` is its line that is at fault, with a mark under the place."""

    def __init__(self, message: str, excerpt: str = "") -> None:
        super().__init__(message)
        self.excerpt = excerpt
