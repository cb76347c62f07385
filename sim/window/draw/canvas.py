"""Drawing in units that do not depend on the window's size. Every piece is made at its size in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import pygame
from pygame import FRect

from engine.messages import Language, Text
from sim.window import fonts
from sim.window.draw import sprites
from sim.window.draw.theme import INK, PAPER, RED, Paint, mix
from sim.window.fonts import Type
from sim.window.language import KEY_CAP
from sim.window.spots import Pointer, Spot

Point = tuple[float, float] | pygame.Vector2
# The least that the window holds, in units. It grows one way or the other to fit.
LEAST = (1200, 760)
LEADING = 1.22


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


@dataclass(frozen=True)
class Canvas:
    """`align` is 0 for text that starts at its point, 0.5 to centre it, and 1 for text that ends there."""

    surface: pygame.Surface
    pointer: Pointer
    language: Language
    scale: float
    origin: Point = (0, 0)

    @classmethod
    def over(cls, surface: pygame.Surface, pointer: Pointer, language: Language) -> "Canvas":
        pointer.spots.clear()
        return cls(surface, pointer, language, min(surface.width / LEAST[0], surface.height / LEAST[1]))

    @property
    def whole(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def at(self, origin: Point, zoom: float = 1) -> "Canvas":
        return replace(self, origin=self.point(origin), scale=self.scale * zoom)

    def point(self, point: Point) -> tuple[int, int]:
        return round(self.origin[0] + point[0] * self.scale), round(self.origin[1] + point[1] * self.scale)

    def units(self, pixel: tuple[int, int]) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def pixels(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self.point(rect.topleft), (self.length(rect.w), self.length(rect.h)))

    def spot(self, rect: FRect, spot: Spot) -> bool:
        """Make a place answer to the mouse, and say whether the mouse is on it."""
        self.pointer.spots.append((pixels := self.pixels(rect), spot))
        return pixels.collidepoint(self.pointer.at)

    def put(self, sprite: pygame.Surface, centre: Point) -> None:
        self.surface.blit(sprite, sprite.get_rect(center=self.point(centre)))

    # Shapes.

    def fill(self, rect: FRect, colour: Paint) -> None:
        pixels = self.pixels(rect).inflate(1, 1)
        if len(colour) == 3:
            self.surface.fill(colour, pixels.clip(self.surface.get_rect()))
        else:
            self.surface.blit(sprites.wash(pixels.size, colour), pixels)

    def box(
        self,
        rect: FRect,
        fill: Paint | None,
        radius: float = 8,
        edge: Paint | None = None,
        width: float = 1.5,
    ) -> None:
        pixels = self.pixels(rect)
        self.surface.blit(
            sprites.box(pixels.size, self.length(radius), fill, edge, self.length(width)), pixels
        )

    def disc(
        self, centre: Point, radius: float, fill: Paint | None, edge: Paint | None = None, width: float = 1.5
    ) -> None:
        half = self.length(radius)
        self.put(sprites.box((2 * half, 2 * half), half, fill, edge, self.length(width)), centre)

    def polygon(self, points: Sequence[Point], fill: Paint) -> None:
        xs, ys = zip(*map(self.point, points), strict=True)
        left, top = min(xs), min(ys)
        moved = tuple((x - left, y - top) for x, y in zip(xs, ys, strict=True))
        size = max(xs) - left + 1, max(ys) - top + 1
        self.surface.blit(sprites.polygon(size, moved, fill), (left, top))

    def glow(self, centre: Point, radius: float, colour: Paint, strength: int = 200) -> None:
        self.put(sprites.glow(self.length(radius), colour, strength), centre)

    def emblem(
        self, id: str, centre: Point, side: float, ink: Paint = INK, paper: Paint = PAPER, accent: Paint = RED
    ) -> None:
        self.put(sprites.picture(id, self.length(side), ink, paper, accent), centre)

    # Words. Messages become text here, and nowhere else.

    def width(self, text: Text, size: float, type: Type = Type.PLAIN) -> float:
        return fonts.width(self.language.text(text), type, self.length(size)) / self.scale

    def text(
        self,
        text: Text,
        at: Point,
        size: float,
        colour: Paint,
        type: Type = Type.PLAIN,
        align: float = 0.5,
        room: float = 0,
    ) -> None:
        """One line, centred on the point's height. To fit its `room` it shrinks, and then it is cut."""
        text = self.language.text(text)
        if room:
            least = 0.7 * size
            while size > least and self.width(text, size, type) > room:
                size -= 0.5
            while len(text) > 2 and self.width(text, size, type) > room + 2:
                text = text[:-2] + "…"
        sprite = sprites.words(text, type, self.length(size), colour)
        x, y = self.point(at)
        self.surface.blit(sprite, (x - round(sprite.width * align), y - sprite.height // 2))

    def lines(self, text: Text, width: float, size: float, type: Type = Type.PLAIN) -> tuple[str, ...]:
        return fonts.wrapped(self.language.text(text), type, self.length(size), self.length(width))

    def paragraph(
        self, text: Text, rect: FRect, size: float, colour: Paint, type: Type = Type.PLAIN, align: float = 0
    ) -> None:
        """It shrinks until it fits. Centred text is centred both ways."""
        while len(lines := self.lines(text, rect.w, size, type)) * size * LEADING > rect.h and size > 9:
            size -= 1
        step = size * LEADING
        top = rect.y + (rect.h - len(lines) * step) * align
        for n, line in enumerate(lines):
            self.text(line, (rect.x + rect.w * align, top + (n + 0.5) * step), size, colour, type, align)

    def keyed(
        self, text: Text, at: Point, size: float, colour: Paint, align: float = 0.5, room: float = 0
    ) -> None:
        """One line, in which the keys that it names are drawn as keys."""
        runs = groupby(self.language.pieces(text), lambda piece: piece.mark is KEY_CAP)
        parts = [("".join(piece.text for piece in run), is_key) for is_key, run in runs]
        while sum(widths := [self._run_width(*part, size) for part in parts]) > room > 0 and size > 9:
            size -= 0.5
        x = at[0] - sum(widths) * align
        for (part, is_key), width in zip(parts, widths, strict=True):
            if is_key:
                cap = around((x + width / 2, at[1]), width - 0.2 * size, 1.4 * size)
                self.box(cap.move(0, 0.12 * size), mix(PAPER, INK, 0.55), 0.28 * size)
                self.box(cap, PAPER, 0.28 * size)
                self.text(part, cap.center, 0.9 * size, INK, Type.BOLD)
            else:
                self.text(part, (x, at[1]), size, colour, Type.BOLD, align=0)
            x += width

    def _run_width(self, text: str, is_key: bool, size: float) -> float:
        width = self.width(text, size, Type.BOLD)
        return max(1.6 * size, width + 0.8 * size) if is_key else width
