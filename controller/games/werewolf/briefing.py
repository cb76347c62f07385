"""Teaches just this game's roles and house rules."""

from collections import Counter
from collections.abc import Iterator

from controller.games.werewolf import court_words, role_words
from controller.games.werewolf import lobby_words as words
from controller.games.werewolf.pages import card_text
from controller.moderating.lesson import Lesson, Topic
from controller.seats.phone_screens import RulesCard
from controller.seats.table_view import CardFace
from controller.wording.line import Line, unrecorded
from engine.errors import BadInput
from engine.messages import Message
from engine.werewolf.catalogue import SHERIFF
from engine.werewolf.deck import FILLER
from engine.werewolf.office import Office
from engine.werewolf.referee import offices_in
from engine.werewolf.rules import WerewolfRules


def lesson(rules: WerewolfRules, seats: int) -> Lesson:
    """Each role has a line to itself, so that a later game with another deck repeats none."""
    options, roles, deck = rules.options, rules.roles, _deck(rules, seats)
    dealt = [role for role in roles.values() if role.id in deck]
    wolves = sum(deck[role.id] for role in dealt if role.wolf)
    # A plain wolf, of which a deck may have many, is taught by the opening lines.
    special = [role for role in dealt if role.id != FILLER and not (role.wolf and role.most > 1)]
    together = options.night == "together"
    who = words.WOLVES(n=wolves) if wolves > 1 else words.ONE_WOLF
    who = who if wolves and deck.total() == seats else words.SOME_WOLVES
    night = [
        words.NIGHTS_TOGETHER if together else words.CALLED_NIGHTS,
        *[words.SEE_THE_PACKS_PICKS] * (together and wolves > 1),
        *[words.WAKE_WITH_THE_PACK] * (not together and any(role.wolf for role in special)),
    ]
    decides_ties = options.vote == "point" and not any("hangs_for_a_tie" in role.hooks for role in dealt)
    day = [
        words.POINTING if options.vote == "point" else words.NOMINATING,
        *[words.TIME_LIMIT] * bool(options.day_limit),
        *(
            line
            for office in offices_in(roles, options, deck)
            for line in _of_an_office(office, decides_ties)
        ),
    ]
    dead = [*[words.LAST_WORDS] * options.last_words, *[words.GHOSTS_SEE] * (options.ghosts == "see")]
    summaries = [
        *[words.SPECIAL_CARDS] * (len(special) > 1),
        *(role_words.summary(roles, role) for role in special),
    ]
    cards = [
        RulesCard(CardFace(role.id, Message(role.name), card_text(role)), deck[role.id]) for role in dealt
    ]
    topics = [
        Topic(Message("The game"), [who]),
        Topic(Message("By night"), night),
        Topic(Message("By day"), day),
        Topic(Message("Keep it secret"), [words.SECRECY, *dead]),
        Topic(
            Message("How to win"), [words.WINNING if options.wolves_win == "half" else words.WINNING_WITH_ALL]
        ),
        Topic(Message("The cards in this game"), summaries, cards),
        Topic(Message("Advice"), [words.ADVICE] * any(role.finds_wolves for role in special)),
    ]
    return Lesson(topics, [words.IN_SHORT])


def _of_an_office(office: Office, decides_ties: bool) -> Iterator[Line]:
    yield (
        court_words.SHERIFF_RULE
        if office is SHERIFF
        else unrecorded(Message(office.effect), court_words.AN_OFFICE)
    )
    if office.breaks_ties and decides_ties:
        yield court_words.BREAKS_TIES(office=office.name)


def _deck(rules: WerewolfRules, seats: int) -> Counter[str]:
    """Empty while the host is building one that cannot be played yet."""
    try:
        return Counter(rules.deck(seats))
    except BadInput:
        return Counter()
