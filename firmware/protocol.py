"""The wire protocol, for both ends. docs/maintainers/pod-firmware.md tells it in prose.

A line is `#KIND FIELD ... CRC`, in printable ASCII because a raw 0x03 stops MicroPython. It starts
with `#` so that a Pico without this firmware takes it for a comment.
"""

from binascii import a2b_base64, b2a_base64, crc32

# HELLO, and the first three fields of IDENTITY, must stay as they are in every version.
VERSION = 1

# From the Pi.
HELLO = "H"  # nonce
PING = "P"  # session, number
FRAME = "F"  # session, number, base, lamp, pages, pixels
BYE = "B"  # session, number

# From a pod.
IDENTITY = "I"  # version, pod id, nonce, session
STATUS = "S"  # session, count, number heard, screen, then edges and screen for each of KEYS
REFUSAL = "R"  # the session that the pod is not in

# In place of a session, from a pod whose display does not answer.
NO_DISPLAY = "-"

KEYS = ("left", "right", "no", "yes")

WIDTH = 128
HEIGHT = 64
PAGES = 8
SIZE = WIDTH * PAGES
BLANK = bytes(SIZE)
DARK = (0, 0, 0)

QUIET_MS = 2000
LONGEST_LINE = 1500


def encode(body: str) -> bytes:
    data = body.encode()
    return b"#" + data + _seal(data) + b"\n"


def _seal(data: bytes) -> bytes:
    return f" {crc32(data):08x}".encode()


class Parser:
    """Takes bytes in any pieces, and gives the fields of each whole, undamaged line."""

    def __init__(self) -> None:
        self._rest: list[bytes] = []
        self._waiting = 0

    def feed(self, data: bytes) -> list[list[str]]:
        self._rest.append(data)
        self._waiting += len(data)
        # A line is joined once, when it ends, rather than copied again with each piece.
        if b"\n" not in data and self._waiting <= LONGEST_LINE:
            return []
        lines = b"".join(self._rest).split(b"\n")
        self._rest = [lines.pop()[-LONGEST_LINE:]]
        self._waiting = len(self._rest[0])
        found = []
        for line in lines:
            # The last mark, so that a line that was cut does not spoil the one after it.
            start = line.rfind(b"#") + 1
            line = line[start:].rstrip(b"\r")
            body = line[:-9]
            if start and line[-9:] == _seal(body):
                try:
                    found.append(body.decode().split(" "))
                except ValueError:
                    continue
        return found


def pack_picture(before: bytes, pixels: bytes, lamp: tuple[int, int, int]) -> str:
    """The last three fields of a frame: the lamp, and only the pages that differ from `before`."""
    mask, changed = 0, b""
    for page in range(PAGES):
        row = pixels[page * WIDTH : (page + 1) * WIDTH]
        if row != before[page * WIDTH : (page + 1) * WIDTH]:
            mask |= 1 << page
            changed += row
    data = b2a_base64(changed).decode().strip() or "-"
    return f"{lamp[0]:02x}{lamp[1]:02x}{lamp[2]:02x} {mask:02x} {data}"


def unpack_picture(before: bytes, fields: list[str]) -> tuple[bytes, tuple[int, int, int]]:
    """Undo `pack_picture`. Raises ValueError if the fields do not add up."""
    colour, pages, data = fields
    rgb, mask = int(colour, 16), int(pages, 16)
    changed = b"" if data == "-" else a2b_base64(data)
    rows, used = [], 0
    for page in range(PAGES):
        if mask >> page & 1:
            rows.append(changed[used : used + WIDTH])
            used += WIDTH
        else:
            rows.append(before[page * WIDTH : (page + 1) * WIDTH])
    if used != len(changed):
        raise ValueError("the pixels do not match the pages named")
    return b"".join(rows), (rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255)
