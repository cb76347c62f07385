"""The walk through every lamp. Each blinks, so that one that is stuck on is not taken for one that works."""

import re
from collections.abc import Iterator
from contextlib import closing

from gpiozero import Factory, OutputDevice

from engine.messages import listed
from hardware.lamps import Lamps
from hardware.pins import LAMPS, LEG, output_of
from wolfmoot.doctor.dialog import NO, YES, Dialog, Skipped, cycling
from wolfmoot.doctor.meter import has_pull_up

# The legs of a 74HC595.
_INPUT_LEGS = {"lamp data": 14, "lamp clock": 11, "lamp latch": 12, "lamp /OE": 13}
_POWER = "3.3 V on legs 16 and 10, and ground on leg 8"

# When the first few lamps are all wrong, the Pi's four wires are likelier to blame than the lamps.
_FIRST_FEW = 3
_DARK: frozenset[str] = frozenset()

LAMP_NAMES = (
    "The lamps are seat-1 to 16, time-1 to 5, sun, moon, fire-1 to 5, ritual-1 to 5 and fugitive-1 to 3."
)

# For each lamp that was driven, those that blinked.
Seen = dict[str, frozenset[str]]


async def check_lamps(dialog: Dialog, factory: Factory, chips: int) -> None:
    built = [lamp for lamp in LAMPS if output_of(lamp)[0] <= chips]
    if not await _any_blinks(dialog, factory, built):
        if await _wires_arrive(dialog, factory):
            dialog.fault(
                f"No lamp blinks, though all four signals reach chip 1. Check that it has {_POWER}, and that "
                "each LED's short leg goes to ground."
            )
        return
    seen: Seen = {}
    dialog.note("One lamp blinks at a time. Press Enter if it is the right one and no other.")
    dialog.note("If none blinks, type n. Otherwise type the names of all that do, such as: seat-2 moon")
    try:
        await _walk(dialog, factory, built[:_FIRST_FEW], seen)
        all_wrong = all(blinking != {lamp} for lamp, blinking in seen.items())
        if all_wrong and not await _wires_arrive(dialog, factory):
            seen.clear()
            return
        await _walk(dialog, factory, built[_FIRST_FEW:], seen)
    finally:
        dialog.fault(*diagnose(seen))
    if all(blinking == {lamp} for lamp, blinking in seen.items()):
        dialog.ok(f"all {len(built)} lamps")
    if not has_pull_up(dialog.pins, factory, "lamp /OE"):
        dialog.fault(
            f"There is no pull-up on {dialog.wire('lamp /OE')}, so lamps may light as the Pi starts. "
            "Fit 4.7k from it to 3.3 V."
        )


async def _any_blinks(dialog: Dialog, factory: Factory, built: list[str]) -> bool:
    with closing(Lamps(dialog.pins, factory)) as lamps, cycling(lamps.show, [frozenset(built), _DARK]):
        return await dialog.confirm("Do any of the lamps blink?", lambda sim: sim.see_any_lamp())


async def _walk(dialog: Dialog, factory: Factory, some: list[str], seen: Seen) -> None:
    with closing(Lamps(dialog.pins, factory)) as lamps:
        for lamp in some:
            with cycling(lamps.show, [frozenset({lamp}), _DARK]):
                seen[lamp] = await _which_blink(dialog, lamp)


async def _which_blink(dialog: Dialog, lamp: str) -> frozenset[str]:
    text = f"Does {lamp} blink?"
    while True:
        line = await dialog.ask(text, lambda sim: sim.see_lamp(lamp))
        if line in YES + NO:
            return frozenset({lamp}) if line in YES else _DARK
        if names := lamps_named(line):
            return names
        text = f"{LAMP_NAMES} Does {lamp} blink?"


def lamps_named(line: str) -> frozenset[str]:
    """None at all, if any word in the line is not a lamp's name."""
    typed = re.findall(r"([a-z]+)[\s_-]*(\d*)", line)
    names = frozenset(f"{word}-{int(number)}" if number else word for word, number in typed)
    return names if names <= set(LAMPS) else frozenset()


