"""The centre board: time, tracks, the reader and the host's keys. The table's middle is the origin."""

from pygame import FRect

from controller.seats.table_view import Track
from engine.messages import Message
from hardware.signals import Key
from sim.plan import LampKind, ReaderKind
from sim.window import words
from sim.window.draw.canvas import Canvas, Point, around
from sim.window.draw.pieces import WHITE, big_key, card, lamp, light_of, pill
from sim.window.draw.seats import stations
from sim.window.draw.theme import (
    AMBER,
    EMBER,
    FAINT,
    GOLD,
    INK,
    MOONLIGHT,
    PANEL,
    RAISED,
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

FELT, CIRCUIT_BOARD = (38, 33, 44), (170, 34, 38)
KEYS_HEIGHT = 42
NUMERALS = ("I", "II", "III", "IV", "V")
# Which side, how many in from the edge, and how many up from the foot.
CORNERS = [
    *((side, column, row) for column, row in ((0, 0), (1, 0), (0, 1), (2, 0)) for side in (-1, 1)),
    *((-1, 0, 7.6), (1, 0, 7.6), (1, 1, 8.7), (1, 0, 8.7)),
]
# The colours of the centre board's three rows of track lamps.
LAMP_COLOURS = {"fire": EMBER, "ritual": VIOLET, "fugitive": (120, 220, 170)}


def plate_of(snapshot: Snapshot) -> FRect:
    """What the things in the middle take up."""
    width, height = (330, 190) if snapshot.table.tracks else (300, 164)
    if snapshot.parts.lamps == LampKind.SCREEN:
        width, height = 330 if snapshot.shared else 400, 240
    return around((0, 0), width, height - (0 if snapshot.parts.centre_keys else KEYS_HEIGHT))


def centre(canvas: Canvas, snapshot: Snapshot) -> None:
    plate, has_keys = plate_of(snapshot), snapshot.parts.centre_keys
    middle = canvas.at((0, 0 if has_keys else KEYS_HEIGHT / 2))
    if snapshot.parts.lamps == LampKind.SCREEN:
        _screen(middle.at((0 if snapshot.shared else -42, -KEYS_HEIGHT / 2)), snapshot)
        if not snapshot.shared:
            _reader(middle, snapshot, (162, -KEYS_HEIGHT / 2), 76, 76)
    else:
        canvas.box(plate.move(2, 5), SHADOW, 34)
        canvas.box(plate, FELT, 34, mix(GOLD, FELT, 0.5), 2)
        _time(canvas, snapshot, plate.top + 29)
        _tracks(middle.at((36 * snapshot.shared, 0)), snapshot)
        if not snapshot.shared:
            _reader(middle, snapshot, *(((106, -2), 76, 76) if snapshot.table.tracks else ((0, 0), 130, 58)))
    if has_keys:
        host_keys(canvas, around((0, plate.bottom - 28), 252, 30), snapshot)


def host_keys(canvas: Canvas, row: FRect, snapshot: Snapshot) -> None:
    """A handset's Pause must be held at night."""
    held = snapshot.public.night and not snapshot.parts.centre_keys
    labels = {Key.NEXT: words.NEXT_KEY, Key.PAUSE: Message("Hold Pause {P}") if held else words.PAUSE_KEY}
    for n, (key, label) in enumerate(labels.items()):
        rect = FRect(row.x + n * (row.w / 2 + 6), row.y, row.w / 2 - 6, row.h)
        big_key(canvas, rect, mix(SLATE, FELT, 0.35), label, key in snapshot.host_keys, Spot(Do.KEY, key), 14)


def _screen(canvas: Canvas, snapshot: Snapshot) -> None:
    """The lamps that the ring's page is sent. At night a lamp is gathered or spread, and never off."""
    frame, night, tracks = around((0, 0), 312, 180), snapshot.public.night, snapshot.table.tracks
    canvas.box(frame.move(2, 5), SHADOW, 8)
    canvas.box(frame, (0, 0, 0) if night else PANEL, 8, SLATE, 4)
    for place, (station, _) in zip(snapshot.places, stations(len(snapshot.places)), strict=True):
        at, lit = (station.x * 0.385, station.y * 0.275), f"seat-{place.seat}" in snapshot.lit
        if night:
            canvas.disc(at, 8.5 if lit else 12, AMBER if lit else mix(AMBER, (0, 0, 0), 0.72))
        else:
            canvas.disc(at, 12, RAISED, GOLD if lit else None, 3)
        ink = INK if night and lit else TEXT if place.alive else SLATE
        canvas.text(str(place.seat), at, 13, ink, Type.BOLD)
    if tracks:
        _time(canvas.at((0, 0), 0.6), snapshot, -52)
        _tracks(canvas.at((26, 10), 0.72), snapshot)
    else:
        canvas.text(snapshot.table.phase, (0, 0), 24, FAINT if night else TEXT, Type.TITLE, room=200)


def _time(canvas: Canvas, snapshot: Snapshot, y: float) -> None:
    for n, numeral in enumerate(NUMERALS):
        lamp(canvas, snapshot, f"time-{n + 1}", (32 * (n - 2), y), 11.5, AMBER, numeral)
    for name, x, usual in (("sun", -110, AMBER), ("moon", 110, MOONLIGHT)):
        lit, colour = name in snapshot.lit, light_of(snapshot, name, usual)
        if lit:
            canvas.glow((x, y), 46, colour, 170)
        shade: Paint = mix(colour, (255, 255, 255), 0.3) if lit else mix(colour, FELT, 0.8)
        canvas.emblem(name, (x, y), 32, shade, FELT, shade)


def _tracks(canvas: Canvas, snapshot: Snapshot) -> None:
    for n, track in enumerate(snapshot.table.tracks):
        _track(canvas, snapshot, track, -30 + 28 * n)


def _track(canvas: Canvas, snapshot: Snapshot, track: Track, y: float) -> None:
    colour = LAMP_COLOURS[track.id]
    # The plate has room for one word beside the lamps.
    name = canvas.lines(track.face.name, 0, 13.5)
    for row, word in enumerate(name):
        at = (-84, y + 13 * (row - (len(name) - 1) / 2))
        canvas.text(word, at, 13.5 if name[1:] else 15.5, mix(colour, TEXT, 0.4), Type.BOLD, align=1)
    for n in range(track.length):
        lamp(canvas, snapshot, f"{track.id}-{n + 1}", (-62 + 26 * n, y), 9, colour)
    canvas.spot(around((-46, y), 200, 26), Spot(about=(track.face,)))


def _reader(canvas: Canvas, snapshot: Snapshot, at: Point, width: float, height: float) -> None:
    rect, colour = around(at, width, height), GOLD if snapshot.reading else mix(FAINT, FELT, 0.45)
    canvas.spot(rect.inflate(24, 16), Spot(Do.SCAN))
    if snapshot.reading:
        canvas.glow(at, 90, GOLD, 130)
    if snapshot.parts.reader == ReaderKind.PN532:
        return _pn532(canvas, around(at, height + 6, height + 4), GOLD if snapshot.reading else WHITE)
    canvas.box(rect, mix(FELT, INK, 0.6), 10, colour, 1.5)
    for radius in (4, 9, 14):
        canvas.disc((at[0], at[1] - 9), radius, None, colour, 1.5)
    return canvas.text(Message("Reader"), (at[0], at[1] + 17), 14, colour, Type.BOLD)


def _pn532(canvas: Canvas, board: FRect, ink: Paint) -> None:
    """A small red board, with its aerial printed round the edge."""
    canvas.box(board, CIRCUIT_BOARD, 5)
    for inset in (-6, -12):
        canvas.box(board.inflate(inset, inset), None, 6, mix(ink, CIRCUIT_BOARD, 0.4), 1)
    canvas.box(around(board.move(0, -15).center, 11, 11), INK, 1.5)
    canvas.text(Message("PN532"), board.center, 13, ink, Type.BOLD, room=board.w - 16)
    canvas.text(Message("Reader"), board.move(0, 14).center, 13, ink, Type.BOLD, room=board.w - 16)


def cards_in_play(canvas: Canvas, snapshot: Snapshot) -> None:
    """Rituals, counters, the Curfew and the piles, in the corners that the table leaves free."""
    for each, (side, column, row) in zip(snapshot.table.in_play, CORNERS, strict=False):
        face, label = each.face, each.label
        at = side * (376 - 72 * column), 291 - 64 * row
        canvas.spot(card(canvas, face, at, 40), Spot(about=(face,)))
        pill(canvas, label, (at[0], at[1] + 24), 12, PANEL, TEXT, 72)
