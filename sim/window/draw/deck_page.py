"""The start screen's page for the deck. The origin is at the middle of the top."""

from pygame import FRect

from controller.seats.deck_view import DeckCard, DeckView
from engine.messages import Message, sentences
from sim.window.draw.canvas import Canvas, around
from sim.window.draw.pieces import button, card, pill
from sim.window.draw.start_pages import SHEET, sheet, text_box
from sim.window.draw.theme import (
    AMBER,
    EMBER,
    FAINT,
    GOLD,
    GREEN,
    INK,
    LINE,
    PANEL,
    RAISED,
    RED,
    SLATE,
    TEXT,
    VIOLET,
    mix,
)
from sim.window.fonts import Type
from sim.window.language import cap
from sim.window.spots import Do, Spot
from sim.window.start.deck import COLUMNS, ROWS, DeckForm

SIDE_COLOURS = (GREEN, RED, SLATE, mix(VIOLET, INK, 0.35), mix(AMBER, INK, 0.45))
_PRESETS = FRect(SHEET.x + 24, 80, SHEET.w - 42, 34)
_GROUPS = FRect(SHEET.x + 24, 126, 250, 292)
_SHELF = FRect(SHEET.x + 316, 122, SHEET.w - 372, 292)
_HAND = FRect(SHEET.x + 24, 474, SHEET.w - 48, 90)
_KEYS = Message(
    "Click a card, or use the arrows, {Plus} and {Minus}. {Tab} opens the next group, and {F} finds a card."
)
_TYPING_KEYS = Message(
    "Type a name, or a word of a card's text. {Enter} goes to the cards, and {Esc} goes back."
)


def deck_page(canvas: Canvas, form: DeckForm) -> None:
    deck = form.deck
    with_spare = Message(
        "A deck for {players}, with {n} spare card", plural="A deck for {players}, with {n} spare cards"
    )
    title = (
        with_spare(players=deck.seats, n=deck.spare)
        if deck.spare
        else Message("A deck for {n}")(n=deck.seats)
    )
    sheet(canvas, title, _TYPING_KEYS if form.typing else _KEYS)
    field = FRect(SHEET.right - 384, 28, 360, 42)
    canvas.spot(field, Spot(Do.OPEN, "search"))
    text_box(canvas, field, Message("Find a card"), form.typed, form.typing)
    _presets(canvas, deck)
    _groups(canvas, form)
    _shelf(canvas, form)
    _hand(canvas, deck)
    _balance(canvas, deck)


def _presets(canvas: Canvas, deck: DeckView) -> None:
    width = _PRESETS.w / len(deck.presets)
    for n, preset in enumerate(deck.presets):
        rect = FRect(_PRESETS.x + n * width, _PRESETS.y, width - 6, _PRESETS.h)
        label = sentences(preset.name, cap(str(n + 1)))
        button(canvas, rect, label, Spot(Do.SET, preset.id), preset.id == deck.preset, 17)


def _groups(canvas: Canvas, form: DeckForm) -> None:
    """Each with how many of its cards are in the deck."""
    height = min(48, _GROUPS.h / len(form.deck.groups))
    for n, group in enumerate(form.deck.groups):
        rect = FRect(_GROUPS.x, _GROUPS.y + n * height, _GROUPS.w, height - 4)
        pointed, is_open = canvas.spot(rect, Spot(Do.OPEN, n)), n == form.group
        canvas.box(rect, mix(RAISED, TEXT, 0.1 * pointed), 7, GOLD if is_open else LINE, 1 + is_open)
        colour = GOLD if is_open else TEXT
        canvas.text(group.title, (rect.x + 12, rect.centery), 17, colour, Type.BOLD, 0, rect.w - 50)
        if held := sum(each.count for each in form.deck.cards if each.face.id in group.ids):
            canvas.text(str(held), (rect.right - 12, rect.centery), 17, GOLD, Type.BOLD, 1)


