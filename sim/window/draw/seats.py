"""The seats round the table, each with its keys and its ring lamp. The table's middle is the origin."""

import math
from functools import cache
from itertools import accumulate, pairwise

from pygame import FRect, Vector2

from controller.wording import screens
from engine.messages import COMMA, Message, sentences
from hardware.pins import BOXES
from sim.plan import BUZZERS, GAMEPADS, PHONES, PODS, LampKind
from sim.window import words
from sim.window.draw import sprites
from sim.window.draw.canvas import LEADING, Canvas, Point, around
from sim.window.draw.handsets import small_buzzer, small_gamepad
from sim.window.draw.pieces import KEY_COLOURS, WHITE, card, lamp, pill, seat_keys, slab
from sim.window.draw.theme import AMBER, GOLD, INK, PANEL, PAPER, RED, SHADOW, STONE, TEXT, Paint, mix
from sim.window.fonts import Type
from sim.window.snapshot import Place, Snapshot
from sim.window.spots import Do, Spot

# The half-width and half-height of the oval that the seats stand on.
RING = (352, 254)
CLOAKS = (
    (150, 62, 58),
    (58, 108, 140),
    (176, 128, 48),
    (80, 122, 74),
    (120, 82, 140),
    (178, 96, 56),
    (56, 126, 124),
)
SKINS = ((240, 204, 168), (198, 144, 104), (226, 178, 136), (146, 100, 72))
MOST_BUBBLES = 4
# From a seat's keys to its lamp.
LAMP_GAP = 29
WIRE, WIRE_PIECES = (28, 44, 32), 48
_HANDSETS = {BUZZERS: small_buzzer, GAMEPADS: small_gamepad}


@cache
def stations(seats: int) -> list[tuple[Vector2, Vector2]]:
    """Evenly spaced, clockwise from the bottom: where each seat is, and which way it faces."""
    turns = [math.tau * n / 720 for n in range(721)]
    points = [Vector2(-RING[0] * math.sin(turn), RING[1] * math.cos(turn)) for turn in turns]
    walked = list(accumulate((a.distance_to(b) for a, b in pairwise(points)), initial=0.0))
    found = [
        next(p for p, far in zip(points, walked, strict=True) if far >= walked[-1] * n / seats)
        for n in range(seats)
    ]
    return [
        (point, -Vector2(point.x / RING[0] ** 1.6, point.y / RING[1] ** 1.6).normalize()) for point in found
    ]


def _zoom(snapshot: Snapshot) -> float:
    """Above 16, the seats shrink so that they still stand side by side."""
    seats = len(snapshot.places)
    return 1.14 if seats <= 11 else 1 if seats <= BOXES else min(0.9, 20.5 / seats)


def _reach(snapshot: Snapshot, inward: Vector2) -> float:
    """From a seat to its keys. Along the far side, its label hangs between them."""
    return 68 * _zoom(snapshot) + 12 * max(0, inward.y) - 30 * snapshot.shared


def pixel_wire(canvas: Canvas, snapshot: Snapshot) -> None:
    points = [at + inward * (_reach(snapshot, inward) + LAMP_GAP) for at, inward in stations(WIRE_PIECES)]
    for a, b in pairwise([*points, points[0]]):
        slab(canvas, (a + b) / 2, (b - a).normalize(), 1.2, a.distance_to(b) / 2 + 0.5, WIRE)


def seats(canvas: Canvas, snapshot: Snapshot) -> None:
    size = min(1, _zoom(snapshot))
    for place, (at, inward) in zip(snapshot.places, stations(len(snapshot.places)), strict=True):
        reach, seat = _reach(snapshot, inward), place.seat
        if snapshot.parts.lamps != LampKind.SCREEN and seat <= BOXES:
            lamp(canvas, snapshot, f"seat-{seat}", at + inward * (reach + LAMP_GAP), 11, AMBER, str(seat))
        if place.taken and place.device.kind == PHONES:
            # All phones look alike, whatever they show.
            slab(canvas, at + inward * reach, inward, 17 * size, 9.5 * size, (24, 20, 26))
            slab(canvas, at + inward * reach, inward, 14 * size, 7 * size, (66, 72, 104))
        elif place.taken and not snapshot.shared and place.device.kind in _HANDSETS:
            _HANDSETS[place.device.kind](canvas, place.device, at + inward * reach, inward)
        elif place.taken and not snapshot.shared:
            _keys(canvas, place, at + inward * reach, inward, place.device.kind == PODS)
    placed = list(zip(snapshot.places, stations(len(snapshot.places)), strict=True))
    if len(placed) > BOXES:
        placed.sort(key=lambda each: -each[1][0].y)  # A label lies over the seat below it.
    for place, (at, _) in placed:
        _seat(canvas.at(at, _zoom(snapshot)), place, snapshot)


