"""The day's turns of a fixed length: a second, a defence, the pointing, a pack's step, a last act."""

from collections.abc import Callable
from dataclasses import replace

from controller.games.werewolf import court_words, night_words, role_words, words
from controller.games.werewolf.base import IDLE_MS, WARNING_MS, WerewolfBase
from controller.games.werewolf.day_prompts import DayPrompts
from controller.moderating.moderator import LAST_VOTE_MS
from controller.table.lights import Glow, steady
from controller.table.prompt import BY_HAND, Answerers, Option, Prompt, Reply, Style
from controller.wording import evening, screens
from controller.wording.line import SILENCE, Line
from engine.events import Seat, Value
from engine.game import PASS, YES, Question, Turn
from engine.messages import NOTHING, Message, Text, sentences
from engine.werewolf.day_step import DayStep
from hardware import clock

LAST_WORDS_SECONDS = 20

_WAS_TIED = Message("The vote was tied.")
_ACCUSED = Message("{who} stands accused.")
_DEFEND = Message("You stand accused. Speak for your life.")
_HOW_MANY_CHOSE = Message("The village is voting: {n} of {of} have chosen.")
_NOBODY_SECONDS = Message("Nobody seconds it")
_DONE_KEY = Message("done", phones="Done")
_SECOND_KEY = Message("second", phones="Second")


