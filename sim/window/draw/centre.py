"""The centre board: time, tracks, the reader and the host's keys. The table's middle is the origin."""

from controller.seats.table_view import Track
from engine.messages import Message
from hardware.signals import Key
from sim.window.draw.canvas import Canvas, Point, around
from sim.window.draw.pieces import big_key, card, lamp, pill
from sim.window.draw.theme import (
    AMBER,
    EMBER,
    FAINT,
    GOLD,
    INK,
    MOONLIGHT,
    PANEL,
    SHADOW,
    SLATE,
    TEXT,
    VIOLET,
    Paint,
    mix,
)
from sim.window.fonts import Type
from sim.window.snapshot import Snapshot
from sim.window.spots import Do, Spot

FELT = (38, 33, 44)
NUMERALS = ("I", "II", "III", "IV", "V")
# Which side, how many in from the edge, and how many up from the foot.
CORNERS = [
    *((side, column, row) for column, row in ((0, 0), (1, 0), (0, 1), (2, 0)) for side in (-1, 1)),
    *((-1, 0, 7.6), (1, 0, 7.6), (1, 1, 8.7), (1, 0, 8.7)),
]
# The colours of the centre board's three rows of track lamps.
LAMP_COLOURS = {"fire": EMBER, "ritual": VIOLET, "fugitive": (120, 220, 170)}


def centre(canvas: Canvas, snapshot: Snapshot) -> None:
    tracks = snapshot.table.tracks
    plate = around((0, 0), 330, 190) if tracks else around((0, 0), 300, 164)
    canvas.box(plate.move(2, 5), SHADOW, 34)
    canvas.box(plate, FELT, 34, mix(GOLD, FELT, 0.5), 2)
    _time(canvas, snapshot, plate.top + 29)
    if tracks:
        for n, track in enumerate(tracks):
            _track(canvas.at((36 * snapshot.shared, 0)), snapshot, track, -30 + 28 * n)
    if not snapshot.shared:
        _reader(canvas, snapshot, *(((106, -2), 76, 76) if tracks else ((0, 0), 130, 58)))
    for x, key, label in ((-66, Key.NEXT, Message("Next {Space}")), (66, Key.PAUSE, Message("Pause {P}"))):
        rect = around((x, plate.bottom - 28), 120, 30)
        big_key(canvas, rect, mix(SLATE, FELT, 0.35), label, key in snapshot.host_keys, Spot(Do.KEY, key), 14)


def _time(canvas: Canvas, snapshot: Snapshot, y: float) -> None:
    for n, numeral in enumerate(NUMERALS):
        lamp(canvas, (32 * (n - 2), y), 11.5, AMBER, f"time-{n + 1}" in snapshot.lit, numeral)
    for name, x, colour in (("sun", -110, AMBER), ("moon", 110, MOONLIGHT)):
        lit = name in snapshot.lit
        if lit:
            canvas.glow((x, y), 46, colour, 170)
        shade: Paint = mix(colour, (255, 255, 255), 0.3) if lit else mix(colour, FELT, 0.8)
        canvas.emblem(name, (x, y), 32, shade, FELT, shade)


def _track(canvas: Canvas, snapshot: Snapshot, track: Track, y: float) -> None:
    colour = LAMP_COLOURS[track.id]
    # The plate has room for one word beside the lamps.
    name = canvas.lines(track.face.name, 0, 13.5)
    for row, word in enumerate(name):
        at = (-84, y + 13 * (row - (len(name) - 1) / 2))
        canvas.text(word, at, 13.5 if name[1:] else 15.5, mix(colour, TEXT, 0.4), Type.BOLD, align=1)
    for n in range(track.length):
        lamp(canvas, (-62 + 26 * n, y), 9, colour, f"{track.id}-{n + 1}" in snapshot.lit)
    canvas.spot(around((-46, y), 200, 26), Spot(about=(track.face,)))


def _reader(canvas: Canvas, snapshot: Snapshot, at: Point, width: float, height: float) -> None:
    rect, colour = around(at, width, height), GOLD if snapshot.reading else mix(FAINT, FELT, 0.45)
    canvas.spot(rect.inflate(24, 16), Spot(Do.SCAN))
    if snapshot.reading:
        canvas.glow(at, 90, GOLD, 130)
    canvas.box(rect, mix(FELT, INK, 0.6), 10, colour, 1.5)
    for radius in (4, 9, 14):
        canvas.disc((at[0], at[1] - 9), radius, None, colour, 1.5)
    canvas.text(Message("Reader"), (at[0], at[1] + 17), 14, colour, Type.BOLD)


def cards_in_play(canvas: Canvas, snapshot: Snapshot) -> None:
    """Rituals, counters, the Curfew and the piles, in the corners that the table leaves free."""
    for each, (side, column, row) in zip(snapshot.table.in_play, CORNERS, strict=False):
        face, label = each.face, each.label
        at = side * (376 - 72 * column), 291 - 64 * row
        canvas.spot(card(canvas, face, at, 40), Spot(about=(face,)))
        pill(canvas, label, (at[0], at[1] + 24), 12, PANEL, TEXT, 72)