def _shelf(canvas: Canvas, form: DeckForm) -> None:
    if form.focus is None:
        canvas.text(Message("No card has that in its name or its text."), _SHELF.center, 19, FAINT)
        return
    width, height, shown = _SHELF.w / COLUMNS, _SHELF.h / ROWS, form.in_sight
    for n, place in enumerate(form.listed[shown.start : shown.stop]):
        line, column = divmod(n, COLUMNS)
        cell = FRect(_SHELF.x + column * width, _SHELF.y + line * height, width, height)
        _deck_card(canvas, cell, place, form.deck.cards[place], place == form.focus)
    for arrow, n, x in (("‹", shown.start - 1, _SHELF.x - 18), ("›", shown.stop, _SHELF.right + 18)):
        if 0 <= n < len(form.listed):
            button(canvas, around((x, _SHELF.centery), 30, 60), arrow, Spot(Do.PAGE, form.listed[n]), size=22)
    each = form.deck.cards[form.focus]
    about = Message("{card} ({side}). {text}") if each.face.kind else Message("{card}. {text}")
    about = about(card=each.face.name, side=each.face.kind, text=sentences(each.face.text, each.note))
    canvas.paragraph(about, FRect(SHEET.x + 24, 420, SHEET.w - 48, 46), 17, TEXT, align=0.5)


def _deck_card(canvas: Canvas, cell: FRect, place: int, each: DeckCard, focused: bool) -> None:
    if focused:
        canvas.box(cell.inflate(-4, -2), RAISED, 10, mix(GOLD, RAISED, 0.3))
    canvas.spot(cell, Spot(Do.ROW, (place, -1 if each.count and not each.can_add else 1)))
    outline = card(canvas, each.face, (cell.centerx, cell.y + 57), min(78, cell.w - 14))
    if not each.count:
        canvas.box(outline, (*PANEL, 150), 8)
    y = cell.bottom - 19
    canvas.text(str(each.count), (cell.centerx, y), 19, GOLD if each.count else FAINT, Type.BOLD)
    for sign, by, allowed in (("−", -1, each.can_remove), ("+", 1, each.can_add)):
        rect = around((cell.centerx + 29 * by, y), 27, 24)
        canvas.spot(rect, Spot())
        button(canvas, rect, sign, Spot(Do.ROW, (place, by)) if allowed else None, size=18)


def _hand(canvas: Canvas, deck: DeckView) -> None:
    """What is in the deck, whichever group is open. A click on a card turns to it."""
    held = {place: each for place, each in enumerate(deck.cards) if each.count}
    canvas.box(_HAND, mix(PANEL, INK, 0.5), 8)
    step = min(68, (_HAND.w - 16) / len(held))
    for n, (place, each) in enumerate(held.items()):
        centre = (_HAND.centerx + step * (n - (len(held) - 1) / 2), _HAND.centery)
        outline = card(canvas, each.face, centre, step * 0.86)
        canvas.spot(outline, Spot(Do.PAGE, place))
        if each.count > 1:
            pill(canvas, f"×{each.count}", (outline.right - 8, outline.y + 8), 15, GOLD, INK)


def _balance(canvas: Canvas, deck: DeckView) -> None:
    _odds(canvas, FRect(SHEET.x + 24, 572, SHEET.w - 48, 30), deck)
    canvas.text(deck.odds_note, (SHEET.x + 24, 618), 16, FAINT, align=0, room=470)
    canvas.paragraph(deck.night, FRect(SHEET.right - 614, 603, 590, 36), 15, FAINT, align=0.5)
    note = FRect(SHEET.x + 24, 640, SHEET.w - 48 - 420 * bool(deck.advice), 44)
    canvas.paragraph(deck.fault or deck.warning, note, 18, EMBER if deck.fault else AMBER, Type.BOLD)
    if deck.advice:
        advice = FRect(SHEET.right - 434, 642, 410, 40)
        button(canvas, advice, sentences(deck.advice, cap("A")), Spot(Do.ADVICE), size=17)


def _odds(canvas: Canvas, bar: FRect, deck: DeckView) -> None:
    """Each side has room for its name, and the rest is shared out by its odds."""
    labels = [Message("{side} {n}%")(side=odds.side, n=odds.percent) for odds in deck.odds]
    widths = [canvas.width(label, 16, Type.BOLD) + 20 for label in labels]
    spare, x = bar.w - sum(widths), bar.x
    canvas.box(bar, RAISED, 8)
    for n, odds in enumerate(deck.odds):
        width = widths[n] + spare * odds.percent / max(1, sum(each.percent for each in deck.odds))
        colour = SIDE_COLOURS[n % len(SIDE_COLOURS)]
        canvas.box(FRect(x, bar.y, width - 2, bar.h), colour, 8)
        pill(canvas, labels[n], (x + width / 2, bar.centery), 16, colour, TEXT)
        x += width
