"""What a seat needs to know to use a card, in sentences. It is read from that seat's view alone."""

from collections.abc import Iterator

from controller.games.mercia import question_words as words
from controller.games.mercia.naming import Naming
from engine.events import Died
from engine.mercia.board import BLACKMAIL, CURSED, FIRE, FUGITIVE, RITUAL, TARGETED
from engine.mercia.catalogue import TRACK_NAMES, Catalogue
from engine.mercia.secrets import Assassin
from engine.mercia.view import MerciaView

_TRACK_OF_ACTION = {"douse": FIRE, "bucket": FIRE, "arsonist": FIRE, "cultist": RITUAL, "fugitive": FUGITIVE}


def track_at(view: MerciaView, track: str) -> str:
    return words.TRACK_AT.format(
        name=TRACK_NAMES[track], value=view.tracks[track], length=view.lengths[track]
    )


def fell_tonight(view: MerciaView, seat: int) -> bool:
    """Such a death may yet be undone, so no screen calls the player dead."""
    deaths = (it for it in view.this_phase() if isinstance(it, Died) and it.cause == "night")
    return view.night and view.ending is None and any(it.seat == seat for it in deaths)


class Facts:
    def __init__(self, cards: Catalogue, naming: Naming) -> None:
        self._cards, self._naming = cards, naming

    def for_card(self, view: MerciaView) -> list[str]:
        """What goes with the goal of the seat's Secret or Phantom."""
        spent = [line for name, line in words.SPENT.items() if view.spent.get(name)]
        return [*self.marks(view, view.phantom or view.card), *self._memory(view), *spent]

    def for_action(self, view: MerciaView, action: str) -> Iterator[str]:
        """A phone shows no table at night, so whatever on it bears on the action has to be said."""
        if action in _TRACK_OF_ACTION:
            yield track_at(view, _TRACK_OF_ACTION[action])
        match action:
            case "cultist":
                yield words.NEXT_RITUAL.format(number="I" * (len(view.rituals) + 1))
            case "assassin" | "stab":
                yield from self.marks(view, view.card)
            case "arsonist" | "protect" | "phantom-of-mercy":
                yield from self._memory(view)
            case "fugitive" if view.marked(view.seat, TARGETED):
                yield words.USES_ESCAPE
            case "werewolf" if self._cards.is_as_shipped(action) and _holders(view, CURSED):
                yield words.MUST_PICK_CURSED
            case "blackmailer" if holders := _holders(view, BLACKMAIL):
                yield words.HOLDS_BLACKMAIL.format(who=self._naming.who(holders[0]))

    def marks(self, view: MerciaView, card_id: str) -> Iterator[str]:
        """Nothing, unless the card is the Assassin."""
        if isinstance(card := self._cards.get(card_id), Assassin):
            marks, who = card.marks_in(view.order, view.seat), self._naming.who
            line = words.ONE_MARK if len(marks) == 1 else words.MARKS
            yield line.format(who=self._naming.in_full(marks))
            for seat in marks:
                if seat not in view.living:
                    yield (words.MARK_DOWN if fell_tonight(view, seat) else words.MARK_DEAD).format(
                        who=who(seat)
                    )

    def _memory(self, view: MerciaView) -> Iterator[str]:
        for name, seat in view.remembered.items():
            if seat:
                yield words.REMEMBERED.get(name, words.REMEMBERED_AS).format(
                    who=self._naming.who(seat), name=name
                )


def _holders(view: MerciaView, token: str) -> list[int]:
    """The other players who hold it."""
    return [seat for seat, tokens in view.tokens.items() if token in tokens and seat != view.seat]
