"""Runs on ARM. It uses the compiled libraries that a simulated game leaves out, and says what it ran on."""

import io
import os
import platform
from importlib import import_module, resources

os.environ |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def main() -> None:
    import pygame
    from reportlab.pdfgen.canvas import Canvas

    pygame.mixer.init()
    with resources.as_file(resources.files("controller")) as folder:
        clip = min(folder.rglob("*.opus"))
    assert pygame.mixer.Sound(clip).get_length() > 0
    assert isinstance(import_module("hidraw").enumerate(), list)
    assert not import_module("gpiod").is_gpiochip_device("/dev/null")
    assert import_module("psutil").Process().num_threads()
    Canvas(io.BytesIO()).save()
    print(platform.machine(), platform.python_version())


if __name__ == "__main__":
    main()
