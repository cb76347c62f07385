"""Werewolf's entry in `controller.games.registry`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from controller.games.werewolf import lobby_words as words
from controller.games.werewolf import timing
from controller.games.werewolf.briefing import lesson
from controller.games.werewolf.dealer import WerewolfDealer
from controller.games.werewolf.deck_builder import WerewolfDeckBuilder
from controller.games.werewolf.deck_words import deck_in_words, deck_to_save, is_built_in
from controller.games.werewolf.moderator import WerewolfModerator
from controller.games.werewolf.own_cards import why_moderator
from controller.games.werewolf.pages import face
from controller.games.werewolf.printed import PRINTED
from controller.games.werewolf.role_groups import grouped
from controller.games.werewolf.story_writer import WerewolfStoryWriter
from controller.games.werewolf.unrecorded_words import unrecorded_words
from controller.moderating.choices import OWN_CARDS, PLAYING_CARDS, SCAN, TABLE, Choices
from controller.moderating.decks import Deck, Tagged
from controller.moderating.kit import GameKit, Guide
from controller.wording.line import SILENCE, Line
from controller.wording.night_lengths import NightLengths
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.messages import Message, Text
from engine.werewolf.catalogue import SHIPPED, roles_in
from engine.werewolf.deck import CLASSIC, FILLER, PRESETS, SEATS
from engine.werewolf.rules import WerewolfRules


def _night_lengths(choices: Choices, seats: int) -> NightLengths:
    rules = WerewolfRules(choices.rule_options(), roles_in(choices.cards))
    factor = timing.PACES[choices["pace"]]
    return timing.night_lengths(rules, seats, choices.settings.pace, factor, choices.traits)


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


def _warning_for(players: int, options: Mapping[str, Any]) -> Line:
    is_classic = options.get("deck", CLASSIC) in (CLASSIC, (CLASSIC,))
    return words.FEW_SEATS if is_classic and players < 7 else SILENCE


def _tagged(catalogue: Catalogues) -> dict[str, Tagged]:
    """The classic game's cards come first, so that whoever has only those can stop teaching after them."""
    roles = roles_in(catalogue)
    order = [*PRESETS[CLASSIC].roles(SEATS[0]), FILLER, *roles]
    groups = {role.id: title for title, members in grouped(roles).items() for role in members}
    return {id: Tagged(roles[id].name, roles[id].copies, roles[id].most, groups[id]) for id in order}


def _card_names(cards: Catalogues) -> dict[str, str]:
    """With the words for the packs' teams and powers, which the recap needs after the pack has gone."""
    roles = roles_in(cards)
    names = {it.id: it.name for it in roles.values()} | {it.id: it.name for it in roles.day_steps.values()}
    names |= {f"{id}:office": office.name for id, office in roles.offices.items()}
    for id, team in roles.teams.items():
        names |= {id: team.name, f"{id}:verdict": team.verdict, f"{id}:emblem": team.emblem or id}
    names |= {f"{id}:side": role.side.id for id, role in roles.items() if role is not SHIPPED.get(id)}
    deeds = {
        power.id: power.deed
        for power in roles.powers.values()
        if type(power) is not type(SHIPPED.powers.get(power.id))
    }
    return names | {f"{id}:deed": deed for id, deed in deeds.items()}


def _dealt_roles(options: Mapping[str, Any], cards: Catalogues, seats: int) -> dict[str, Message]:
    try:
        deck = WerewolfRules(options, roles_in(cards)).deck(seats)
    except BadInput:
        return {}
    return {id: Message(role.name) for id, role in roles_in(cards).items() if id in deck}


GUIDE: Final = Guide(
    emblem="werewolf",
    blurb=Message("Wolves hide among you. Find them by day, before they eat you by night. Start here."),
    face=lambda cards, id: face(id, roles_in(cards)),
    roles=_dealt_roles,
    values={
        "first_kill": {
            "auto": Message("With even seats"),
            "always": Message("Always"),
            "never": Message("Never"),
        },
        "vote": {"nominate": Message("Accuse and second"), "point": Message("All point at once")},
        "wolves_win": {"half": Message("When they are half"), "all": Message("When no others live")},
        "ghosts": {"blind": Message("See nothing secret"), "see": Message("May see every card")},
        "reveal": {
            "hanged": Message("Of those killed by day"),
            "all": Message("Of all the dead"),
            "none": Message("Of nobody"),
        },
    },
    picks={
        "wolves": Message("Choose your victim"),
        "seer": Message("Choose whom to look at"),
        "nominate": Message("Choose whom to accuse"),
        "point": Message("Choose who should hang"),
        "elect": Message("Choose whom to elect"),
        "badge": Message("Choose who gets the badge"),
        "tiebreak": Message("Choose which of them hangs"),
    },
    keys={
        "second": Message("Press {Y} to second the accusation, or wait and let it drop."),
        "campaign": Message("Talk over whom to elect. Press {Y} when you are ready to vote."),
        "standoff": Message("There is no vote today. Press {Y} when you are ready for the night."),
        "last-words": Message("You are dead. Say your last words, then press {Y}."),
        "defend": Message("You stand accused. Say your piece, then press {Y}."),
    },
    accuse=Message("Who is a wolf? Hold {Y} for a second to accuse somebody, or wait for the others."),
)


WEREWOLF: Final = GameKit(
    id=WerewolfRules.id,
    title=Message("Werewolf", context="game"),
    spoken_name=words.GAME_NAME,
    lesson=lesson,
    night_lengths=_night_lengths,
    needs_screens_for=_needs_screens_for,
    # Sorted, since options are shown and the order of a deal says who has which card.
    options_of_deal=lambda deal: {"deck": ",".join(sorted(deal))},
    needs_moderator_for=why_moderator,
    deck_to_save=deck_to_save,
    deck_in_words=deck_in_words,
    is_built_in_deck=is_built_in,
    warning_for=_warning_for,
    ways_to_deal=(SCAN, TABLE, PLAYING_CARDS, OWN_CARDS),
    deck=Deck(id="werewolf", spoken_name=words.DECK_NAME, cards=_tagged),
    paces=timing.PACES,
    option_words=words.OPTIONS,
    option_titles=words.OPTION_TITLES,
    dealer=WerewolfDealer,
    moderator=WerewolfModerator,
    guide=GUIDE,
    card_names=_card_names,
    unrecorded_words=unrecorded_words,
    deck_builder=WerewolfDeckBuilder,
    story_writer=WerewolfStoryWriter,
    printed=PRINTED,
)