async def _wires_arrive(dialog: Dialog, factory: Factory) -> bool:
    """By sight alone, a cut in any of the four looks much like a cut in another."""
    dialog.note("Now each wire blinks in turn. Probe it with a meter, or a spare LED and 470 Ω to ground.")
    dialog.note("Touch the leg of chip 1, the one nearest the Pi. With nothing to probe with, type s.")
    lost = []
    try:
        for signal in _INPUT_LEGS:
            if not await _arrives(dialog, factory, signal):
                lost.append(signal)
    except Skipped:
        suspects = [signal for signal in _INPUT_LEGS if signal in lost] or list(_INPUT_LEGS)
        dialog.fault(f"The lamps do not follow the Pi. Check {_routes(dialog, suspects)}; then {_POWER}.")
        raise
    if len(lost) == 1:
        dialog.fault(f"This wire is broken or on the wrong pin: {_routes(dialog, lost)}.")
    elif lost:
        dialog.fault(f"These wires are swapped or broken: {_routes(dialog, lost)}.")
    return not lost


async def _arrives(dialog: Dialog, factory: Factory, signal: str) -> bool:
    with (
        OutputDevice(dict(dialog.pins.uses())[signal], pin_factory=factory) as pin,
        cycling(lambda level: setattr(pin, "value", level), [True, False]),
    ):
        return await dialog.confirm(f"Does leg {_INPUT_LEGS[signal]} blink?", lambda sim: sim.probe(signal))


def _routes(dialog: Dialog, signals: list[str]) -> str:
    return str(listed(f"{dialog.wire(signal)} to leg {_INPUT_LEGS[signal]} of chip 1" for signal in signals))


def diagnose(seen: Seen) -> Iterator[str]:
    chips = sorted({output_of(lamp)[0] for lamp in seen})
    dead = [chip for chip in chips if all(seen.get(lamp) == _DARK for lamp in _lamps_of(chip))]
    for chip in dead:
        if chip == 1 or any(later not in dead for later in chips if later > chip):
            yield (
                f"No lamp of chip {chip} blinks ({_lamps_of(chip)[0]} to {_lamps_of(chip)[-1]}). Check its "
                f"latch (leg 12) and /OE (leg 13), and that it has {_POWER}."
            )
        elif chip - 1 not in dead:
            yield (
                f"The chain is broken before chip {chip}: nothing blinks from {_lamps_of(chip)[0]} on. "
                f"Check the wire from leg 9 of chip {chip - 1} to leg 14 of chip {chip}; then that chip's "
                f"clock (leg 11), latch (leg 12) and /OE (leg 13), and that it has {_POWER}."
            )
    for lamp, blinking in seen.items():
        if blinking != {lamp} and output_of(lamp)[0] not in dead:
            yield from _one_lamp(lamp, seen)


def _one_lamp(lamp: str, seen: Seen) -> Iterator[str]:
    others = sorted(seen[lamp] - {lamp}, key=LAMPS.index)
    if not others:
        yield (
            f"The lamp {lamp} does not blink. Check its LED (the long leg faces the chip), its resistor, and "
            f"its wire from {_output(lamp)}."
        )
    elif len(others) == 1 and seen.get(others[0], _DARK) == {lamp} and lamp not in seen[lamp]:
        if LAMPS.index(lamp) < LAMPS.index(others[0]):
            yield (
                f"The lamps {lamp} and {others[0]} are swapped. The first belongs on {_output(lamp)}, "
                f"and the second on {_output(others[0])}."
            )
    elif lamp in seen[lamp]:
        yield f"With {lamp}, {listed(others)} blinked too. Look for a solder bridge at {_output(lamp)}."
    else:
        yield f"In place of {lamp}, {listed(others)} blinked. Only {lamp} belongs on {_output(lamp)}."


def _lamps_of(chip: int) -> list[str]:
    return [lamp for lamp in LAMPS if output_of(lamp)[0] == chip]


def _output(lamp: str) -> str:
    chip, output = output_of(lamp)
    return f"{output} (leg {LEG[output]}) of chip {chip}"
