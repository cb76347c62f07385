"""A careless moderator, and a host who hands their page round, for the monkey and the kill test."""

from itertools import count
from random import Random
from typing import Final

from controller.seats.moderator_screen import AskedSeat, ModeratorPage, SeatsQuestion
from controller.seats.phone_screens import HostPage
from controller.table.prompt import Answerers
from engine.werewolf.rulings import RULINGS
from hardware.phones import messages as m

NAMES: Final = ("Mo", "Ada", "狼人", "{seat}", "<b>x</b>", " ", "")
# From a pause to an undo, and back to the game.
UNDOING: Final = ("undo", "undo", "go-on")


def appointment(host: HostPage, random: Random) -> m.SetModerator:
    """Mostly of somebody who may moderate. With no name, it takes the page back."""
    free = [guest.name for guest in host.guests if guest.may_moderate]
    anybody = [guest.name for guest in host.guests]
    return m.SetModerator(random.choice(random.choice((free, free, free, anybody, ["Nobody"], [])) or [""]))


def some_answer(question: SeatsQuestion, asked: AskedSeat, random: Random) -> m.SeatAnswer:
    values = [it.value for it in question.ask.choices if it.value not in asked.barred]
    return m.SeatAnswer(asked.seat, asked.number, random.choice(values or ["yes"]))


class CarelessModerator:
    """Each has their own taste for rulings, since many of those make a short game."""

    def __init__(self, random: Random) -> None:
        self._random, self._ids = random, count(1_000_000)
        self._ruling = random.choice((0.02, 0.08, 0.25))
        # Answers and steps that were good once.
        self._old: list[m.Message] = []

    def wish(self, screen: ModeratorPage) -> m.Message | None:
        random = self._random
        if random.random() < self._ruling:
            return self._make_ruling(screen)
        if random.random() < 0.15:
            return self._slip(screen)
        if screen.can_step_back and random.random() < 0.1:
            return m.StepBack()
        for menu in screen.public.asks:
            if undoing := [it for it in UNDOING if it in (choice.value for choice in menu.choices)]:
                return m.Answer(menu.number, random.choice(undoing))
        if wish := self._move_on(screen):
            self._old = [*self._old[-9:], wish]
        return wish

    def _move_on(self, screen: ModeratorPage) -> m.Message | None:
        if screen.questions and (screen.step is None or self._random.random() < 0.6):
            return m.AnswerFor(self._answers(self._random.choice(screen.questions)), next(self._ids))
        return m.EndStep(screen.step.number) if screen.step else None

    def _answers(self, question: SeatsQuestion) -> tuple[m.SeatAnswer, ...]:
        """For all who are asked, or some, or one. Those who pick together mostly agree."""
        random, seats = self._random, question.seats
        some = random.sample(seats, random.choice((len(seats), random.randint(1, len(seats)), 1)))
        answers = [some_answer(question, asked, random) for asked in some]
        if question.answerers is Answerers.TOGETHER and random.random() < 0.8:
            return tuple(m.SeatAnswer(it.seat, it.number, answers[0].value) for it in answers)
        return tuple(answers)

    def _make_ruling(self, screen: ModeratorPage) -> m.MakeRuling:
        """Each kind is as likely as any other, however few seats it is offered for."""
        random, kind = self._random, self._random.choice((*RULINGS, "moon"))
        seats = [it.seat for it in screen.rulings if it.kind == kind]
        seat = random.choice(seats) if seats and random.random() < 0.9 else self._seat(screen)
        return m.MakeRuling(kind, seat, random.choice([*(it.id for it in screen.cards), "", "moon"]))

    def _slip(self, screen: ModeratorPage) -> m.Message:
        """Whatever the page offers."""
        random, on = self._random, self._random.random() < 0.6
        stale = random.choice(self._old) if self._old else m.EndStep(1)
        return random.choice(
            (
                *(stale, stale, self._nonsense(screen), self._nonsense(screen), m.Pause(), m.Pause()),
                *(m.SetVoice(on), m.SetStepping(on), m.StepBack(), m.EndStep(random.randint(-1, 9))),
                m.Join(random.choice(NAMES)),
            )
        )

    def _nonsense(self, screen: ModeratorPage) -> m.AnswerFor:
        """Good answers with one more: for any seat, perhaps one of theirs, and of any value."""
        random = self._random
        good = self._answers(random.choice(screen.questions)) if screen.questions else ()
        like = random.choice(good) if good else m.SeatAnswer(1, 1, "yes")
        seat = random.choice((like.seat, self._seat(screen)))
        value = random.choice((like.value, self._seat(screen), "yes", "back", "moon", ""))
        return m.AnswerFor((*good[: random.choice((0, 63))], m.SeatAnswer(seat, like.number, value)))

    def _seat(self, screen: ModeratorPage) -> int:
        return self._random.randint(-1, len(screen.room.sitters) + 1)
