"""Packs of Mercia's cards: how they are laid over ours, and one to start from."""

import ast
import inspect
from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import Final

from engine.catalogues import Catalogues, classes_in
from engine.game import NO, PASS, YES
from engine.mercia import checks
from engine.mercia.board import TOKENS
from engine.mercia.bots import remarks
from engine.mercia.card_text import counted, fact_of, text_of
from engine.mercia.cards import Card
from engine.mercia.catalogue import CARD_MODULES, SHIPPED, Catalogue
from engine.messages import Message
from engine.pack_format import CardFault, PackFormat, check_against, names_defined, set_up
from engine.rules import Source

_TEMPLATE_HEAD: Final = '''"""A Wolfmoot card pack: every Mercia card that is partly or wholly a stand-in.

As it stands it changes nothing. Correct a card from the one in your box: its name, its text and its code.
Keep its `id`, which says which card it replaces, and set `source = Source.PRINTED` once it is right.
Delete any card that you leave alone. docs/packs.md says what a card can do.

    wolfmoot pack --check THIS-FILE
    wolfmoot sim --game mercia --pack THIS-FILE
"""

from collections.abc import Sequence

from engine.packs import (
'''


def _lay_over(packs: Sequence[Sequence[type[Card]]], digest: str) -> Catalogue:
    cards, new = SHIPPED, list[Card]()
    for classes in packs:
        new += _checked(classes, cards)
        cards = Catalogue([*SHIPPED, *new], digest)
    new = [card for card in new if cards[card.id] is card]
    for card in new:
        checks.check_numbers(card, cards)
    checks.try_out(cards, new)
    return cards


def _checked(classes: Sequence[type[Card]], others: Catalogue) -> list[Card]:
    cards: dict[str, Card] = {}
    for kind in classes:
        check_against(kind, Card)
        card = set_up(kind)
        checks.check_card(card, others)
        if cards.setdefault(card.id, card) is not card:
            raise CardFault(f"this file has a card {card.id!r} already", kind)
    return list(cards.values())


def _words(catalogues: Catalogues) -> Iterator[Message]:
    """All that a player may read of the cards, and that is no literal in their source."""
    cards = catalogues.in_place_of(SHIPPED)
    for part in (*cards, *cards.actions.values()):
        yield from (text_of(part, name) for name in ("name", "hint", "effect", "goal") if hasattr(part, name))
        yield from map(Message, part.prompts.values())
    yield from map(SHIPPED.name, (*TOKENS, PASS, YES, NO))
    yield from (counted(card.name) for card in cards.secrets.values())
    yield from map(Message, [*(source.value for source in Source), *remarks.every_line()])


def _changes(cards: Catalogue) -> Iterator[str]:
    for card in cards:
        if card is not SHIPPED.get(card.id):
            yield f"{'replaces' if card.id in SHIPPED else 'adds':8} {card.kind:8} {card.id} ({card.source})"


def template() -> str:
    """A pack that holds our own code for every card that the rulebook does not give in full."""
    body = "\n\n\n".join(part for module in CARD_MODULES for part in _copies(module))
    imported = {name for module in CARD_MODULES for name in names_imported(module)}
    names = "".join(
        f"    {name},\n" for name in sorted({*imported, "shipped"}, key=lambda it: (not it.isupper(), it))
    )
    return f"{_TEMPLATE_HEAD}{names})\n\n\n{body}\n"


def names_imported(module: ModuleType) -> list[str]:
    """What a module of our cards takes from the engine. A pack takes the same from `engine.packs`."""
    imports = [node for node in ast.parse(inspect.getsource(module)).body if isinstance(node, ast.ImportFrom)]
    return [name.name for node in imports if node.module != "collections.abc" for name in node.names]


def _copies(module: ModuleType) -> list[str]:
    """The module's unprinted cards, and whatever else of the module's they use."""
    text = inspect.getsource(module)
    ids = {kind.__name__: kind().id for kind in classes_in(module, Card) if kind.source is not Source.PRINTED}
    lines, wanted, parts = text.splitlines(), set(ids), []
    for node in reversed(ast.parse(text).body):
        if wanted.intersection(names := names_defined(node)):
            wanted.update(part.id for part in ast.walk(node) if isinstance(part, ast.Name))
            part = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            if names[0] in ids:
                part = part.replace("\n    name = ", f'\n    id = "{ids[names[0]]}"\n    name = ', 1)
            parts.append(part)
    return parts[::-1]


CARD_PACKS: Final = PackFormat(
    base=Card,
    example="class Witch(Secret): for Mercia",
    lay_over=_lay_over,
    parts=lambda cards: [part for card in cards for part in (card, *card.actions)],
    changes=_changes,
    words=_words,
    telling={"show_fact": fact_of},
    template=template,
)
