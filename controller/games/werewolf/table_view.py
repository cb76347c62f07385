"""Werewolf's cards and notes, as one view has them."""

from controller.games.werewolf import night_news
from controller.games.werewolf import screen_words as words
from controller.seats.table_view import CardFace
from engine.events import Ended, Seat
from engine.werewolf.catalogue import SHIPPED, Roles
from engine.werewolf.events import Informed, listed
from engine.werewolf.referee import LOVERS
from engine.werewolf.role import VILLAGE, WOLVES
from engine.werewolf.view import WerewolfView


def face(id: str, roles: Roles = SHIPPED) -> CardFace | None:
    if not id:
        return None
    return CardFace(id, roles.name(id), roles[id].text if id in roles else "", words.ROLE)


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


def note(view: WerewolfView, seat: Seat, who: night_news.Who) -> str:
    if view.ending or seat not in view.living:
        return ""
    if wolves := [wolf for wolf, victim in view.picks.items() if victim == seat]:
        return words.PICKED_BY.format(
            who=listed([words.YOU if it == view.seat else who(it) for it in wolves])
        )
    if seat in view.ready:
        return words.READY
    if seat in view.looks:
        return words.LOOKED[view.looks[seat]]
    if seat != view.seat and seat in view.wolves and not known_card(view, seat):
        return words.LOOKED[True]
    return words.VOTES_COUNT.format(n=view.votes[seat]) if view.votes.get(seat, 1) > 1 else ""


def verdict(ending: Ended | None, roles: Roles) -> str:
    if ending is None:
        return ""
    sides = {VILLAGE: words.VILLAGE_WINS, WOLVES: words.WOLVES_WIN, LOVERS: words.LOVERS_WIN}
    if ending.reason in sides:
        return sides[ending.reason]
    return words.WINS_ALONE.format(name=roles.name(ending.reason)) if ending.reason else words.NOBODY_WINS


def why(ending: Ended, roles: Roles) -> str:
    sides = {
        VILLAGE: words.WHY_VILLAGE,
        WOLVES: words.WHY_WOLVES,
        LOVERS: words.WHY_LOVERS,
        "": words.WHY_NOBODY,
    }
    return sides.get(ending.reason) or roles[ending.reason].victory


def found(view: WerewolfView, who: night_news.Who) -> str:
    """The last thing that the nights have shown the reader."""
    told = [each for each in view.tonight if isinstance(each, Informed)] or view.news
    return told[-1].words(who) if told else words.AWAKE
