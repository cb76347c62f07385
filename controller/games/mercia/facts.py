"""What a seat needs to know to use a card, in sentences. It is read from that seat's view alone."""

from collections.abc import Iterator

from controller.games.mercia.descriptions import NUMERALS
from controller.moderating.pages import Who
from engine.events import Died, Seat
from engine.mercia.board import BLACKMAIL, CURSED, FIRE, FUGITIVE, RITUAL, TARGETED
from engine.mercia.catalogue import TRACK_NAMES, Catalogue
from engine.mercia.secrets import Assassin
from engine.mercia.view import MerciaView
from engine.messages import Message

_TRACK_OF_ACTION = {"douse": FIRE, "bucket": FIRE, "arsonist": FIRE, "cultist": RITUAL, "fugitive": FUGITIVE}
# What a card remembers and has spent, by the name that it has for it.
_REMEMBERED = {
    "sweetheart": Message("Your sweetheart is {who}."),
    "soaked": Message("You last soaked the house of {who}."),
    "saved": Message("You died for {who}."),
    "slain": Message("You slew {who}."),
    "chosen": Message("You last chose {who}."),
}
_SPENT = {
    "protect": Message("You have used your protection."),
    "escape": Message("You have used an escape."),
    "find": Message("You have been rewarded for finding a Cultist."),
}


def track_at(view: MerciaView, track: str) -> Message:
    words = Message("The {name} track is at {value} of {length}.")
    return words(name=TRACK_NAMES[track], value=view.board.tracks[track], length=view.lengths[track])


def fell_tonight(view: MerciaView, seat: Seat) -> bool:
    """Such a death may yet be undone, so no screen calls the player dead."""
    deaths = (it for it in view.this_phase() if isinstance(it, Died) and it.cause == "night")
    return view.night and view.ending is None and any(it.seat == seat for it in deaths)


class Facts:
    def __init__(self, cards: Catalogue, who: Who) -> None:
        self._cards, self._who = cards, who

    def for_card(self, view: MerciaView) -> list[Message]:
        """What goes with the goal of the seat's Secret or Phantom."""
        spent = [line for name, line in _SPENT.items() if view.spent.get(name)]
        return [*self.marks(view, view.phantom or view.card), *self._memory(view), *spent]

    def for_action(self, view: MerciaView, action: str) -> Iterator[Message]:
        """A phone shows no table at night, so whatever on it bears on the action has to be said."""
        if action in _TRACK_OF_ACTION:
            yield track_at(view, _TRACK_OF_ACTION[action])
        match action:
            case "cultist":
                yield Message("Ritual {number} is next.")(number=NUMERALS[len(view.board.rituals) + 1])
            case "assassin" | "stab":
                yield from self.marks(view, view.card)
            case "arsonist" | "protect" | "phantom-of-mercy":
                yield from self._memory(view)
            case "fugitive" if view.marked(view.seat, TARGETED):
                yield Message("A Day action targeted you today, so this uses up an escape.")
            case "werewolf" if self._cards.is_as_shipped(action) and _other_holders(view, CURSED):
                yield Message("You must pick somebody who is Cursed.")
            case "blackmailer" if holders := _other_holders(view, BLACKMAIL):
                yield Message("{who} holds the Blackmail token.")(who=self._who(holders[0]))

    def marks(self, view: MerciaView, card_id: str) -> Iterator[Message]:
        """Nothing, unless the card is the Assassin."""
        if isinstance(card := self._cards.get(card_id), Assassin):
            marks = card.marks_in(view.order, view.seat)
            words = Message("Your mark is {who}.", plural="Your marks are {who}.")
            yield words(who=marks, n=len(marks)).naming(self._who)
            for seat in marks:
                if seat not in view.living:
                    down = fell_tonight(view, seat)
                    words = Message("{who} is struck down.") if down else Message("{who} is dead.")
                    yield words(who=self._who(seat))

    def _memory(self, view: MerciaView) -> Iterator[Message]:
        for name, seat in view.remembered.items():
            if seat:
                words = _REMEMBERED.get(name, Message("This card remembers {who} as its {name}."))
                yield words(who=self._who(seat), name=Message(name))


def _other_holders(view: MerciaView, token: str) -> list[Seat]:
    return [seat for seat, tokens in view.board.tokens.items() if token in tokens and seat != view.seat]
