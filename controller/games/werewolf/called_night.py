"""One call of a night with eyes closed. Its length and its lines are the same whoever wakes."""

from collections.abc import Sequence
from functools import partial

from controller.games.werewolf import night_news
from controller.games.werewolf import night_words as words
from controller.games.werewolf.base import WARNING_MS, WerewolfBase
from controller.games.werewolf.night_news import News
from controller.games.werewolf.timing import (
    BETWEEN_STEPS_MS,
    DARK_MS,
    EYES_CLOSE_MS,
    PACES,
    CalledNight,
    Step,
    closing_line,
    everybody_looks,
)
from controller.moderating.rounds import show_for
from controller.moderating.table_traits import traits_of
from controller.moderating.waking_sharers import SharersTurn
from controller.seats.pages import Note
from controller.seats.ring import BLINK_MS
from controller.table.prompt import BY_HAND, Answerers, Prompt, Style
from controller.wording import evening, screens
from controller.wording.line import SILENCE
from engine.events import Seat
from engine.game import PASS, Question
from engine.messages import Message, sentences
from engine.werewolf.events import Informed
from engine.werewolf.picking import lot_for
from engine.werewolf.role import Call
from hardware import clock

# Between two players' looks in a roll call, however short the second one's name is.
LEAST_DARK_MS = 1200


