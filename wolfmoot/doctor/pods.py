"""The pods: are they all found, and do the screen, lamp and keys of each work?"""

import asyncio
from contextlib import closing

from firmware import pins
from firmware.protocol import BLANK, DARK
from hardware import clock
from hardware.errors import HardwareError
from hardware.pins import PICO_PINS
from hardware.pods import Pods
from hardware.pods.screen import Screen, render
from hardware.signals import Key, PodArrived, PodKey, PodLost, Signal
from wolfmoot.doctor.dialog import NO, Dialog, cycling

# The driver takes three seconds to give up on a Pico that is silent.
_GATHER_MS = 4000
_KEY_PINS = {Key.LEFT: pins.LEFT, Key.RIGHT: pins.RIGHT, Key.YES: pins.YES, Key.NO: pins.NO}
_COLOURS = {"red": (60, 0, 0), "green": (0, 60, 0), "blue": (0, 0, 60)}
_ANSWERS = (*"rgb", *_COLOURS, *NO)
# Long enough to read the colour's name and look at the lamp.
_BLINKS_EACH = 3


def _wire(gpio: int) -> str:
    return f"GP{gpio} (Pico pin {PICO_PINS[gpio]})"


class _Reports:
    """What the pods have reported so far."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self.lost: set[str] = set()
        self.held: set[tuple[str, Key]] = set()
        self._presses: asyncio.Queue[PodKey] = asyncio.Queue()

    def hear(self, signal: Signal) -> None:
        match signal:
            case PodArrived(pod) if pod not in self.found:
                self.found.append(pod)
            case PodLost(pod):
                self.lost.add(pod)
            case PodKey(pod, key, down=True):
                self.held.add((pod, key))
                self._presses.put_nowait(signal)
            case PodKey(pod, key):
                self.held.discard((pod, key))

    async def press_on(self, pod: str) -> Key:
        self._presses = asyncio.Queue()
        while (press := await self._presses.get()).pod != pod:
            pass
        return press.key


async def check_pods(dialog: Dialog, driver: Pods, expected: int | None) -> None:
    reports = _Reports()
    with closing(driver):
        driver.start(reports.hear)
        dialog.note("Looking for pods. Keep your hands off their keys.")
        await clock.sleep(_GATHER_MS)
        _check_count(dialog, len(reports.found), driver.problems(), expected)
        for number, pod in enumerate(reports.found, 1):
            await _PodCheck(dialog, driver, reports, pod, number).run()


def _check_count(dialog: Dialog, found: int, problems: list[str], expected: int | None) -> None:
    dialog.fault(*problems)
    if found + len(problems) < (expected or 1):
        missing = f"Pods that answer: only {found} of {expected}" if found else "No pod answers"
        dialog.fault(
            f"{missing}. Check the hub's power supply, and that each USB cable carries data. "
            "For a new Pico, run: wolfmoot flash"
        )
    elif found:
        dialog.ok(f"pods that answer: {found}")


class _PodCheck:
    def __init__(self, dialog: Dialog, driver: Pods, reports: _Reports, pod: str, number: int) -> None:
        self._dialog, self._driver, self._reports, self._pod = dialog, driver, reports, pod
        self._title = f"Pod {number}"
        self._name = f"pod {number} ({pod})"

    async def run(self) -> None:
        dialog, before = self._dialog, len(self._dialog.faults)
        stuck = [key for key in _KEY_PINS if (self._pod, key) in self._reports.held]
        await self._check_screen()
        await self._check_lamp()
        for key in _KEY_PINS:
            if key in stuck:
                self._key_fault(key, f"is stuck down: {_wire(_KEY_PINS[key])} is joined to ground")
            elif self._pod not in self._reports.lost:
                await self._check_key(key)
        self._driver.show(self._pod, BLANK, DARK)
        if self._pod in self._reports.lost:
            dialog.fault(
                f"The link to {self._name} dropped. Check its USB cable, and the hub's power supply."
            )
        elif len(dialog.faults) == before:
            dialog.ok(self._name)

    async def _check_screen(self) -> None:
        dialog, pod = self._dialog, self._pod
        pixels = render(Screen("Doctor", big=self._title, text="Is this sharp and whole?"))
        self._driver.show(pod, pixels, DARK)
        text = f"One pod says '{self._title}'. Is its screen sharp and whole?"
        if not await dialog.confirm(text, lambda sim: sim.see_pod_screen(pod, pixels)):
            self._fault(
                f"The screen of {self._name} is wrong. Check SDA on {_wire(pins.SDA)} and SCL on "
                f"{_wire(pins.SCL)}. If it shows noise or is shifted, it is an SH1106: see "
                "`wolfmoot flash --help`."
            )

    async def _check_lamp(self) -> None:
        screens = tuple(render(Screen(self._title, big=name.title())) for name in _COLOURS)
        states = [
            state for state in zip(screens, _COLOURS.values(), strict=True) for _ in range(_BLINKS_EACH)
        ]
        with cycling(lambda state: self._driver.show(self._pod, *state), states):
            text = "Is its lamp always the colour that its screen names?"
            if await self._dialog.confirm(text, lambda sim: sim.see_pod_lamp(self._pod, screens)):
                return
        if order := await self._find_order():
            self._keep_order(order)
        else:
            self._fault(
                f"The lamp of {self._name} is wrong. Check its DIN on {_wire(pins.LAMP)}, its ground, its "
                "100 nF, and the diode that feeds it from VBUS (Pico pin 40), whose band faces the lamp. "
                "If all are sound, it may need more than the diode's 4.3 V: try it with the diode bridged."
            )

    async def _find_order(self) -> str:
        """The order in which the lamp takes its colours, or "" if it has not all three."""
        pod, pixels, seen = self._pod, render(Screen(self._title, big="Colour?")), dict[str, str]()
        for name, colour in _COLOURS.items():
            self._driver.show(pod, pixels, colour)
            text = "What colour is its lamp now? Type r, g or b, or n if it is dark or flickers."
            while (line := await self._dialog.ask(text, lambda sim: sim.name_pod_lamp(pod))) not in _ANSWERS:
                text = "Type r for red, g for green, b for blue, or n for none of them."
            if line in NO or line[0] in seen.values():
                return ""
            seen[name[0]] = line[0]
        return "".join(seen[letter] for letter in self._driver.orders.of(pod))

    def _keep_order(self, order: str) -> None:
        try:
            self._driver.orders.keep(self._pod, order)
        except HardwareError as error:
            self._fault(f"The lamp of {self._name} takes its colours as {order.upper()}, but {error}")
        else:
            self._dialog.ok(f"its lamp takes its colours as {order.upper()}. The table will remember that")

    async def _check_key(self, key: Key) -> None:
        self._driver.show(
            self._pod, render(Screen(self._title, big=key.title(), text="Press this key.")), DARK
        )
        pressed = await self._press(key, f"Press {key.title()} on that pod. If nothing happens, type n.")
        if pressed not in (key, None):
            pressed = await self._press(key, f"That was another key. Press {key.title()} again.")
        wire = _wire(_KEY_PINS[key])
        if pressed is None:
            self._key_fault(key, f"does not answer. Check its switch, and its wires to {wire} and ground")
        elif pressed != key:
            self._key_fault(key, f"is wired to {_wire(_KEY_PINS[pressed])}, and belongs on {wire}")

    async def _press(self, key: Key, text: str) -> Key | None:
        pressed = self._reports.press_on(self._pod)
        return await self._dialog.until(text, lambda sim: sim.press_pod(self._pod, key), pressed)

    def _key_fault(self, key: Key, text: str) -> None:
        self._fault(f"{key.title()} on {self._name} {text}.")

    def _fault(self, text: str) -> None:
        """A pod that has dropped out fails everything, for one reason."""
        if self._pod not in self._reports.lost:
            self._dialog.fault(text)
