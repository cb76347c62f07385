"""Mercia's cards, tracks and piles, as one view has them."""

from functools import cache

from msgspec.structs import replace

from controller.games.mercia.descriptions import COUNT_LEFT_OUT
from controller.seats.table_view import CardFace, InPlay, Track
from engine.events import Seat
from engine.mercia.board import ARRESTED, JAILED, PROTECTED
from engine.mercia.card_text import fact_of, text_of
from engine.mercia.cards import Card
from engine.mercia.catalogue import TOKEN_SOURCES, TOKEN_TEXTS, TRACK_NAMES, Catalogue
from engine.mercia.events import Learned, SecretSeen
from engine.mercia.view import MerciaView
from engine.messages import Message, Text, sentences

KINDS = {
    "villager": Message("Villager"),
    "secret": Message("Secret"),
    "ritual": Message("Ritual"),
    "item": Message("Item"),
    "phantom": Message("Phantom"),
    "special": Message("Special"),
}
MARKS = {JAILED: Message("jailed"), ARRESTED: Message("arrested"), PROTECTED: Message("protected")}
SOURCES = {
    "printed": Message("As printed in the rulebook."),
    "partial": Message("Partly the rulebook's, and partly our own."),
    "stand-in": Message("A stand-in: our own effect."),
}


def source_of(source: str, our_name: bool = False) -> Message:
    return sentences(SOURCES[source], Message("The name is ours too.") if our_name else "")


@cache
def face(cards: Catalogue, id: str) -> CardFace | None:
    if not id:
        return None
    if card := cards.get(id):
        our_name = Message("Its name is our own.") if card.invented_name else ""
        text = sentences(text_of(card, "goal"), text_of(card, "effect"), our_name)
        return CardFace(id, cards.name(id), text, _kind_and_number(card), card.source.value)
    if id in cards.actions:
        # One of a card's several actions, such as an Edict, can hold counters of its own.
        whole = face(cards, cards.owner_of(id).id)
        return whole and replace(whole, name=cards.name(id))
    source = TOKEN_SOURCES[id].value if id in TOKEN_SOURCES else ""
    return CardFace(id, cards.name(id), TOKEN_TEXTS.get(id, ""), Message("Token"), source)


def wakes(card: Card) -> bool:
    """Whether its number is the count that it wakes on."""
    return bool(card.number) and card.kind in ("secret", "phantom")


def _kind_and_number(card: Card) -> Message:
    label = Message("{kind}, count {number}") if wakes(card) else Message("{kind} {number}")
    return label(kind=KINDS[card.kind], number=card.number) if card.number else KINDS[card.kind]


def known_card(view: MerciaView, seat: Seat) -> str:
    if view.ending and view.ending.cards:
        return view.ending.cards[seat - 1]
    return (view.phantom or view.card) if seat == view.seat else ""


def things(view: MerciaView, cards: Catalogue, seat: Seat) -> tuple[CardFace, ...]:
    held = (*view.board.items.get(seat, ()), *view.board.tokens.get(seat, ()))
    return tuple(it for id in held if (it := face(cards, id)))


def note(view: MerciaView, cards: Catalogue, seat: Seat) -> Text:
    if view.ending:
        return ""
    if seat in view.phantoms:
        return KINDS["phantom"]
    if marks := [label for mark, label in MARKS.items() if view.marked(seat, mark)]:
        return marks[0]
    for _, _, seen in reversed(view.seen):
        if seat == (seen.target if isinstance(seen, SecretSeen | Learned) else seen.seat):
            if isinstance(seen, Learned):
                return fact_of(seen.fact).label
            return Message("seen: {card}")(card=cards.name(seen.card))
    return ""


def tracks(view: MerciaView) -> tuple[Track, ...]:
    lengths = view.lengths if view.villagers else {}
    return tuple(
        Track(id, _track_face(id, length), view.board.tracks[id], length) for id, length in lengths.items()
    )


def _track_face(id: str, length: int) -> CardFace:
    text = Message("The {name} track. It is full at {length}.")(name=TRACK_NAMES[id], length=length)
    return CardFace(id, TRACK_NAMES[id], text, Message("Track"))


def in_play(view: MerciaView, cards: Catalogue) -> tuple[InPlay, ...]:
    several = Message("{name} ×{count}")
    labels = {card: Message("Ritual {number}")(number=n) for n, card in enumerate(view.board.rituals, 1)}
    labels |= {
        card: several(name=cards.name(card), count=count) for card, count in view.board.counters.items()
    }
    shown = [InPlay(it, label) for card, label in labels.items() if (it := face(cards, card))]
    if count := view.curfew:
        curfew = CardFace("edicts", Message("Curfew"), COUNT_LEFT_OUT(count=count), Message("Edict"))
        shown.append(InPlay(curfew, Message("No count {count}")(count=count)))
    for name, left in ((Message("Items"), view.pile), (Message("Phantoms"), view.phantoms_left)):
        if left:
            text = Message("Left in the pile, face down: {left}.")(left=left)
            shown.append(
                InPlay(CardFace("back", name, text, Message("Pile")), several(name=name, count=left))
            )
    return tuple(shown)
