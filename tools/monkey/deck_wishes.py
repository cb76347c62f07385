"""A host who fiddles with saved decks and own cards, for the monkey and the kill test."""

from collections.abc import Callable
from random import Random
from typing import Final

from controller.config.settings import Settings
from controller.games.registry import DEFAULT_GAME, kit_for
from controller.moderating.choices import Choices
from controller.seats.deck_view import DeckView, OwnCardView
from controller.seats.phone_screens import HostPage
from controller.storage import Store
from hardware import clock
from hardware.phones import messages as m
from sim.phones import SimPage

NAMES: Final = (
    "Imp",
    "IMP",
    "Іmp",
    "狼人",
    "مريم",
    "<b>x</b>",
    "{seat}",
    "=1",
    "Seer",
    "classic",
    "",
    "a" * 99,
)
TEXTS: Final = ("", "Wake, {who}. | [howl]", "Open your eyes.", "\x1b[2J\u202e", "狼" * 300, "x" * 400)
SIDES: Final = ("village", "wolves", "alone")


async def fiddle_with_decks(page: SimPage, random: Random, send: Callable[[m.Message], object]) -> None:
    """For as long as it is left to, whenever the page has a deck to build."""
    while True:
        await clock.sleep(random.randint(60, random.choice((120, 1500))))
        screen = page.screen
        if page.connected and isinstance(screen, HostPage) and screen.setup and screen.setup.deck:
            send(_wish(screen.setup.deck, random))


def _wish(deck: DeckView, random: Random) -> m.Message:
    saved = random.choice([*(it.id for it in deck.saved), 99])
    own = random.choice([*(it.id for it in deck.own_cards), "own-8"])
    typed = random.choice(NAMES), random.choice((*SIDES, "moon")), random.choice(TEXTS), random.choice(TEXTS)
    return random.choice(
        (
            *(
                m.SaveDeck(random.choice(NAMES)),
                m.SaveDeck(over=saved),
                m.UseDeck(saved),
                m.DeleteDeck(saved),
            ),
            *(m.PutOwnCard(*typed), m.PutOwnCard(*typed, own), m.DeleteOwnCard(own)),
            m.ChangeDeck(random.choice((own, random.choice(deck.cards).face.id)), random.choice((-1, 1))),
            m.ChangeDeck(preset=random.choice(deck.presets).id),
        )
    )


def save_deck_of_own_cards(store: Store, name: str, seats: int, random: Random) -> None:
    """It is left as the deck in use, and fits so many seats."""
    kit = kit_for(DEFAULT_GAME)
    choices = Choices(kit, Settings(), store)
    assert kit.deck_builder is not None
    builder = kit.deck_builder(choices, lambda: seats, lambda: None)
    choices.choose_all({"deck": "werewolf,seer", "night": random.choice(("called", "together"))})
    for card, side in zip(random.sample(NAMES[3:8], 3), SIDES, strict=True):
        builder.put_own_card(OwnCardView("", card, side, *random.choices(TEXTS[:5], k=2)))
    choices.decks.save(name, choices.deck_options())
