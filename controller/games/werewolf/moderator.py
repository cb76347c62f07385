"""Moderates Werewolf. It names no role: what a role is asked and told comes from the role itself."""

from functools import cached_property
from itertools import takewhile

from controller.games.werewolf import court_words, deal_words, night_words, summaries, words
from controller.games.werewolf.base import WerewolfBase
from controller.games.werewolf.called_night import CalledTurn
from controller.games.werewolf.court import Court
from controller.games.werewolf.ghosts import WerewolfGhosts
from controller.games.werewolf.night_together import Round
from controller.games.werewolf.pages import WerewolfPages, face
from controller.games.werewolf.recap import WerewolfTeller
from controller.games.werewolf.ruling_offers import RulingOffers, marks_of
from controller.games.werewolf.talk import Talk
from controller.games.werewolf.timing import EYES_CLOSE_MS
from controller.games.werewolf.trial import Trial
from controller.moderating.card_reading import CardReading
from controller.moderating.rulings import RulingOffer
from controller.seats.pages import Note
from controller.table.lights import Glow
from controller.wording import evening, screens
from controller.wording.line import SILENCE, Line
from engine.events import Began, Died, Ended, Event, Left, PhaseBegan, Seat, Voted
from engine.game import Turn
from engine.messages import Message, Text, sentences
from engine.werewolf import events
from engine.werewolf.day import LAST_ACT, LAST_WORDS, STANDOFF, TIEBREAK
from engine.werewolf.offices import BADGE, CAMPAIGN, ELECT
from engine.werewolf.role import DEATH
from engine.werewolf.rulings import END_DAY
from hardware import clock

# After a death or a count of votes, for it to sink in.
PAUSE_MS = 1000


