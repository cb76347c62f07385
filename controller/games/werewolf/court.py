"""The turns of an office, and a day with too few for a vote."""

from collections.abc import Callable
from dataclasses import replace

from controller.games.werewolf import court_words as words
from controller.games.werewolf.day_prompts import DayPrompts
from controller.games.werewolf.trial import Trial
from controller.table.prompt import Answerers, Option, Prompt, Reply, Style
from controller.wording.line import Line
from engine.game import YES
from engine.messages import Message, Text

CAMPAIGN_SECONDS = 60
STANDOFF_SECONDS = 30
_READY_KEY = Message("ready", phones="Ready")


class Court(Trial):
    @property
    def _office(self) -> str:
        return self._moderator.roles.office_name(self._question.action)

    def _of_the_office(self, text: Message) -> Message:
        return text(office=Message(self._office))

    async def campaign(self) -> None:
        text = Message("Who should be the {office}? The vote comes when most are ready.")
        asides, step = DayPrompts(self._moderator).asides, Message("Vote now")
        line = words.CAMPAIGN(office=self._office) + asides.hints()
        self._moderator.display.set_status(self._of_the_office(Message("Who should be the {office}?")))
        await self._until_most_are_ready(
            line, asides.with_keys(self._of_the_office(text)), CAMPAIGN_SECONDS, step
        )

    async def election(self) -> None:
        line = words.ELECT(office=self._office)
        text = self._of_the_office(Message("Choose the {office}. Everybody will be told whom you chose."))
        if self._turn.count > 1:
            line, text = words.ELECT_AGAIN, Message("The vote was tied. On another tie, lots are drawn.")
        await self._point(line, Message("Elect whom?"), text, 2 * self._pace.vote)

    async def badge(self) -> None:
        self._moderator.set_status(
            self._of_the_office(Message("{who} names the next {office}.")), self._turn.seat
        )
        line = words.NAME_THE_NEXT(seat=self._turn.seat, office=self._office)
        await self._one_pick(line, Message("Who gets your badge?"), Message("They name nobody"))

    async def tiebreak(self) -> None:
        self._moderator.set_status(Message("{who} decides the tie."), self._turn.seat)
        line = words.DECIDE_THE_TIE(seat=self._turn.seat, office=self._office)
        await self._one_pick(line, Message("Who hangs?"), Message("Nobody hangs"))

    async def standoff(self) -> None:
        """It waits only if somebody could have a power to use."""
        moderator, asides = self._moderator, DayPrompts(self._moderator).asides
        moderator.display.set_status(words.TOO_FEW)
        if not asides.power_is_possible():
            await self._table.say(words.TOO_FEW)
            return moderator.match.close()
        text = asides.with_keys(Message("There is no vote today. Night falls when you are both ready."))
        line = words.TOO_FEW + asides.hints() + words.LAST_CHANCE
        return await self._until_most_are_ready(line, text, STANDOFF_SECONDS, Message("End the day"))

    async def _until_most_are_ready(self, line: Line, text: Text, seconds: float, step: Text) -> None:
        """Bots are ready at once, so they count only where no person is alive."""
        moderator, question, day = self._moderator, self._question, DayPrompts(self._moderator)
        counted = set(question.seats).difference(moderator.roster.bots) or set(question.seats)
        ends_at = self._narrator.start(line) + self._pacing.for_any(moderator.ms(seconds))
        key = (Option(YES, _READY_KEY),)
        prompt = Prompt(
            question.kind,
            Style.KEYS,
            question.seats,
            key,
            text=text,
            lights_answers=True,
            answerers=Answerers.WHOEVER,
        )

        def show() -> None:
            ready = moderator.match.standing_answers(question.kind)
            self._table.outbox.after_commit(lambda: self._table.show_taken(prompt, ready))

        def take(reply: Reply) -> None:
            moderator.play.answer(question, reply)
            show()
            if 2 * len(counted.intersection(moderator.match.standing_answers(question.kind))) > len(counted):
                moderator.match.close()

        moderator.show()
        with self._table.time_limit(ends_at, step) as deadline:
            prompt = replace(prompt, deadline=deadline, turn=self._turn, question=question)
            await day.run(prompt, take, lambda done: self._hear_the_bots(day, deadline, done), show)
        self._narrator.hush()
        if day.running:
            moderator.match.close()

    async def _hear_the_bots(self, day: DayPrompts, deadline: int, done: Callable[[], bool]) -> None:
        """Wait, but only until a bot has something to say."""
        bots = self._moderator.bot_talk
        due = bots.due_at() if day.asides.is_free_talk and not day.menu_is_spoken else None
        if due is None or due >= deadline:
            await self._wait(deadline, True, done)
            return
        await self._table.wait(due, done)
        if not (done() or day.menu_is_spoken):
            bots.speak_if_due()
