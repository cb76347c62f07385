"""Teaches the rules that this table plays by, and no others."""

from collections import Counter
from collections.abc import Iterable

from controller.games.mercia import words
from controller.games.mercia.table_view import face
from controller.moderating.lesson import Lesson, Topic
from controller.seats.phone_screens import RulesCard
from controller.wording import rules as titles
from engine.mercia.deck import Deck, DeckFault
from engine.mercia.rules import MerciaRules


def lesson(rules: MerciaRules, seats: int) -> Lesson:
    options = rules.options
    night = words.TEACH_TOGETHER if options.night == "together" else words.TEACH_CALLED
    topics = [
        Topic(titles.THE_GAME, [words.TEACH_CARDS]),
        Topic(titles.SECRECY, [words.TEACH_SECRECY]),
        Topic(titles.BY_DAY, [words.TEACH_DAY]),
        Topic(titles.BY_NIGHT, [night]),
        Topic(titles.WINNING, [words.TEACH_TRACKS]),
        Topic(titles.THE_DEAD, [words.TEACH_PHANTOMS if options.phantoms else words.TEACH_DEAD]),
        Topic(titles.YOUR_PHONE, [words.TEACH_LOOKING]),
        Topic(titles.ALWAYS_DEALT, cards=always_dealt(rules, seats)),
        Topic(titles.MAYBE_DEALT, cards=_uncounted(rules, _maybe_dealt(rules, seats)), optional=True),
        Topic(titles.VILLAGERS, cards=_uncounted(rules, rules.cards.villagers), optional=True),
    ]
    return Lesson(topics, [titles.MERCIA_IN_SHORT])


def always_dealt(rules: MerciaRules, seats: int) -> list[RulesCard]:
    dealt = Counter(Deck.always_dealt(rules.options, seats, seats))
    return [RulesCard(it, count) for id, count in dealt.items() if (it := face(rules.cards, id))]


def _maybe_dealt(rules: MerciaRules, seats: int) -> Iterable[str]:
    try:
        return dict.fromkeys(Deck(rules.cards, rules.options, seats).others)
    except DeckFault:
        return ()


def _uncounted(rules: MerciaRules, ids: Iterable[str]) -> list[RulesCard]:
    return [RulesCard(it, 0) for id in ids if (it := face(rules.cards, id))]
