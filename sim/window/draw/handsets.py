"""Buzzers and gamepads: small on the table, and large in your own hand."""

from pygame import FRect, Vector2

from engine.messages import Message
from hardware.signals import Key
from sim.window.draw.canvas import Canvas, around
from sim.window.draw.pieces import KEY_COLOURS, WHITE, big_key, seat_keys, slab
from sim.window.draw.theme import INK, LINE, Paint, mix
from sim.window.snapshot import Device, Own
from sim.window.spots import Do, Spot

BUZZER_HEIGHT = 136
PLASTIC, GREY_PLASTIC = (14, 13, 16), (186, 186, 194)
DARK_RED, LIT_RED = (140, 24, 26), (255, 52, 40)
# The four buttons under the red one, from the top.
BARS = {
    Key.NO: ((44, 104, 214), Message("Blue {N} {Right}")),
    Key.LEFT: ((214, 108, 24), Message("Orange {Left}")),
    Key.NEXT: ((46, 146, 70), Message("Green: Next {Space}")),
    Key.PAUSE: ((232, 200, 48), Message("Yellow: Pause {P}")),
}
_HOLD_YELLOW = Message("Hold to pause {P}")


def small_buzzer(canvas: Canvas, device: Device, at: Vector2, inward: Vector2) -> None:
    """It lies across its seat, with the red button at the player's left."""
    along = inward.rotate(90)
    slab(canvas, at + along * 5, inward, 19, 8.5, PLASTIC)
    canvas.disc(at - along * 15, 11.5, PLASTIC)
    if Key.YES in device.down:
        canvas.glow(at - along * 15, 24, WHITE, 190)
    _red_button(canvas, device, at - along * 15, 8.8)
    for n, (key, (colour, _)) in enumerate(BARS.items()):
        centre, down = at + along * (6.2 * n - 0.2), key in device.down
        if down:
            canvas.glow(centre, 17, WHITE, 190)
        slab(canvas, centre, inward, 2.1, 6, mix(colour, WHITE, 0.6 * down))


def small_gamepad(canvas: Canvas, device: Device, at: Vector2, inward: Vector2) -> None:
    along = inward.rotate(90)
    slab(canvas, at + inward, inward, 13, 8, GREY_PLASTIC)
    for side in (-13, 13):
        canvas.disc(at + along * side - inward, 10.5, GREY_PLASTIC)
    slab(canvas, at - along * 13, inward, 2, 6.5, INK)
    for key, x, y in zip(seat_keys(arrows=True), (-16, -10, 9.5, 17), (0, 0, -3.5, 1.5), strict=True):
        centre, down = at + along * x + inward * y, key in device.down
        if down:
            canvas.glow(centre, 17, WHITE, 190)
        if key in (Key.YES, Key.NO):
            canvas.disc(centre, 3.8, mix(KEY_COLOURS[key], WHITE, 0.6 * down))
        else:
            slab(canvas, centre, inward, 3.5, 2, WHITE if down else INK)


def own_buzzer(canvas: Canvas, area: FRect, own: Own, night: bool) -> None:
    """Green and yellow work only on the host's, and at night yellow must be held."""
    canvas.box(area, PLASTIC, 30, LINE)
    red = Vector2(area.x + 78, area.centery + 2 * (Key.YES in own.device.down))
    canvas.spot(around(red, 108, 108), Spot(Do.KEY, Key.YES))
    _red_button(canvas, own.device, red, 54)
    canvas.keyed(Message("Red {Y}"), red, 21, WHITE, room=96)
    for n, (key, (colour, label)) in enumerate(BARS.items()):
        rect = FRect(area.x + 156, area.y + 7 + 31 * n, area.w - 180, 25)
        if key in (Key.NEXT, Key.PAUSE) and not own.is_host:
            canvas.box(rect, mix(colour, PLASTIC, 0.75), 10)
            continue
        words, ink = (_HOLD_YELLOW if night else label, INK) if key is Key.PAUSE else (label, WHITE)
        big_key(canvas, rect, colour, words, key in own.device.down, Spot(Do.KEY, key), 14.5, ink)


def gamepad_body(canvas: Canvas, area: FRect) -> FRect:
    """Return the room that it has for keys."""
    for x in (area.x, area.right - 76):
        canvas.box(FRect(x, area.y + 20, 76, area.h - 20), GREY_PLASTIC, 34)
    canvas.box(FRect(area.x, area.y, area.w, area.h - 18), GREY_PLASTIC, 30)
    return FRect(area.x + 16, area.y + 12, area.w - 32, area.h - 24)


def _red_button(canvas: Canvas, device: Device, at: Vector2, radius: float) -> None:
    lit = any(device.lamp or ())
    colour: Paint = mix(LIT_RED if lit else DARK_RED, WHITE, 0.3 * (Key.YES in device.down))
    if lit:
        canvas.glow(at, radius + 24, LIT_RED, 255)
    canvas.disc(at, radius, colour, mix(colour, WHITE if lit else INK, 0.5), 1 + radius / 20)
