"""The error that the command line shows as a plain message."""


class LeafmarkError(Exception):
    """A fault that the user can mend. The message names the cause and the fix, and needs no traceback."""
