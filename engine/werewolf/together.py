"""One round of a night that everybody spends awake. Its picks can be changed until it closes."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, cast

from msgspec.structs import replace

from engine.events import Seat, Suspected, Value
from engine.game import BACK, Question, Turn, reply
from engine.werewolf.events import PickWithdrawn
from engine.werewolf.picking import Made, Picker, carry_out, settle_shared, share_pick, wake, who_wakes
from engine.werewolf.referee import Referee
from engine.werewolf.role import Call, Power

SUSPECT: Final = "suspect"


class _Pick(NamedTuple):
    """`question.given` is the answer. `made` is the power and its targets, if this answer settles them."""

    question: Question
    made: Made | None = None


class _Picks:
    """One seat's picks: its real ones, and then decoys. The last has no answer, until all have."""

    def __init__(self, game: Referee, seat: Seat, powers: Sequence[Power], numbers: range) -> None:
        self._game, self._seat, self._powers, self._numbers = game, seat, powers, numbers
        self.picks = self._walk({})
        # The pick that is being put to the seat.
        self.place = 0

    @property
    def question(self) -> Question:
        question = self.picks[self.place].question
        back = (BACK,) if question.given is not None and len(self.picks) > 1 else ()
        return replace(question, options=question.options + back, step=self.place)

    def take(self, value: Value) -> None:
        """Once all the picks are made the first is put again, since a shared one comes first."""
        if value == BACK:
            self.place = (self.place - 1) % len(self.picks)
            return
        was_open = self.picks[self.place].question.given is None
        answers = dict(enumerate(pick.question for pick in self.picks))
        self.picks = self._walk(answers | {self.place: replace(answers[self.place], given=value)})
        if self.picks[-1].question.given is None:
            self.place = len(self.picks) - 1
        elif was_open:
            self.place = 0

    def finish(self) -> list[Made]:
        """All that stands as the round closes."""
        return [made for made in (*(pick.made for pick in self.picks), self._picker.finish()) if made]

    def _walk(self, answered: Mapping[int, Question]) -> list[_Pick]:
        """Go through the picks from the first, keeping each answer for as long as it will still do."""
        self._picker = picker = Picker(self._game, self._seat, self._powers)
        picks: list[_Pick] = []
        for place, number in enumerate(self._numbers):
            decoy = Question(number, SUSPECT, (self._seat,), self._game.moot.others(self._seat))
            question, old = picker.question(number) if picker.options else decoy, answered.get(place)
            if old is None or old.kind != question.kind or old.given not in question.options:
                return [*picks, _Pick(question)]
            assert old.given is not None
            made = picker.take(old.given) if picker.options else None
            picks.append(_Pick(replace(question, given=old.given), made))
            if not picker.options:
                picker.move_on()
        return picks


class RoundOfPicks:
    """Every living player makes `size` picks. They take effect when the round closes."""

    def __init__(self, game: Referee, calls: list[Call], size: int) -> None:
        self._game, self._calls, self._size = game, calls, size
        self._awake = {call: who_wakes(game, call) for call in calls if call.asks}
        for call, awake in self._awake.items():
            wake(game, call, awake)
        first = game.reserve(size * len(game.state.cards))
        self._picks = {
            seat: _Picks(
                game, seat, self._powers(seat), range(first + (seat - 1) * size, first + seat * size)
            )
            for seat in game.state.living
        }

    def _powers(self, seat: Seat) -> list[Power]:
        return [power for call, awake in self._awake.items() if seat in awake for power in call.steps]

    async def play(self, number: int) -> None:
        game, turn = self._game, Turn("round", count=number)
        game.picks_each, game.awake = self._size, game.state.living
        questions = {seat: picks.question for seat, picks in self._picks.items()}
        while True:
            game.open_round(turn, questions.values())
            if not (answer := await reply()):
                break
            seat, value = answer
            self._take(seat, value)
            questions[seat] = self._picks[seat].question
        self._resolve()

    def _take(self, seat: Seat, value: Value) -> None:
        """A decoy is told to its seat at once, and a shared pick to all who share it."""
        game, before = self._game, self._told(seat)
        self._picks[seat].take(value)
        after = self._told(seat)
        for kind, target in [pick for place, pick in before.items() if after.get(place) != pick]:
            # A new shared pick replaces the last by itself.
            if kind == SUSPECT or kind not in dict(after.values()):
                game.emit(PickWithdrawn(self._audience(seat, kind), seat, kind, target))
        for kind, target in [pick for place, pick in after.items() if before.get(place) != pick]:
            if kind == SUSPECT:
                game.emit(Suspected((seat,), seat, target))
            else:
                share_pick(game, game.roles.powers[kind], self._audience(seat, kind), seat, target)

    def _told(self, seat: Seat) -> dict[int, tuple[str, Seat]]:
        return {
            place: (question.kind, question.given)
            for place, (question, made) in enumerate(self._picks[seat].picks)
            if isinstance(question.given, int) and (question.kind == SUSPECT or (made and made[0].shared))
        }

    def _audience(self, seat: Seat, kind: str) -> tuple[Seat, ...]:
        return (seat,) if kind == SUSPECT else self._awake[cast("Call", self._game.roles.powers[kind])]

    def _resolve(self) -> None:
        """In the order of a called night. Those who only learn something wake now, after the picks."""
        game = self._game
        made: dict[Power, dict[Seat, tuple[Value, ...]]] = {}
        for seat, each in self._picks.items():
            for power, targets in each.finish():
                made.setdefault(power, {})[seat] = targets
        for call in self._calls:
            awake = self._awake[call] if call.asks else who_wakes(game, call)
            if not call.asks:
                wake(game, call, awake)
            for power in call.steps:
                by_seat = made.get(power, {})
                if power.shared:
                    settle_shared(game, power, {seat: int(targets[0]) for seat, targets in by_seat.items()})
                    continue
                for seat in awake:
                    if seat in by_seat:
                        carry_out(game, power, seat, by_seat.pop(seat))
