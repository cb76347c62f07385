"""Our own emblems for every card, token and track, as polygons that any drawing library can fill.

Paint an emblem's shapes in order, on a ground of the paper colour: a paper shape covers, it is no hole.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from inspect import getmembers, isfunction
from itertools import groupby, pairwise

from controller.art import animals, motifs, secrets, signs, specials, village, villagers, wolves
from controller.art.pen import Drawing, Shape, Tone

__all__ = ["BACK", "COLOURS", "Shape", "Tone", "emblem", "svg"]

BACK = "back"
COLOURS = {Tone.INK: (34, 28, 32), Tone.PAPER: (250, 244, 228), Tone.ACCENT: (178, 44, 38)}
# Each public function of these modules draws the emblem whose id is its name, with hyphens.
DRAWINGS: dict[str, Callable[[], Drawing]] = {
    name.replace("_", "-"): draw
    for module in (animals, secrets, signs, specials, village, villagers, wolves)
    for name, draw in getmembers(module, isfunction)
    if draw.__module__ == module.__name__ and not name.startswith("_")
}
# A moderator's own cards.
DRAWINGS |= {f"own-{number}": partial(motifs.seal, number) for number in range(1, 9)}


@lru_cache(maxsize=256)
def emblem(id: str) -> tuple[Shape, ...]:
    """In the unit square, with y downward. An unknown id, such as a pack's card, gets a plain sigil."""
    drawing = DRAWINGS.get(id, motifs.sigil)()
    return drawing.moved(scale=0.01, about=(0, 0)).shapes


@lru_cache(maxsize=256)
def svg(id: str) -> bytes:
    """A square picture of the emblem on its own tile of paper, so that it reads on a page of any colour."""
    paths = "".join(
        f'<path fill="{_hex(tone)}" d="{"".join(_outline(shape) for shape in shapes)}"/>'
        for tone, shapes in groupby(emblem(id), lambda shape: shape.tone)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-40 -40 480 480">'
        f'<rect x="-40" y="-40" width="480" height="480" rx="64" fill="{_hex(Tone.PAPER)}"/>{paths}</svg>'
    ).encode()


def _hex(tone: Tone) -> str:
    return "#" + bytes(COLOURS[tone]).hex()


def _outline(shape: Shape) -> str:
    points = [(round(400 * x), round(400 * y)) for x, y in shape.points]
    # Shapes share a path, in which two that wind opposite ways would cancel where they overlap.
    if sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*points, points[0]])) < 0:
        points.reverse()
    steps = " ".join(f"{bx - ax} {by - ay}" for (ax, ay), (bx, by) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}l{steps}z".replace(" -", "-")
