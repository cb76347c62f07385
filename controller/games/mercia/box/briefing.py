"""Teaches how to play the boxed game with the table as its Game Master."""

from controller.games.mercia.box import words
from controller.games.mercia.briefing import always_dealt
from controller.moderating.lesson import Lesson, Topic
from controller.seats.phone_screens import RulesCard
from controller.seats.table_view import CardFace
from controller.wording import rules as titles
from engine.mercia.box.rules import BoxRules


def lesson(rules: BoxRules, seats: int) -> Lesson:
    # The printed cards have the last word here, so our own texts for them are left out.
    cards = [
        RulesCard(CardFace(it.face.id, it.face.name), it.count) for it in always_dealt(rules.mercia, seats)
    ]
    topics = [
        Topic(titles.THE_GAME, [words.TEACH_GAME]),
        Topic(titles.SECRECY, [words.TEACH_SECRECY]),
        Topic(titles.BY_DAY, [words.TEACH_DAY]),
        Topic(titles.BY_NIGHT, [words.TEACH_COUNTS, words.TEACH_SILENCE]),
        Topic(titles.WINNING, [words.TEACH_WINNING]),
        Topic(titles.ALWAYS_DEALT, cards=cards),
    ]
    return Lesson(topics, [titles.BOX_IN_SHORT])
