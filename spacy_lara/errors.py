class LaraError(ValueError):
    """A fault that the user can mend. The message names the cause and the fix in one paragraph."""
