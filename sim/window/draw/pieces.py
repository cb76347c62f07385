"""Things that are drawn in more than one place: cards, lamps, keys and buttons."""

from pygame import FRect, Vector2

from controller.seats.table_view import CardFace
from controller.wording.screens import SOURCES
from engine.messages import Message, Text
from hardware.signals import Key
from sim.plan import LampKind
from sim.window import words
from sim.window.draw.canvas import Canvas, Point, around
from sim.window.draw.theme import (
    FAINT,
    GOLD,
    GREEN,
    INK,
    LINE,
    PAPER,
    RAISED,
    RED,
    SHADOW,
    SLATE,
    STONE,
    TEXT,
    WINE,
    Paint,
    mix,
)
from sim.window.fonts import Type
from sim.window.snapshot import Snapshot
from sim.window.spots import Spot

KEY_COLOURS = {Key.LEFT: SLATE, Key.RIGHT: SLATE, Key.YES: GREEN, Key.NO: RED}
WHITE = (255, 255, 255)
# An unlit pixel's cap.
MILKY = (128, 126, 124)
# A card is this much taller than it is wide.
TALL = 1.3
# For cards whose names are too long to be read on them.
_SHORT_NAMES = {
    "phantom-of-ashes": Message("Ashes"),
    "phantom-of-heresy": Message("Heresy"),
    "phantom-of-hunger": Message("Hunger"),
    "phantom-of-mercy": Message("Mercy"),
}


def seat_keys(arrows: bool) -> tuple[Key, ...]:
    return (Key.LEFT, Key.RIGHT, Key.YES, Key.NO) if arrows else (Key.YES, Key.NO)


def card(canvas: Canvas, face: CardFace | None, centre: Point, width: float, dead: bool = False) -> FRect:
    """None is a card's back. A small card has no room for its name."""
    rect, radius = around(centre, width, width * TALL), width / 9
    canvas.box(rect.move(width / 40, width / 22), SHADOW, radius)
    if face is None or face.id == "back":
        canvas.box(rect, WINE, radius, mix(GOLD, WINE, 0.35), width / 30)
        canvas.emblem("back", centre, width * 0.74, GOLD, WINE, mix(GOLD, RED, 0.5))
        return rect
    paper, ink, accent = (STONE, (52, 48, 52), (96, 62, 62)) if dead else (PAPER, INK, RED)
    canvas.box(rect, paper, radius, mix(paper, INK, 0.45), 1)
    named = width >= 50
    canvas.emblem(face.id, (centre[0], centre[1] - width * 0.12 * named), width * 0.84, ink, paper, accent)
    if named:
        name = _SHORT_NAMES.get(face.id, face.name)
        canvas.text(
            name, (centre[0], rect.bottom - width * 0.18), width * 0.215, ink, Type.BOLD, room=width * 0.94
        )
    return rect


def slab(canvas: Canvas, at: Vector2, inward: Vector2, width: float, depth: float, colour: Paint) -> None:
    """A rectangle that lies square to its seat. The sizes are from its middle."""
    along, corners = inward.rotate(90), ((-1, -1), (1, -1), (1, 1), (-1, 1))
    canvas.polygon([at + along * x * width + inward * y * depth for x, y in corners], colour)


def light_of(snapshot: Snapshot, name: str, usual: Paint) -> Paint:
    """A pixel's levels are low, to spare its supply, so it is drawn as the eye takes it."""
    levels = snapshot.colours.get(name)
    return tuple(255 * level // max(levels) for level in levels) if levels else usual


def lamp(
    canvas: Canvas,
    snapshot: Snapshot,
    name: str,
    centre: Point,
    radius: float,
    usual: Paint,
    label: Text = "",
) -> None:
    lit, colour = name in snapshot.lit, light_of(snapshot, name, usual)
    if snapshot.parts.lamps == LampKind.STRIP and not lit:
        canvas.disc(centre, radius, mix(MILKY, INK, 0.5), MILKY, radius / 7)
        colour = WHITE
    elif lit:
        canvas.glow(centre, radius * 3.4, colour, 230)
        canvas.disc(centre, radius, mix(colour, WHITE, 0.45), colour, radius / 5)
    else:
        canvas.disc(centre, radius, mix(colour, (20, 16, 20), 0.84), (14, 11, 14), radius / 7)
    if label:
        canvas.text(label, centre, radius * 1.25, INK if lit else mix(colour, INK, 0.45), Type.BOLD)


def big_key(
    canvas: Canvas,
    rect: FRect,
    colour: Paint,
    label: Text,
    down: bool,
    spot: Spot,
    size: float = 19,
    ink: Paint = WHITE,
) -> None:
    """A key that sinks while it is held."""
    pointed = canvas.spot(rect, spot)
    canvas.box(rect.move(0, 4), mix(colour, (0, 0, 0), 0.55), 10)
    face = rect.move(0, 3 * down)
    canvas.box(face, mix(colour, WHITE, 0.3 if down else 0.1 * pointed), 10)
    canvas.keyed(label, face.center, size, ink, room=rect.w - 8)


def button(
    canvas: Canvas, rect: FRect, label: Text, spot: Spot | None, on: bool = False, size: float = 15
) -> None:
    """With no `spot` it is greyed out."""
    pointed = spot is not None and canvas.spot(rect, spot)
    fill = GOLD if on and spot else mix(RAISED, WHITE, 0.1 * pointed)
    canvas.box(rect, fill, 7, mix(GOLD, WHITE, 0.5 * pointed) if on and spot else LINE, 1)
    colour = mix(FAINT, RAISED, 0.45) if spot is None else INK if on else TEXT
    canvas.keyed(label, rect.center, size, colour, room=rect.w - 8)


def pill(
    canvas: Canvas, text: Text, centre: Point, size: float, fill: Paint, colour: Paint, room: float = 400
) -> None:
    width = min(room, canvas.width(text, size, Type.BOLD) + size)
    canvas.box(around(centre, width, size * 1.4), fill, size * 0.7)
    canvas.text(text, centre, size, colour, Type.BOLD, room=width - size * 0.6)


def byline(face: CardFace) -> Text:
    return words.joined(words.DOTTED, face.kind, SOURCES.get(face.source, face.source))
