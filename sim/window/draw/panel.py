"""The column at the right: the window's buttons, your card, your pod or keys, and a list or the log."""

from pygame import FRect

from engine.messages import Message
from hardware.signals import Key
from sim.plan import BUZZERS, GAMEPADS, PODS
from sim.window import words
from sim.window.draw import sprites
from sim.window.draw.canvas import Canvas, around
from sim.window.draw.centre import host_keys
from sim.window.draw.handsets import BUZZER_HEIGHT, gamepad_body, own_buzzer
from sim.window.draw.lists import GAP, log, menu_list, take
from sim.window.draw.phone import phone
from sim.window.draw.pieces import KEY_COLOURS, TALL, big_key, button, byline, card, seat_keys
from sim.window.draw.theme import FAINT, GOLD, LINE, PANEL, SLATE, TEXT, mix
from sim.window.fonts import Type
from sim.window.language import cap
from sim.window.snapshot import Own, Snapshot, WindowState
from sim.window.spots import Do, Spot

WIDTH, MARGIN = 372, 14
CARD = 92
_WELCOME = Message(
    "The line at the foot of the window always says what to press.\n\nWhat happens is written down here."
)
LABELS = {Key.LEFT: cap("←"), Key.RIGHT: cap("→"), Key.YES: words.YES_KEY, Key.NO: words.NO_KEY}


def panel(canvas: Canvas, area: FRect, snapshot: Snapshot, state: WindowState) -> None:
    canvas.fill(area, PANEL)
    room = area.inflate(-2 * MARGIN, -2 * GAP)
    _buttons(canvas, take(room, 32), state)
    if (own := snapshot.own) is not None:
        if not snapshot.shared:
            _card(canvas, take(room, 26 + CARD * TALL), own, state.passing and not snapshot.public.night)
        if own.device.kind == PODS and not snapshot.recap:
            _pod(canvas, take(room, room.w / 2 + 6), own, snapshot)
        if own.phone is None:
            _device(canvas, room, own, snapshot)
        elif snapshot.menu is None:
            phone(canvas, room, own.phone)
    if not (snapshot.parts.centre_keys or (own and own.is_host)):
        # They are on somebody else's handset.
        host_keys(canvas, take(room, 30), snapshot)
    if snapshot.recap:
        button(canvas, take(room, 38), Message("Read the whole story {R}"), Spot(Do.RECAP), True, 18)
    if snapshot.menu is not None:
        menu_list(canvas, room, snapshot.menu, 24 if snapshot.shared else 17)
    if not snapshot.log and snapshot.menu is None:
        canvas.paragraph(_WELCOME, room.inflate(-40, 0), 17, mix(FAINT, PANEL, 0.2), Type.STORY, 0.5)
    log(canvas, room, snapshot.log, state.scrolled, 19 if snapshot.shared else 15.5)


def _buttons(canvas: Canvas, row: FRect, state: WindowState) -> None:
    for x, width, label, command, on in (
        (0, 30, "−", Do.SLOWER, False),
        (72, 30, "+", Do.FASTER, False),
        (112, 86, Message("Show all"), Do.EVERYTHING, state.everything),
        (204, 62, Message("Mute"), Do.MUTE, state.muted),
        (272, 72, Message("Help {H}"), Do.HELP, False),
    ):
        button(canvas, FRect(row.x + x, row.y, width, row.h), label, Spot(command), on)
    canvas.text(
        f"{state.speed:g}×", (row.x + 51, row.centery), 17, TEXT if state.speed == 1 else GOLD, Type.BOLD
    )


def _card(canvas: Canvas, area: FRect, own: Own, may_pass: bool) -> None:
    hide = may_pass and not own.hidden
    canvas.text(own.title, (area.x, area.y + 10), 17, GOLD, Type.BOLD, align=0, room=area.w - 92 * hide)
    if hide:
        corner = FRect(area.right - 86, area.y - 4, 86, 28)
        button(canvas, corner, Message("Hide {C}"), Spot(Do.LOOK), size=14)
    centre = area.x + CARD / 2, area.bottom - CARD * TALL / 2
    beside = FRect(area.x + CARD + 14, area.y + 26, area.w - CARD - 14, area.h - 26)
    if own.to_scan is not None:
        canvas.glow(centre, 100, GOLD, 220)
    if own.to_scan is None or canvas.pointer.grabbed is None:
        rect = card(canvas, own.card, centre, CARD)
        canvas.spot(rect, Spot(Do.CARD) if own.to_scan else Spot(about=(own.card,) if own.card else ()))
    if own.hidden:
        look = Spot(Do.LOOK) if may_pass else None
        button(canvas, around(beside.center, beside.w, 40), Message("Look in private {C}"), look, size=17)
    elif own.card is None:
        canvas.paragraph(Message("Your card is yet to be dealt."), beside, 16, FAINT, align=0.5)
    else:
        canvas.text(own.card.name, (beside.x, beside.y + 11), 22, TEXT, Type.TITLE, align=0, room=beside.w)
        top = 42 if own.card.source else 27
        if own.card.source:
            canvas.text(byline(own.card), (beside.x, beside.y + 32), 13.5, FAINT, align=0, room=beside.w)
        canvas.paragraph(
            own.card.text, FRect(beside.x, beside.y + top, beside.w, beside.h - top + 4), 15.5, TEXT
        )


def _pod(canvas: Canvas, area: FRect, own: Own, snapshot: Snapshot) -> None:
    lamp = own.device.lamp
    rim = mix(LINE, tuple(min(255, 6 * part) for part in lamp), 0.7) if lamp and any(lamp) else LINE
    canvas.box(area, sprites.OLED_OFF, 10, rim, 2.5)
    if own.device.pixels is None:
        why = words.EYES_CLOSED if snapshot.blind else Message("The pod is under its hood")
        return canvas.text(why, area.center, 17, mix(FAINT, PANEL, 0.3))
    canvas.spot(area, Spot(Do.POD))
    return canvas.put(sprites.panel(own.device.pixels, canvas.length(area.w - 16)), area.center)


def _device(canvas: Canvas, room: FRect, own: Own, snapshot: Snapshot) -> None:
    if own.device.kind == BUZZERS:
        own_buzzer(canvas, take(room, BUZZER_HEIGHT), own, snapshot.public.night)
    elif own.device.kind == GAMEPADS:
        face = gamepad_body(canvas, take(room, 122 if own.is_host else 84))
        _keys(canvas, face, own, arrows=True)
        if own.is_host:
            host_keys(canvas, take(face, 26).inflate(-40, 0), snapshot)
    else:
        _keys(canvas, room, own, arrows=own.device.kind == PODS)
    if own.may_hold_both:
        both = own.device.down >= {Key.YES, Key.NO}
        big_key(canvas, take(room, 30), SLATE, Message("Hold both"), both, Spot(Do.BOTH), 16)
        take(room, -4)


def _keys(canvas: Canvas, room: FRect, own: Own, arrows: bool) -> None:
    row, keys = take(room, 44 if arrows else 56), seat_keys(arrows)
    shares = [0.6 if key in (Key.LEFT, Key.RIGHT) else 1 for key in keys]
    x, unit = row.x, (row.w - 8 * (len(keys) - 1)) / sum(shares)
    for key, share in zip(keys, shares, strict=True):
        rect = FRect(x, row.y, unit * share, row.h - 4)
        down = key in own.device.down
        big_key(canvas, rect, KEY_COLOURS[key], LABELS[key], down, Spot(Do.KEY, key), 18 if arrows else 21)
        x = rect.right + 8
