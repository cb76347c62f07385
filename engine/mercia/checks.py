"""What can be wrong with a pack's card, found before anybody sits down: by looking, then by playing."""

import traceback
from collections.abc import Sequence
from random import Random
from typing import Final

from engine.chance import Chance
from engine.errors import GameFailed
from engine.events import Event
from engine.game import BACK, NO, PASS, YES
from engine.mercia.board import TOKENS
from engine.mercia.cards import Action, Card, Item, Phantom, Ritual, Secret, Villager
from engine.mercia.catalogue import DOUSE, Catalogue
from engine.mercia.deck import DeckFault
from engine.mercia.events import Acted, CardFailed, Learned, SecretSeen
from engine.mercia.game import Mercia
from engine.mercia.rules import MerciaRules
from engine.pack_format import (
    TRIAL_GAMES,
    CardFault,
    Faults,
    check_against,
    check_printable,
    id_faults,
    refuse_first,
)
from engine.rules import Deal

# Words that mean something else in a question, an event or a story.
_RESERVED: Final = {PASS, BACK, YES, NO, DOUSE.id, "vote", "leave", "phantom", "night", "left", *TOKENS}


def check_card(card: Card, others: Catalogue) -> None:
    """`others` is the catalogue that it joins."""
    for action in card.actions:
        if not isinstance(action, Action):
            raise CardFault(
                f"`actions` must hold Actions, as in (Heal(),), not {action!r}", type(card), "actions"
            )
        check_against(type(action), Action)
    for part in (card, *card.actions):
        check_printable(part)
        refuse_first(part, _action_faults(part))
    refuse_first(card, _card_faults(card, others))


def _action_faults(action: Action) -> Faults:
    if not action.name.strip():
        yield "name", "is missing"
    yield from id_faults(action.id, _RESERVED)
    if action.needs and action.needs not in TOKENS:
        yield "needs", f"must be a token: {', '.join(TOKENS)}"
    if not all(isinstance(word, str) for pair in action.prompts.items() for word in pair):
        yield "prompts", 'must give a heading for a kind of question, as in {"seat": "Heal whom?"}'
    chooses = type(action).targets is not Action.targets or type(action).choices is not Action.choices
    if chooses and type(action).act is Action.act and not action.borrows:
        yield "act", "is missing: there is something to choose, and nothing happens"


def _card_faults(card: Card, others: Catalogue) -> Faults:
    old = others.get(card.id)
    if old and old.kind != card.kind:
        yield "id", f"{card.id!r} is already a {old.kind}, so only a {old.kind} can replace it"
    if not old and not isinstance(card, Villager | Secret | Item | Phantom | Ritual):
        yield "id", f"{card.id!r} replaces no card; a new one is a Villager, Secret, Item or Phantom"
    if not card.effect.strip():
        yield "effect", "is missing: say what the card does"
    if isinstance(card, Secret | Phantom):
        if not card.goal.strip():
            yield "goal", "is missing: say how the card wins"
        if not isinstance(card, Secret) <= card.count <= 12:
            yield "count", f"must be the count on which it wakes, 1 to 12, not {card.count}"
    if not 1 <= card.copies <= (5 if isinstance(card, Secret) else 1):
        yield "copies", "must be 1, or for a Secret up to 5"
    if isinstance(card, Villager) and card.number < 1:
        yield "number", "must be its place in the Day order, from 1"
    if isinstance(card, Ritual) and not (old and 1 <= card.number <= 3):
        yield (
            "id",
            f"must be one of {', '.join(others.rituals)}, with `number` 1 to 3: there are three Rituals",
        )


def check_numbers(card: Card, cards: Catalogue) -> None:
    """With every pack loaded, since two cards may have changed places."""
    for other in cards.of_kind(card.kind) if isinstance(card, Villager | Ritual) else ():
        if other is not card and other.number == card.number:
            words = (
                f'`number` {card.number} is the {other.name}\'s; to replace that card, say id = "{other.id}"'
            )
            raise CardFault(words, type(card), "number")


def try_out(cards: Catalogue, new: Sequence[Card]) -> None:
    """Play a few random games in which the new cards are dealt."""
    rules = MerciaRules({"phantoms": True}, cards)
    for seed in range(TRIAL_GAMES):
        random, chance = Random(seed), Chance(seed)
        wanted = random.sample(new, len(new))
        try:
            game = rules.start(Deal(_deal(rules, (16, 7, 10)[seed % 3], wanted, chance)), chance)
        except DeckFault as fault:
            raise CardFault(f"with these cards, {fault}", type(new[0])) from None
        for card in wanted:
            if isinstance(card, Item):
                game.village.give(random.choice(game.village.living), card.id)
        try:
            _play(game, random)
        except GameFailed as failure:
            details = "".join(traceback.format_exception(failure.__cause__ or failure))
            raise CardFault("a trial game failed", type(new[0]), details=details) from None
        _check_events(game.events, cards)


def _deal(rules: MerciaRules, seats: int, wanted: Sequence[Card], chance: Chance) -> tuple[str, ...]:
    first = [card.id for card in wanted if isinstance(card, Villager)]
    shuffled = chance.shuffle("villagers", tuple(rules.cards.villagers))
    villagers = list(dict.fromkeys([*first, *shuffled]))[:seats]
    deck = rules.deck(villagers)
    first = [card.id for card in wanted if card.id in deck.others]
    drawn = (*deck.required, *first, *chance.shuffle("others", deck.others))[: deck.size]
    return rules.hands(villagers, chance.shuffle("secrets", drawn))


def _play(game: Mercia, random: Random) -> None:
    while not game.over:
        question = next((each for each in game.questions if each.kind != "held"), None)
        if game.turn is None:
            game.proceed()
        elif question is None:
            game.close()
        else:
            keen = [option for option in question.options if option not in (BACK, PASS, DOUSE.id)]
            options = keen if keen and random.random() < 0.85 else question.options
            for seat in question.seats:
                game.answer(question.number, seat, random.choice(options))
            if question.kind == "vote":
                game.close()


def _check_events(events: Sequence[Event], cards: Catalogue) -> None:
    acted: Acted | None = None
    for event in events:
        if isinstance(event, CardFailed) and event.details:
            raise CardFault("it failed in a trial game", type(cards[event.card]), details=event.details)
        if event.is_step or (event.is_veiled and event.to is None):
            acted = event if isinstance(event, Acted) else None
        elif acted and not acted.private and isinstance(event, SecretSeen | Learned):
            words = "it shows a player a secret by day, so it needs `private = True`"
            raise CardFault(words, type(cards.actions[acted.action]), "private")
