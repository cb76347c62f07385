"""The whole window, while a table runs."""

import pygame
from pygame import FRect

from engine.messages import Message, Text
from sim.plan import LampKind
from sim.window import words
from sim.window.draw import covers, panel
from sim.window.draw.canvas import Canvas, around
from sim.window.draw.centre import cards_in_play, centre, plate_of
from sim.window.draw.pieces import card, pill
from sim.window.draw.recap import recap_sheet
from sim.window.draw.scenery import scenery
from sim.window.draw.seats import bubbles, pixel_wire, seats
from sim.window.draw.theme import AMBER, GOLD, INK, MOONLIGHT, PANEL, RAISED, RED, SHADOW, TEXT, mix
from sim.window.fonts import Type
from sim.window.snapshot import Snapshot, WindowState
from sim.window.spots import Pointer

# The room that the table and its seats take, in their own units.
STAGE = (828, 650)
HINT, CAPTION, LARGE_CAPTION = 48, 78, 170


def draw_table(surface: pygame.Surface, pointer: Pointer, snapshot: Snapshot, state: WindowState) -> None:
    canvas = Canvas.over(surface, pointer, state.language)
    if state.curtain:
        covers.curtain(canvas, snapshot, state.curtain)
    else:
        _room(canvas, snapshot, state)
    if state.recap is not None:
        recap_sheet(canvas, snapshot.recap, state.recap)
    if state.help:
        covers.help_sheet(canvas)
    covers.reading(canvas)
    if pointer.grabbed is not None and snapshot.own and snapshot.own.to_scan:
        # Face down, as the table asks.
        card(canvas, None, canvas.units(pointer.at), 76)


def _room(canvas: Canvas, snapshot: Snapshot, state: WindowState) -> None:
    whole, caption = canvas.whole, LARGE_CAPTION if snapshot.shared else CAPTION
    stage = FRect(0, 0, whole.w - panel.WIDTH, whole.h - HINT - caption)
    table = canvas.at((stage.centerx, stage.centery - 8), min(stage.w / STAGE[0], stage.h / STAGE[1]))
    scenery(canvas, stage, state.dark, table)
    # With no keys at the seats there is room for a board that can be read from across a table.
    middle = table.at((0, 0), 1.24 if snapshot.shared else 1)
    if snapshot.parts.lamps == LampKind.STRIP:
        pixel_wire(table, snapshot)
    centre(middle, snapshot)
    seats(table, snapshot)
    cards_in_play(table, snapshot)
    bubbles(table, snapshot)
    if snapshot.blind:
        _eyes_closed(canvas, stage, table, plate_of(snapshot), state.dark)
    if snapshot.table.verdict:
        _verdict(middle, snapshot.table.verdict, plate_of(snapshot))
    _heading(canvas, stage, snapshot, state)
    # Across a table, the captions need the whole width.
    foot = FRect(0, stage.bottom, whole.w if snapshot.shared else stage.w, caption)
    column = FRect(stage.right, 0, panel.WIDTH, stage.h if snapshot.shared else foot.bottom)
    panel.panel(canvas, column, snapshot, state)
    canvas.fill(foot, mix(PANEL, (0, 0, 0), 0.35))
    canvas.paragraph(
        snapshot.public.caption, foot.inflate(-40, -8), 54 if snapshot.shared else 23, TEXT, Type.STORY, 0.5
    )
    _hint(canvas, FRect(0, foot.bottom, whole.w, HINT), snapshot)


def _heading(canvas: Canvas, stage: FRect, snapshot: Snapshot, state: WindowState) -> None:
    colour = mix((20, 30, 44), MOONLIGHT, round(state.dark))
    canvas.text(snapshot.table.phase, (16, 26), 29, colour, Type.TITLE, align=0, room=190)
    canvas.text(words.title_of(snapshot.game), (17, 52), 15, colour, Type.BOLD, align=0)
    signs = (
        (state.warning, state.warning, RED, TEXT),
        (state.everything, Message("Showing every secret"), GOLD, INK),
        (state.hurrying, Message("Time runs fast ››"), PANEL, AMBER),
    )
    for n, (_, text, fill, ink) in enumerate(sign for sign in signs if sign[0]):
        width = canvas.width(text, 14, Type.BOLD) + 14
        pill(canvas, text, (stage.right - 8 - width / 2, 16 + 24 * n), 14, fill, ink)


def _eyes_closed(canvas: Canvas, stage: FRect, table: Canvas, hidden: FRect, dark: float) -> None:
    canvas.fill(stage, (4, 6, 20, round(130 * dark)))
    plate = around((0, 0), 336, 196).union(hidden.inflate(6, 6))
    table.box(plate, (12, 15, 36), 36, (52, 62, 110), 2)
    table.glow((0, -26), 110, MOONLIGHT, 70)
    table.emblem("moon", (0, -26), 84, MOONLIGHT, (24, 29, 54), MOONLIGHT)
    table.text(words.EYES_CLOSED, (0, 52), 26, MOONLIGHT, Type.STORY)


def _verdict(table: Canvas, verdict: Text, plate: FRect) -> None:
    """It hangs over the time lamps, and leaves the tracks and the host's keys in view."""
    banner = around((0, plate.top + 16), max(340, min(380, table.width(verdict, 32, Type.TITLE) + 48)), 66)
    table.box(banner.move(2, 4), SHADOW, 12)
    table.box(banner, GOLD, 12, mix(GOLD, INK, 0.4), 2)
    table.text(verdict, banner.center, 32, INK, Type.TITLE, room=banner.w - 28)


def _hint(canvas: Canvas, bar: FRect, snapshot: Snapshot) -> None:
    canvas.fill(bar.inflate(0, 2).move(0, 1), (104, 66, 22) if snapshot.urgent else RAISED)
    if snapshot.left:
        canvas.fill(FRect(bar.x, bar.y, bar.w * snapshot.left, 3), AMBER)
    canvas.keyed(snapshot.hint, bar.center, 22 if snapshot.shared else 20, TEXT, room=bar.w - 28)