class CalledTurn:
    def __init__(self, moderator: WerewolfBase, call: Call) -> None:
        self._moderator, self._call, self._on_ring = moderator, call, moderator.roster.ring_is_the_screen
        self._table, self._narrator, self._display = moderator.table, moderator.narrator, moderator.display
        # The rules count a leaver as alive until morning, but their device must show nothing.
        self._present = moderator.present()
        self._awake = tuple(seat for seat in moderator.game.awake if seat in self._present)
        self._sharers = {seat for leg in moderator.pacing.legs for seat in leg.seats}
        self._night = CalledNight(
            moderator.roles,
            moderator.settings.pace,
            PACES[moderator.play.pace],
            traits_of(moderator.roster, moderator.narrator)._replace(pacing=moderator.pacing),
            moderator.calls_made,
        )

    async def run(self) -> None:
        if self._night.has_roll_call(self._call):
            await self._roll_call()
        elif everybody_looks(self._call):
            await self._all_look()
        else:
            await self._ask_each_step()
        self._moderator.calls_made.add(self._call.id)
        await clock.sleep(EYES_CLOSE_MS)

    async def _ask_each_step(self) -> None:
        moderator, call = self._moderator, self._call
        steps = self._night.steps(call)
        for step in steps:
            kinds = {power.id for power in step.powers}
            # What is told to the role on waking goes with its first step.
            others = {power.id for power in call.steps} - kinds
            sources = night_news.sources([call]) - others if step is steps[0] else kinds
            await self._ask(step, sources, step is steps[-1])
            for question in moderator.game.questions if len(steps) > 1 else ():
                if (
                    question.kind in kinds
                    and PASS in question.options
                    and question.seats[0] not in self._sharers
                ):
                    moderator.match.answer(question.number, question.seats[0], PASS)
        if self._sharers:
            await self._wake_sharers()
        losses = self._losses()
        moderator.match.close()
        for seat, lost in losses.items():
            moderator.play.note_loss(seat, lost)
        if not self._shows_outcome and not self._sharers:
            await self._table.say(closing_line(call))

    async def _wake_sharers(self) -> None:
        """On a screen, all of a call's steps are asked in one go."""
        call, kinds = self._call, {power.id for power in self._call.steps}
        await self._table.say(SILENCE if self._shows_outcome else closing_line(call))
        await clock.sleep(EYES_CLOSE_MS)

        def show(seats: Sequence[Seat]) -> None:
            if everybody_looks(call):
                self._show_news(seats)
            else:
                self._note(night_news.sources([call]), kinds, seats)

        present = partial(self._prompt, deadline=0, due=True)
        await SharersTurn(self._moderator, self._night.usual_ms(call), present, show, call.shared).run()

    @property
    def _shows_outcome(self) -> bool:
        return self._call.asks and not self._call.shared

    def _start(self, step: Step) -> int:
        """Begin its line, and return its deadline."""
        now = clock.now()
        return now + step.ms(self._narrator.start(step.line) - now)

    async def _ask(self, step: Step, sources: set[str], is_last: bool) -> None:
        moderator, kinds = self._moderator, {power.id for power in step.powers}
        moderator.observer.eyes(self._awake)
        then = closing_line(self._call).as_label() if is_last else screens.NEXT_QUESTION

        def present(question: Question) -> Prompt:
            return self._prompt(question, deadline, question.kind in kinds)

        with (
            self._table.time_limit(self._start(step), then) as deadline,
            moderator.night_turn_until(deadline),
        ):
            with moderator.questions(present, lambda: self._note(sources, kinds), self._call.shared):
                if kinds and deadline != BY_HAND and deadline - WARNING_MS >= self._narrator.quiet_at:
                    await clock.sleep_until(deadline - WARNING_MS)
                    self._narrator.start(evening.FIVE_SECONDS)
                await self._table.sleep_until(deadline)
            if self._shows_outcome:
                self._draw_lots(kinds)
                # A look that was made at the last moment is seen while its player is sent to sleep.
                now = clock.now()
                ms = self._narrator.start(closing_line(self._call)) - now if is_last else BETWEEN_STEPS_MS
                await show_for(ms, moderator.play, lambda: self._show_outcome(sources, kinds))

    def _draw_lots(self, kinds: set[str]) -> None:
        """For a pick that must be made. The rules draw as the turn closes, too late to show the result."""
        moderator = self._moderator
        for question in moderator.game.questions:
            seat, options = question.seats[0], question.options
            is_owed = question.kind in kinds and question.stands_anyway and PASS not in options
            if is_owed and seat not in self._sharers:
                moderator.match.answer(question.number, seat, lot_for(moderator.game, question.kind, options))
                moderator.play.note_loss(
                    seat, night_news.lost(moderator.roles.powers[question.kind], question)
                )

    def _prompt(self, question: Question, deadline: int, due: bool) -> Prompt:
        """A question that is not `due` waits for its own call, and is put to nobody."""
        options = self._moderator.options(question, question.seats[0], self._on_ring)
        earlier, power = self._earlier_pick(question), self._moderator.roles.powers[question.kind]
        return Prompt(
            question.kind,
            Style.PICK,
            tuple(seat for seat in question.seats if due and seat in self._present),
            options,
            Message("And who else?") if earlier else Message(power.title),
            night_news.PICK_IS_SHARED if len(question.seats) > 1 else "",
            private=True,
            deadline=deadline,
            start=self._moderator.play.cursor_start(f"{question.kind} {len(options)}", len(options)),
            earlier_pick=earlier,
            answerers=Answerers.TOGETHER,
        )

    def _earlier_pick(self, question: Question) -> Seat:
        """0, unless the power takes several picks and one has been made."""
        made = self._moderator.match.standing_answers(question.kind).get(question.seats[0])
        return made if isinstance(made, int) and self._moderator.roles.powers[question.kind].picks > 1 else 0

    def _show_outcome(self, sources: set[str], kinds: set[str]) -> None:
        self._note(sources, kinds)
        for seat, lost in self._losses().items():
            self._display.set_note(seat, Note(lost, night_news.TOO_LATE))

    def _losses(self) -> dict[Seat, Message]:
        """For those who have not answered on their screens. On the ring, to press nothing is to pass."""
        powers, asked = self._moderator.roles.powers, self._moderator.game.questions
        unanswered = [each for each in asked if not self._on_ring and not self._call.shared]
        return {
            it.seats[0]: night_news.lost(powers[it.kind], it)
            for it in unanswered
            if it.seats[0] in self._awake
        }

    def _note(self, sources: set[str], kinds: set[str], among: Sequence[Seat] = ()) -> None:
        moderator, awake = self._moderator, [seat for seat in self._awake if seat in (among or self._awake)]
        asked = {seat for each in moderator.game.questions if each.kind in kinds for seat in each.seats}
        news = {seat: night_news.news_of(moderator.view(seat), sources) for seat in awake}
        # While somebody is choosing, the ring shows their cursor.
        latest = [] if asked else [told[-1] for told in news.values() if told]
        for seat, told in news.items():
            if seat in asked:
                told = [each for each in told if isinstance(each, Informed)]
            if told or seat not in asked:
                self._display.set_note(seat, self._note_for(seat, told, latest))

    def _note_for(self, seat: Seat, told: Sequence[News], lit: Sequence[News]) -> Note:
        view = self._moderator.view(seat)
        text = sentences(*night_news.worded(view, told, self._moderator.who))
        lamps = sorted({lamp for each in lit for lamp in night_news.seats_of(each)})
        if lamps and self._call.roll_call:
            lamps.append(seat)
        return Note(
            text or Message("There is nothing more for you to do in this turn."),
            night_news.verdict(view, told),
            seat=lamps[0] if lamps else 0,
            also=tuple(lamps[1:]),
            flashing=night_news.flashes(told, lit),
        )

    # News for players who cannot know that it is for them.

    def _news(self, seat: Seat) -> list[News]:
        return night_news.news_of(self._moderator.view(seat), night_news.sources([self._call]))

    async def _all_look(self) -> None:
        moderator = self._moderator
        moderator.observer.eyes(tuple(self._present))
        (step,) = self._night.steps(self._call)
        limit = self._table.time_limit(self._start(step), closing_line(self._call).as_label())
        with limit as deadline, moderator.night_turn_until(deadline):
            self._show_news(self._present)
            await self._table.sleep_until(deadline)
        if self._sharers:
            await self._wake_sharers()
        moderator.match.close()
        await self._table.say(SILENCE if self._sharers else closing_line(self._call))

    def _show_news(self, seats: Sequence[Seat]) -> None:
        for seat in seats:
            view, news = self._moderator.view(seat), self._news(seat)
            if self._moderator.roster.needs_moderator and not news:
                continue  # Only those whom the moderator wakes will look.
            told = night_news.worded(view, news, self._moderator.who)
            self._display.set_note(seat, night_news.like_any_other(night_news.verdict(view, news), told))

    async def _roll_call(self) -> None:
        """The ring is dark while a seat is named, which gives the last player time to close their eyes."""
        moderator = self._moderator
        await self._table.say(self._night.roll_call_line(self._call))
        for seat in self._present:
            named = self._narrator.start(self._night.name_in_roll_call(seat))
            # The ring blinks before any note.
            await clock.sleep_until(max(named + DARK_MS, clock.now() + LEAST_DARK_MS) - BLINK_MS)
            moderator.observer.eyes((seat,))
            deadline = clock.now() + BLINK_MS + self._night.look_ms
            with moderator.night_turn_until(deadline):
                news = self._news(seat)
                self._display.set_note(
                    seat, self._note_for(seat, news, news) if news else Note(night_news.NO_NEWS)
                )
                await clock.sleep_until(deadline)
        moderator.match.close()
        await self._table.say(words.LOOK_AWAY)
