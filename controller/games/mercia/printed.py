"""Mercia's printed cards and player aid."""

from collections.abc import Iterable
from functools import reduce
from itertools import groupby, starmap

from controller.wording.printed import (
    HOST_KEYS,
    PHONE,
    POD_KEYS,
    SITTING_DOWN,
    Aid,
    Face,
    Printed,
    Section,
    plain,
)
from controller.wording.screens import SOURCES
from engine.catalogues import Catalogues
from engine.mercia.card_text import text_of
from engine.mercia.cards import Card
from engine.mercia.catalogue import SHIPPED, TOKEN_SOURCES, TOKEN_TEXTS, cards_in
from engine.messages import COMMA, Message, Text, listed

# By kind of card: the words at its foot, and on its back.
_KINDS = {
    "villager": (Message("Mercia Villager"), Message("Villager")),
    "secret": (Message("Mercia Secret"), Message("Secret")),
    "ritual": (Message("Mercia Ritual"), Message("Ritual")),
    "item": (Message("Mercia Item"), Message("Item")),
    "phantom": (Message("Mercia Phantom"), Message("Phantom")),
    "special": (Message("Mercia Special"), Message("Mercia")),
}

_TOKEN = Message("<b>{name}.</b> {text} ({source})")
_TOKENS: Section = (
    Message("Tokens, with our cards"),
    "shield",
    [
        _TOKEN(name=SHIPPED.name(id), text=text, source=Message(TOKEN_SOURCES[id].value))
        for id, text in TOKEN_TEXTS.items()
    ],
)
_SOURCES: Section = (
    Message("Where an effect comes from"),
    "study",
    [
        Message(
            "The foot of a card says whether its effect is <b>the rulebook's</b>, <b>partly</b> so, or "
            "<b>our stand-in</b>, which is not the box's. <b>†</b> marks a name of ours."
        )
    ],
)


def mercia_faces(catalogues: Catalogues) -> list[Face]:
    """A face for every copy of every card."""
    return [face for card in cards_in(catalogues) for face in [_face(card)] * card.copies]


def _face(card: Card) -> Face:
    # The Inquisitor's card must pass for a Secret.
    looks_like = "secret" if card.id == "misinformation" else card.kind
    name, source = text_of(card, "name"), SOURCES[card.source]
    if card.invented_name:
        name, source = Message("{name}†")(name=name), Message("{source}, † our name")(source=source)
    is_ritual = card.kind == "ritual"
    return Face(
        card.id,
        name,
        kind=_KINDS[card.kind][0],
        back=_KINDS[looks_like][1],
        effect=text_of(card, "effect"),
        goal=text_of(card, "goal"),
        source=source,
        number="I" * card.number if is_ritual and card.number <= 3 else str(card.number or ""),
        number_name="" if is_ritual else Message("turn") if card.kind == "villager" else Message("count"),
        is_public=card.kind == "villager",
        tagged=looks_like in ("secret", "villager"),
    )


def _count(count: int, woken: Iterable[Card]) -> Message:
    names = plain(listed((text_of(card, "name") for card in woken), COMMA), most=70)
    line = Message("<b>{n}</b>&nbsp;{cards}") if count else Message("<b>never:</b>&nbsp;{cards}")
    return line(n=count, cards=names)


def rules_section(catalogues: Catalogues) -> Section:
    """How the game goes, with who wakes on each count."""
    by_count = groupby(cards_in(catalogues).secrets.values(), lambda card: card.number)
    counts = reduce(
        lambda start, last: Message("{list}; {last}")(list=start, last=last), starmap(_count, by_count)
    )
    paragraphs: list[Text] = [
        Message(
            "Five Days and five Nights. Your Villager is public. Your Secret holds your goal, and may be "
            "traded away: look at it each morning. Meet your goal while awake, and you win."
        ),
        Message(
            "Never show your Secret or your screen. Those awake together may make signs, but no sound. "
            "The dead take no part, unless as Phantoms."
        ),
        Message("<b>By day,</b> turns go by Villager number. Take one action, douse the fire, or pass."),
        Message("<b>At night,</b> wake on your Secret's count: {counts}.")(counts=counts),
        Message(
            "<b>Tracks.</b> The Arsonist wins at 5 fire, and the Fugitive at 3. A full Ritual track lets the "
            "Cultists play a Ritual. A living Werewolf wins if Night five ends and nobody else has."
        ),
    ]
    return (Message("Wolves of Mercia"), "moon", paragraphs)


def _aid(cards: Catalogues) -> Aid:
    rules = rules_section(cards)
    columns = ([SITTING_DOWN, POD_KEYS, PHONE, HOST_KEYS, _SOURCES], [rules, _TOKENS])
    return Aid(columns, [rules], [_TOKENS, _SOURCES])


PRINTED = Printed(aid=_aid, faces=mercia_faces)
