"""What the emblems are drawn with. They are laid out on a square of 100, with y downward."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

Point = tuple[float, float]


class Tone(StrEnum):
    INK = "ink"
    PAPER = "paper"
    ACCENT = "accent"


INK, PAPER, ACCENT = Tone


@dataclass(frozen=True, slots=True)
class Shape:
    """A filled polygon, which may be concave."""

    points: tuple[Point, ...]
    tone: Tone


@dataclass(frozen=True, slots=True)
class Drawing:
    """Shapes in the order of painting. `a + b` paints b over a."""

    shapes: tuple[Shape, ...] = ()

    def __add__(self, other: "Drawing") -> "Drawing":
        return Drawing(self.shapes + other.shapes)

    def _mapped(self, to: Callable[[float, float], Point]) -> "Drawing":
        return Drawing(tuple(Shape(tuple(to(*p) for p in s.points), s.tone) for s in self.shapes))

    def moved(
        self, dx: float = 0, dy: float = 0, scale: float = 1, turn: float = 0, about: Point = (50, 50)
    ) -> "Drawing":
        """Scaled and turned (degrees, clockwise) about a point, then shifted."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        ax, ay = about
        return self._mapped(
            lambda x, y: (
                ax + dx + (x - ax) * cos - (y - ay) * sin,
                ay + dy + (x - ax) * sin + (y - ay) * cos,
            )
        )

    def mirrored(self) -> "Drawing":
        return self._mapped(lambda x, y: (100 - x, y))

    def paired(self) -> "Drawing":
        """With its mirror image."""
        return self + self.mirrored()

    def half(self, side: Callable[[float, float], float]) -> "Drawing":
        """The left half with `min`, or the right with `max`."""
        return self._mapped(lambda x, y: (side(x, 50), y))

    def fanned(self, turns: Iterable[float], about: Point = (50, 50)) -> "Drawing":
        return together(self.moved(turn=turn, about=about) for turn in turns)

    def edged(self, width: float = 3, tone: Tone = PAPER) -> "Drawing":
        """With a rim, which parts it from what lies below as a woodcutter's white line does."""
        rims = (_stroke([*s.points, s.points[0]], 2 * width, tone) for s in self.shapes)
        return together(rims) + self


def together(drawings: Iterable[Drawing]) -> Drawing:
    return sum(drawings, Drawing())


def polygon(points: Iterable[Point], tone: Tone = INK) -> Drawing:
    return Drawing((Shape(tuple(points), tone),))


def fill(path: str, tone: Tone = INK) -> Drawing:
    """`path` is written as in SVG, with absolute M, L, Q and C only. Each M starts another shape."""
    return together(polygon(points, tone) for points in _flatten(path))


def even(path: str, tone: Tone = INK) -> Drawing:
    """A symmetrical shape, from the path of one half."""
    (half,) = _flatten(path)
    return polygon([*half, *((100 - x, y) for x, y in reversed(half))], tone)


def line(path: str, width: float = 3, tone: Tone = INK) -> Drawing:
    return together(_stroke(points, width, tone) for points in _flatten(path))


def box(left: float, top: float, right: float, bottom: float, tone: Tone = INK) -> Drawing:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], tone)


def disc(x: float, y: float, radius: float, tone: Tone = INK, squash: float = 1) -> Drawing:
    sides = min(64, 12 + 2 * int(radius))
    turns = (math.tau * n / sides for n in range(sides))
    return polygon(((x + radius * math.cos(a), y + squash * radius * math.sin(a)) for a in turns), tone)


def hoop(x: float, y: float, radius: float, width: float, tone: Tone = INK, squash: float = 1) -> Drawing:
    points = disc(x, y, radius, squash=squash).shapes[0].points
    return _stroke([*points, points[0]], width, tone)


def star(x: float, y: float, radius: float, tone: Tone = INK, rays: int = 4, waist: float = 0.35) -> Drawing:
    spokes = ((radius * (waist if n % 2 else 1), math.pi * n / rays) for n in range(2 * rays))
    return polygon(((x + r * math.sin(a), y - r * math.cos(a)) for r, a in spokes), tone)


def _flatten(path: str) -> list[list[Point]]:
    outlines: list[list[Point]] = []
    for command, figures in re.findall(r"([MLQC])([^MLQC]*)", path):
        numbers = [float(number) for number in figures.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            outlines.append(points)
        elif command == "L":
            outlines[-1] += points
        else:
            controls = [outlines[-1][-1], *points]
            steps = max(4, round(sum(math.dist(a, b) for a, b in pairwise(controls)) / 3.5))
            outlines[-1] += [_bezier(controls, n / steps) for n in range(1, steps + 1)]
    return outlines


def _bezier(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(controls)]
    return controls[0]


def _stroke(points: list[Point], width: float, tone: Tone) -> Drawing:
    """A band for each smooth run, and a round join at each corner, so that no polygon folds over itself."""
    points = [points[0], *(b for a, b in pairwise(points) if math.dist(a, b) > 1e-6)]
    headings = [math.atan2(by - ay, bx - ax) for (ax, ay), (bx, by) in pairwise(points)]
    bends = [math.remainder(b - a, math.tau) for a, b in pairwise(headings)]
    corners = [0, *(n for n, bend in enumerate(bends, 1) if abs(bend) > 0.5), len(points) - 1]
    drawing = together(disc(*points[n], width / 2, tone) for n in corners)
    for first, last in pairwise(corners):
        along = [headings[first], *(headings[n] + bends[n] / 2 for n in range(first, last - 1))]
        along.append(headings[last - 1])
        left, right = (
            [
                (x + side * math.sin(a), y - side * math.cos(a))
                for (x, y), a in zip(points[first : last + 1], along, strict=True)
            ]
            for side in (width / 2, -width / 2)
        )
        drawing += polygon([*left, *reversed(right)], tone)
    return drawing
