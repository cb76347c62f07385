"""The start screen's pages for names and saved decks. The origin is at the middle of the top."""

from pygame import FRect

from controller.seats.deck_view import SavedDeckView
from controller.wording import screens
from engine.messages import Message, Text
from sim.window import fonts, words
from sim.window.draw.canvas import Canvas, around
from sim.window.draw.pieces import button
from sim.window.draw.theme import (
    AMBER,
    EMBER,
    FAINT,
    GOLD,
    LINE,
    PANEL,
    RAISED,
    TEXT,
    mix,
)
from sim.window.fonts import Type
from sim.window.spots import Do, Spot
from sim.window.start.names import NamesForm
from sim.window.start.saved import FIELD, SavedForm

SHEET = FRect(-560, 14, 1120, 732)
_NAMES_KEYS = Message(
    "Type a name, or press {Right} for the first of the regulars. {Enter} goes on. A name may stay empty."
)
_SAVED_KEYS = Message("Type a name and press {Enter} to save. Or move with {Down}, and choose with {Enter}.")


def sheet(canvas: Canvas, title: Text, keys: Text) -> None:
    canvas.box(SHEET, (*PANEL, 240), 14, LINE)
    canvas.text(title, (SHEET.x + 24, 50), 32, GOLD, Type.TITLE, align=0)
    canvas.keyed(keys, (SHEET.x + 24, 712), 16, FAINT, align=0, room=820)
    done = FRect(SHEET.right - 244, 690, 220, 44)
    button(canvas, done, words.DONE, Spot(Do.DONE), True, 20)


def names_page(canvas: Canvas, form: NamesForm) -> None:
    sheet(canvas, Message("Who is playing?"), _NAMES_KEYS)
    columns = 1 if len(form.names) <= 8 else 2
    lines = -(-len(form.names) // columns)
    for place, name in enumerate(form.names):
        column, line = divmod(place, lines)
        field = FRect(-200 - 250 * (columns - 1) + 520 * column, 92 + 50 * line, 420, 42)
        _field(canvas, field, place, name, place == form.focus)
    top = 116 + 50 * lines
    canvas.text(form.note, (0, top), 18, EMBER if form.refused else AMBER, room=SHEET.w - 48)
    if form.regulars:
        canvas.text(Message("Regulars"), (0, top + 32), 17, FAINT, Type.BOLD)
    for n, name in enumerate(form.regulars):
        line, column = divmod(n, 6)
        across = min(6, len(form.regulars) - 6 * line)
        chip = around((174 * (column - (across - 1) / 2), top + 68 + 38 * line), 166, 32)
        canvas.box(chip, mix(RAISED, TEXT, 0.12 * canvas.spot(chip, Spot(Do.SET, name))), 16, LINE)
        canvas.text(name, chip.center, 17, TEXT, Type.BOLD, room=chip.w - 16)


def _field(canvas: Canvas, rect: FRect, place: int, name: str, focused: bool) -> None:
    canvas.spot(rect, Spot(Do.ROW, place))
    text_box(canvas, rect, screens.SEAT(number=place + 1), name, focused)


def text_box(canvas: Canvas, rect: FRect, label: Text, name: str, focused: bool) -> None:
    canvas.box(rect, RAISED, 8, GOLD if focused else LINE, 2)
    canvas.text(label, (rect.x - 12, rect.centery), 18, FAINT, Type.BOLD, 1)
    shown = name if fonts.can_draw(name) else "".join(c if fonts.can_draw(c) else "•" for c in name)
    canvas.text(shown, (rect.x + 12, rect.centery), 21, TEXT, Type.BOLD, 0, rect.w - 28)
    if focused:
        end = min(canvas.width(shown, 21, Type.BOLD), rect.w - 28)
        canvas.fill(FRect(rect.x + 14 + end, rect.y + 9, 1, 24), GOLD)


def saved_page(canvas: Canvas, form: SavedForm) -> None:
    sheet(canvas, Message("Saved decks"), _SAVED_KEYS)
    field = FRect(-210, 84, 420, 42)
    canvas.spot(field, Spot(Do.PAGE, FIELD))
    text_box(canvas, field, Message("Save this deck as"), form.typed, form.focus == FIELD)
    button(canvas, FRect(222, 84, 140, 42), Message("Save"), Spot(Do.SET, "save"), size=19)
    for line, place in enumerate(shown := form.in_sight):
        rect = FRect(SHEET.x + 24, 142 + 60 * line, SHEET.w - 48, 54)
        _saved_deck(canvas, rect, place, form.decks[place], place == form.focus)
    if form.question:
        canvas.text(form.question, (SHEET.x + 24, 652), 18, AMBER, Type.BOLD, 0, SHEET.w - 350)
        button(canvas, FRect(SHEET.right - 314, 632, 140, 40), Message("No {N}"), Spot(Do.SET, "no"))
        button(canvas, FRect(SHEET.right - 164, 632, 140, 40), Message("Yes {Y}"), Spot(Do.SET, "yes"))
        return
    canvas.text(form.fault, (0, 652), 18, EMBER, room=SHEET.w - 200)
    for arrow, place, x in (("‹", shown.start - 1, SHEET.x + 24), ("›", shown.stop, SHEET.right - 74)):
        if 0 <= place < len(form.decks):
            button(canvas, FRect(x, 632, 50, 40), arrow, Spot(Do.PAGE, place), size=22)


def _saved_deck(canvas: Canvas, rect: FRect, place: int, deck: SavedDeckView, focused: bool) -> None:
    pointed = canvas.spot(rect, Spot(Do.ROW, ("use", place)))
    canvas.box(rect, mix(RAISED, TEXT, 0.08 * pointed), 8, GOLD if focused else LINE, 2)
    name = Message("{name} (in use)")(name=deck.name) if deck.in_use else deck.name
    canvas.text(
        name, (rect.x + 14, rect.y + 17), 19, GOLD if deck.in_use else TEXT, Type.BOLD, 0, rect.w - 300
    )
    canvas.text(deck.text, (rect.x + 14, rect.y + 39), 16, FAINT, align=0, room=rect.w - 300)
    if not (deck.is_unsaved or deck.in_use):
        over = FRect(rect.right - 272, rect.y + 10, 130, 34)
        button(canvas, over, Message("Save over"), Spot(Do.ROW, ("save over", place)))
    button(
        canvas,
        FRect(rect.right - 134, rect.y + 10, 124, 34),
        Message("Delete"),
        Spot(Do.ROW, ("delete", place)),
    )
