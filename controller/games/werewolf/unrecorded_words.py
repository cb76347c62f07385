"""What the table may have to say of a pack's roles and a moderator's own cards, for it to make clips of."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from controller.games.werewolf.own_cards import own_cards_in
from controller.games.werewolf.role_words import is_recorded, name_is_lost
from controller.games.werewolf.slots import PackRole, role_in
from controller.voice.card_clips import CardWords
from controller.voice.name_text import sayable
from engine.catalogues import Catalogues
from engine.messages import Message
from engine.werewolf.catalogue import SHERIFF, SHIPPED, Roles, roles_in
from engine.werewolf.own_cards import with_own_cards
from engine.werewolf.role import NIGHT, Role


def unrecorded_words(options: Mapping[str, Any], cards: Catalogues) -> list[CardWords]:
    """For every role, dealt or not, since a player may come to hold any."""
    roles = with_own_cards(roles_in(cards), own_cards_in(options))
    sounds = Counter(_sound(role.name) for role in roles.values())
    words = [CardWords(step.id, "", _unrecorded([step.call])) for step in roles.day_steps.values()]
    words += [
        CardWords(it.id, "", _unrecorded([it.effect])) for it in roles.offices.values() if it is not SHERIFF
    ]
    for role in (role for id, role in roles.items() if role is not SHIPPED.get(id)):
        named, sentences = role_in(roles, role.id), _unrecorded(_texts(roles, role))
        if not isinstance(named, PackRole):
            words.append(CardWords(role.id, "", sentences))
        # Two names that sound the same would wake each other's holders.
        elif (sound := _sound(role.name)) and sounds[sound] == 1:
            words.append(CardWords(role.id, named.by_name, sentences, name_is_lost(named)))
    return words


def _sound(name: str) -> str:
    """A voice that is not English may be able to read another script."""
    return sayable(name) or "".join(filter(str.isalpha, name.casefold()))


def _texts(roles: Roles, role: Role) -> Iterator[str]:
    for call in (call for call in roles.calls.values() if call.role == role.id):
        yield from (call.call, call.sleep, call.ring)
        yield from (power.title for power in call.steps if len(call.steps) > 1)
    yield from (power.title for power in roles.powers_of[role.id] if power.when != NIGHT)
    yield from (role.summary, role.side.victory)
    yield from (text for text in role.announcements if "{" not in text)


def _unrecorded(texts: Iterable[str]) -> list[Message]:
    return [Message(text) for text in texts if text and not is_recorded(text)]
