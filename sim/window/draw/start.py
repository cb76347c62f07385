"""The start screen."""

import pygame
from pygame import FRect

from controller.games.registry import GAMES
from controller.seats.table_view import CardFace
from controller.wording.screens import WOLFMOOT
from engine.messages import Language, Message
from sim.window import words
from sim.window.draw.canvas import Canvas, around
from sim.window.draw.deck_page import deck_page
from sim.window.draw.pieces import button, card
from sim.window.draw.scenery import scenery
from sim.window.draw.start_pages import names_page, saved_page
from sim.window.draw.theme import EMBER, FAINT, GOLD, LINE, MOONLIGHT, PANEL, RAISED, TEXT, mix
from sim.window.fonts import Type
from sim.window.spots import Do, Pointer, Spot
from sim.window.start.deck import DeckForm
from sim.window.start.lobby import Form, Row
from sim.window.start.names import NamesForm
from sim.window.start.saved import SavedForm

SHEET = FRect(-509, 246, 1018, 392)


def draw_start(
    surface: pygame.Surface,
    pointer: Pointer,
    language: Language,
    form: Form | NamesForm | DeckForm | SavedForm,
) -> None:
    window = Canvas.over(surface, pointer, language)
    scenery(window, window.whole, 1)
    canvas = window.at((window.whole.centerx, window.whole.centery - 380))
    if isinstance(form, NamesForm):
        names_page(canvas, form)
    elif isinstance(form, DeckForm):
        deck_page(canvas, form)
    elif isinstance(form, SavedForm):
        saved_page(canvas, form)
    else:
        _games(canvas, form)
        _rows(canvas, form)
        _buttons(canvas, form)


def _games(canvas: Canvas, form: Form) -> None:
    canvas.text(WOLFMOOT, (0, 42), 56, GOLD, Type.TITLE)
    canvas.text(
        Message("The table is the moderator, so everybody plays."), (0, 86), 20, MOONLIGHT, Type.STORY
    )
    for n, id in enumerate(GAMES):
        rect = around((344 * (n - (len(GAMES) - 1) / 2), 172), 330, 126)
        _game(canvas, rect, id, id == form.game, form.focus == 0)


def _rows(canvas: Canvas, form: Form) -> None:
    canvas.box(SHEET, (*PANEL, 235), 14, LINE)
    rows = form.rows[1:]
    lines = (len(rows) + 1) // 2
    step = min(64, (SHEET.h - 68) / lines)
    for n, row in enumerate(rows):
        column, line = divmod(n, lines)
        centre = 250 * (2 * column - 1), SHEET.y + 12 + (line + 0.5) * step
        _row(canvas, around(centre, 482, min(40, step - 2)), row, form.focus == n + 1)
    note = FRect(SHEET.x + 24, SHEET.bottom - 50, SHEET.w - 48, 44)
    colour = EMBER if form.fault else FAINT
    canvas.paragraph(form.fault or form.rows[form.focus].help, note, 17, colour, align=0.5)


def _buttons(canvas: Canvas, form: Form) -> None:
    shift = 215 * bool(form.unfinished)
    button(canvas, around((-shift, 678), 410, 54), Message("Play {Enter}"), Spot(Do.START), True, 24)
    if form.unfinished:
        label = Message("Go on with {game} {R}")(game=form.unfinished)
        button(canvas, around((shift, 678), 410, 54), label, Spot(Do.RESUME), size=19)
    canvas.box(around((0, 733), 470, 32), (*PANEL, 220), 16)
    canvas.keyed(
        Message("Click, or move with {Up} {Down} and change with {Left} {Right}"), (0, 733), 16, FAINT
    )


def _game(canvas: Canvas, rect: FRect, id: str, chosen: bool, focused: bool) -> None:
    pointed = canvas.spot(rect, Spot(Do.SET, ("game", id)))
    edge = mix(GOLD, LINE, 0 if focused else 0.25) if chosen else LINE
    canvas.box(rect, (*mix(PANEL, RAISED, chosen or pointed), 240), 14, edge, 3 if chosen else 1.5)
    emblem, blurb = GAMES[id].guide.emblem, GAMES[id].guide.blurb
    card(canvas.at((rect.x + 58, rect.centery), 1.6), CardFace(emblem, ""), (0, 0), 48, dead=not chosen)
    x, width = rect.x + 114, rect.w - 126
    canvas.text(
        words.title_of(id), (x, rect.y + 24), 23, GOLD if chosen else TEXT, Type.TITLE, align=0, room=width
    )
    canvas.paragraph(blurb, FRect(x, rect.y + 42, width, 80), 16, TEXT if chosen else FAINT)


def _row(canvas: Canvas, rect: FRect, row: Row, focused: bool) -> None:
    if focused:
        canvas.box(rect, RAISED, 8, mix(GOLD, RAISED, 0.3))
    canvas.spot(rect, Spot(Do.SET, (row.name, 0)))
    canvas.text(row.label, (rect.x + 14, rect.centery), 18, FAINT, Type.BOLD, 0, 62 if row.opens else 162)
    height = min(30, rect.h)
    if row.opens:
        opener = around((rect.x + 126, rect.centery), 92, height)
        button(canvas, opener, row.opens, Spot(Do.OPEN, row.name))
    value = FRect(rect.right - 262, rect.y, 218, rect.h)
    canvas.spot(value, Spot(Do.SET, (row.name, 1)))
    canvas.text(
        row.value, value.center, 19, TEXT if row.free or row.opens else FAINT, Type.BOLD, room=value.w - 8
    )
    if row.opens and not row.free:
        return
    for x, arrow, by in ((value.x - 20, "‹", -1), (value.right + 20, "›", 1)):
        spot = Spot(Do.SET, (row.name, by)) if row.free else None
        button(canvas, around((x, rect.centery), 34, height), arrow, spot, size=22)
