"""One call of a night with eyes closed. Its length and its lines are the same whoever wakes."""

from collections.abc import Sequence

from controller.games.werewolf import night_news, role_words
from controller.games.werewolf import night_words as words
from controller.games.werewolf.base import WARNING_MS, WerewolfBase
from controller.games.werewolf.night_news import News
from controller.games.werewolf.timing import GLANCE_SECONDS, LINGER_MS, call_seconds
from controller.moderating.rounds import show_for
from controller.seats.pages import Note
from controller.table.prompt import Prompt, Style
from controller.wording import evening
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.game import PASS, Question
from engine.messages import Message, sentences
from engine.werewolf.events import Informed
from engine.werewolf.role import Call, Power
from hardware import clock

ROLL_CALL_SECONDS = 2.5
# After "Eyes closed", before the next player looks.
BLINK_MS = 700


class CalledTurn:
    def __init__(self, moderator: WerewolfBase, call: Call) -> None:
        self._moderator, self._call, self._on_ring = moderator, call, moderator.roster.ring_is_the_screen
        self._table, self._narrator, self._display = moderator.table, moderator.narrator, moderator.display
        # The rules count a leaver as alive until morning, but their device must show nothing.
        self._present = moderator.present()
        self._awake = tuple(seat for seat in moderator.game.awake if seat in self._present)

    async def run(self) -> None:
        moderator, call = self._moderator, self._call
        if call.roll_call and not call.asks:
            return await (self._roll_call() if self._on_ring else self._all_look())
        opening = role_words.wake(moderator.roles, call)
        opening += role_words.ring(call) if self._on_ring else SILENCE
        if self._on_ring and len(call.steps) > 1:
            await self._ask_step_by_step(opening)
        else:
            seconds = call_seconds(call, moderator.settings.pace)
            await self._ask(opening + self._keys(call.steps), seconds, call.steps, night_news.sources([call]))
        losses = self._losses()
        moderator.match.close()
        for seat, lost in losses.items():
            moderator.play.note_loss(seat, lost)
        await self._table.say(role_words.sleep(call))
        return await clock.sleep(LINGER_MS)

    def _keys(self, powers: Sequence[Power]) -> Line:
        if not powers:
            return SILENCE if self._on_ring else words.SEE_YOUR_SCREEN
        if self._on_ring and not powers[0].picks:
            return words.YES_OR_NOTHING
        line = self._moderator.roster.how_to_pick() + (words.AGREE if powers[0].shared else SILENCE)
        return line + (words.OR_NOTHING if powers[0].optional and self._on_ring else SILENCE)

    async def _ask_step_by_step(self, opening: Line) -> None:
        """The ring cannot say which power it is asking about, so each has its own spoken call and time."""
        moderator, call = self._moderator, self._call
        for place, power in enumerate(call.steps):
            line = (SILENCE if place else opening) + role_words.question(power.title) + self._keys([power])
            seconds = call_seconds(call, moderator.settings.pace) / len(call.steps)
            await self._ask(line, seconds, [power], {power.id} if place else {power.id, call.id})
            for question in moderator.game.questions:
                if question.kind == power.id and PASS in question.options:
                    moderator.match.answer(question.number, question.seats[0], PASS)

    async def _ask(self, line: Line, seconds: float, powers: Sequence[Power], sources: set[str]) -> None:
        moderator, ms, kinds = self._moderator, self._moderator.ms(seconds), {power.id for power in powers}
        moderator.observer.eyes(self._awake)
        deadline = self._narrator.start(line) + ms

        def present(question: Question) -> Prompt:
            return self._prompt(question, deadline, question.kind in kinds)

        with moderator.night_turn_until(deadline):
            with moderator.questions(present, lambda: self._note(sources, kinds), self._call.shared):
                if powers and ms >= 2 * WARNING_MS:
                    await clock.sleep_until(deadline - WARNING_MS)
                    self._narrator.start(evening.FIVE_SECONDS)
                await clock.sleep_until(deadline)
            if powers and not self._call.shared:
                await show_for(LINGER_MS, moderator.play, lambda: self._show_outcome(sources, kinds))

    def _prompt(self, question: Question, deadline: int, due: bool) -> Prompt:
        """A question that is not `due` waits for its own call, and is put to nobody."""
        options = self._moderator.options(question, question.seats[0], self._on_ring)
        return Prompt(
            question.kind,
            Style.PICK,
            tuple(seat for seat in question.seats if due and seat in self._present),
            options,
            self._title(question),
            night_news.PICK_IS_SHARED if len(question.seats) > 1 else "",
            private=True,
            deadline=deadline,
            start=self._moderator.play.cursor_start(f"{question.kind} {len(options)}", len(options)),
        )

    def _title(self, question: Question) -> Message:
        power, made = self._moderator.roles.powers[question.kind], self._moderator.match.standing_answers()
        again = power.picks > 1 and isinstance(made.get(question.seats[0]), int)
        return Message("And who else?") if again else Message(power.title)

    def _show_outcome(self, sources: set[str], kinds: set[str]) -> None:
        self._note(sources, kinds)
        for seat, lost in self._losses().items():
            self._display.set_note(seat, Note(lost, night_news.TOO_LATE))

    def _losses(self) -> dict[Seat, Message]:
        """For those who have not answered on their screens. On the ring, to press nothing is to pass."""
        powers, asked = self._moderator.roles.powers, self._moderator.game.questions
        unanswered = [each for each in asked if not self._on_ring and not self._call.shared]
        return {
            it.seats[0]: night_news.lost(powers[it.kind]) for it in unanswered if it.seats[0] in self._awake
        }

    def _note(self, sources: set[str], kinds: set[str]) -> None:
        moderator = self._moderator
        asked = {seat for each in moderator.game.questions if each.kind in kinds for seat in each.seats}
        news = {seat: night_news.news_of(moderator.view(seat), sources) for seat in self._awake}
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
            flashing=any(isinstance(each, Informed) and each.yes for each in lit),
        )

    # News for players who cannot know that it is for them.

    def _news(self, seat: Seat) -> list[News]:
        return night_news.news_of(self._moderator.view(seat), night_news.sources([self._call]))

    async def _all_look(self) -> None:
        moderator = self._moderator
        moderator.observer.eyes(tuple(self._present))
        deadline = self._narrator.start(words.ALL_LOOK) + moderator.ms(GLANCE_SECONDS)
        with moderator.night_turn_until(deadline):
            for seat in self._present:
                view, news = moderator.view(seat), self._news(seat)
                told = night_news.worded(view, news, moderator.who)
                self._display.set_note(seat, night_news.like_any_other(night_news.verdict(view, news), told))
            await clock.sleep_until(deadline)
        moderator.match.close()
        await self._table.say(words.CLOSE_EYES)
        await clock.sleep(LINGER_MS)

    async def _roll_call(self) -> None:
        moderator = self._moderator
        await self._table.say(words.ROLL_CALL + role_words.ring(self._call))
        for seat in self._present:
            moderator.observer.eyes((seat,))
            deadline = self._narrator.start(words.YOUR_LOOK(seat=seat)) + moderator.ms(ROLL_CALL_SECONDS)
            with moderator.night_turn_until(deadline):
                news = self._news(seat)
                self._display.set_note(
                    seat, self._note_for(seat, news, news) if news else Note(night_news.NO_NEWS)
                )
                await clock.sleep_until(deadline)
            await self._table.say(words.LOOK_AWAY)
            await clock.sleep(BLINK_MS)
        moderator.match.close()
