"""The phone of the person at the keyboard."""

from pygame import FRect

from engine.messages import sentences
from hardware.signals import Key
from sim.window.draw.canvas import LEADING, Canvas
from sim.window.draw.lists import GAP, HELP, has_help, menu_list, take
from sim.window.draw.pieces import big_key, button
from sim.window.draw.theme import FAINT, GOLD, GREEN, SLATE, TEXT
from sim.window.fonts import Type
from sim.window.language import ASIDE_KEYS, cap
from sim.window.snapshot import PhoneLayout
from sim.window.spots import Do, Spot

GLASS = (12, 10, 16)
SIZE, KEYS, ASIDES, LIST = 17, 38, 30, 190


def phone(canvas: Canvas, room: FRect, face: PhoneLayout) -> None:
    """It is as tall as what it shows."""
    width = room.w - 28
    text = len(canvas.lines(face.text, width, SIZE)) * SIZE * LEADING * bool(face.text)
    rows = min(LIST, len(face.menu.choices) * 29 + 4) + (HELP + GAP) * has_help(face.menu) if face.menu else 0
    fixed = 50 + 32 * bool(face.heading) + rows + (KEYS + GAP) + (ASIDES + GAP) * bool(face.asides)
    body = take(room, min(room.h, max(170, fixed + text + GAP)))
    canvas.box(body, GLASS, 22, SLATE, 4)
    inner = body.inflate(-28, -22)
    canvas.text(face.title, take(inner, 16).center, 14, FAINT, Type.BOLD, room=width)
    if face.heading:
        canvas.text(face.heading, take(inner, 22).midleft, 21, GOLD, Type.TITLE, 0, width)
    if face.text:
        canvas.paragraph(face.text, take(inner, max(20, body.h - fixed - GAP) + 1), SIZE, TEXT)
    if face.menu is not None:
        menu_list(canvas, FRect(inner.x, inner.y, width, rows), face.menu, SIZE)
    foot = FRect(inner.x, body.bottom - 14 - KEYS - (ASIDES + GAP) * bool(face.asides), width, KEYS + ASIDES)
    _buttons(canvas, take(foot, KEYS - 4), face)
    for n, label in enumerate(face.asides):
        share = (width + 6) / len(face.asides)
        rect = FRect(foot.x + n * share, foot.y + 2, share - 6, ASIDES)
        button(canvas, rect, sentences(label, cap(*ASIDE_KEYS[n : n + 1])), Spot(Do.ASIDE, n))


def _buttons(canvas: Canvas, row: FRect, face: PhoneLayout) -> None:
    both = ((face.yes, "Y", Key.YES, GREEN), (face.no, "N", Key.NO, SLATE))
    shown = [each for each in both if each[0]]
    for n, (label, letter, key, colour) in enumerate(shown):
        share = (row.w + 8) / len(shown)
        rect = FRect(row.x + n * share, row.y, share - 8, row.h)
        big_key(canvas, rect, colour, sentences(label, cap(letter)), False, Spot(Do.KEY, key), 17)
