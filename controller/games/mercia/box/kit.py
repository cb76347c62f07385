"""The boxed game's entry in `controller.games.registry`. It shares Mercia's deck, paces and options."""

from typing import Final

from controller.games.mercia.box import words
from controller.games.mercia.box.dealer import BoxDealer
from controller.games.mercia.box.moderator import BoxModerator
from controller.games.mercia.briefing import always_dealt
from controller.games.mercia.kit import MERCIA
from controller.games.mercia.printed import rules_section
from controller.moderating.choices import BY_MENU, OWN_CARDS, SCAN
from controller.moderating.kit import GameKit, Guide
from controller.moderating.lesson import Lesson, Topic
from controller.seats.phone_screens import RulesCard
from controller.seats.table_view import CardFace
from controller.wording.printed import KEYS, Aid, Printed, Section
from engine.mercia.box.rules import BoxRules
from engine.messages import Message


def _lesson(rules: BoxRules, seats: int) -> Lesson:
    # The printed cards have the last word here, so our own texts for them are left out.
    cards = [
        RulesCard(CardFace(it.face.id, it.face.name), it.count) for it in always_dealt(rules.mercia, seats)
    ]
    topics = [
        Topic(Message("The game"), [words.TEACH_GAME]),
        Topic(Message("Keep it secret"), [words.TEACH_SECRECY]),
        Topic(Message("By day"), [words.TEACH_DAY]),
        Topic(Message("By night"), [words.TEACH_COUNTS, words.TEACH_SILENCE]),
        Topic(Message("How to win"), [words.TEACH_WINNING]),
        Topic(Message("Secrets that are always dealt"), cards=cards),
    ]
    return Lesson(topics, [words.IN_SHORT])


_RULES: Section = (
    Message("Mercia, with the boxed cards"),
    "edicts",
    [
        Message("You carry out your own cards. <b>Yes</b> ends your turn, and <b>No</b> opens the menu."),
        Message(
            "On counts 3, 4 and 5, <b>Yes</b> adds a counter to that track, and <b>No</b> takes one off."
        ),
        Message("<b>Hold both keys</b> to declare victory. You must be awake."),
    ],
)

PRINTED = Printed(
    aid=lambda cards: Aid((KEYS, [rules_section(cards), _RULES]), [_RULES]),
    why_no_cards="is played with the box's own cards. For ours, use --game mercia",
)


GUIDE: Final = Guide(
    short_title=Message("Boxed Mercia"),
    emblem="knight",
    blurb=Message("You own the game, and friends are here. This laptop is the Game Master and the board."),
    face=MERCIA.guide.face,
    tokens=MERCIA.guide.tokens,
    keys={
        "box-turn": Message("{seat}: take your turn, then press {Y}. {N} opens the menu."),
        "box-ready": Message("Press {Y} when everybody is ready for the night."),
        "box-died": Message("Is there a death still to mark? {Y} for yes, {N} for no."),
        "box-tracks": Message("Are the tracks right? {Y} for yes, {N} to change one."),
    },
    # The same all night, so that nothing but the count and the tracks changes on a screen that all can see.
    all_night=Message(
        "On counts 3, 4 and 5, {Y} adds a counter and {N} takes one off. Hold both to declare victory."
    ),
    knows_cards=False,
)

BOX: Final = GameKit(
    id=BoxRules.id,
    title=Message("Wolves of Mercia, boxed"),
    spoken_name=words.GAME_NAME,
    lesson=_lesson,
    night_lengths=MERCIA.night_lengths,
    has_practice=False,
    can_share_box=True,
    ways_to_deal=(SCAN, OWN_CARDS, BY_MENU),
    deck=MERCIA.deck,
    rules_of_whole_hands=lambda rules: rules.mercia,
    paces=MERCIA.paces,
    pace_in_settings=MERCIA.pace_in_settings,
    table_options={"check_deck": (False, True)},
    option_words={**MERCIA.option_words, **words.OPTIONS},
    option_titles={**MERCIA.option_titles, "check_deck": Message("Check deck")},
    dealer=BoxDealer,
    moderator=BoxModerator,
    guide=GUIDE,
    card_names=MERCIA.card_names,
    printed=PRINTED,
)
