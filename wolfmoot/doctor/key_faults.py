"""From what each key joined when it was pressed, to the fewest mistakes that explain it."""

from collections.abc import Callable, Iterator
from statistics import mode
from typing import NamedTuple

from engine.messages import listed
from hardware.pins import BOXES, crossing
from hardware.signals import Key
from wolfmoot.doctor.meter import GROUND, Path

# Gives a signal's name with its pin: "row 1 (BCM 4, header pin 7)".
Wire = Callable[[str], str]


class Button(NamedTuple):
    box: int | None
    key: Key

    def __str__(self) -> str:
        return f"the {self.key.title()} key" if self.box is None else f"{self.key.title()} on box {self.box}"

    @property
    def path(self) -> Path:
        if self.box is None:
            return GROUND, f"{self.key.title()} key"
        row, column = crossing(self.box, self.key)
        return f"row {row + 1}", f"column {column + 1}"


def buttons(boxes: int) -> list[Button]:
    seats = (Button(box, key) for box in range(1, boxes + 1) for key in (Key.YES, Key.NO))
    return [Button(None, Key.NEXT), Button(None, Key.PAUSE), *seats]


BUTTON_AT = {button.path: button for button in buttons(BOXES)}
# What each key joined while it was down.
Pressed = dict[Button, frozenset[Path]]


def _capital(text: object) -> str:
    return str(text)[0].upper() + str(text)[1:]


def _ends(path: tuple[str, ...], wire: Wire) -> str:
    return " and ".join(end if end == GROUND else wire(end) for end in path)


def stuck(button: Button, wire: Wire) -> str:
    return (
        f"{_capital(button)} is stuck down: {_ends(button.path, wire)} are joined with nothing pressed. "
        "Free the switch. If it has four legs, use two that are diagonally opposite."
    )


def shorts(at_rest: frozenset[Path], wire: Wire) -> list[str]:
    """Whatever conducts at rest and is more than a stuck key."""
    pairs = sorted({(min(path), max(path)) for path in at_rest if path not in BUTTON_AT})
    return [
        f"{_capital(_ends(pair, wire))} are shorted. Look for a solder bridge or a crushed lead."
        for pair in pairs
    ]


def diagnose(pressed: Pressed, wire: Wire) -> Iterator[str]:
    yield from _silent_keys(pressed, wire)
    answered = {button: paths for button, paths in pressed.items() if paths}
    moved = _moved_lines(answered)
    for line, reached in moved.items():
        if moved.get(reached) != line:
            yield f"The wire for {wire(line)} is on the pin of {_ends((reached,), wire)}. Move it."
        elif line < reached:
            yield f"The wires of {wire(line)} and {wire(reached)} are swapped."
    for button, paths in answered.items():
        row, column = (moved.get(end, end) for end in button.path)
        if (column, row) in paths:
            yield _diode(button, (row, column) in paths, wire)
        elif (row, column) not in paths:
            yield from _miswired(button, answered, wire)
        elif others := sorted(paths - {(row, column)}):
            yield f"Pressing {button} also joins {_ends(others[0], wire)}. Look for a stray wire."


def _diode(button: Button, conducts_forward: bool, wire: Wire) -> str:
    row, column = button.path
    wrong = (
        "missing or bridged, so votes cast together would clash"
        if conducts_forward
        else "the wrong way round"
    )
    return f"The diode of {button} is {wrong}. Its band goes toward {wire(row)}, away from {wire(column)}."


def _silent_keys(pressed: Pressed, wire: Wire) -> Iterator[str]:
    silent = [button for button, paths in pressed.items() if not paths]
    for line, on_it in _lines(list(pressed)):
        blamed = [button for button in on_it if button in silent]
        if len(_boxes(blamed)) > 1 and not any(pressed[button] for button in on_it):
            boxes = listed(_boxes(blamed))
            yield f"{_capital(wire(line))} is broken: none of its keys answers, on boxes {boxes}."
            silent = [button for button in silent if button not in blamed]
    for button in silent:
        yes, no = Button(button.box, Key.YES), Button(button.box, Key.NO)
        if yes not in silent or no not in silent:
            parts = "switch" if button.box is None else "switch and its diode"
            yield (
                f"{_capital(button)} does not answer. Check its {parts}, and its wires to "
                f"{_ends(button.path, wire)}."
            )
        elif button == yes:
            yield (
                f"Neither key on box {button.box} answers. Check its plug, and its wire to "
                f"{wire(yes.path[0])}; then those to {wire(yes.path[1])} and {wire(no.path[1])}."
            )


def _moved_lines(answered: Pressed) -> dict[str, str]:
    """The lines on which most keys, of more than one box, agree that they lead somewhere else."""
    moved = {}
    for line, on_it in _lines(list(answered)):
        end = on_it[0].path.index(line)
        led_to = {button: min(answered[button])[end] for button in on_it}
        reached = mode(led_to.values())
        agreed = [button for button in on_it if led_to[button] == reached]
        if reached != line and len(_boxes(agreed)) > 1 and 2 * len(agreed) > len(on_it):
            moved[line] = reached
    return moved


def _miswired(button: Button, answered: Pressed, wire: Wire) -> Iterator[str]:
    path = min(answered[button])
    other = BUTTON_AT.get(path)
    if other is None or button.path not in answered.get(other, ()):
        taken_for = f" is taken for {other}: it" if other else ""
        yield (
            f"{_capital(button)}{taken_for} joins {_ends(path, wire)}, and belongs on "
            f"{_ends(button.path, wire)}."
        )
    elif button.path < path:
        yield (
            f"{_capital(button)} and {other} are swapped. The first belongs on {_ends(button.path, wire)}, "
            f"and the second on {_ends(path, wire)}."
        )


def _lines(tried: list[Button]) -> Iterator[tuple[str, list[Button]]]:
    """Each row and then each column, with those of these keys that are on it."""
    seats = [button for button in tried if button.box is not None]
    for end in (0, 1):
        for line in sorted({button.path[end] for button in seats}):
            yield line, [button for button in seats if button.path[end] == line]


def _boxes(some: list[Button]) -> list[str]:
    return list(dict.fromkeys(str(button.box) for button in some))
