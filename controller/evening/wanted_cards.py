"""Which cards the host wants to tag. A game with many roles needs only those of the deck that is played."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from controller.moderating.choices import Choices, OptionValue
from controller.table.prompt import Option
from controller.table.table import Table
from controller.wording import enrolment as words
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import rules_for
from engine.rules import OWN_CARDS_OPTION

# How many copies of each card, by its id within the game.
Wanted = Mapping[str, int]

EVERY_CARD = "all"
_SIZES = (8, 12, 16, 24, 40)


async def ask_which(table: Table, choices: Choices) -> Wanted | None:
    """None is every card. The deck that is chosen for the next game is offered first."""
    if "deck" not in choices.offered:
        return None
    decks = dict.fromkeys((choices["deck"], *choices.offered["deck"]))
    options = [Option(str(deck), speech=choices.line("deck", deck)) for deck in decks]
    deck = await table.menu(
        "enrol-deck", [*options, Option(EVERY_CARD, speech=words.EVERY_CARD)], words.FOR_WHICH_DECK
    )
    if deck == EVERY_CARD:
        return None
    wanted = {most: cards for most in _SIZES if (cards := cards_for(choices, deck, most))}
    if not wanted:
        return None
    sizes = [Option(most, speech=words.UP_TO(m=most)) for most in wanted]
    return wanted[int(await table.menu("enrol-seats", sizes, words.FOR_HOW_MANY))]


def cards_for(choices: Choices, deck: OptionValue, most_seats: int) -> Wanted:
    """All that the deck can need at any table up to this size, but for own cards. Empty if it fits none."""
    wanted = Counter[str]()
    for seats in range(choices.kit.seats[0], most_seats + 1):
        with suppress(BadInput):
            rules = rules_for(choices.kit.id, choices.rule_options() | {"deck": deck}, choices.cards)
            deal = rules.deal(seats, Chance(0))
            wanted |= Counter((*deal.hands, *deal.spare))
    own = {card["id"] for card in choices.values.get(OWN_CARDS_OPTION, ())}
    return {card: count for card, count in wanted.items() if card not in own}
