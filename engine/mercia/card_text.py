"""A card's own text as messages. On its class it is a plain string, since that is what packs write."""

from functools import cache
from typing import NamedTuple

from engine.mercia.cards import Action, times
from engine.messages import PLACEHOLDER, Message


@cache
@cache
def text_of(card: Action, attribute: str) -> Message:
    """Its `name`, `hint`, `effect` or `goal`. Numbers in braces are values, so tuning keeps a translation."""
    filled, template = getattr(card, attribute), getattr(type(card), attribute)
    names = {name: form for name, form in PLACEHOLDER.findall(template) if hasattr(card, name)}
    values = {name: (times if form == "times" else str)(getattr(card, name)) for name, form in names.items()}
    message = Message(template)(**values)
    # A pack may set its text in another way, or use more of Python's formatting than a message has.
    return message if str(message) == filled else Message(filled)


def counted(name: str) -> Message:
    """A card's name after the number `n`."""
    return Message(name, plural="Werewolves" if name == "Werewolf" else f"{name}s", context="counted")


class Fact(NamedTuple):
    """What a card has shown about `other`: beside their name, as `seat` is told it, and in the recap."""

    label: Message
    private: Message
    retold: Message


def fact_of(words: str) -> Fact:
    """A card gives the words that follow a name. Each sentence made of them is translated whole."""
    return Fact(
        Message(words), Message(f"{{other}} {words}."), Message(f"{{seat}} learns that {{other}} {words}.")
    )
