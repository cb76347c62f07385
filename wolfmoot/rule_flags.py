"""`--option` and `--deal`, as every command that seats a table reads them."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from controller.config.settings import Settings, options_heading
from engine.catalogues import Catalogues
from engine.games import entry_for, rules_for
from wolfmoot.flags import rule_options


def with_options(settings: Settings, options: Iterable[str], game: str, cards: Catalogues) -> Settings:
    """`--option` stands above the settings file, and may name a pack's cards."""
    lists = {option.name for option in entry_for(game).list_options() if isinstance(option.default, tuple)}
    given = {
        name: card_list(value) if name in lists else value for name, value in rule_options(options).items()
    }
    read = rules_for(game, given, cards).options
    checked = settings.options(game) | {name: getattr(read, name) for name in given}
    return replace(settings, rules=settings.rules | {options_heading(game): checked})


def card_list(written: str) -> tuple[str, ...]:
    """Card ids, from a list as people write it."""
    cards = (":".join(map(str.strip, card.lower().split(":"))) for card in re.split("[,;]", written))
    return tuple("-".join(card.split()) for card in cards if card)
