"""Room for the phones' sockets. macOS starts a program with a limit of 256 open files."""

import sys
from contextlib import suppress
from typing import Final

# Linux's usual limit, and the most that `select` can watch.
WANTED: Final = 1024


def raise_open_file_limit() -> None:
    """As far as is allowed. The server's own caps hold where it cannot be raised."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