def _keys(canvas: Canvas, place: Place, at: Vector2, inward: Vector2, pods: bool) -> None:
    """They run from the player's left to their right."""
    keys, along = seat_keys(pods), inward.rotate(90)
    half = 6.5 * (len(keys) + pods) + 3
    slab(canvas, at, inward, half, 9, (36, 28, 30))
    for n, key in enumerate(keys):
        centre, down = at + along * (9.5 + 13 * n - half), key in place.device.down
        if down:
            canvas.glow(centre, 17, WHITE, 190)
        canvas.disc(centre, 5.2, mix(KEY_COLOURS[key], WHITE, 0.6 * down))
    if pods:
        # The real one is dim, under its hood.
        colour = tuple(min(255, 40 + 7 * part) for part in place.device.lamp or (0, 0, 0))
        if place.device.lamp and any(place.device.lamp):
            canvas.glow(at + along * (half - 9), 13, colour, 200)
        canvas.disc(at + along * (half - 9), 2.8, colour)


def _seat(canvas: Canvas, place: Place, snapshot: Snapshot) -> None:
    about = tuple(each for each in (place.device.pixels, place.role, place.card) if each is not None)
    to_scan = (
        snapshot.own is not None and snapshot.own.to_scan is not None and snapshot.own.seat == place.seat
    )
    hovered = canvas.spot(
        around((0, 0), 78, 92), Spot(Do.CARD) if to_scan else Spot(Do.SEAT, place.seat, about)
    )
    if place.won or place.pointed or place.called or (hovered and place.offered):
        canvas.glow((0, 0), 92, GOLD if place.won or place.pointed else WHITE, 255)
    if place.device.pixels is not None:
        return _pod(canvas, place)
    front, side = (
        (place.card, place.role) if snapshot.table.verdict and place.card else (place.role, place.card)
    )
    if place.role is None:
        front, side = place.card, None
    if place.dealt and front is not None and place.role is not None:
        card(canvas, side, (-38, 20), 28, not place.alive)
    if front is not None:
        outline = card(canvas, front, (0, 0), 66, not place.alive and not place.won)
    else:
        outline = _figure(canvas, place)
        if place.dealt:
            card(canvas, None, (-32, 22), 24)
    if place.pointed or place.won:
        canvas.box(outline.inflate(8, 8), None, 11 if front else 60, GOLD, 3)
    if front is not None and place.asleep and place.alive:
        canvas.box(outline, (24, 40, 120, 105), 7)
    _things(canvas, place, 36)
    _number(canvas, place, (-31, -36) if front else (-27, -27))
    return _label(canvas, place, outline.bottom + 9, is_crowded=len(snapshot.places) > BOXES)


def _figure(canvas: Canvas, place: Place) -> FRect:
    """A hooded villager, who sleeps when the table says so."""
    outline = around((0, 0), 74, 74)
    if not place.taken:
        canvas.disc((0, 0), 37, (20, 16, 24, 90), (240, 232, 216, 120), 2)
        return outline
    cloak: Paint
    skin: Paint
    cloak, skin = CLOAKS[place.seat % len(CLOAKS)], SKINS[place.seat * 3 % len(SKINS)]
    ground = mix(cloak, PAPER, 0.66)
    if not place.alive:
        cloak, skin, ground = (84, 82, 86), (190, 188, 184), mix(STONE, INK, 0.15)
    elif place.asleep:
        cloak, skin, ground = (mix(colour, (18, 22, 52), 0.55) for colour in (cloak, skin, ground))
    canvas.disc((1, 3), 37, SHADOW)
    canvas.disc((0, 0), 37, ground)
    hem = [(36 * math.sin(turn / 10), 36 * math.cos(turn / 10)) for turn in range(-8, 9)]
    canvas.polygon([*hem, (17, 13), (-17, 13)], mix(cloak, INK, 0.2))
    canvas.polygon([(-16, -14), (3, -32), (16, -13)], cloak)
    canvas.disc((0, -3), 20, cloak)
    canvas.disc((0, -1), 13.5, skin)
    for x in (-5.2, 5.2):
        if not place.alive:
            canvas.text("×", (x, -3), 15, INK, Type.BOLD)
        elif place.asleep:
            canvas.box(around((x, -1), 6.5, 1.8), INK, 1)
        else:
            canvas.disc((x, -2), 2.1, INK)
    canvas.disc((0, 0), 37, None, mix(cloak, INK, 0.45), 2.5)
    return outline


