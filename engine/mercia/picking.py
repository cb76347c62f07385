"""One seat's picks in a round of a night together: real ones where it has an action, and else decoys."""

import dis
from typing import Final

from msgspec.structs import replace

from engine.events import NOBODY, Seat, Suspected, Value
from engine.game import BACK, NO, PASS, YES, Question
from engine.mercia import offers
from engine.mercia.board import Board
from engine.mercia.cards import Action, Move
from engine.mercia.catalogue import Catalogue
from engine.mercia.choosing import Choosing, Step
from engine.mercia.events import Answered, Chose, Fizzled, HadHunch
from engine.mercia.referee import Referee
from engine.mercia.requests import Ask
from engine.mercia.resolution import Resolution
from engine.mercia.waking import Count, carry_out, take_look

SUSPECT: Final = "suspect"
# The decoys of a first pick. Each leads to the naming of a player, and changes nothing.
HUNCHES: Final = (SUSPECT, "trust", "tip", "mourn", "doubt", "admire")
# The kinds of decoy question: what to do, to whom, and yes or no.
DECOYS: Final = ("hunch", SUSPECT, "guess")


def asks_more(action: Action) -> bool:
    """Whether it is a look that may go on to ask something. Packs do not say, but only an `await` can ask."""
    return action.look and any(step.opname == "GET_AWAITABLE" for step in dis.get_instructions(action.act))


def hunches_in(cards: Catalogue) -> tuple[str, ...]:
    """A pack's action keeps its id, even if that is also the word for a hunch."""
    return tuple([hunch for hunch in HUNCHES if hunch not in cards.actions])


def menu_length(cards: Catalogue, dusk: Board, seat: Seat) -> int:
    """The length of a seat's first menu, which goes by what all could see at dusk and no more."""
    own = max([len(card.actions) for card in (*cards.secrets.values(), *cards.phantoms.values())])
    # A Cultist may play the next Ritual only once the round has closed.
    cultist = 1 + sum([len(cards[ritual].actions) for ritual in dusk.rituals])
    items = [cards.items[item] for item in dusk.items.get(seat, ())]
    return 1 + max(own, cultist) + sum([len(item.actions) for item in items if item.at_night])


