"""The pixel string: does its controller answer, what colours does it show, and which pixel is which lamp?"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from engine.messages import listed
from hardware.board import Colour, PortOutcome
from hardware.errors import HardwareError
from hardware.pins import LAMPS
from hardware.strip.driver import Strip, too_short
from hardware.strip.layout import THREADING, Layout
from hardware.strip.wled import MOST_PIXELS, UDP_ANSWER_PORT, UDP_PORT
from wolfmoot.doctor.dialog import NO, YES, Dialog, cycling
from wolfmoot.doctor.lamps import LAMP_NAMES, lamps_named
from wolfmoot.doctor.serial_ports import found, why_not_found
from wolfmoot.serial_parts import UsbParts

_WHITE: Colour = (255, 255, 255)
_COLOURS: Mapping[str, Colour] = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255)}
_ANSWERS = (*_COLOURS, "red", "green", "blue", *NO)
# Any 36 pixels in a row among the first 70 have these two in them.
_MIDDLE = (len(LAMPS) - 2, len(LAMPS) - 1)
_CHASE = (
    "One light now goes round the seats from 1 to 16, and along time I to V, the sun, the moon, Burning "
    "Village, Ritual and Fugitive, each from left to right. Does it keep to that order, and miss none?"
)

Places = Mapping[str, int]


async def check_strip(dialog: Dialog, parts: UsbParts, keep: Callable[[Layout], None]) -> None:
    strip = parts.strip
    async with found(dialog, parts, strip):
        if strip.outcome not in (PortOutcome.STRIP, PortOutcome.SHORT_STRIP):
            return dialog.fault(*_no_answer(parts))
        count = strip.pixel_count
        dialog.ok("the WLED controller answers" + (f", and is set to {count} pixels" if count else ""))
        if count is not None and count < len(LAMPS):
            return dialog.fault(too_short(count, len(LAMPS)))
        if layout := await _StripCheck(dialog, strip).run():
            _keep(dialog, layout, layout != strip.layout, keep)
    return None


def _no_answer(parts: UsbParts) -> list[str]:
    if parts.strip.address:
        return [
            f"No WLED controller answers at {parts.strip.address}. Check that it has power and still has "
            f"that address, and that under its Sync Interfaces the UDP port is {UDP_PORT} and Receive UDP "
            f"realtime is on. This computer's firewall must let its answers in, to port {UDP_ANSWER_PORT}."
        ]
    if parts.strip.is_attached():
        return ["The WLED controller has stopped answering. Give it a power supply of its own."]
    return why_not_found("WLED controller", parts.finder.findings() or [])


def _keep(dialog: Dialog, layout: Layout, is_new: bool, keep: Callable[[Layout], None]) -> None:
    try:
        if is_new:
            keep(layout)
    except HardwareError as error:
        dialog.fault(f"The order of the pixels is learned, but {error}")
    else:
        dialog.ok(f"all {len(LAMPS)} lamps" + is_new * ". The table will remember their order and colours")


class _StripCheck:
    def __init__(self, dialog: Dialog, strip: Strip) -> None:
        self._dialog, self._strip = dialog, strip
        self._count = min(strip.pixel_count or MOST_PIXELS, MOST_PIXELS)
        self._layout = replace(strip.layout, colours="rgb")

    async def run(self) -> Layout | None:
        """The string's true layout, or None after a fault."""
        if not (colours := await self._colours()):
            return None
        places: Places | None = self._layout.places
        if self._layout.length > self._count or not await self._is_in_order(self._layout.places):
            places = await self._unbroken_run() or await self._one_by_one()
        return Layout(places, colours) if places else None

    async def _colours(self) -> str:
        seen = ""
        for colour in _COLOURS.values():
            self._strip.show_pixels(self._frame(range(self._count), colour))
            text = "What colour is the string now? Type r, g or b, or n if it is dark or a mix of colours."
            while (line := await self._dialog.ask(text, lambda sim: sim.name_colour())) not in _ANSWERS:
                text = "Type r for red, g for green, b for blue, or n for none of them."
            if line[0] in ("n", *seen):
                self._dialog.fault(
                    "The string does not show what it is sent. Check that the controller feeds its input end "
                    "(DIN, where the arrows start) and gives it 5 V, and that the controller's LED "
                    "Preferences have the right data GPIO and type: WS281x, for WS2811 and WS2812B pixels."
                )
                return ""
            seen += line[0]
        return seen

    async def _is_in_order(self, places: Places) -> bool:
        with cycling(
            self._strip.show_pixels, [*(self._frame([places[it]]) for it in LAMPS), self._frame([])]
        ):
            return await self._dialog.confirm(_CHASE, lambda sim: sim.see_lamps_in_turn())

    async def _unbroken_run(self) -> Places | None:
        """The printed path, from either end, perhaps behind some spare pixels. Two neighbours tell which."""
        self._dialog.note(f"One pixel blinks at a time. Type its lamp's name. {LAMP_NAMES}")
        first, second = [await self._name_of(pixel) for pixel in _MIDDLE]
        for path in (THREADING, THREADING[::-1]):
            if first in path[:-1] and path[path.index(first) + 1] == second:
                places = {lamp: _MIDDLE[0] - path.index(first) + n for n, lamp in enumerate(path)}
                if max(places.values()) < self._count and await self._is_in_order(places):
                    return places
        return None

    async def _one_by_one(self) -> Places | None:
        self._dialog.note("Now each pixel blinks in turn, until every lamp has one.")
        places: dict[str, int] = {}
        for pixel in range(self._count):
            if lamp := await self._name_of(pixel, _likeliest(list(places))):
                places[lamp] = pixel
            if len(places) == len(LAMPS):
                break
        if missing := [lamp for lamp in LAMPS if lamp not in places]:
            self._dialog.fault(
                f"No pixel lights {listed(missing)}. If the string is dark from some pixel on, either that "
                "pixel is dead, and must be cut out, or Length in WLED's LED Preferences is too low."
            )
        elif await self._is_in_order(places):
            return places
        else:
            self._dialog.fault("The order is still wrong, and was not kept. Run this step again.")
        return None

    async def _name_of(self, pixel: int, guess: str = "") -> str:
        """The lamp that a pixel is pushed into, or "" for none."""
        text = f"Which lamp blinks? For {guess}, press Enter." if guess else "Which lamp blinks?"
        text += " If none on the face does, type n."
        with cycling(self._strip.show_pixels, [self._frame([pixel]), self._frame([])]):
            while True:
                line = await self._dialog.ask(text, lambda sim: sim.see_lamp(guess))
                if line in NO:
                    return ""
                if len(names := lamps_named(guess if line in YES else line)) == 1:
                    return min(names)
                text = f"{LAMP_NAMES} Which one blinks?"

    def _frame(self, lit: Iterable[int], colour: Colour = _WHITE) -> bytes:
        pixel, chosen = self._layout.encode(colour, self._strip.brightness), set(lit)
        return b"".join(pixel if n in chosen else bytes(3) for n in range(self._count))


def _likeliest(named: list[str]) -> str:
    """A neighbour, on the printed path, of the last lamp that was named."""
    at = THREADING.index(named[-1]) if named else -1
    near = (*THREADING[at + 1 : at + 2], *THREADING[max(at - 1, 0) : max(at, 0)], *THREADING)
    return next(lamp for lamp in near if lamp not in named)
