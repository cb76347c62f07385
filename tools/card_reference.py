"""Writes docs/cards.md from the cards themselves: python -m tools.card_reference"""

from pathlib import Path
from typing import Final

from engine.mercia.board import TOKENS
from engine.mercia.cards import Card
from engine.mercia.catalogue import SHIPPED, TOKEN_SOURCES, TOKEN_TEXTS
from engine.werewolf.catalogue import SHIPPED as ROLES

PAGE: Final = Path(__file__).parents[1] / "docs" / "cards.md"

_HEAD: Final = """# Cards

Every card, in the words that the table shows. [mercia.md](mercia.md) and [rules.md](rules.md) have the rules
around them, and [packs.md](packs.md) says how to change one. This page is written from the code by
`python -m tools.card_reference`.

The source says how much of a Mercia card comes from the rulebook: all of a **printed** effect, some of a
**partial** one, and none of a **stand-in**. A name marked † is ours too. An id is what `--deal`, stories,
settings and packs call the card.
"""
# Each kind's heading, and what its number is.
_SECTIONS: Final = {
    "villager": ("Villagers", "Number"),
    "secret": ("Secrets", "Count"),
    "ritual": ("Rituals", "Number"),
    "item": ("Items", ""),
    "phantom": ("Phantoms", "Count"),
    "special": ("Edicts and Misinformation", ""),
}


def _table(heading: str, rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([f"## {heading}", "", lines[0], "|---" * len(rows[0]) + "|", *lines[1:], ""])


def _row(card: Card) -> list[str]:
    name = card.name + "†" * card.invented_name + (f" ({card.copies})" if card.copies > 1 else "")
    return [
        str(card.number or "none"),
        name,
        f"`{card.id}`",
        card.source,
        f"{card.goal} {card.effect}".strip(),
    ]


def page() -> str:
    parts = [_HEAD]
    for kind, (heading, number) in _SECTIONS.items():
        rows = [[number, "Card", "Id", "Source", "Text"], *map(_row, SHIPPED.of_kind(kind))]
        parts.append(_table(heading, [row if number else row[1:] for row in rows]))
    tokens = [
        [f"`{token}`", str(supply), TOKEN_SOURCES[token], str(TOKEN_TEXTS[token])]
        for token, supply in TOKENS.items()
    ]
    parts.append(_table("Tokens", [["Token", "Supply", "Source", "Effect"], *tokens]))
    roles = [
        [role.name, f"`{role.id}`", role.side, role.text, ", ".join(role.playing_cards) or "a spare one"]
        for role in ROLES.values()
    ]
    parts.append(
        _table("The game of Werewolf", [["Card", "Id", "Side", "Text", "With playing cards"], *roles])
    )
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