class WerewolfModerator(WerewolfBase):
    pages_class = WerewolfPages
    teller_class = WerewolfTeller
    pages: WerewolfPages
    # The last day on which everybody looked at their card again.
    _checked = 0

    @cached_property
    def _talk(self) -> Talk:
        return Talk(self)

    def needs(self, seat: Seat) -> bool:
        """The dead can be asked by day: for a last act or last words, or in a pack's step."""
        state = self.game.state
        asked = not state.night and self.game.question_for(seat) is not None
        return super().needs(seat) or asked or seat in (*state.last_words, *state.offices.values())

    def rewind(self) -> None:
        self._talk.clock.reset()
        self._checked = 0
        super().rewind()

    def make_ghosts(self) -> WerewolfGhosts:
        return WerewolfGhosts(self)

    def rulings(self, seat: Seat) -> tuple[RulingOffer, ...]:
        return RulingOffers(self, seat).all()

    def marks(self, seat: Seat) -> Text:
        return marks_of(self, seat)

    # Events.

    async def lead_in(self, event: Event) -> None:
        """A human moderator may want to let the room settle first."""
        if isinstance(event, PhaseBegan) and event.night and not self.table.night:
            if self._card_may_have_been_taken():
                await self._look_at_cards(event.number)
            with self.table.time_limit(0, Message("Night falls")) as deadline:
                await self.table.wait(deadline)

    def _card_may_have_been_taken(self) -> bool:
        """With eyes closed, a player who has taken a card that was not shown could not tell when to wake."""
        view = self.public
        since_dawn = takewhile(lambda it: not isinstance(it, PhaseBegan) or it.night, reversed(view.told))
        if self.together or not any(isinstance(it, Died) and not it.card for it in since_dawn):
            return False
        return any(self.roles[card].takes_any_card and card not in view.shown.values() for card in view.deck)

    async def _look_at_cards(self, night: int) -> None:
        """The night is in the journal already, so a restart must be able to tell whether this has ended."""
        self.play.note_table(looked_before_night=0)
        readers = tuple(seat for seat in self.present() if seat in self.public.living)
        await CardReading(self.play, self.parts, readers).run(words.CARD_MAY_BE_NEW, screens.READ_CARD)
        self.play.note_table(looked_before_night=night)

    async def narrate(self, event: Event) -> None:
        match event:
            case Began() if self.match.setup.table["unread"]:
                deck = deal_words.IN_THIS_GAME(deck=deal_words.counted(self.game.plan.deck, self.roles))
                await self.read_cards((SILENCE if self.game.plan.classic else deck) + evening.READ_YOUR_CARD)
            case Began() | events.DeckKnown():
                pass  # The deck was told as it was dealt.
            case events.StepTaken():
                self.show()  # The step tells its own outcome.
            case Left() if not self.public.night:
                pass  # Their death is told next.
            case events.BroughtBack() | events.OfficeGiven() | events.Blamed() | events.VotesAgainst():
                self.spotlight(event.seat) if event.seat else self.show()
                await self._tell(self.logged(event), event)
            case events.AnotherRound():
                self._talk.clock.reset()
                await self._tell(self.logged(event), event)
            case PhaseBegan(night=True):
                self.show()
                if not self.table.night:
                    await self._begin_night(night_words.nightfall(event.number))
            case PhaseBegan():
                self.table.set_night(False)
                self.display.set_status(Message("It is morning."))
                self.show()
                await self.table.say(night_words.morning(event.number, self.together))
            case Died():
                self.spotlight(event.seat, Glow.FAST)
                await self._tell(self.logged(event), event)
            case Voted():
                await self.narrate_vote(event)
            case events.Pointed() | events.ElectionCounted():
                self.lights.rest(dict.fromkeys(event.leaders, Glow.SLOW))
                await self._tell(self.pages.described(event).title, event)
            case events.Readied():
                # Not waited for, since several often say so at once.
                self.narrator.start((words.IS_READY if event.ready else words.IS_NOT_READY)(seat=event.seat))
            case Ended():
                await self._narrate_ending(event)
            case _:
                await self._narrate_briefly(event)

    async def _narrate_briefly(self, event: Event) -> None:
        if (line := self.pages.described(event).spoken) is None:
            return await super().narrate(event)
        if isinstance(event, events.Nominated):
            self.spotlight(event.accused)
        elif isinstance(event, events.Lapsed):
            self.show()
        self.display.refresh()
        return await self.table.say(line)

    async def _tell(self, status: Text, event: Event) -> None:
        self.display.set_status(status)
        await self.table.say(self.pages.described(event).spoken or SILENCE)
        await clock.sleep(PAUSE_MS)
        self.show()

    async def _begin_night(self, line: Line) -> None:
        if not self.together:
            line += night_words.CLOSE_EYES + self.roster.cover_at_night()
            return await self.close_eyes(line, EYES_CLOSE_MS)
        self.table.set_night(True)
        self.observer.eyes(self.roster.all)
        # Without a note, a screen would tell its player to keep their eyes closed.
        note = Note(Message("Night is falling. Keep your eyes on your own screen."))
        try:
            for seat in self.roster.all:
                self.display.set_note(seat, note)
            await self.table.say(line + night_words.EYES_DOWN)
        finally:
            self.display.clear_notes()

    async def close_eyes_again(self) -> None:
        night = self.public.round
        if self._card_may_have_been_taken() and self.match.setup.table.get("looked_before_night") != night:
            await self._look_at_cards(night)
        await self._begin_night(night_words.STILL_NIGHT)

    async def _narrate_ending(self, ending: Ended) -> None:
        await self.open_ending(ending)
        roles, deal = self.roles, self.match.setup.deal
        told = self.pages.described(ending)
        await self.tell_ending(told.spoken or SILENCE, told.title, told.caption)
        for line, seats in summaries.every_card(roles, ending, deal, self.game.state.lovers):
            cards = {seat: face(ending.cards[seat - 1], roles) for seat in seats}
            await self.tell_ending(line, winners=cards.keys() & ending.winners, cards=cards)

    def tally(self, vote: Voted) -> int:
        return self.pages.ballots.tally(vote)

    def tie_line(self, vote: Voted) -> Line:
        return court_words.A_TIE if self.pages.ballots.is_blamed(vote) else super().tie_line(vote)

    def logged(self, event: Event) -> Text:
        if not isinstance(event, Voted):
            return self.pages.described(event).text or super().logged(event)
        extra = self.pages.ballots.extra_votes(event).naming(self.who)
        if not self.pages.ballots.is_blamed(event):
            return sentences(super().logged(event), extra)
        ballots = (said(who=self.listed(seats)) for said, seats in screens.ballots(event))
        return sentences(court_words.A_TIE, *ballots, extra)

    def undo_line(self, step: Event) -> Line:
        match step:
            case events.Nominated():
                return words.UNDO_ACCUSATION(seat=step.accused)
            case events.Pointed() | events.StepTaken() | events.ElectionCounted():
                return words.UNDO_POINTING
            case events.SuccessorNamed() | events.TieBroken():
                return court_words.UNDO_CHOICE(seat=step.seat)
            case events.PowerUsed():
                return words.UNDO_POWER(seat=step.seat)
            case events.Ruled() if step.ruling != END_DAY:
                return words.UNDO_RULING(seat=step.seat)
        return super().undo_line(step)

    def undo_warning(self, step: Event) -> Line:
        since = [event for event in self.told_since(step) if isinstance(event, Died | events.CardShown)]
        shown = list(dict.fromkeys(event.seat for event in since if event.card))
        line = super().undo_warning(step) + (words.CARD_WAS_SEEN(seats=shown) if shown else SILENCE)
        # Whether they did look is their own secret.
        dead = sorted({event.seat for event in since if isinstance(event, Died) and event.cause != "left"})
        may_know = dead and self.game.state.options.ghosts == "see"
        return line + (words.GHOSTS_MAY_KNOW(seats=dead) if may_know else SILENCE)

    def summary(self) -> Line:
        view = self.public
        return (
            super().summary()
            + summaries.cards_shown(view)
            + summaries.votes(view)
            + summaries.accusations(view)
        )

    # Turns.

    async def run_turn(self, turn: Turn) -> None:
        if self.public.night and turn.kind in self.roles.calls:
            await CalledTurn(self, self.roles.calls[turn.kind]).run()
        elif turn.kind == "round":
            await Round(self, turn.count).run()
        elif turn.kind == LAST_ACT:
            await Trial(self, turn).last_act()
        elif turn.kind == LAST_WORDS:
            await Trial(self, turn).last_words()
        elif self.game.questions[0].action in self.roles.offices:
            await self._office_turn(turn)
        elif turn.kind in self.roles.day_steps:
            await self._check_cards()
            await Trial(self, turn).day_step(self.roles.day_steps[turn.kind])
        else:
            await self._check_cards()
            with self._talk.clock.running(self.public.round):
                await self._day_turn(turn)

    async def _office_turn(self, turn: Turn) -> None:
        if turn.kind == CAMPAIGN:
            await self._check_cards()
        court = Court(self, turn)
        turns = {
            CAMPAIGN: court.campaign,
            ELECT: court.election,
            BADGE: court.badge,
            TIEBREAK: court.tiebreak,
        }
        await turns[turn.kind]()

    async def _day_turn(self, turn: Turn) -> None:
        match turn.kind:
            case "nominate":
                await self._talk.until_accusation()
            case "talk":
                await self._talk.until_ready()
            case "second":
                await self.bot_talk.explain_accusation()
                await Trial(self, turn).second()
            case "defend":
                await Trial(self, turn).defence()
            case "vote":
                await Trial(self, turn).vote()
            case "point":
                await Trial(self, turn).pointing()
            case kind if kind == STANDOFF:
                await Court(self, turn).standoff()
            case _:
                await super().run_turn(turn)

    def _is_talk(self, event: Event) -> bool:
        """A step of the day itself. A dying player's choice, or somebody's leaving, may come before any."""
        last_act = isinstance(event, events.PowerUsed) and self.roles.powers[event.power].when is DEATH
        return (
            event.is_step
            and not last_act
            and not isinstance(event, Left | events.Ruled | events.SuccessorNamed)
        )

    async def _check_cards(self) -> None:
        """Somebody whom another player has turned has no call that would tell them, so everybody looks."""
        view = self.public
        before_today = view.told[: len(view.told) - len(view.this_phase())]
        gone = {event.card for event in before_today if isinstance(event, Died)}
        if any(self.roles[card].takes_any_card and card not in gone for card in view.deck):
            gone = set()
        could_turn = self.game.state.options.kills_on(view.round, view.seats) and any(
            self.roles[card].recruits and card not in gone for card in (*view.deck, *self.game.state.brought)
        )
        talked = any(self._is_talk(event) for event in view.this_phase())
        if could_turn and not talked and self._checked != view.round:
            await self.read_cards(words.CHECK_YOUR_CARD)
            self._checked = view.round
