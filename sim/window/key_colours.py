"""A buzzer's buttons have colours and no labels, so a hint names them as the table does: `red [Y]`."""

from collections.abc import Mapping

from controller.wording.keys import COLOURS
from engine.events import Seat
from engine.messages import OR, Message, Text, sentences
from sim.plan import BUZZERS
from sim.window import words
from sim.window.language import cap
from sim.window.watcher import Watcher


def _named(colour: str, key: str) -> Message:
    return sentences(COLOURS[colour], cap(key))


_PLAYERS = {
    "Y": _named("red", "Y"),
    "N": _named("blue", "N"),
    "Arrows": OR(list=_named("orange", "←"), last=_named("blue", "→")),
}
_HOSTS = {"Space": _named("green", "Space"), "P": _named("yellow", "P")}
# In these, the colour takes the label's place.
_LABELLED = {words.YES_KEY: "Y", words.NO_KEY: "N", words.NEXT_KEY: "Space", words.PAUSE_KEY: "P"}


def with_colours(hint: Text, watcher: Watcher, seat: Seat) -> Text:
    has_buzzer = seat and watcher.device(seat) == BUZZERS
    keys = (_PLAYERS if has_buzzer else {}) | (_HOSTS if watcher.host_has_buzzer else {})
    return _filled(hint, keys) if keys else hint


def _filled(text: Text, keys: Mapping[str, Message]) -> Text:
    if not isinstance(text, Message):
        return text
    if (key := _LABELLED.get(text, "")) in keys:
        return keys[key]
    values = {name: _filled(value, keys) for name, value in text.values.items()}
    return text.but(values={**keys, **values}, parts=tuple(_filled(part, keys) for part in text.parts))
