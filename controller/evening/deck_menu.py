"""The spoken menu of saved decks. A deck's name has no clip, so the voice gives its number and its cards."""

from controller.moderating.choices import Choices
from controller.moderating.saved_decks import SavedDeck, numbered
from controller.table.prompt import Option, spoken
from controller.table.table import Table
from controller.wording import evening
from controller.wording.line import Line, unrecorded
from engine.messages import Message, sentences

SAVED_DECKS = Line("Choose a saved deck.")
WHICH_DECK = Line("Which deck? | It brings its own house rules.")
SAVED_DECK = Line("Saved deck {n}.")
UNSAVED_DECK = Line("Unsaved deck {n}.")


async def choose_saved_deck(table: Table, choices: Choices) -> None:
    """Nothing changes until one is taken, since each would set every option."""
    decks = {deck.id: (number, deck) for number, deck in numbered(choices.decks.all())}
    options = [Option(id, speech=_line(choices, *each)) for id, each in decks.items()]
    chosen = await table.menu("saved-deck", [*options, *spoken(back=evening.GO_BACK)], WHICH_DECK)
    # The host's page may have changed them since.
    if deck := next((deck for deck in choices.decks.all() if deck.id == chosen), None):
        choices.use_saved_deck(deck.id)


def _line(choices: Choices, number: int, deck: SavedDeck) -> Line:
    cards = choices.kit.deck_in_words(deck.options, choices.cards)
    if not deck.name:
        return UNSAVED_DECK(n=number) + cards
    return (
        unrecorded(sentences(SAVED_DECK(n=number), Message("{name}.")(name=deck.name)), SAVED_DECK(n=number))
        + cards
    )
