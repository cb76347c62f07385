"""When the bots speak by day, and which of them: to open the talk, after news, on trial, and when asked.

All that has been said is read back from the log, so a pause, an undo or a restart repeats nothing. Who
speaks, what and when depends on public facts alone.
"""

from random import Random
from typing import Final

from controller.games.werewolf import bot_words
from controller.match.playback import Playback
from controller.moderating.log import PublicLog, Said
from controller.moderating.parts import TableParts
from controller.wording.line import Line
from engine.events import Died, PhaseBegan, Seat, Voted
from engine.werewolf.bots.remarks import Opinions, Reason
from engine.werewolf.events import CardShown, ClaimMade, Lapsed, Nominated, Readied, Seconded
from engine.werewolf.view import WerewolfView
from hardware import clock

# The silence before each remark, in which a person can get a word in.
GAP_MS: Final = 1500
# Remarks that nobody has asked for: as a day opens, and in all of it.
OPENING_REMARKS: Final = 3
REMARKS_A_DAY: Final = 8
QUESTIONS_A_DAY: Final = 3
# At a large table, the bots after these would only agree with them.
_MOST_TRIED: Final = 8
# Each of these may draw one more remark.
_NEWS: Final = (ClaimMade, CardShown, Voted, Lapsed, Died)


class BotTalk:
    def __init__(self, play: Playback, log: PublicLog, parts: TableParts) -> None:
        self._play, self._log = play, log
        self._narrator, self._roster = parts.narrator, parts.roster
        # Who has asked which bot, until it answers.
        self._asked: list[tuple[Seat, Seat]] = []
        self._speaking_until = -GAP_MS
        self._last: tuple[WerewolfView, int, Opinions] | None = None

    @property
    def speakers(self) -> list[Seat]:
        return [seat for seat in self._roster.talking_bots if seat in self._view.living]

    # Questions.

    def questions_left(self, seat: Seat) -> int:
        if not self.speakers or seat not in self._view.living or seat in self._roster.bots:
            return 0
        asked = [*self._log.said_since(PhaseBegan), *self._asked]
        return QUESTIONS_A_DAY - sum(asker == seat for asker, _ in asked)

    def ask(self, seat: Seat, bot: Seat) -> None:
        self._asked.append((seat, bot))

    def drop_questions(self) -> None:
        """The talk has ended. A question that has had no answer does not count."""
        self._asked.clear()

    # The free talk.

    def due_at(self) -> int | None:
        """When the next remark should begin, if there is one to make."""
        return self._narrator.quiet_at + GAP_MS if self._asked or self._volunteer() else None

    def has_the_floor(self) -> bool:
        """Whether a bot is speaking, has only just finished, or is about to begin."""
        return clock.now() < self._speaking_until + GAP_MS or self.due_at() is not None

    def speak_if_due(self) -> None:
        if (due := self.due_at()) is None or clock.now() < due:
            return
        if self._asked:
            self._answer(*self._asked.pop(0))
        elif remark := self._volunteer():
            self._speaking_until = self._narrator.start(self._logged(*remark))

    def _answer(self, asker: Seat, bot: Seat) -> None:
        line = bot_words.worded(self._opinions.suspicion(bot))
        self._log.remark(asker, bot_words.QUESTION(seat=bot))
        self._log.remark(bot, line)
        self._speaking_until = self._narrator.start(bot_words.ANSWERS(seat=bot, other=asker) + line)

    def _volunteer(self) -> tuple[Seat, Line] | None:
        """Somebody with a reason that has not been heard today. A day without one opens with a guess."""
        unasked, today = self._unasked(), self._view.this_phase()
        is_opening = len(unasked) < OPENING_REMARKS and not any(isinstance(it, Nominated) for it in today)
        if len(unasked) >= REMARKS_A_DAY or (not is_opening and self._log.said_since(*_NEWS)):
            return None
        said = self._log.said_since(PhaseBegan)
        turns = [bot for bot in self._order() if all(each.seat != bot for each in said)]
        # A bot that has just made a claim need not stand by it.
        no_news = (Reason.GUESS,) if is_opening else (Reason.GUESS, Reason.I_NAMED_THEM)
        for bot in (turns if is_opening else [*turns, *self._order()])[:_MOST_TRIED]:
            remark = self._opinions.suspicion(bot)
            line = bot_words.worded(remark)
            if remark.reason not in no_news and not any(each.is_of(line) for each in said):
                return bot, line
        if not (is_opening and turns) or len(unasked) > 1:
            return None
        guess = self._opinions.suspicion(turns[0])
        if guess.reason is not Reason.GUESS:
            return None
        return turns[0], bot_words.worded(guess) if unasked or len(turns) == 1 else bot_words.NO_CASE

    def _order(self) -> list[Seat]:
        """A new one each day."""
        speakers = self.speakers
        Random(f"{self._play.match.setup.seed}/talk/{self._view.round}").shuffle(speakers)
        return speakers

    # A trial.

    async def explain_accusation(self) -> None:
        """If a bot has made the latest accusation, it says why, unless it has already."""
        made = next((it for it in reversed(self._view.told) if isinstance(it, Nominated)), None)
        if made and self._may_speak_on_trial(made.seat, Nominated):
            case = self._opinions.case_against(made.seat, made.accused)
            line = bot_words.NO_PROOF if case.reason is Reason.GUESS else bot_words.worded(case)
            if not any(it.seat == made.seat and it.is_of(line) for it in self._log.said_since(PhaseBegan)):
                await self._say(made.seat, line)

    async def plead(self, accused: Seat) -> None:
        if self._may_speak_on_trial(accused, Seconded):
            await clock.sleep_until(self._narrator.quiet_at)
            await self._say(accused, bot_words.worded(self._opinions.plea(accused)))

    def _may_speak_on_trial(self, seat: Seat, since: type[Nominated | Seconded]) -> bool:
        has_room = len(self._unasked()) < REMARKS_A_DAY
        return seat in self.speakers and has_room and not self._log.said_since(since)

    async def _say(self, bot: Seat, line: Line) -> None:
        await self._narrator.say(self._logged(bot, line))

    # What they share.

    @property
    def _view(self) -> WerewolfView:
        view: WerewolfView = self._play.public
        return view

    @property
    def _opinions(self) -> Opinions:
        """Kept until there is news. An undo makes a new view."""
        view = self._view
        news = sum(not isinstance(event, Readied) for event in view.told)
        if self._last is None or self._last[:2] != (view, news):
            self._last = view, news, Opinions(view, self._play.match.setup.seed)
        return self._last[2]

    def _unasked(self) -> list[Said]:
        """Today's remarks, less the questions and their answers."""
        said, bots = self._log.said_since(PhaseBegan), self._roster.bots
        return [
            it
            for before, it in zip([None, *said], said, strict=False)
            if it.seat in bots and (before is None or before.seat in bots)
        ]

    def _logged(self, bot: Seat, line: Line) -> Line:
        """The line as the table speaks it. Starting it draws the screens, which then have it in the log."""
        self._log.remark(bot, line)
        return bot_words.SAYS(seat=bot) + line
