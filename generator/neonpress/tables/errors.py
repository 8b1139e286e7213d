"""Why a table did not do what was asked. After any of these, nothing is half written."""


class TableError(Exception):
    """Its text is for the person who asked."""


class NoKey(TableError):
    """The key is missing, unknown or ended."""


class Forbidden(TableError):
    """The key is good, but not for this."""


class Gone(TableError):
    """There is no such table, or it has no such picture."""


class Stale(TableError):
    """What the request acts on has changed since its revision."""


class TooLarge(TableError):
    """The table would pass one of its limits."""


class TooFast(TableError):
    """Too many tables have just been made. There is room again after `seconds`."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class Full(TableError):
    """The disk is full, or the server holds all that it may."""


class Locked(TableError):
    """Something else has held the database for too long."""


class Away(TableError):
    """The database cannot be reached, or cannot be used."""
