"""What lies over the table: a card being read, the help, and the curtain."""

from pygame import FRect

from controller.seats.table_view import CardFace
from engine.messages import Message, sentences
from sim.window.draw import sprites
from sim.window.draw.canvas import LEADING, Canvas, around
from sim.window.draw.pieces import button, byline, card
from sim.window.draw.theme import FAINT, GOLD, INK, LINE, PANEL, SHADOW, TEXT, WINE, mix
from sim.window.fonts import Type
from sim.window.language import cap
from sim.window.snapshot import Snapshot
from sim.window.spots import Do, Spot

READING = 380
_INTRO = Message("So does the line at the foot of the window. Time stands still while you read this.")
_KEYS = (
    (cap("Y", "Enter"), Message("Yes. Hold it to accuse somebody.")),
    (cap("N", "Backspace"), Message("No. It shows your secrets: hold it on a pod, tap it on a phone.")),
    (Message("{Y} and {N}"), Message("Hold both to declare victory, or to claim a playing card.")),
    (cap("←", "→", "↑", "↓"), Message("Move a cursor, turn a page, or look things up on a pod.")),
    (cap("A", "B"), Message("What you may do on the side: a claim, or your card's power.")),
    (cap("S"), Message("Put your card on the reader. Or drag it there.")),
    (cap("Space"), Message("The host's Next: skip a line, or take a menu's choice.")),
    (cap("P"), Message("The host's Pause: undo, pace, volume, end the game.")),
    (Message("On a buzzer"), Message("Red is Yes, blue No, orange back, green Next, and yellow Pause.")),
    (cap("+", "−"), Message("Speed. Above 1× there are captions in place of speech.")),
    (cap("M"), Message("Mute.")),
    (cap("Tab"), Message("Show every card, pod and key. It spoils the game.")),
    (
        Message("{first} to {last}, {C}")(first=cap("1"), last=cap("9")),
        Message("Several people: take the keys, and look in private."),
    ),
)
_MOUSE = Message(
    "Every key on the screen can be clicked, and held. A right click on Yes or No, or a click on your pod's "
    "screen, keeps the key down until the next. Click a seat to point at it, and again to choose it. "
    "Point at any card or token to read it. The wheel scrolls the log."
)


def reading(canvas: Canvas) -> None:
    """Whatever the mouse is on, large, beside it."""
    spot = canvas.pointer.spot()
    if spot is None or not spot.about or canvas.pointer.grabbed is not None:
        return
    on = next(rect for rect, each in reversed(canvas.pointer.spots) if each is spot)
    (left, _), (right, y) = canvas.units(on.topleft), canvas.units(on.midright)
    heights = [_height(canvas, each) for each in spot.about]
    sheet = around((0, y), READING, sum(heights) + 12)
    sheet.x = right + 16 if left < canvas.whole.w * 0.36 else left - READING - 16
    sheet.clamp_ip(canvas.whole.inflate(-16, -16))
    canvas.box(sheet.move(3, 5), SHADOW, 12)
    canvas.box(sheet, PANEL, 12, mix(GOLD, PANEL, 0.35))
    top = sheet.y + 12
    for each, height in zip(spot.about, heights, strict=True):
        if isinstance(each, bytes):
            canvas.put(
                sprites.panel(each, canvas.length(READING - 24)), (sheet.centerx, top + height / 2 - 6)
            )
        else:
            _read(canvas, each, FRect(sheet.x + 12, top, READING - 24, height))
        top += height


def _height(canvas: Canvas, about: CardFace | bytes) -> float:
    if isinstance(about, bytes):
        return (READING - 24) / 2 + 12
    return max(112, 60 + len(canvas.lines(about.text, READING - 114, 16)) * 16 * LEADING)


def _read(canvas: Canvas, face: CardFace, area: FRect) -> None:
    card(canvas, face, (area.x + 38, area.y + 50), 76)
    x, width = area.x + 90, area.w - 90
    canvas.text(face.name, (x, area.y + 11), 21, TEXT, Type.TITLE, align=0, room=width)
    canvas.text(byline(face), (x, area.y + 33), 14.5, GOLD, align=0, room=width)
    canvas.paragraph(face.text, FRect(x, area.y + 46, width, area.h - 46), 16, TEXT)


def help_sheet(canvas: Canvas) -> None:
    canvas.fill(canvas.whole, (8, 6, 12, 190))
    canvas.spot(canvas.whole, Spot(Do.HELP))
    sheet = around(canvas.whole.center, 760, 650)
    canvas.box(sheet, PANEL, 16, LINE)
    canvas.text(
        Message("The table always says what to press"), (sheet.centerx, sheet.y + 42), 28, GOLD, Type.TITLE
    )
    canvas.text(_INTRO, (sheet.centerx, sheet.y + 76), 17, FAINT, room=sheet.w - 40)
    for n, (keys, meaning) in enumerate(_KEYS):
        y = sheet.y + 114 + 30 * n
        canvas.keyed(keys, (sheet.x + 230, y), 17, FAINT, align=1)
        canvas.text(meaning, (sheet.x + 252, y), 18, TEXT, align=0, room=sheet.w - 270)
    canvas.paragraph(_MOUSE, FRect(sheet.x + 44, sheet.y + 498, sheet.w - 88, 72), 17, FAINT, align=0.5)
    row = around((sheet.centerx, sheet.bottom - 44), 320, 42)
    back, leave = Message("Back to the game {Esc}"), Message("Save, and go to the start screen {Q}")
    button(canvas, row.move(-170, 0), back, Spot(Do.HELP), True, 17)
    button(canvas, row.move(170, 0), leave, Spot(Do.LEAVE), size=17)


def curtain(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    """It hides everything, and shows public facts alone."""
    whole, folds = canvas.whole, 18
    for n in range(folds * 6):
        shade = mix(WINE, INK, 0.25 + 0.09 * abs(n % 6 - 2.5))
        canvas.fill(FRect(n * whole.w / folds / 6, 0, whole.w / folds / 6 + 1, whole.h + 1), shade)
    x, y = whole.center
    name = snapshot.places[seat - 1].name
    canvas.emblem(
        "moon" if snapshot.public.night else "back", (x, y - 210), 120, GOLD, mix(WINE, INK, 0.4), GOLD
    )
    canvas.text(snapshot.table.phase, (x, y - 116), 24, GOLD, Type.STORY)
    to = Message("Pass the laptop to {name}, at {seat}") if name else Message("Pass the laptop to {seat}")
    canvas.text(to(name=name, seat=seat), (x, y - 56), 54, TEXT, Type.TITLE, room=whole.w - 80)
    canvas.paragraph(snapshot.public.caption, around((x, y + 24), 860, 76), 22, TEXT, Type.STORY, align=0.5)
    lift = Message("That is me, and nobody else can see {Space}")
    button(canvas, around((x, y + 116), 480, 58), lift, Spot(Do.LIFT), True, 21)
    same = Message("Everybody gets it for the same time, whatever their card.")
    note = sentences(same if snapshot.public.night else "", Message("The table waits meanwhile."))
    canvas.text(note, (x, y + 180), 18, mix(TEXT, WINE, 0.3))
