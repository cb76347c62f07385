"""Putting the firmware on one Pico, with mpremote."""

import secrets
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from firmware import protocol
from hardware.errors import HardwareError
from hardware.serial_ports import open_port, why_closed

BLANK_PICO = """\
A new Pico needs MicroPython (1.24 or later) first, once:
  1. Download the .uf2 file for your board from https://micropython.org/download/ (a Pico is RPI_PICO).
  2. Hold the Pico's BOOTSEL button while you plug it in. It appears as a drive, RPI-RP2 or RP2350.
  3. Copy the file to that drive. The Pico restarts, and the drive goes away.
  4. Run `wolfmoot flash` again.
If no drive appears, try another cable: some carry only power."""

# A pod ignores Ctrl-C until its table has been quiet for two seconds.
ANSWER_SECONDS = 4.0
COPY_SECONDS = 90.0

_CTRL_B, _CTRL_C, _CTRL_D = b"\x02", b"\x03", b"\x04"

# These two run on the Pico. The new files are copied beside the old, and take over only once they are
# whole, so a cable pulled during the copy leaves the old firmware working.
_BEFORE = """
import os, sys
if sys.implementation.version[:2] < (1, 24):
    raise OSError("its MicroPython is older than 1.24")
def clear(folder):
    if folder in os.listdir():
        for name in os.listdir(folder):
            os.remove(folder + "/" + name)
        os.rmdir(folder)
clear("incoming")
os.mkdir("incoming")
"""
_AFTER = """
from binascii import crc32
def read(path):
    with open(path, "rb") as file:
        return file.read()
def write(path, text):
    with open(path, "w") as file:
        file.write(text)
for name in SUMS:
    if crc32(read("incoming/" + name)) != SUMS[name]:
        raise OSError(name + " was damaged on the way")
if "main.py" in os.listdir() and b"firmware.main" not in read("main.py"):
    kept = "main.py.old"
    while kept in os.listdir():
        kept += ".old"
    os.rename("main.py", kept)
    print("kept", kept)
clear("firmware")
os.rename("incoming", "firmware")
write("main.py", "from firmware.main import run\\n\\nrun()\\n")
if DISPLAY:
    write("display.txt", DISPLAY)
if ID:
    write("id.txt", ID)
from firmware.board import Board
board = Board()
print("pod", board.uid, board.display.chip, board.show(bytes(1024), (0, 0, 0)))
"""


@dataclass(frozen=True)
class Flashed:
    pod: str
    display: str
    display_answers: bool
    kept: str | None
    """The new name of a `main.py` that was somebody's own program."""


def sources() -> dict[str, bytes]:
    files = resources.files("firmware").iterdir()
    return {f.name: f.read_bytes() for f in sorted(files, key=lambda f: f.name) if f.name.endswith(".py")}


def steps() -> int:
    """How often `flash` calls `advance`."""
    return len(sources()) + 2


def flash(path: str, display: str | None, advance: Callable[[], None], new_id: bool = False) -> Flashed:
    """With no `display`, a pod keeps the one it was last given."""
    # mpremote's own Ctrl-C comes too close before its Ctrl-A for a running program to have stopped.
    if not _wait_for_answer(path, b"", _CTRL_C + _CTRL_B, b">>> "):
        raise HardwareError(f"{path} gives no MicroPython prompt. Replug it and try again.")
    advance()
    said = _copy(path, display, secrets.token_hex(8) if new_id else "", advance)
    # A ping from no session is refused, which shows that the firmware runs and leaves its self-test up.
    ping, refusal = protocol.encode(f"{protocol.PING} flash 1"), protocol.encode(f"{protocol.REFUSAL} flash")
    if not _wait_for_answer(path, _CTRL_C + _CTRL_D, ping, refusal):
        raise HardwareError(f"{path} took the firmware but does not start it. Replug it and try again.")
    advance()
    pod, chip, answers = said["pod"].split()
    return Flashed(pod, chip, answers == "True", said.get("kept"))


def _wait_for_answer(path: str, first: bytes, again: bytes, answer: bytes) -> bool:
    """Send `first`, then `again` every so often, until `answer` is heard."""
    try:
        with open_port(path) as port:
            port.write(first)
            heard, deadline = b"", time.monotonic() + ANSWER_SECONDS
            while answer not in heard and time.monotonic() < deadline:
                port.write(again)
                time.sleep(0.2)
                heard += port.read(4096)
            return answer in heard
    except Exception as error:  # An unplugged port raises termios.error, which is no OSError.
        raise HardwareError(why_closed(path, error)) from error


def _copy(path: str, display: str | None, pod: str, advance: Callable[[], None]) -> dict[str, str]:
    """Return the lines that the Pico printed, by their first word."""
    files = sources()
    sums = {name: zlib.crc32(data) for name, data in files.items()}
    after = f"SUMS = {sums!r}\nDISPLAY = {display!r}\nID = {pod!r}\n{_AFTER}"
    words = ["connect", f"port:{path}", "exec", _BEFORE, "fs", "cp", *files, ":incoming/", "+", "exec", after]
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        status, lines = _mpremote(words, folder, advance)
    said = {word: rest for word, _, rest in (line.partition(" ") for line in lines)}
    if status or "pod" not in said:
        reason = lines[-1] if lines and not lines[-1].startswith("cp ") else "it stopped answering"
        advice = BLANK_PICO if "older than" in reason else "Check its cable and try again."
        raise HardwareError(f"{path} was not flashed ({reason}). {advice}")
    return said


def _mpremote(words: list[str], folder: str, advance: Callable[[], None]) -> tuple[int, list[str]]:
    """In a process of its own: its command line is the part that stays stable, and it can wait for ever."""
    command = [sys.executable, "-P", "-u", "-m", "mpremote", *words]
    lines = []
    with subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        deadline = threading.Timer(COPY_SECONDS, process.kill)
        deadline.start()
        try:
            for line in filter(None, map(str.strip, process.stdout or ())):
                lines.append(line)
                if line.startswith("cp "):
                    advance()
        finally:
            deadline.cancel()
    return process.returncode, lines
