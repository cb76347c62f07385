"""How to play one game with its options. The spoken briefing and the phones' rules are both made from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from controller.seats.phone_screens import RulesCard
from controller.wording.line import Line
from engine.messages import Text


@dataclass(frozen=True)
class Topic:
    """Its `lines` are spoken and written. One that has `cards` is written as those, in place of its lines."""

    title: Text
    lines: Sequence[Line] = ()
    cards: Sequence[RulesCard] = ()
    # Whether a first game can do without it, so that a page may fold it away.
    optional: bool = False


@dataclass(frozen=True)
class Lesson:
    """Where everybody can read the topics, only the `essentials` are spoken."""

    topics: Sequence[Topic]
    essentials: Sequence[Line]

    @property
    def lines(self) -> list[Line]:
        return [line for topic in self.topics for line in topic.lines]
