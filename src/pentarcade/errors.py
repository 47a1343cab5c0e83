"""The exception for a user's mistake, outside the engine."""


class UserError(Exception):
    """A mistake that the command line reports in one line, without a traceback."""
