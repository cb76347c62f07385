"""Teaches the rules that this table plays by, and no others."""

from collections import Counter
from collections.abc import Mapping

from controller.games.mercia import words
from controller.games.mercia.table_view import face
from controller.moderating.lesson import Lesson, Topic
from controller.seats.phone_screens import RulesCard
from engine.mercia.deck import Deck, DeckFault
from engine.mercia.rules import MerciaRules
from engine.messages import Message


def lesson(rules: MerciaRules, seats: int) -> Lesson:
    options = rules.options
    night = words.TEACH_TOGETHER if options.night == "together" else words.TEACH_CALLED
    villagers = _cards(rules, dict.fromkeys(rules.cards.villagers, 0))
    try:
        maybe_dealt = _cards(rules, dict.fromkeys(Deck(rules.cards, options, seats).others, 0))
    except DeckFault:
        maybe_dealt = []
    topics = [
        Topic(Message("The game"), [words.TEACH_CARDS]),
        Topic(Message("Keep it secret"), [words.TEACH_SECRECY]),
        Topic(Message("By day"), [words.TEACH_DAY]),
        Topic(Message("By night"), [night]),
        Topic(Message("How to win"), [words.TEACH_TRACKS]),
        Topic(Message("The dead"), [words.TEACH_PHANTOMS if options.phantoms else words.TEACH_DEAD]),
        Topic(Message("Your phone"), [words.TEACH_LOOKING]),
        Topic(Message("Secrets that are always dealt"), cards=always_dealt(rules, seats)),
        Topic(Message("Secrets that may be dealt"), cards=maybe_dealt, optional=True),
        Topic(Message("The Villagers"), cards=villagers, optional=True),
    ]
    return Lesson(topics, [words.IN_SHORT])


def always_dealt(rules: MerciaRules, seats: int) -> list[RulesCard]:
    return _cards(rules, Counter(Deck.always_dealt(rules.options, seats, seats)))


def _cards(rules: MerciaRules, counts: Mapping[str, int]) -> list[RulesCard]:
    return [RulesCard(it, count) for id, count in counts.items() if (it := face(rules.cards, id))]
