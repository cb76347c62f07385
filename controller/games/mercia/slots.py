"""The slots that only Mercia's lines have, with or without the box."""

from controller.games.mercia.descriptions import A_TOKEN
from controller.wording.slots import add_slots, cards, name_cards, numbers, one_of, with_article
from engine.mercia.board import TOKENS
from engine.mercia.catalogue import KINDS, SHIPPED, TRACK_NAMES
from engine.messages import Message


def _spoken(*kinds: str) -> dict[str, Message]:
    return {
        card.name: Message(card.name)
        if card.id == "misinformation"
        else with_article(Message(card.name), card.copies)
        for card in SHIPPED
        if card.kind in kinds
    }


_TOKENS = {name.english: A_TOKEN(name=name) for name in map(SHIPPED.name, TOKENS)}

add_slots(
    round=numbers(range(1, 6)),
    count=numbers(range(1, 13)),
    track=one_of({track: Message("the {name} track")(name=name) for track, name in TRACK_NAMES.items()}),
    villager=cards(_spoken("villager")),
    ritual=cards(_spoken("ritual")),
    thing=cards(
        _spoken("item")
        | _TOKENS
        | {name: with_article(Message(name), 1) for name in ("Shield", "Consecration")}
    ),
)
name_cards(_spoken(*KINDS), bare=[*(card.name for card in SHIPPED.secrets.values()), "Misinformation"])
