"""Smooth-edged pieces, each drawn once for its size in pixels. They are drawn large, and scaled down."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from controller.art import Tone, emblem
from firmware.protocol import HEIGHT, WIDTH
from sim.window import fonts
from sim.window.draw.theme import Paint
from sim.window.fonts import Type

Size = tuple[int, int]
OLED_ON, OLED_OFF = (196, 232, 255), (5, 8, 14)


def smooth(size: Size, ground: Paint, paint: Callable[[pygame.Surface, int], object]) -> pygame.Surface:
    """`ground` is the colour at the shape's edge, which keeps a dark fringe out of the scaling."""
    zoom = 4 if size[0] * size[1] < 20_000 else 2
    large = pygame.Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    large.fill((*ground[:3], 0))
    paint(large, zoom)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=400)
def box(size: Size, radius: int, fill: Paint | None, edge: Paint | None, width: int) -> pygame.Surface:
    def paint(large: pygame.Surface, zoom: int) -> None:
        rect = large.get_rect()
        if edge is not None:
            pygame.draw.rect(large, edge, rect, border_radius=radius * zoom)
            rect = rect.inflate(-2 * width * zoom, -2 * width * zoom)
        inner = max(0, radius - width * (edge is not None)) * zoom
        pygame.draw.rect(large, fill or (*(edge or (0, 0, 0))[:3], 0), rect, border_radius=inner)

    return smooth(size, edge or fill or (0, 0, 0), paint)


@lru_cache(maxsize=200)
def polygon(size: Size, points: tuple[tuple[int, int], ...], fill: Paint) -> pygame.Surface:
    return smooth(
        size, fill, lambda large, z: pygame.draw.polygon(large, fill, [(x * z, y * z) for x, y in points])
    )


@lru_cache(maxsize=64)
def glow(radius: int, colour: Paint, strength: int) -> pygame.Surface:
    side = 48
    light = pygame.Surface((side, side), pygame.SRCALPHA)
    for x in range(side):
        for y in range(side):
            away = pygame.Vector2(x + 0.5, y + 0.5).distance_to((side / 2, side / 2)) / (side / 2)
            light.set_at((x, y), (*colour, round(strength * max(0, 1 - away) ** 1.8)))
    return pygame.transform.smoothscale(light, (2 * radius, 2 * radius))


@lru_cache(maxsize=300)
def picture(id: str, side: int, ink: Paint, paper: Paint, accent: Paint) -> pygame.Surface:
    tones = {Tone.INK: ink, Tone.PAPER: paper, Tone.ACCENT: accent}

    def paint(large: pygame.Surface, zoom: int) -> None:
        for shape in emblem(id):
            pygame.draw.polygon(
                large, tones[shape.tone], [(x * side * zoom, y * side * zoom) for x, y in shape.points]
            )

    return smooth((side, side), ink, paint)


@lru_cache(maxsize=900)
def words(text: str, type: Type, pixels: int, colour: Paint) -> pygame.Surface:
    return fonts.render(text, type, pixels, colour)


@lru_cache(maxsize=40)
def panel(pixels: bytes, width: int) -> pygame.Surface:
    """A pod's display memory: pages of 8 rows, each byte a column with its top pixel lowest."""
    dots = bytes(pixels[y // 8 * WIDTH + x] >> y % 8 & 1 for y in range(HEIGHT) for x in range(WIDTH))
    small = pygame.image.frombytes(dots, (WIDTH, HEIGHT), "P")
    small.set_palette([OLED_OFF, OLED_ON])
    coloured = pygame.Surface((WIDTH, HEIGHT), depth=32)
    coloured.blit(small, (0, 0))
    # Whole dots first, so that all come out the same size.
    large = pygame.transform.scale_by(coloured, -(-width // WIDTH))
    return pygame.transform.smoothscale(large, (width, width * HEIGHT // WIDTH))


@lru_cache(maxsize=8)
def wash(size: Size, colour: Paint) -> pygame.Surface:
    sheet = pygame.Surface(size, pygame.SRCALPHA)
    sheet.fill(colour)
    return sheet


def forget() -> None:
    """After a resize, every piece is the wrong size."""
    for cached in (box, polygon, glow, picture, words, panel, wash):
        cached.cache_clear()
