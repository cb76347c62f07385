"""Werewolf's entry in `controller.games.registry`."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final

from controller.games.werewolf import lobby_words as words
from controller.games.werewolf import timing
from controller.games.werewolf.briefing import lesson
from controller.games.werewolf.dealer import WerewolfDealer
from controller.games.werewolf.hints import GUIDE
from controller.games.werewolf.moderator import WerewolfModerator
from controller.moderating.choices import OWN_CARDS, PLAYING_CARDS, SCAN, TABLE, Choices
from controller.moderating.decks import Deck, Tagged
from controller.moderating.kit import GameKit
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.messages import Message, Text
from engine.werewolf.catalogue import roles_in
from engine.werewolf.deck import CLASSIC, FILLER, PRESETS, SEATS
from engine.werewolf.rules import WerewolfRules

if TYPE_CHECKING:
    from controller.recap.story_writer import StoryWriter
    from controller.recap.teller import Teller
    from controller.seats.deck_view import DeckBuilder
    from controller.wording.printed import Printed


def _load_teller() -> type[Teller]:
    from controller.games.werewolf.recap import WerewolfTeller

    return WerewolfTeller


def _load_story_writer() -> type[StoryWriter]:
    from controller.games.werewolf.story_writer import WerewolfStoryWriter

    return WerewolfStoryWriter


def _load_printed() -> Printed:
    from controller.games.werewolf.printed import PRINTED

    return PRINTED


def _deck_builder(*given: Any) -> DeckBuilder:
    from controller.games.werewolf.deck_builder import WerewolfDeckBuilder

    return WerewolfDeckBuilder(*given)


def _night_seconds(choices: Choices, seats: int) -> float:
    rules = WerewolfRules(choices.rule_options(), roles_in(choices.cards))
    return timing.night_seconds(rules, seats, choices.settings.pace, timing.PACES[choices["pace"]])


def _needs_screens_for(options: Mapping[str, Any], cards: Catalogues) -> Text:
    if options.get("night") == "together":
        return Message("A night together needs a pod or a phone at every seat.")
    with suppress(BadInput):  # A deck that cannot be played is refused for its own reason.
        rules = WerewolfRules(options, roles_in(cards))
        for role in rules.deck(SEATS[-1]):
            if rules.roles[role].needs_screens:
                reason = Message("The {card} needs a pod or a phone at every seat.")
                return reason(card=rules.roles.named(role))
    return ""


def _tagged(catalogue: Catalogues) -> dict[str, Tagged]:
    """The classic game's cards come first, so that whoever has only those can stop teaching after them."""
    roles = roles_in(catalogue)
    order = [*PRESETS[CLASSIC].roles(SEATS[-1]), FILLER, *roles]
    return {id: Tagged(roles[id].name, roles[id].copies) for id in order}


def _card_names(cards: Catalogues) -> dict[str, str]:
    """With the words for each of the packs' teams, which the recap needs after the pack has gone."""
    roles = roles_in(cards)
    names = {role.id: role.name for role in roles.values()}
    for id, team in roles.teams.items():
        names |= {id: team.name, f"{id}:verdict": team.verdict, f"{id}:emblem": team.emblem or id}
    return names


WEREWOLF: Final = GameKit(
    id=WerewolfRules.id,
    title=Message("Werewolf"),
    spoken_name=words.GAME_NAME,
    lesson=lesson,
    night_seconds=_night_seconds,
    needs_screens_for=_needs_screens_for,
    # Sorted, since options are shown and the order of a deal says who has which card.
    options_of_deal=lambda deal: {"deck": ",".join(sorted(deal))},
    few_seats_warning=words.FEW_SEATS,
    fair_from=7,
    warns_for=lambda options: options.get("deck", CLASSIC) in (CLASSIC, (CLASSIC,)),
    ways_to_deal=(SCAN, TABLE, PLAYING_CARDS, OWN_CARDS),
    deck=Deck(id="werewolf", spoken_name=words.DECK_NAME, cards=_tagged),
    paces=timing.PACES,
    option_words=words.OPTIONS,
    dealer=WerewolfDealer,
    moderator=WerewolfModerator,
    guide=GUIDE,
    card_names=_card_names,
    deck_builder=_deck_builder,
    load_teller=_load_teller,
    load_story_writer=_load_story_writer,
    load_printed=_load_printed,
)
