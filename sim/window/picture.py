"""The window as a picture file, which needs no display."""

from pathlib import Path

import pygame

from engine.errors import BadInput
from sim.window.compose import compose
from sim.window.draw.table import draw_table
from sim.window.language import window_language
from sim.window.snapshot import Viewer, WindowState
from sim.window.spots import Pointer
from sim.window.watcher import Watcher

SIZE = (1440, 912)


def onlookers_picture(watcher: Watcher, now: int) -> pygame.Surface:
    surface = pygame.Surface(SIZE, depth=32)
    state = WindowState(window_language(watcher.table.languages.table, watcher.names), watcher.public.night)
    draw_table(surface, Pointer(), compose(watcher, Viewer(), now), state)
    return surface


def save(surface: pygame.Surface, path: Path) -> None:
    try:
        with path.open("wb") as file:
            pygame.image.save(surface, file, path.suffix.lower())
    except (OSError, pygame.error) as error:
        raise BadInput(
            f"cannot write the screenshot to {path}: {getattr(error, 'strerror', error)}"
        ) from None
