"""`--deck` and `--seats`, with which `cards` and `enroll` keep to the cards that will be played."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from controller.config.settings import Settings
from controller.games.registry import DEFAULT_GAME, kit_for
from controller.moderating.choices import Choices
from controller.storage import Store
from engine.catalogues import Catalogues
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import rules_for
from engine.rules import OWN_CARDS_OPTION
from wolfmoot.flags import with_options
from wolfmoot.saved_decks import DeckFolder

USUAL_MOST = 16

DeckName = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="Only the cards of this Werewolf deck: a preset, a saved deck, or its roles."
    ),
]
MostSeats = Annotated[
    int | None, typer.Option(metavar="N", help="With --deck, the most players. Default: 16.")
]


def game_with(game: str | None, deck: str | None, seats: int | None) -> str | None:
    if seats is not None and not deck:
        raise BadInput("--seats goes with --deck, as in: --deck classic --seats 12")
    return game or (DEFAULT_GAME if deck else None)


def cards_of(
    game: str,
    deck: str,
    seats: int | None,
    settings: Settings,
    cards: Catalogues,
    folder: Path,
    with_badges: bool = False,
) -> dict[str, int]:
    """How many of each card. The deck is written as for `--option deck=`."""
    from controller.evening.wanted_cards import cards_for

    kit = kit_for(game)
    seats = USUAL_MOST if seats is None else seats
    settings = with_options(settings, [f"deck={deck}"], game, cards, DeckFolder.read_only(folder))
    with Store.open(None, threaded=False) as blank:
        choices = Choices(kit, settings, blank, cards)
        for own in choices.rule_options().get(OWN_CARDS_OPTION, ()):
            print(f"Warning: {own['name']} is left out, as a moderator's own card.", file=sys.stderr)
        # If it does not fit, this says why.
        rules_for(game, choices.rule_options(), cards).deal(seats, Chance(0))
        dealt = cards_for(choices, choices["deck"], seats)
        badges = kit.printed.badges(choices.rule_options(), cards, dealt) if with_badges else []
        return {**dealt, **dict.fromkeys(badges, 1)}
