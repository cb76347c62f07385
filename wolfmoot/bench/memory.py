"""How much memory this process holds, in millions of bytes."""

import re
import sys
from pathlib import Path


def resident_mb(*, peak: bool = False) -> float:
    """Only Linux tells the present figure. Other Unix systems give the peak, and Windows 0."""
    if sys.platform == "linux":
        # getrusage would count the parent's memory as it was when this process was forked.
        status = Path("/proc/self/status").read_bytes()
        return int(re.findall(rb"VmHWM:\s*(\d+)" if peak else rb"VmRSS:\s*(\d+)", status)[0]) * 1024 / 1e6
    elif sys.platform == "win32":  # noqa: RET505 (mypy follows only if and else)
        return 0.0
    else:
        import resource

        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
