"""A reason why the program cannot go on."""


class FatalError(Exception):
    """Shown to the operator as one line, with no traceback."""
