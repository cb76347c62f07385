"""An X screen that is only a file. Pictures are cut from it, since WebKit's own hang in a narrow window."""

import os
import re
import signal
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tools.platform_test.checks import wait_for
from tools.platform_test.programs import Program

PACKAGES = ("xvfb", "fonts-dejavu-core")
WIDTH, HEIGHT = 2600, 860


class Rectangle(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Screen(NamedTuple):
    display: str
    file: Path

    def save(self, part: Rectangle, picture: Path) -> None:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        import pygame

        dump = self.file.read_bytes()
        # In xwd's format, a header that starts with its own size is followed by a palette, then the pixels.
        header = struct.unpack_from(">20I", dump)
        pixels = bytearray(dump[header[0] + 12 * header[19] :])
        pixels[3::4] = b"\xff" * (WIDTH * HEIGHT)
        whole = pygame.image.frombuffer(pixels, (WIDTH, HEIGHT), "BGRA")
        pygame.image.save(whole.subsurface(whole.get_rect().clip(part)), picture)


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    size = f"{WIDTH}x{HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size, "-fbdir", str(folder)]
    with Program(command, folder / "xvfb.log", os.environ) as server:

        def number() -> re.Match[str] | None:
            server.check_running()
            return re.search(r"^(\d+)\n", server.printed(), re.MULTILINE)

        try:
            yield Screen(f":{wait_for('the X screen', number)[1]}", folder / "Xvfb_screen0")
        finally:
            # Asked to end, it removes its socket and its file.
            server.send(signal.SIGTERM)
            server.exit_code()
