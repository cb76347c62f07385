"""A list to choose from, and the log. Each takes what it needs from the top of the room that it is given."""

from pygame import FRect

from controller.seats.screens import Choice, LogEntry
from engine.messages import Message, Text, sentences
from sim.window import words
from sim.window.draw.canvas import LEADING, Canvas
from sim.window.draw.theme import FAINT, GOLD, INK, PANEL, RAISED, TEXT, Paint, mix
from sim.window.fonts import Type
from sim.window.snapshot import Menu
from sim.window.spots import Do, Spot

GAP, HELP = 10, 40
SMALLEST = 14
ROW = 1.7


def take(room: FRect, height: float) -> FRect:
    taken = FRect(room.x, room.y, room.w, height)
    room.y, room.h = room.y + height + GAP, room.h - height - GAP
    return taken


def menu_list(canvas: Canvas, room: FRect, menu: Menu, size: float) -> None:
    """Rows stand side by side, and then shrink, so that all can be seen. Failing that, they scroll."""
    count = len(menu.choices)
    if menu.title:
        title = take(room, size * 0.9)
        canvas.text(menu.title, title.midleft, size, GOLD, Type.BOLD, align=0, room=room.w - 64)
        canvas.text(words.PLACE(n=menu.cursor + 1, of=count), title.midright, 14, FAINT, align=1)
    lines, columns = _grid(canvas, room, menu, size)
    while lines * columns < count and size > SMALLEST:
        size -= 1
        lines, columns = _grid(canvas, room, menu, size)
    first = min(max(0, menu.cursor - lines * columns // 2), max(0, count - lines * columns))
    for n, choice in enumerate(menu.choices[first : first + lines * columns]):
        column, line = divmod(n, lines)
        width, step = room.w / columns, size * ROW
        rect = FRect(room.x + column * width, room.y + line * step, width - 3, step - 3)
        pointed, here = canvas.spot(rect, Spot(Do.ROW, first + n)), first + n == menu.cursor
        fill: Paint
        ink: Paint
        fill, ink = (GOLD, INK) if here else (mix(RAISED, TEXT, 0.12 * pointed), TEXT)
        if choice.barred:
            fill, ink = mix(fill, PANEL, 0.6), mix(FAINT, PANEL, 0.3)
        canvas.box(rect, fill, 6)
        canvas.text(_label(choice), (rect.x + 8, rect.centery), size, ink, Type.BOLD, 0, rect.w - 12)
    take(room, lines * size * ROW - GAP + 2)
    if has_help(menu):
        canvas.paragraph(menu.choices[menu.cursor].help, take(room, HELP), 15, FAINT)
    take(room, 0)


def has_help(menu: Menu) -> bool:
    """Room is kept for help if any row has some."""
    return any(choice.help for choice in menu.choices)


def _label(choice: Choice) -> Text:
    """With a dot for each player who shares the pick and has picked this."""
    return sentences(choice.label, *"•" * len(choice.picked_by)) if choice.picked_by else choice.label


def _grid(canvas: Canvas, room: FRect, menu: Menu, size: float) -> tuple[int, int]:
    """How many lines and columns. A row that is much longer than the others can be set smaller."""
    count = len(menu.choices)
    lines = max(1, int((room.h - HELP * has_help(menu)) / (size * ROW)))
    widest = 0.75 * max(canvas.width(_label(each), size, Type.BOLD) for each in menu.choices) + 16
    columns = max(1, min(-(-count // lines), int(room.w / widest)))
    return min(lines, -(-count // columns)), columns


def log(canvas: Canvas, room: FRect, entries: tuple[LogEntry, ...], scrolled: int, size: float) -> None:
    """What has happened in public, with the newest last."""
    canvas.spot(room, Spot(Do.LOG))
    if scrolled:
        room.h -= 20
        canvas.text(Message("{n} more")(n=scrolled), (room.right, room.bottom + 12), 14, GOLD, align=1)
    step, shown, height = size * LEADING, list[tuple[LogEntry, tuple[str, ...]]](), 0.0
    for entry in reversed(entries[: len(entries) - scrolled]):
        lines = canvas.lines(entry.text, room.w, size)
        height += step * len(lines) + 4 + 4 * entry.heading
        if height > room.h:
            break
        shown.append((entry, lines))
    y = room.y - step / 2
    for entry, lines in reversed(shown):
        y += 4 + 4 * entry.heading
        colour: Paint
        colour, type = (GOLD, Type.TITLE) if entry.heading else (FAINT if entry.seat else TEXT, Type.PLAIN)
        colour = mix(FAINT, PANEL, 0.3) if entry.undone else colour
        for line in lines:
            y += step
            canvas.text(line, (room.x, y), size, colour, type, align=0)
            if entry.undone:
                canvas.fill(FRect(room.x, y + 1, canvas.width(line, size, type), 0.1), colour)
