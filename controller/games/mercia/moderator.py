"""Moderates Wolves of Mercia, with the table as referee."""

from controller.games.mercia import screen_words as screens
from controller.games.mercia import words
from controller.games.mercia.counting import CountingModerator
from controller.games.mercia.ending import ending_lines
from controller.games.mercia.news import News
from controller.games.mercia.pages import MerciaPages
from controller.games.mercia.round_screens import RoundScreens
from controller.games.mercia.timing import round_ms
from controller.seats.pages import Note
from controller.table.lights import Glow
from controller.table.prompt import Option, Prompt, Style, next_key
from controller.wording import evening
from controller.wording.line import SILENCE, Line
from engine.events import Began, Died, Ended, Event, Left, PhaseBegan, Value, Voted
from engine.game import BACK, PASS, Question, Turn
from engine.mercia.board import ROUNDS
from engine.mercia.events import Acted, Passed, PhantomTaken, Turned, TurnLost
from engine.mercia.view import MerciaView

# After this long the table asks again, and the host may pass for somebody who has wandered off.
PATIENCE_MS = 30_000
NIGHT_TURNS = ("nightfall", "count", "round")


class MerciaModerator(CountingModerator[MerciaView]):
    _dusk_read = 0
    _at_dawn = False
    # How many were thought to be alive as the day began.
    _woke = 0
    # The vote whose accused has had their say.
    _defended: Turn | None = None

    def pages(self) -> MerciaPages:
        self._pages = MerciaPages(self.play, self.cards)
        self._news = News(self.cards)
        return self._pages

    def plays(self, seat: int) -> bool:
        view = self.public
        return super().plays(seat) or seat in view.phantoms or seat in self._mourned()

    def _mourned(self) -> set[int]:
        """The dead who may yet be offered a Phantom."""
        view = self.public
        answered = {each.seat for each in view.told if isinstance(each, Passed) and each.turn == "phantom"}
        return view.villagers.keys() - answered if view.phantoms_left else set()

    def rewind(self) -> None:
        self._at_dawn, self._dusk_read = False, 0
        self._news.afterword()
        super().rewind()

    # Events.

    async def narrate(self, event: Event) -> None:
        table = self.table
        if isinstance(event, Acted | Passed | TurnLost | PhaseBegan) and not table.night:
            await table.say(self._news.afterword())
        match event:
            case Began():
                scanned = SILENCE if self.match.setup.table["unread"] else words.SECRETS_AWAY()
                await self.read_cards(words.OWN_TEXTS() + scanned + evening.READ_YOUR_CARD())
            case PhaseBegan(night=True):
                self.show()
            case PhaseBegan():
                await self._dawn(event.number)
            case Ended():
                await self._ending(event)
            case Left():
                await table.say(words.LEFT(seat=event.seat))
            case Voted():
                await self.narrate_vote(event)
            case _:
                line = self._news.line(event, self.public, self._at_dawn)
                if self.public.night:
                    return  # The game has ended in the night, and the ending tells its news.
                self.show()
                if isinstance(event, Died):
                    self.spotlight(event.seat, Glow.FAST)
                await table.say(line)

    async def _dawn(self, day: int) -> None:
        table = self.table
        table.set_night(False)
        self.display.set_status(screens.DAWN)
        self.show()
        self._at_dawn = True
        self._woke = len(self.public.living)
        await table.say(words.dawn(day, eyes_open=self.together))

    async def _ending(self, ending: Ended) -> None:
        if self.together:
            self.table.set_night(False)  # Eyes are open already.
        await self.open_ending(ending)
        for line in ending_lines(ending, self.public, self.cards):
            await self.table.say(line)

    def describe(self, step: Event) -> Line:
        match step:
            case Acted() | Passed(turn="day" | "granted"):
                return words.UNDO_TURN(seat=step.seat)
            case Turned() | Passed(turn="response"):
                return words.UNDO_RESPONSE(seat=step.seat)
            case PhantomTaken() | Passed():
                return words.UNDO_PHANTOM(seat=step.seat)
        return super().describe(step)

    # Turns.

    async def close_eyes_again(self) -> None:
        """The dusk comes here, since by now each seat has been told when it wakes."""
        view = self.public
        if self.together:
            return await self._begin_night_together()
        if self._dusk_read == view.round:
            return await super().close_eyes_again()
        turn, first = self.match.game.turn, 2 if view.curfew == 1 else 1
        midnight = turn is not None and turn.count > first
        line = words.NIGHT_GOES_ON(count=turn.count) if turn and midnight else words.dusk(view.round)
        await self.read_cards(line, screens.DUSK, sorted({*view.living, *view.phantoms}))
        self._dusk_read = view.round
        self.narrator.prepare(words.COUNT(count=1))
        return await self.close_eyes(words.NIGHTFALL())

    async def _begin_night_together(self) -> None:
        view, turn = self.public, self.match.game.turn
        begun = self._dusk_read == view.round or (turn is not None and turn.count > 1)
        self._dusk_read = view.round
        self.table.set_night(True)
        falls = words.LAST_NIGHT_TOGETHER if view.round == ROUNDS else words.NIGHT_TOGETHER
        await self.table.say(words.STILL_NIGHT() if begun else falls())

    async def run_turn(self, turn: Turn) -> None:
        if turn.kind not in (NIGHT_TURNS if self.public.night else (*words.TURNS, "vote")):
            return await super().run_turn(turn)
        if self.public.night:
            return await (self._round if turn.kind == "round" else self._count)(turn)
        self._dusk_read = 0
        if self._at_dawn:
            self._at_dawn = False
            deathless = words.NOBODY_DIED() if len(self.public.living) == self._woke else SILENCE
            await self.table.say(deathless + words.CHECK_SECRET() if self.public.round > 1 else SILENCE)
        if turn.kind != "response":
            await self.table.say(self._news.afterword())
        if turn.kind == "vote":
            await self._hear_defence(turn)
            text, ms = screens.VOTE.format(who=self.who(turn.seat)), round(1000 * self.settings.pace.vote)
            return await self.vote(words.VOTE(seat=turn.seat), text, ms)
        return await self._own_turn(turn)

    async def _hear_defence(self, turn: Turn) -> None:
        """It changes nothing in the game, so the rules do not know of it. Once a ballot is in, it is over."""
        seat = turn.seat
        if self._defended is turn or self.match.standing_answers() or seat not in self.public.living:
            return
        self.spotlight(seat)
        self.display.set_status(screens.DEFENDING.format(who=self.who(seat)))
        # The question is for bots, which answer no prompt without one.
        question, keys = Question(0, "defence", (seat,), (PASS,)), (Option(PASS, screens.DONE),)
        prompt = Prompt(
            "defence",
            Style.KEYS,
            (seat,),
            keys,
            screens.DEFENCE,
            screens.DEFEND,
            turn=turn,
            question=question,
        )
        ms = round(1000 * self.settings.pace.defence)
        await self.table.offer(words.DEFEND(seat=seat), prompt, next_key("end-defence"), ms=ms)
        self._defended = turn
        self.display.set_status(screens.VOTE.format(who=self.who(seat)))

    async def _own_turn(self, turn: Turn) -> None:
        table = self.table
        self.spotlight(turn.seat)
        self.display.set_status(screens.TURNS[turn.kind].format(who=self.who(turn.seat)))
        patience = PATIENCE_MS + self.narrator.start(
            words.TURNS[turn.kind](seat=turn.seat, villager=self.villager(turn.seat))
        )
        with self.questions(self._prompt) as questions:
            await table.wait(patience, questions.finished)
            if not questions.finished():
                self.narrator.start(words.STILL_WAITING(seat=turn.seat))
                with table.asking(next_key("pass-turn")):
                    await table.wait_with_reminders(
                        words.STILL_WAITING(seat=turn.seat), questions.finished, PATIENCE_MS
                    )
        self.narrator.hush()
        if not questions.finished():
            self.match.close()

    async def _round(self, turn: Turn) -> None:
        shown = RoundScreens(self.play, self._pages, self.cards, turn.count)
        ms = round_ms(self.cards, turn.count, self.play.pace)
        await self.night_round(words.ROUNDS[turn.count](), ms, shown)

    async def _count(self, turn: Turn) -> None:
        deadline = self.call_count(turn)
        views = [self.view(seat) for seat in self.roster.all]
        killed = [view.seat for view in views if view.dead_on == turn.count]
        self.observer.eyes(tuple(view.seat for view in views if view.woke or view.seat in killed))
        with self.night_turn_until(deadline), self.questions(self._prompt, self._note) as questions:
            for seat in killed:
                self.display.set_note(seat, Note(screens.KILLED_CALLED))
            await self.hold_count(questions.finished)
            await self.end_count(turn, questions.finished)
        if not questions.finished():
            self.match.close()

    def _note(self) -> None:
        for seat in self.roster.all:
            if self.view(seat).woke:
                self.display.set_note(seat, Note(self._pages.awake(seat)))

    def _prompt(self, question: Question) -> Prompt:
        kind, seat, title = question.kind, question.seats[0], self.cards.heading(question)
        if kind == "held":
            # Yes does nothing here, so that a double press cannot take a choice back.
            keys = (Option("keep", screens.KEEP), Option(BACK, screens.CHANGE))
            return Prompt(kind, Style.KEYS, (seat,), keys, title, self._pages.choice(seat), private=True)
        options = tuple(self._option(question, value) for value in question.options if value != BACK)
        back, start = BACK if BACK in question.options else None, 0
        if self.public.night or kind != "action":
            start = self.play.cursor_start(f"{self.match.game.turn} {seat} {kind}", len(options))
        return Prompt(kind, Style.PICK, (seat,), options, title, private=True, start=start, back=back)

    def _option(self, question: Question, value: Value) -> Option:
        if isinstance(value, str):
            return Option(value, self.cards.label(question, value), help=self._pages.hint(question, value))
        if question.kind == "seat":
            return Option(value, self.name(value), value, help=self._pages.things(question.seats[0], value))
        return Option(value, self.cards.label(question, value))