class Trial:
    def __init__(self, moderator: WerewolfBase, turn: Turn) -> None:
        self._moderator, self._turn, self._question = moderator, turn, moderator.game.questions[0]
        self._table, self._narrator, self._pace = moderator.table, moderator.narrator, moderator.settings.pace
        self._pacing = moderator.roster.pacing(self._question.seats)

    async def second(self) -> None:
        text = Message("{who} stands accused. Will you second it?")(who=self._moderator.who(self._turn.seat))
        await self._first_press(words.WHO_SECONDS, text, _SECOND_KEY, self._pace.second, _NOBODY_SECONDS)

    async def defence(self) -> None:
        accused = self._turn.seat
        line = (words.BOT_DEFENDS if accused in self._moderator.roster.bots else words.DEFEND)(seat=accused)
        await self._first_press(line, _DEFEND, _DONE_KEY, self._pace.defence, Message("Go on to the vote"))

    async def vote(self) -> None:
        moderator, accused = self._moderator, self._turn.seat
        text = Message("Shall {who} hang?")(who=moderator.who(accused))
        moderator.set_status(_ACCUSED, accused)
        await moderator.vote(words.VOTE(seat=accused), text, moderator.ms(self._pace.vote))

    async def _first_press(self, line: Line, text: Text, key: Text, seconds: float, step: Text) -> None:
        """A turn that the first Yes ends, or a moderator's `step`."""
        moderator, question, accused = self._moderator, self._question, self._turn.seat
        day, ms = DayPrompts(moderator), self._pacing.for_any(moderator.ms(seconds))
        moderator.spotlight(accused)
        moderator.set_status(_ACCUSED, accused)
        ends_at = self._narrator.start(line) + ms
        if question.seats == (accused,) and accused in moderator.roster.bots:
            # It would say that it had finished before it had made its claim.
            await day.hear_bot(accused)
        prompt = Prompt(
            question.kind,
            Style.KEYS,
            question.seats,
            (Option(YES, key),),
            text=text,
            answerers=Answerers.WHOEVER,
            turn=self._turn,
            question=question,
        )
        if day.running:
            with self._table.time_limit(ends_at, step) as deadline:
                await day.run(
                    replace(prompt, deadline=deadline),
                    lambda reply: moderator.play.answer(question, reply),
                    lambda done: self._wait(deadline, ms >= 4 * WARNING_MS, done),
                )
        self._narrator.hush()
        if day.running:
            moderator.match.close()

    async def _wait(self, deadline: int, warn: bool, done: Callable[[], bool]) -> Reply | None:
        if warn and deadline != BY_HAND and clock.now() < deadline - WARNING_MS:
            if (reply := await self._table.wait(deadline - WARNING_MS, done)) or done():
                return reply
            self._narrator.start(evening.FIVE_SECONDS)
        return await self._table.wait(deadline, done)

    async def last_act(self) -> None:
        moderator, seat = self._moderator, self._turn.seat
        power = moderator.roles.powers[self._question.kind]
        moderator.set_status(Message("{who} has one last act."), seat)
        line = words.LAST_ACT(seat=seat) + role_words.question(power.title)
        if await self._one_pick(line, Message(power.title), Message("They let the chance go")) == PASS:
            await self._table.say(words.LETS_IT_PASS(seat=seat))
        moderator.show()

    async def _one_pick(self, line: Line, title: Text, step: Text) -> Value:
        """A turn in which one player chooses, in the open."""
        moderator, seat = self._moderator, self._turn.seat
        moderator.spotlight(seat)
        keys = moderator.roster.how_to_pick(seat)
        if self._picks_on_ring(seat):
            keys = (
                night_words.YES_OR_NOTHING if YES in self._question.options else keys + night_words.OR_NOTHING
            )
        ends_at = self._narrator.start(line + keys) + self._pacing.for_any(moderator.ms(2 * self._pace.seer))
        with (
            self._table.time_limit(ends_at, step) as deadline,
            self._table.asking(replace(self._pick(seat, title), deadline=deadline)),
        ):
            reply = await self._wait(deadline, True, lambda: False)
        self._narrator.hush()
        if reply is None:
            moderator.match.close()
        else:
            moderator.play.answer(self._question, reply)
        return reply.value if reply else PASS

    async def last_words(self) -> None:
        moderator, seat = self._moderator, self._turn.seat
        if seat in moderator.roster.bots:
            await self._table.say(words.BOTS_LAST_WORDS(seat=seat))
            moderator.match.close()
            return moderator.show()
        moderator.spotlight(seat)
        moderator.set_status(Message("{who} speaks their last words."), seat)
        ms = self._pacing.for_any(moderator.ms(LAST_WORDS_SECONDS))
        ends_at = self._narrator.start(words.LAST_WORDS(seat=seat)) + ms
        done, text = (Option(YES, _DONE_KEY),), Message("You are dead. Speak your last words.")
        prompt = Prompt(self._question.kind, Style.KEYS, (seat,), done, text=text, turn=self._turn)
        with (
            self._table.time_limit(ends_at, Message("End the last words")) as deadline,
            self._table.asking(replace(prompt, question=self._question, deadline=deadline)),
        ):
            reply = await self._wait(deadline, True, lambda: False)
        self._narrator.hush()
        moderator.play.answer(self._question, reply) if reply else moderator.match.close()
        return moderator.show()

    def _picks_on_ring(self, seat: Seat) -> bool:
        return not self._moderator.roster.has_private_menus(seat) and seat not in self._moderator.roster.bots

    def _pick(self, seat: Seat, title: Text) -> Prompt:
        moderator = self._moderator
        options = moderator.options(self._question, seat, self._picks_on_ring(seat))
        start = moderator.play.cursor_start(f"{self._turn} {seat}", len(options))
        return Prompt(
            self._question.kind,
            Style.PICK,
            (seat,),
            options,
            title,
            start=start,
            turn=self._turn,
            question=self._question,
        )

    # Pointing.

    async def pointing(self) -> None:
        line, text = words.POINT, NOTHING
        if self._turn.count > 1:
            line, text = words.POINT_AGAIN + (tie := self._on_another_tie()), sentences(_WAS_TIED, tie)
        await self._point(line, Message("Who hangs?"), text, 2 * self._pace.vote)

    def _on_another_tie(self) -> Line:
        """Nothing, if that could depend on a hidden card, or on one that a person has given in secret."""
        game = self._moderator.game
        may_be_ruled = self._moderator.match.setup.table.get("moderators")
        if may_be_ruled or any("hangs_for_a_tie" in role.hooks for role in game.plan.declared):
            return SILENCE
        deciders = [it for it in game.offices if it.breaks_ties and game.moot.holder(it.id)]
        return court_words.BREAKS_TIES(office=deciders[0].name) if deciders else words.TIE_HANGS_NOBODY

    async def day_step(self, step: DayStep) -> None:
        text = Message("Everybody will be told whom you chose.")
        await self._point(role_words.question(step.call), Message(step.title), text, step.seconds)

    async def _point(self, line: Line, title: Message, text: Text, seconds: float) -> None:
        moderator = self._moderator
        moderator.display.set_status(Message("The village is voting."))
        if moderator.roster.ring_is_the_screen:
            await self._point_in_turn(line, title)
        else:
            await self._point_at_once(line, title, text, self._pacing.for_each(moderator.ms(seconds)))
        moderator.match.close()

    async def _point_at_once(self, line: Line, title: Message, text: Text, ms: int) -> None:
        """Each voter has a prompt of their own, so that no ballot shows before the close."""
        moderator, voters = self._moderator, self._question.seats
        ends_at = self._narrator.start(line + moderator.roster.how_to_pick()) + ms

        def present(question: Question) -> Prompt:
            ballot = self._pick(question.seats[0], title)
            return replace(ballot, text=text, private=True, deadline=deadline, goes_round=True)

        def show() -> None:
            voted = set(voters).difference(ballots.awaited())
            moderator.lights.rest(steady(voted))
            moderator.display.set_status(_HOW_MANY_CHOSE(n=len(voted), of=len(voters)))

        ballots = moderator.questions(present, show, revisable=True, per_seat=True)
        with self._table.time_limit(ends_at, screens.CLOSE_THE_VOTE) as deadline, ballots:
            await self._wait(deadline, True, ballots.all_answered)
            await clock.sleep_until(min(deadline, clock.now() + LAST_VOTE_MS))
        self._narrator.hush()

    async def _point_in_turn(self, line: Line, title: Message) -> None:
        moderator = self._moderator
        await self._table.say(line + words.IN_TURN)
        for seat in self._question.seats:
            if seat not in moderator.match.standing_answers():
                value = await self._point_of(seat, title)
                moderator.match.answer(self._question.number, seat, value)
                await self._table.outbox.wait_for_commit()
                moderator.lights.rest({value: Glow.FAST} if isinstance(value, int) else {})
                said = words.POINTS_AT_NOBODY if value == PASS else words.POINTS_AT(other=value)
                await self._table.say(said(seat=seat))

    async def _point_of(self, seat: Seat, title: Message) -> Value:
        moderator = self._moderator
        moderator.set_status(Message("{who} is voting."), seat)
        line = words.YOUR_POINT(seat=seat) + moderator.roster.how_to_pick(seat)
        self._narrator.start(SILENCE if seat in moderator.roster.bots else line)
        prompt = replace(self._pick(seat, title), secret=True, reports_moves=True)
        reply = await self._table.ask_in_parallel(
            prompt, moderator.roster.pacing([seat]).for_each(IDLE_MS), None
        )
        return reply.value if reply else PASS
