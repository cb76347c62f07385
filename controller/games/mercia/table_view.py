"""Mercia's cards, tracks and piles, as one view has them."""

from functools import cache

from msgspec.structs import replace

from controller.games.mercia import screen_words as words
from controller.seats.table_view import CardFace, InPlay, Track
from engine.events import Seat
from engine.mercia.board import ARRESTED, JAILED, PROTECTED
from engine.mercia.catalogue import TOKEN_SOURCES, TOKEN_TEXTS, TRACK_NAMES, Catalogue
from engine.mercia.events import Learned, SecretSeen
from engine.mercia.view import MerciaView


@cache
def face(cards: Catalogue, id: str) -> CardFace | None:
    if not id:
        return None
    if id not in cards and id in cards.actions:
        # One of a card's several actions, such as an Edict, can hold counters of its own.
        owner = next((card for card in cards if cards.actions[id] in card.actions), None)
        whole = face(cards, owner.id) if owner else None
        return whole and replace(whole, name=cards.name(id))
    if id not in cards:
        source = TOKEN_SOURCES[id].value if id in TOKEN_SOURCES else ""
        return CardFace(id, cards.name(id), TOKEN_TEXTS.get(id, ""), words.TOKEN, source)
    card = cards[id]
    kind = words.card_kind(card.kind, card.number, wakes=card.kind in ("secret", "phantom"))
    text = f"{card.goal} {card.effect} {words.NAMED_BY_US * card.invented_name}".strip()
    return CardFace(id, card.name, text, kind, card.source.value)


def known_card(view: MerciaView, seat: Seat) -> str:
    if view.ending and view.ending.cards:
        return view.ending.cards[seat - 1]
    return (view.phantom or view.card) if seat == view.seat else ""


def things(view: MerciaView, cards: Catalogue, seat: Seat) -> tuple[CardFace, ...]:
    held = (*view.items.get(seat, ()), *view.tokens.get(seat, ()))
    return tuple(it for id in held if (it := face(cards, id)))


def note(view: MerciaView, cards: Catalogue, seat: Seat) -> str:
    if view.ending:
        return ""
    if seat in view.phantoms:
        return words.PHANTOM
    if marks := [mark for mark in (JAILED, ARRESTED, PROTECTED) if view.marked(seat, mark)]:
        return marks[0]
    for _, seen in reversed(view.seen):
        if isinstance(seen, Learned):
            if seen.target == seat:
                return seen.fact
        elif seat == (seen.target if isinstance(seen, SecretSeen) else seen.seat):
            return words.SEEN.format(card=cards.name(seen.card))
    return ""


def tracks(view: MerciaView) -> tuple[Track, ...]:
    if not view.villagers:
        return ()
    return tuple(
        Track(id, _track_face(id, length), view.tracks[id], length) for id, length in view.lengths.items()
    )


def _track_face(id: str, length: int) -> CardFace:
    text = words.TRACK_TEXT.format(name=TRACK_NAMES[id], length=length)
    return CardFace(id, TRACK_NAMES[id], text, words.TRACK_KIND)


def in_play(view: MerciaView, cards: Catalogue) -> tuple[InPlay, ...]:
    labels = {card: words.RITUAL.format(number=n) for n, card in enumerate(view.rituals, 1)}
    labels |= {card: words.several(cards.name(card), count) for card, count in view.counters.items()}
    shown = [InPlay(it, label) for card, label in labels.items() if (it := face(cards, card))]
    if count := view.curfew:
        curfew = CardFace("edicts", words.CURFEW_NAME, words.CURFEW_TEXT.format(count=count), words.EDICT)
        shown.append(InPlay(curfew, words.NO_COUNT.format(count=count)))
    for name, left in ((words.ITEMS, view.pile), (words.PHANTOMS, view.phantoms_left)):
        if left:
            pile = CardFace("back", name, words.PILE_TEXT.format(left=left), words.PILE)
            shown.append(InPlay(pile, words.several(name, left)))
    return tuple(shown)
