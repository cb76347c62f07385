"""The words that several of Mercia's screens share. Those that only one has stand where they are used."""

from engine.mercia.board import ARRESTED, JAILED, PROTECTED
from engine.messages import Message, sentences

KINDS = {
    "villager": Message("Villager"),
    "secret": Message("Secret"),
    "ritual": Message("Ritual"),
    "item": Message("Item"),
    "phantom": Message("Phantom"),
    "special": Message("Special"),
}
MARKS = {JAILED: Message("jailed"), ARRESTED: Message("arrested"), PROTECTED: Message("protected")}
SOURCES = {
    "printed": Message("As printed in the rulebook."),
    "partial": Message("Partly the rulebook's, and partly our own."),
    "stand-in": Message("A stand-in: our own effect."),
}
STAY_ASLEEP = {JAILED: Message("You are in jail."), "curfew": Message("The Curfew skips your count.")}
TAKING_TURN = Message("{who} is taking their turn.")
DUSK = Message("Dusk. Night falls when everybody is ready.")
DONE = Message("done", phones="Done")
LABELLED = Message("{label}: {text}")


def source_of(source: str, our_name: bool = False) -> Message:
    return sentences(SOURCES[source], Message("The name is ours too.") if our_name else "")


def count_name(count: int) -> Message:
    return Message("Count {count}")(count=count) if count else Message("Nightfall")
