"""What the table calls the keys. A buzzer's have no labels, so they go by their colours.

A line writes a key as `{yes}`, `{no}`, `{next}` or `{pause}`. These are no slots: a phrase may have several,
and is recorded once for each set of names.
"""

from collections.abc import Mapping
from typing import Final

from engine.messages import Message

KeyNames = Mapping[str, Message]

COLOURS: Final = {
    "red": Message("red", context="key"),
    "blue": Message("blue", context="key"),
    "orange": Message("orange", context="key"),
    "green": Message("green", context="key"),
    "yellow": Message("yellow", context="key"),
}
PLAYERS_KEYS: Final = {"yes": Message("Yes"), "no": Message("No"), "yes_or_no": Message("Yes, or No")}
PLAYERS_COLOURS: Final = {
    "yes": COLOURS["red"],
    "no": COLOURS["blue"],
    "yes_or_no": Message("red for yes, or blue for no"),
}
HOSTS_KEYS: Final = {"next": Message("Next"), "pause": Message("Pause")}
HOSTS_COLOURS: Final = {"next": COLOURS["green"], "pause": COLOURS["yellow"]}


def key_names(players_have_buzzers: bool = False, host_has_buzzer: bool = False) -> KeyNames:
    return (PLAYERS_COLOURS if players_have_buzzers else PLAYERS_KEYS) | (
        HOSTS_COLOURS if host_has_buzzer else HOSTS_KEYS
    )


EVERY_NAMING: Final = [key_names(players, host) for players in (False, True) for host in (False, True)]


def in_every_naming(template: str) -> list[str]:
    """An English template with its keys filled in, once for each way of naming them."""
    filled = [template] * len(EVERY_NAMING)
    for name in key_names():
        filled = [
            it.replace(f"{{{name}}}", its[name].english) for it, its in zip(filled, EVERY_NAMING, strict=True)
        ]
    return list(dict.fromkeys(filled))
