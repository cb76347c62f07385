"""The slots that only Mercia's lines have, with or without the box."""

from controller.games.mercia.descriptions import A_TOKEN, a_card
from controller.wording.slots import add_slots, cards, name_cards, numbers, one_of
from engine.mercia.board import BLACKMAIL, TOKENS
from engine.mercia.catalogue import KINDS, SHIPPED, TRACK_NAMES
from engine.messages import Message


def _spoken(*kinds: str) -> dict[str, Message]:
    return {card.name: a_card(SHIPPED, card.id) for card in SHIPPED if card.kind in kinds}


_TOKENS = {SHIPPED.name(id).english: a_card(SHIPPED, id) for id in TOKENS}
# "The Blackmail" does on a screen, but is not recorded.
_TOKENS["Blackmail"] = A_TOKEN(name=SHIPPED.name(BLACKMAIL))

add_slots(
    round=numbers(range(1, 6)),
    count=numbers(range(1, 13)),
    track=one_of({track: Message("the {name} track")(name=name) for track, name in TRACK_NAMES.items()}),
    villager=cards(_spoken("villager")),
    ritual=cards(_spoken("ritual")),
    thing=cards(_spoken("item") | _TOKENS),
)
name_cards(
    _spoken(*KINDS) | {"Misinformation": Message("Misinformation")},
    bare=[*(card.name for card in SHIPPED.secrets.values()), "Misinformation"],
)