def _pod(canvas: Canvas, place: Place) -> None:
    assert place.device.pixels is not None
    canvas.box(around((0, -2), 106, 56), PANEL, 5, GOLD if place.pointed or place.won else STONE, 1)
    canvas.put(sprites.panel(place.device.pixels, canvas.length(100)), (0, -2))
    names = words.joined(words.DOTTED, *(face.name for face in (place.role, place.card) if face))
    awake = not place.asleep and place.alive
    fill, ink = (PAPER, INK) if awake else (PANEL, STONE)
    pill(canvas, sentences(str(place.seat), names), (0, 35), 13, fill, ink, 116)
    _things(canvas, place, 50)


def _things(canvas: Canvas, place: Place, x: float) -> None:
    """Items are square, and tokens round."""
    kinds = list(dict.fromkeys(place.things))
    for n, face in enumerate(kinds):
        centre = x, -32 + n * min(24, 66 / max(1, len(kinds) - 1))
        rect, is_token = around(centre, 25, 25), face.id in place.tokens
        canvas.box(rect, PAPER, 13 if is_token else 4, RED if is_token else GOLD, 1.8)
        canvas.emblem(face.id, centre, 18)
        if (count := place.things.count(face)) > 1:
            pill(canvas, str(count), (centre[0] + 12, centre[1] + 7), 10, INK, TEXT)
        canvas.spot(rect, Spot(Do.SEAT, place.seat, (face,)))


def _number(canvas: Canvas, place: Place, centre: Point) -> None:
    canvas.disc(centre, 12.5, GOLD if place.human else PANEL, INK if place.human else mix(GOLD, INK, 0.4))
    canvas.text(str(place.seat), centre, 16, INK if place.human else TEXT, Type.BOLD)


def _label(canvas: Canvas, place: Place, y: float, is_crowded: bool) -> None:
    """In a crowd there is room for a note or a name. Grey and gold say who is dead and who has won."""
    note = place.note or ("" if place.alive else screens.DEAD)
    text = words.joined(COMMA, place.name, note, Message("won") if place.won else "")
    if text := (place.note or place.name) if is_crowded else text:
        golden = place.won or (place.human and not place.note and place.alive)
        fill, colour = (GOLD, INK) if golden else (PAPER, INK) if place.note else (PANEL, TEXT)
        pill(canvas, text, (0, y), 19 if is_crowded else 13.5, fill, colour, 88 if is_crowded else 116)


def bubbles(canvas: Canvas, snapshot: Snapshot) -> None:
    """The newest are drawn, as far as they do not cover one another."""
    order = {entry.seat: n for n, entry in enumerate(snapshot.log)}
    speaking = sorted(
        (each for each in snapshot.places if each.remark), key=lambda each: -order.get(each.seat, 0)
    )
    drawn: list[FRect] = []
    for place in speaking[:MOST_BUBBLES]:
        at, inward = stations(len(snapshot.places))[place.seat - 1]
        lines = canvas.lines(place.remark, 170, 16)
        width, height = max(canvas.width(line, 16) for line in lines) + 24, len(lines) * 16 * LEADING + 14
        reach = abs(inward.x) * width / 2 + abs(inward.y) * height / 2
        rect = around(at + inward * (66 + reach), width, height)
        if rect.collidelist(drawn) >= 0:
            continue
        drawn.append(rect.inflate(6, 6))
        root, across = Vector2(rect.center), inward.rotate(90) * 15
        canvas.box(rect.move(2, 3), SHADOW, 12)
        # On the far side of the table, a seat's label lies between it and its bubble.
        tip = 44 + 12 * max(0, inward.y) * bool(place.name or place.note or not place.alive)
        canvas.polygon([at + inward * tip, root + across, root - across], WHITE)
        canvas.box(rect, WHITE, 12)
        canvas.paragraph("\n".join(lines), rect.inflate(0, -4), 16, INK, align=0.5)
