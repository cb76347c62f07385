"""The boxed game's entry in `controller.games.registry`. It shares Mercia's deck, paces and options."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from controller.games.mercia.box import words
from controller.games.mercia.box.briefing import lesson
from controller.games.mercia.box.dealer import BoxDealer
from controller.games.mercia.box.moderator import BoxModerator
from controller.games.mercia.kit import MERCIA
from controller.moderating.choices import BY_MENU, OWN_CARDS, SCAN
from controller.moderating.kit import GameKit
from controller.moderating.pages import Guide
from engine.mercia.box.rules import BoxRules
from engine.messages import Message

if TYPE_CHECKING:
    from controller.recap.teller import Teller
    from controller.wording.printed import Printed


def _load_teller() -> type[Teller]:
    from controller.games.mercia.box.recap import BoxTeller

    return BoxTeller


def _load_printed() -> Printed:
    from controller.games.mercia.box.printed import PRINTED

    return PRINTED


GUIDE: Final = Guide(
    short_title=Message("Boxed Mercia"),
    emblem="knight",
    blurb=Message("You own the game, and friends are here. This laptop is the Game Master and the board."),
    face=MERCIA.guide.face,
    options=MERCIA.guide.options,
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
    lesson=lesson,
    night_seconds=MERCIA.night_seconds,
    has_practice=False,
    can_share_box=True,
    ways_to_deal=(SCAN, OWN_CARDS, BY_MENU),
    deck=MERCIA.deck,
    rules_of_whole_hands=lambda rules: rules.mercia,
    paces=MERCIA.paces,
    pace_in_settings=MERCIA.pace_in_settings,
    table_options={"check_deck": (False, True)},
    option_words={**MERCIA.option_words, **words.OPTIONS},
    dealer=BoxDealer,
    moderator=BoxModerator,
    guide=GUIDE,
    card_names=MERCIA.card_names,
    load_teller=_load_teller,
    load_printed=_load_printed,
)