class Picker:
    """One seat's picks in a round. `count` is None unless the seat's own is in it.

    Once all are made, one of them is put again: an answer changes it, and BACK moves to the one before.
    """

    def __init__(self, game: Referee, seat: Seat, count: Count | None, picks: int) -> None:
        self.game, self.seat, self._count, self._picks = game, seat, count, picks
        self.question: Question | None = None
        # Each pick that stands, with what it answers. The open question is for the one at `_place`.
        self._made: list[tuple[Step, Value]] = []
        self._place = 0
        self._hunch = SUSPECT
        # None once the seat has no action left to choose or to carry out.
        self._choosing: Choosing | None = None
        # A look that has been taken at once, what it asks next, and the answer.
        self._look: Resolution | None = None
        self._follow_up: Ask | None = None
        self._answer: Value | None = None
        self._living_at_look: set[Seat] = set()
        # How many picks led to that look. They have shown a secret, and cannot be changed.
        self._fixed = 0
        self._start_choosing()
        self._ask(0)

    def take(self, answer: Value) -> None:
        asked, place = self.question, self._place
        assert asked is not None
        if asked.given is None:
            self._make((asked.kind, asked.options, asked.action), answer)
            place = self._picks - 1
        elif answer == BACK:
            place = (place - 1) % self._picks
        elif place >= self._fixed:
            self._change(place, answer)
        self._ask(place)

    def refresh(self) -> None:
        """Somebody has left. A choice that is complete stands, and is looked at again as it resolves."""
        choosing = self._choosing
        if self._count and choosing and choosing.question:
            with self._count.running():
                choosing.refresh()
            if self._made and (asked := choosing.question) is not None and asked.kind == "action":
                self._choosing = None
        self._ask(self._place)

    def resolve(self) -> bool:
        """Returns whether anything has resolved."""
        game, choosing = self.game, self._choosing
        if not (self._count and choosing and (move := choosing.move) and game.in_play(self.seat)):
            return False
        if self._look:
            self._finish_look(self._look)
        else:
            carry_out(game, choosing, move, self._count.number)
        return True

    def _finish_look(self, look: Resolution) -> None:
        """The answer is dropped if the player who was looked at has died, or come back to life, since."""
        game, action, answer = self.game, look.move.action.id, self._answer
        if self._follow_up is None:
            return
        game.emit(Answered(NOBODY, self.seat, action, PASS if answer is None else answer))
        if (self._living_at_look ^ set(game.village.living)).intersection(look.move.arguments):
            game.emit(Fizzled((self.seat,), self.seat, action))
            answer = None
        look.finish(answer)

    def _start_choosing(self) -> None:
        if self._count:
            with self._count.running():
                self._choosing = Choosing(self.game, self.seat, offers.by_night)

    def _make(self, step: Step, answer: Value) -> None:
        self._made.append((step, answer))
        if len(self._made) == 1 and answer in hunches_in(self.game.cards):
            self._hunch, self._choosing = str(answer), None
            self._show(PASS)
        elif step[0] == SUSPECT:
            self._note_hunch(int(answer))
        elif step[0] not in DECOYS:
            self._take_real(answer)

    def _change(self, place: int, answer: Value) -> None:
        """Take back all that can be, and make the picks again for as far as they still fit."""
        picks, self._made = self._made, self._made[: self._fixed]
        # Whether a later pick still fits another first one would show whether either was real.
        later = [] if place == 0 and answer != picks[0][1] else picks[place + 1 :]
        self._hunch, self._answer = SUSPECT, None
        if self._look is None:
            self.game.emit(Chose(self._onlookers(), self.seat, ""))
            self._start_choosing()
        for (kind, _, action), value in [*picks[self._fixed : place], (picks[place][0], answer), *later]:
            step = self._next_step()
            if (step[0], step[2]) != (kind, action) or value not in step[1]:
                break
            self._make(step, value)

    def _take_real(self, answer: Value) -> None:
        assert self._count and self._choosing
        if self._look:
            self._answer = answer
            return self._show(self._look.move.action.id, (*self._look.move.arguments, answer))
        with self._count.running():
            self._choosing.take(answer)
            if move := self._choosing.move:
                self._show(move.action.id, move.arguments)
                if asks_more(move.action):
                    self._look_now(move, self._count.number)
        return None

    def _look_now(self, move: Move, count: int) -> None:
        """It cannot wait for the close, since what it shows decides the seat's next pick."""
        self._look, self._follow_up = take_look(self.game, move, count)
        self._fixed, self._living_at_look = len(self._made), set(self.game.village.living)

    def _ask(self, place: int) -> None:
        """Put the next pick, or if all are made, the one at `place`. The same question keeps its number."""
        if self.seat in self.game.state.left:
            self.question = None
            return
        if len(self._made) < self._picks:
            place, given, step = len(self._made), None, self._next_step()
        else:
            given, step = self._made[place][1], self._step_again(place)
        shown = self.question
        if shown is None or (place, step) != (self._place, (shown.kind, shown.options, shown.action)):
            shown = self.game.question(step[0], (self.seat,), step[1], action=step[2])
        self.question, self._place = shown if given is None else replace(shown, given=given), place

    def _next_step(self) -> Step:
        return self._real_step() or self._decoy()

    def _step_again(self, place: int) -> Step:
        (kind, options, action), given = self._made[place]
        if place < self._fixed:
            options = (given,)
        elif (left := self.game.state.left) and kind in ("seat", SUSPECT):
            options = tuple([seat for seat in options if seat == given or seat not in left])
        return kind, (*options, BACK), action

    def _real_step(self) -> Step | None:
        if self._follow_up is not None and self._answer is None:
            return self._follow_up.kind, self._follow_up.options, self._follow_up.action
        if self._choosing is None or (asked := self._choosing.question) is None:
            return None
        options = tuple([option for option in asked.options if option not in (PASS, BACK)])
        if self._made or not options:
            return (asked.kind, options, asked.action) if options else None
        return asked.kind, (*options, *self._hunches(beside=len(options))), ""

    def _decoy(self) -> Step:
        game = self.game
        if not self._made:
            return "hunch", self._hunches(beside=0), ""
        living = (game.dusk or game.state.board).living
        others = tuple([seat for seat in living if seat != self.seat and seat not in game.state.left])
        return (SUSPECT, others, self._hunch) if len(self._made) == 1 and others else ("guess", (YES, NO), "")

    def _hunches(self, beside: int) -> tuple[str, ...]:
        """Those that fill up a first menu which has so many actions."""
        game = self.game
        rows = menu_length(game.cards, game.dusk or game.state.board, self.seat)
        return hunches_in(game.cards)[: max(1, rows - beside)]

    def _note_hunch(self, target: Seat) -> None:
        seat, hunch = self.seat, self._hunch
        self.game.emit(
            Suspected((seat,), seat, target) if hunch == SUSPECT else HadHunch((seat,), seat, target, hunch)
        )

    def _show(self, action: str, arguments: tuple[Value, ...] = ()) -> None:
        if self._count:
            self.game.emit(Chose(self._onlookers(), self.seat, action, arguments))

    def _onlookers(self) -> tuple[Seat, ...]:
        """The living who share a count see each other's picks, as does whoever watches it."""
        count = self._count
        others = (*count.living_actors, *count.watchers) if count and self.seat in count.living_actors else ()
        return tuple(sorted({self.seat, *others} - set(self.game.state.left)))
