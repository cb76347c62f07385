"""What the drivers raise."""


class HardwareError(Exception):
    """A part or a library is missing or unusable. The message says which, and how to fix it."""

    exit_code = 2


class Busy(HardwareError):
    """Another program has the part. It may soon let go, so the service must try again."""

    exit_code = 75  # EX_TEMPFAIL


def cause_of(error: Exception) -> str:
    """The operating system's words for an error, without its number."""
    words = getattr(error, "strerror", None) or str(error)
    return words[:1].lower() + words[1:]
