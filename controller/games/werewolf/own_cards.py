"""Checking what a moderator types for a card of their own, and finding such cards among a game's options."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, cast

import regex

from controller.config.names import clean_name, same_name
from engine.errors import BadInput
from engine.messages import Message, Text, sentences
from engine.rules import OWN_CARDS_OPTION
from engine.werewolf.own_cards import OWN_IDS, OwnCard, OwnSide, read_own_cards

LONGEST_TEXT: Final = 300
SIDES: Final = {"village": Message("Village"), "wolves": Message("Wolves"), "alone": Message("On their own")}

# What a terminal would obey, or what would turn the rest of a line round.
_CONTROLS: Final = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")


def own_cards_in(options: Mapping[str, Any]) -> tuple[OwnCard, ...]:
    return read_own_cards(options.get(OWN_CARDS_OPTION, ()))


def why_moderator(options: Mapping[str, Any]) -> Text:
    """Why a game with these rule options needs a moderator, or nothing."""
    if not (names := [card.name for card in own_cards_in(options)]):
        return ""
    reason = Message(
        "Only a moderator can rule on {cards}. Have somebody moderate, or take that card out.",
        plural="Only a moderator can rule on {cards}. Have somebody moderate, or take those cards out.",
    )
    return reason(cards=names, n=len(names))


def own_card_in_words(card: OwnCard, name: Text) -> Message:
    """For the recap."""
    return sentences(
        Message("The moderator rules on a card of their own: {card} ({side}).")(
            card=name, side=SIDES[card.side]
        ),
        Message("It says: “{text}”")(text=card.text) if card.text else "",
        Message("Its call is: “{text}”")(text=card.call) if card.call else "",
    )


def id_for(wanted: str, cards: Sequence[OwnCard]) -> str:
    """The id of a card that is being changed, or with none given, a free one."""
    used = [card.id for card in cards]
    if wanted and wanted not in used:
        raise BadInput(Message("That card is no longer there."))
    if id := wanted or next((id for id in OWN_IDS if id not in used), ""):
        return id
    raise BadInput(Message("A deck can have {n} cards of your own. Delete one first.")(n=len(OWN_IDS)))


def checked_card(id: str, name: str, side: str, text: str, call: str, taken: Iterable[str]) -> OwnCard:
    """`taken` are the other cards' names."""
    name = clean_name(name)
    if same := same_name(name, taken):
        raise BadInput(Message("There is a card called {card} already. Use another name.")(card=str(same)))
    if side not in SIDES:
        raise BadInput(Message("Choose the card's side."))
    return OwnCard(id, name, cast("OwnSide", side), _tidied(text), _tidied(call))


def _tidied(typed: str) -> str:
    text = " ".join(_CONTROLS.sub("", " ".join(typed.split())).split())
    if len(text) > LONGEST_TEXT:
        raise BadInput(
            Message("A card's text and its call take {n} characters each at most.")(n=LONGEST_TEXT)
        )
    return text
