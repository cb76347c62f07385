"""Moderates Wolves of Mercia, with the table as referee."""

from collections.abc import Sequence

from controller.games.mercia import news, words
from controller.games.mercia.counting import DONE, DUSK, TAKING_TURN, CountingModerator
from controller.games.mercia.descriptions import describe
from controller.games.mercia.pages import MerciaPages
from controller.games.mercia.recap import MerciaTeller
from controller.games.mercia.round_screens import RoundScreens
from controller.games.mercia.table_view import face
from controller.games.mercia.timing import count_ms, round_ms
from controller.games.mercia.turn_screens import TurnScreens
from controller.match.playback import Playback
from controller.moderating.parts import TableParts
from controller.moderating.waking_sharers import SharersTurn
from controller.seats.pages import Note
from controller.table.lights import Glow
from controller.table.prompt import Option, Prompt, Style, next_key
from controller.wording import evening
from controller.wording.line import SILENCE, Line
from controller.wording.screens import winners
from engine.events import Began, Died, Ended, Event, Left, PhaseBegan, Seat, Voted
from engine.game import PASS, Question, Turn
from engine.mercia.board import ROUNDS
from engine.mercia.events import Acted, Passed, PhantomTaken, Turned, TurnLost, Won
from engine.mercia.view import MerciaView
from engine.messages import Message, sentences

# After this long the table asks again, and the host may pass for somebody who has wandered off.
PATIENCE_MS = 30_000
NIGHT_TURNS = ("nightfall", "count", "round")

_TURN_STATUS = {
    "day": TAKING_TURN,
    "granted": Message("{who} is conscripted, and may act."),
    "response": Message("{who} may respond."),
    "phantom": Message("{who} may take a Phantom."),
}
_DAWN = Message("Dawn. Hold No to check your Secret.", phones="Dawn. Hold your card to check your Secret.")
_READ_COUNT = Message(
    "Hold No to read when you wake tonight. Then press Yes.",
    phones="Hold your card to read when you wake tonight. Then tap Ready.",
)
_DEFEND = Message("Speak in your defence. Then press Yes.", phones="Speak in your defence. Then tap Done.")
_KILLED = Message("You were struck down, and cannot act. Close your eyes. Dawn will tell whether you live.")


