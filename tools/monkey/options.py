"""Rule options drawn at random, so that the monkey and the kill test meet every deck and kind of night."""

from random import Random
from typing import Any

from controller.games.registry import kit_for
from engine.catalogues import NO_PACKS
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import entry_for, rules_for
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.deck import PRESETS


def random_options(game: str, seats: int, has_screens: bool, random: Random) -> dict[str, Any]:
    """Options that this table can play."""
    while True:
        options: dict[str, Any] = {}
        for option in entry_for(game).list_options():
            if option.values and random.random() < 0.6:
                options[option.name] = random.choice(option.values)
            elif option.name == "deck":
                options["deck"] = _deck(seats, random)
        try:
            rules_for(game, options).deal(seats, Chance(0))
        except BadInput:
            continue
        if has_screens or not kit_for(game).needs_screens_for(options, NO_PACKS):
            return options


def as_flags(options: dict[str, Any]) -> str:
    written = {
        name: ",".join(it) if isinstance(it, tuple) else str(it).lower() for name, it in options.items()
    }
    return "".join(f" --option {name}={value}" for name, value in written.items())


def _deck(seats: int, random: Random) -> tuple[str, ...]:
    if random.random() < 0.4:
        return (random.choice(list(PRESETS)),)
    chosen = random.sample(list(SHIPPED), random.randint(2, seats - 1))
    return ("werewolf", *(role for role in chosen for _ in range(SHIPPED[role].fewest)))
