"""The window of `wolfmoot sim`.

A `Runner` runs one simulated table against the wall clock, and a `Watcher` follows it. `compose` makes from
that a `Snapshot`, which holds only what the person at the screen may know. `draw` is given nothing else.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
