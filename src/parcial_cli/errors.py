"""The one error that reaches the user as a plain message."""


class UserError(Exception):
    """Bad input or an unusable file. Its text, in Spanish, is printed on stderr and the exit status is 2."""
