"""The walk through every key."""

import asyncio
from collections.abc import Callable
from contextlib import closing, suppress

from gpiozero import Factory

from hardware import clock
from hardware.keys import Keys
from hardware.signals import HostKey, Key
from wolfmoot.doctor import key_faults
from wolfmoot.doctor.dialog import Dialog, Skipped
from wolfmoot.doctor.key_faults import BUTTON_AT, Button, Pressed
from wolfmoot.doctor.meter import GROUND, Meter, Path, has_pull_up

Paths = frozenset[Path]

_READ_MS = 15
_RELEASE_SECONDS = 10


async def check_keys(dialog: Dialog, factory: Factory, boxes: int) -> None:
    buttons = key_faults.buttons(boxes)
    # Every line is watched, built or not, since a wire may be on the wrong one.
    matrix = [name for name, _ in dialog.pins.uses() if boxes and name.startswith(("row", "column"))]
    pressed: Pressed = {}
    with closing(Meter(dialog.pins, factory, matrix, listen_only=("Next key", "Pause key"))) as meter:
        try:
            await _walk(dialog, meter, buttons, pressed)
        finally:
            dialog.fault(*key_faults.diagnose(pressed, dialog.wire))
    _check_pull_ups(dialog, factory, pressed)
    if buttons[0].path in pressed.get(buttons[0], ()):
        await _check_wake_up(dialog, factory)


async def _walk(dialog: Dialog, meter: Meter, buttons: list[Button], pressed: Pressed) -> None:
    at_rest = await _read_steady(meter, lambda paths: True)
    for path in sorted(at_rest & BUTTON_AT.keys()):
        if path[::-1] not in at_rest:
            dialog.fault(key_faults.stuck(BUTTON_AT[path], dialog.wire))
    if shorts := key_faults.shorts(at_rest, dialog.wire):
        dialog.fault(*shorts)
        dialog.note("With a short, presses would tell nothing. Mend it, and check the keys again.")
        raise Skipped
    dialog.note("Press each key until it is seen. If nothing happens, type n.")
    for button in buttons:
        if button.path not in at_rest:
            pressed[button] = await _check_key(dialog, meter, button, at_rest)
            at_rest = await _wait_for_release(dialog, meter, button, at_rest)


async def _check_key(dialog: Dialog, meter: Meter, button: Button, at_rest: Paths) -> Paths:
    async def press(text: str) -> Paths:
        change = _read_steady(meter, lambda paths: bool(paths - at_rest))
        seen = await dialog.until(text, lambda sim: sim.press(*button), change)
        return (seen or at_rest) - at_rest

    paths = await press(f"Press {button}.")
    if paths and not paths & {button.path, button.path[::-1]}:
        await _wait_for_release(dialog, meter, button, at_rest)
        paths = await press(f"That was another key. In case it was a slip, press {button} again.")
    if paths == {button.path}:
        dialog.ok(str(button))
    elif paths:
        dialog.note("Seen, but not as it should be. The cause follows the walk.")
    return paths


async def _wait_for_release(dialog: Dialog, meter: Meter, button: Button, at_rest: Paths) -> Paths:
    """Return what conducts once the key is up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_RELEASE_SECONDS):
            return await _read_steady(meter, lambda paths: paths <= at_rest)
    dialog.fault(key_faults.stuck(button, dialog.wire))
    return await _read_steady(meter, lambda paths: True)


async def _read_steady(meter: Meter, wanted: Callable[[Paths], bool]) -> Paths:
    """A key that moves in the middle of a reading spoils it, so two in a row must agree."""
    before = None
    while (paths := meter.read()) != before or not wanted(paths):
        before = paths
        await clock.sleep(_READ_MS)
    return paths


def _check_pull_ups(dialog: Dialog, factory: Factory, pressed: Pressed) -> None:
    """Only where a key has proved the wire, since a broken one hides its resistor too."""
    proved = {b.path[1] for b, paths in pressed.items() if b.path in paths and b.path[0] != GROUND}
    for column in sorted(proved):
        if not has_pull_up(dialog.pins, factory, column):
            dialog.fault(
                f"There is no pull-up on {dialog.wire(column)}, so a long lead may press its own key. "
                "Fit 4.7k from it to 3.3 V."
            )


async def _check_wake_up(dialog: Dialog, factory: Factory) -> None:
    """The walk read levels. In play the driver sleeps until an edge, which takes more of the system."""
    woken = asyncio.Event()
    with closing(Keys(dialog.pins, factory, boxes=False)) as keys:
        keys.start(lambda signal: woken.set() if signal == HostKey(Key.NEXT, True) else None)
        text = "Press the Next key once more."
        if await dialog.until(text, lambda sim: sim.press(None, Key.NEXT), woken.wait()):
            dialog.ok("a press wakes the table")
        else:
            dialog.fault(
                f"{dialog.wire('Next key')} works, but the system reports no edge on it. Check that wire "
                "for a loose joint, then run: sudo apt-get update && sudo apt-get full-upgrade && sudo reboot"
            )
