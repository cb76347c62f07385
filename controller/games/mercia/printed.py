"""Mercia's printed cards and player aid."""

from itertools import groupby
from textwrap import shorten

from controller.wording.printed import (
    HOST_KEYS,
    PHONE,
    POD_KEYS,
    SITTING_DOWN,
    Aid,
    Escape,
    Face,
    Printed,
    Section,
)
from controller.wording.window import SOURCES
from engine.catalogues import Catalogues
from engine.mercia.cards import Card
from engine.mercia.catalogue import TOKEN_SOURCES, TOKEN_TEXTS, cards_in

# The backs of the cards that the table scans.
_TAGGED = ("Secret", "Villager")
_SOURCES: Section = (
    "Where an effect comes from",
    "study",
    [
        "The foot of a card says whether its effect is <b>the rulebook's</b>, <b>partly</b> so, or "
        "<b>our stand-in</b>, which is not the box's. <b>†</b> marks a name of ours."
    ],
)


def mercia_faces(catalogues: Catalogues) -> list[Face]:
    """A face for every copy of every card."""
    return [face for card in cards_in(catalogues) for face in [_face(card)] * card.copies]


def _face(card: Card) -> Face:
    kind = card.kind.capitalize()
    # The Inquisitor's card must pass for a Secret.
    back = "Secret" if card.id == "misinformation" else "Mercia" if card.kind == "special" else kind
    source = SOURCES[card.source] + card.invented_name * ", † our name"
    number = str(card.number or "")
    if card.kind == "ritual" and 1 <= card.number <= 3:
        number = "I" * card.number
    number_name = {"villager": "turn", "ritual": ""}.get(card.kind, "count")
    name = card.name + card.invented_name * "†"
    return Face(
        card.id,
        name,
        f"Mercia {kind}",
        back,
        card.effect,
        card.goal,
        source,
        number,
        number_name,
        back in _TAGGED,
    )


def rules_section(catalogues: Catalogues, escape: Escape) -> Section:
    """How the game goes, with who wakes on each count."""
    counts = []
    for count, woken in groupby(cards_in(catalogues).secrets.values(), lambda card: card.number):
        names = shorten(", ".join(card.name for card in woken), 70, placeholder="…")
        counts.append(f"<b>{count or 'never:'}</b>&nbsp;{escape(names)}")
    paragraphs = [
        "Five Days and five Nights. Your Villager is public. Your Secret holds your goal, and may be traded "
        "away: look at it each morning. Meet your goal while awake, and you win.",
        "Never show your Secret or your screen. Those awake together may make signs, but no sound. The dead "
        "take no part, unless as Phantoms.",
        "<b>By day,</b> turns go by Villager number. Take one action, douse the fire, or pass.",
        f"<b>At night,</b> wake on your Secret's count: {'; '.join(counts)}.",
        "<b>Tracks.</b> The Arsonist wins at 5 fire, and the Fugitive at 3. A full Ritual track lets the "
        "Cultists play a Ritual. A living Werewolf wins if Night five ends and nobody else has.",
    ]
    return ("Wolves of Mercia", "moon", paragraphs)


def _tokens() -> Section:
    return (
        "Tokens, with our cards",
        "shield",
        [f"<b>{id.capitalize()}.</b> {text} ({TOKEN_SOURCES[id]})" for id, text in TOKEN_TEXTS.items()],
    )


def _aid(cards: Catalogues, escape: Escape) -> Aid:
    rules = rules_section(cards, escape)
    columns = ([SITTING_DOWN, POD_KEYS, PHONE, HOST_KEYS, _SOURCES], [rules, _tokens()])
    return Aid(columns, [rules], [_tokens(), _SOURCES])


PRINTED = Printed(aid=_aid, faces=mercia_faces)