class MerciaModerator(CountingModerator[MerciaView]):
    pages_class = MerciaPages
    teller_class = MerciaTeller
    pages: MerciaPages
    # How many were thought to be alive as the day began.
    _woke = 0
    # The vote whose accused has had their say.
    _defended: Turn | None = None

    def __init__(self, play: Playback, parts: TableParts) -> None:
        super().__init__(play, parts)
        self._news, self._screens = news.News(self.cards), TurnScreens(play, self.pages)

    def plays(self, seat: int, view: MerciaView) -> bool:
        return super().plays(seat, view) or seat in view.phantoms or seat in self._awaiting_phantoms(view)

    def _awaiting_phantoms(self, view: MerciaView) -> set[int]:
        """The dead who may yet be offered a Phantom."""
        answered = {each.seat for each in view.told if isinstance(each, Passed) and each.turn == "phantom"}
        return view.villagers.keys() - answered if view.phantoms_left else set()

    def rewind(self) -> None:
        self._news.follow_up()
        super().rewind()

    # Events.

    async def lead_in(self, event: Event) -> None:
        """A win, or news that comes while it is still night, is a part of the ending."""
        final = isinstance(event, Won) or (self.public.night and not isinstance(event, PhaseBegan | Left))
        if (final or isinstance(event, Ended)) and self.match.game.over:
            await self._open_ending()
        elif isinstance(event, Acted | Passed | TurnLost | PhaseBegan) and not self.table.night:
            await self.table.say(self._news.follow_up())

    async def narrate(self, event: Event) -> None:
        table = self.table
        match event:
            case Began():
                scanned = SILENCE if self.match.setup.table["unread"] else words.SECRETS_AWAY
                await self.read_cards(words.OWN_TEXTS + scanned + evening.READ_YOUR_CARD)
            case PhaseBegan(night=True):
                self.display.set_status("" if self.together else DUSK)
                self.show()
            case PhaseBegan():
                await self._dawn(event.number)
            case Won():
                await self._tell_win(event)
            case Ended():
                await self._tell_the_rest(event)
            case Left():
                await table.say(words.LEFT(seat=event.seat))
            case Voted():
                await self.narrate_vote(event)
            case _:
                line = self._news.line(event, self.public, self._at_dawn or self.public.night)
                self.show()
                if isinstance(event, Died):
                    self.spotlight(event.seat, Glow.FAST)
                await table.say(line)

    async def _dawn(self, day: int) -> None:
        table = self.table
        table.set_night(False)
        self.display.set_status(_DAWN)
        self.show()
        self._at_dawn = True
        self._woke = len(self.public.living)
        await table.say(words.dawn(day, eyes_open=self.together))

    async def _open_ending(self) -> None:
        if self.play.ending is not None:
            return
        await self.open_ending(next(each for each in reversed(self.match.history) if isinstance(each, Ended)))
        # After a resume the views have heard this already, and the table may not have.
        for event in news.last_night(self.public):
            await self.narrate(event)

    async def _tell_win(self, won: Won) -> None:
        view, why = self.public, news.why_won(won, self.public, self.cards)
        wins = describe(won).for_speech(self.cards)
        so_far = sorted(each.seat for each in view.won[: view.won.index(won) + 1])
        await self.tell_ending(
            wins + why if won.rider else why + wins,
            verdict=winners(so_far, self.play.names),
            why=self.narrator.caption_of(why) if len(so_far) == 1 else "",
            winners=[won.seat],
            cards={won.seat: face(self.cards, won.card)},
        )

    async def _tell_the_rest(self, end: Ended) -> None:
        view, told = self.public, self.play.ending
        for won in view.won:
            if told and won.seat not in told.winners:
                await self._tell_win(won)
        if not end.winners:
            why = words.NOBODY_WINS if view.living else words.NOBODY_LEFT
            await self.tell_ending(why, verdict=winners((), ()), why=self.narrator.caption_of(why))
        elif news.werewolf_yields(end, view):
            await self.tell_ending(words.WEREWOLF_YIELDS)
        if dead := [seat for seat in view.villagers if seat not in view.living]:
            await self.tell_ending(evening.THE_DEAD(seats=dead))
        await self.tell_ending(words.EVERY_SECRET)
        for seat, card in enumerate(end.cards, 1):
            line = words.HELD(seat=seat, card=self.cards[card].name)
            await self.tell_ending(line, cards={seat: face(self.cards, card)})

    def undo_line(self, step: Event) -> Line:
        match step:
            case Acted() | Passed(turn="day" | "granted"):
                return words.UNDO_TURN(seat=step.seat)
            case Turned() | Passed(turn="response"):
                return words.UNDO_RESPONSE(seat=step.seat)
            case PhantomTaken() | Passed():
                return words.UNDO_PHANTOM(seat=step.seat)
        return super().undo_line(step)

    # Turns.

    async def close_eyes_again(self) -> None:
        """The dusk comes here, since by now each seat has been told when it wakes."""
        view = self.public
        if self.together:
            return await self._begin_night_together()
        if self._ready_for == view.round:
            return await super().close_eyes_again()
        dusk = words.LAST_DUSK if view.round == ROUNDS else words.DUSK
        line = words.NIGHT_GOES_ON(count=count) if (count := self.count_under_way()) else dusk
        # A pause or a restart has cleared it.
        self.display.set_status("" if count else DUSK)
        await self.read_cards(line, _READ_COUNT, sorted({*view.living, *view.phantoms}))
        self._ready_for = view.round
        self.narrator.prepare(words.COUNT(count=1))
        return await self.close_eyes(words.NIGHTFALL)

    async def _begin_night_together(self) -> None:
        view, turn = self.public, self.match.game.turn
        begun = self._ready_for == view.round or (turn is not None and turn.count > 1)
        self._ready_for = view.round
        self.table.set_night(True)
        falls = words.LAST_NIGHT_TOGETHER if view.round == ROUNDS else words.NIGHT_TOGETHER
        await self.table.say(words.STILL_NIGHT if begun else falls)

    async def run_turn(self, turn: Turn) -> None:
        if turn.kind not in (NIGHT_TURNS if self.public.night else (*words.TURNS, "vote")):
            return await super().run_turn(turn)
        if self.public.night:
            return await (self._round if turn.kind == "round" else self._count)(turn)
        if self._at_dawn:
            shows_cards = self.public.round > 1 and self.roster.needs_moderator
            self._at_dawn = shows_cards  # A showing that is cut short begins again.
            deathless = words.NOBODY_DIED if len(self.public.living) == self._woke else SILENCE
            line = deathless + words.CHECK_SECRET if self.public.round > 1 else SILENCE
            # Showing only those whose Secret has changed would tell who they are.
            await (self.read_cards if shows_cards else self.table.say)(line)
            self._at_dawn = False
        if turn.kind != "response":
            await self.table.say(self._news.follow_up())
        if turn.kind == "vote":
            await self._hear_defence(turn)
            self.set_status(Message("Shall {who} die?"), turn.seat)
            text, ms = self._screens.vote(turn.seat), round(1000 * self.settings.pace.vote)
            return await self.vote(words.VOTE(seat=turn.seat), text, ms)
        return await self._own_turn(turn)

    async def _hear_defence(self, turn: Turn) -> None:
        """It changes nothing in the game, so the rules do not know of it. Once a ballot is in, it is over."""
        seat = turn.seat
        if self._defended is turn or self.match.standing_answers() or seat not in self.public.living:
            return
        self.spotlight(seat)
        self.set_status(Message("{who} is speaking in their defence."), seat)
        # The question is for bots, which answer no prompt without one.
        question = Question(0, "defence", (seat,), (PASS,))
        keys, title = (Option(PASS, DONE),), Message("Your defence")
        prompt = Prompt("defence", Style.KEYS, (seat,), keys, title, _DEFEND, turn=turn, question=question)
        ms = self.roster.pacing([seat]).for_any(1000 * self.settings.pace.defence)
        await self.table.offer(words.DEFEND(seat=seat), prompt, next_key("end-defence"), ms=ms, step="")
        self._defended = turn

    async def _own_turn(self, turn: Turn) -> None:
        table = self.table
        self.spotlight(turn.seat)
        self.set_status(_TURN_STATUS[turn.kind], turn.seat)
        patience = self.roster.pacing([turn.seat]).for_any(PATIENCE_MS) + self.narrator.start(
            words.TURNS[turn.kind](seat=turn.seat, villager=self.villager(turn.seat))
        )
        with self.questions(self._screens.prompt) as questions:
            await table.wait(patience, questions.finished)
            if not questions.finished():
                self.narrator.start(words.STILL_WAITING(seat=turn.seat))
                with table.asking(next_key("pass-turn")):
                    await table.wait_with_reminders(
                        words.STILL_WAITING(seat=turn.seat), questions.finished, PATIENCE_MS
                    )
        self.narrator.hush()
        self.display.set_status("")
        if not questions.finished():
            self.match.close()

    async def _round(self, turn: Turn) -> None:
        shown = RoundScreens(self.play, self.pages, turn.count)
        ms = round_ms(self.cards, turn.count, self.play.pace)
        await self.night_round(words.ROUNDS[turn.count], ms, shown)

    async def _count(self, turn: Turn) -> None:
        limit = self.call_count(turn)
        views = [self.view(seat) for seat in self.roster.all]
        killed = [view.seat for view in views if view.dead_on == turn.count]
        self.observer.eyes(tuple(view.seat for view in views if view.woke or view.seat in killed))
        with limit as closes, self.night_turn_until(closes):
            self._note_the_killed(killed)
            with self.questions(self._screens.prompt, self._note_the_awake) as questions:
                await self.table.wait(closes, questions.finished)
            if questions.finished():
                return
            lost = self._tell_what_was_lost()
            await self.end_count(turn, closes)
        if self.pacing.dark_legs:
            await self._wake_sharers(killed)
            if questions.finished():
                return
            lost = self._losses()
        # Not sooner, since a pause before the count ends has it called again.
        for seat, sentence in lost:
            self.play.note_loss(seat, sentence)
        self.match.close()

    async def _wake_sharers(self, killed: list[Seat]) -> None:
        def show(seats: Sequence[Seat]) -> None:
            self._note_the_killed([seat for seat in killed if seat in seats])
            self._note_the_awake(seats)

        await SharersTurn(self, count_ms(self.play.pace), self._screens.prompt, show).run()

    def _note_the_killed(self, killed: list[Seat]) -> None:
        for seat in killed:
            self.display.set_note(seat, Note(_KILLED))

    def _awake(self) -> list[Seat]:
        return [seat for seat in self.roster.all if self.view(seat).woke]

    def _note_the_awake(self, among: Sequence[Seat] = ()) -> None:
        for seat in [seat for seat in self._awake() if not among or seat in among]:
            note = sentences(*self.pages.notes.of_count(self.view(seat)))
            if not note and self.match.game.question_for(seat) is None:
                note = Message("Nobody else is awake.")
            self.display.set_note(seat, Note(note))

    def _losses(self) -> list[tuple[Seat, Message]]:
        notes, game = self.pages.notes, self.match.game
        losses = ((seat, notes.lost(self.view(seat), game.question_for(seat))) for seat in self._awake())
        return [(seat, sentence) for seat, sentence in losses if sentence]

    def _tell_what_was_lost(self) -> list[tuple[Seat, Message]]:
        lost = self._losses()
        for seat, sentence in lost:
            self.display.set_note(seat, Note(sentences(sentence, words.COUNT_CLOSES)))
        return lost
