"""`--deck` and `--seats`, with which `cards` and `enroll` keep to the cards that will be played."""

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
from wolfmoot.flags import with_options

DeckName = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Only the cards of this Werewolf deck: a preset, or its roles."),
]
MostSeats = Annotated[
    int | None, typer.Option(metavar="N", help="With --deck, the most players. Default: 16.")
]


def game_with(game: str | None, deck: str | None, seats: int | None) -> str | None:
    if seats is not None and not deck:
        raise BadInput("--seats goes with --deck, as in: --deck classic --seats 12")
    return game or (DEFAULT_GAME if deck else None)


def cards_of(
    game: str, deck: str, seats: int | None, settings: Settings, cards: Catalogues
) -> dict[str, int]:
    """How many of each card. The deck is written as for `--option deck=`."""
    from controller.evening.wanted_cards import cards_for

    kit = kit_for(game)
    seats = kit.seats[-1] if seats is None else seats
    with Store.open(None, threaded=False) as blank:
        choices = Choices(kit, with_options(settings, [f"deck={deck}"], game, cards), blank, cards)
        # If it does not fit, this says why.
        rules_for(game, choices.rule_options(), cards).deal(seats, Chance(0))
        return dict(cards_for(choices, choices["deck"], seats))
