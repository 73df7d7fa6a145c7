"""Text that is safe to write to a terminal."""


def printable(text: object) -> str:
    """The text with its control characters escaped, so that a name cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def describe(error: Exception) -> str:
    """An error in one line, with the file that it concerns."""
    if isinstance(error, OSError) and error.strerror:
        return printable(f"{error.filename}: {error.strerror}" if error.filename else error.strerror)
    return printable(error)
