"""`python -m tools.platform_test`. Exits 0 if every part passes, and 1 if any fails."""

import argparse
import shutil
import signal
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.platform_test.browsers import Firefox, WebKit
from tools.platform_test.in_browser import play_in
from tools.platform_test.installing import CACHE
from tools.platform_test.on_windows import play_on_windows
from tools.system_runs import Failed, only_run_in, show

PARTS: dict[str, Callable[[Path], None]] = {
    "webkit": partial(play_in, WebKit),
    "firefox": partial(play_in, Firefox),
    "windows": play_on_windows,
}


def passes(part: str) -> bool:
    """It gets an empty folder, for its logs, data and pictures."""
    folder, began = CACHE / part, time.monotonic()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    print(f"{part}, in {folder}", flush=True)
    try:
        PARTS[part](folder)
    except (Failed, OSError) as failure:
        show("FAIL", str(failure) if isinstance(failure, Failed) else repr(failure))
        return False
    show("", f"{time.monotonic() - began:.0f} s")
    return True


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.platform_test", description=sys.modules["tools.platform_test"].__doc__
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}. Default: all.")
    parts = parser.parse_args(arguments).parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    with only_run_in(CACHE, parser):
        failed = [part for part in parts if not passes(part)]
    if failed:
        print(f"Failed: {', '.join(failed)}.")
        return 1
    print(f"Passed: {', '.join(parts)}. This was a Linux PC, and no iPhone, Safari, Mac or Windows.")
    return 0


if __name__ == "__main__":
    # Either ends all that the run has started. A shell's background job would inherit a deaf Ctrl-C.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    sys.exit(main())
