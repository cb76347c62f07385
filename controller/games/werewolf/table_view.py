"""Werewolf's cards and notes, as one view has them."""

from controller.games.werewolf import screen_words as words
from controller.moderating.moments import Who
from controller.seats.table_view import CardFace
from controller.wording import screens
from engine.events import Seat
from engine.messages import Message, Text, sentences
from engine.werewolf.catalogue import Roles
from engine.werewolf.events import Informed
from engine.werewolf.role import Role
from engine.werewolf.view import WerewolfView


def card_text(role: Role) -> Message:
    return sentences(Message(role.effect), Message(role.goal))


def face(id: str, roles: Roles) -> CardFace | None:
    if not id:
        return None
    return CardFace(id, roles.named(id), card_text(roles[id]) if id in roles else "", Message("Role"))


def known_card(view: WerewolfView, seat: Seat) -> str:
    if view.ending and view.ending.cards:
        return view.ending.cards[seat - 1]
    if seat == view.seat:
        return view.card
    if card := view.shown.get(seat) or view.known.get(seat):
        return card
    return _only_wolf_card(view) if seat in view.wolves or view.looks.get(seat) else ""


def _only_wolf_card(view: WerewolfView) -> str:
    """The card that a seeming wolf must hold, if this deck leaves no doubt of it."""
    dealt = [view.roles[card] for card in view.deck]
    cards = {role.id for role in dealt if role.wolf or role.disguised}
    return cards.pop() if len(cards) == 1 and not any(role.becomes or role.recruits for role in dealt) else ""


def note(view: WerewolfView, seat: Seat, who: Who) -> Text:
    if view.ending or seat not in view.living:
        return ""
    if wolves := [wolf for wolf, victim in view.picks.items() if victim == seat]:
        return Message("picked by {who}")(who=[screens.YOU if it == view.seat else who(it) for it in wolves])
    if seat in view.ready:
        return Message("ready")
    if seat in view.looks:
        return words.LOOKED[view.looks[seat]]
    if seat != view.seat and seat in view.wolves and not known_card(view, seat):
        return words.LOOKED[True]
    return Message("{n} votes")(n=view.votes[seat]) if view.votes.get(seat, 1) > 1 else ""


def found(view: WerewolfView, who: Who) -> Text:
    """The last thing that the nights have shown the reader."""
    told = [each for each in view.tonight if isinstance(each, Informed)] or view.news
    return told[-1].words.naming(who) if told else Message("You are awake.")
