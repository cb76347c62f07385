"""What moderating any game takes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Generic, TypeVar

from controller.match.open_questions import OpenQuestions
from controller.match.playback import Playback
from controller.moderating.all_secrets import SecretsSoFar
from controller.moderating.card_reading import CardReading
from controller.moderating.log import PublicLog
from controller.moderating.pages import GamePages
from controller.moderating.parts import TableParts
from controller.moderating.rounds import NightRound, RoundPresenter
from controller.moderating.rulings import RulingOffer
from controller.recap.teller import Teller
from controller.seats.ghosts import Ghosts
from controller.seats.pacing import Pacing
from controller.seats.table_view import CardFace
from controller.table.lights import Glow, steady
from controller.table.observer import Stage
from controller.table.prompt import Option, Prompt, Style
from controller.wording import evening as words
from controller.wording import screens, sharing
from controller.wording.line import SILENCE, Line
from engine.errors import BadInput
from engine.events import Died, Ended, Event, Left, PhaseBegan, Seat, Voted
from engine.game import NO, YES, Question, Turn
from engine.messages import Message, Text, sentences
from engine.view import ONLOOKER, View
from hardware import clock
from hardware.signals import Device

V = TypeVar("V", bound=View)

# Time to close the eyes, before anything secret shows.
SETTLE_MS = 2500
# The last voter's lamp is seen before the vote closes.
LAST_VOTE_MS = 700

BALLOT = (
    Option(YES, screens.VOTE_YES, help=Message("Your vote is yes. You may change it until the vote closes.")),
    Option(NO, screens.VOTE_NO, help=Message("Your vote is no. You may change it until the vote closes.")),
)


class NotModerated(Exception):
    """The rules have come to a turn or an event that the game's moderator does not know."""

    def __init__(self, unknown: Turn | Event) -> None:
        what = f"turn {unknown.kind}" if isinstance(unknown, Turn) else f"event {type(unknown).__name__}"
        super().__init__(f"the moderator does not know the {what}")


class Moderator(Generic[V]):
    """Narrates one game's events, calls its turns, and lights its lamps."""

    pages_class: type[GamePages[Any]]
    # What those who share a phone are told as eyes close.
    sharers_at_dusk = sharing.WAIT_FOR_YOUR_NAME
    # For the recap. The plain one tells only the events that every game has.
    teller_class = Teller

    def __init__(self, play: Playback, parts: TableParts) -> None:
        self.play, self.match, self.parts = play, play.match, parts
        self.table, self.narrator, self.lights = parts.table, parts.narrator, parts.lights
        self.display, self.roster, self.faults = parts.display, parts.roster, parts.faults
        self.settings, self.observer = parts.settings, parts.observer
        self.pages = pages = self.pages_class(play)
        self.name, self.who, self.listed = pages.name, pages.who, pages.listed
        self.view: Callable[[Seat], V] = pages.view
        self.secrets = SecretsSoFar(play, pages, self.teller_class)
        self.log = PublicLog(play, self.logged)
        self.display.show_game(pages, self.log, self.together, self.make_ghosts())

    @property
    def public(self) -> V:
        return self.view(ONLOOKER)

    # What each game provides.

    def make_ghosts(self) -> Ghosts:
        return Ghosts()

    async def lead_in(self, event: Event) -> None:
        """Say whatever must come before a public event, which no screen shows yet."""

    async def narrate(self, event: Event) -> None:
        """Narrate a public event, which screens show from now on. Pass an unknown one on to here.

        `Ended` alone shows only as far as `tell_ending` has come.
        """
        raise NotModerated(event)

    async def run_turn(self, turn: Turn) -> None:
        """Call a turn from its start, and see it to its end. Pass an unknown one on to here."""
        raise NotModerated(turn)

    def tracks(self) -> list[str]:
        """The lamps of the tracks that are lit."""
        return []

    def undo_line(self, step: Event) -> Line:
        """Says what an undo of this step would take back."""
        match step:
            case Voted():
                return words.UNDO_VOTE(seat=step.accused)
            case Left():
                return words.UNDO_LEAVING(seat=step.seat)
        return words.UNDO_STEP

    def undo_warning(self, step: Event) -> Line:
        """What else would go with this step, and what everybody would still know."""
        dusk = any(isinstance(event, PhaseBegan) and event.night for event in self.told_since(step))
        return words.UNDO_NIGHT if dusk else SILENCE

    def told_since(self, step: Event) -> Sequence[Event]:
        """From this step on, or nothing if it has yet to be told."""
        told = self.public.told
        return told[max((place for place, event in enumerate(told) if event == step), default=len(told)) :]

    def tally(self, vote: Voted) -> int:
        """How many votes the ayes come to."""
        return len(vote.ayes)

    def logged(self, event: Event) -> Text:
        """A public event's line in the log, or nothing. It may use the event, and facts that never change."""
        match event:
            case PhaseBegan():
                return screens.phase(event.night, event.number)
            case Voted():
                result = screens.LOG_CARRIED if event.carried else screens.LOG_SPARED
                return sentences(
                    result(who=self.who(event.accused), n=self.tally(event), of=event.voters),
                    *(said(who=self.listed(seats)) for said, seats in screens.ballots(event)),
                )
            case Left():
                return screens.LOG_LEFT(who=self.who(event.seat))
            case Died() if event.cause != "left":
                return screens.LOG_DIED(who=self.who(event.seat))
        return ""

    def summary(self) -> Line:
        """The public state, for a resume."""
        view = self.public
        dead = [seat for seat in range(1, view.seats + 1) if seat not in view.living]
        now = (words.IT_IS_NIGHT if view.night else words.IT_IS_DAY)(n=max(1, view.round))
        return now + (words.THE_DEAD(seats=dead) if dead else words.ALL_LIVE)

    def present(self) -> list[Seat]:
        """Who still takes part, going by what has been told. The engine may know more already."""
        return [seat for seat in self.roster.all if self._takes_part(seat, self.public)]

    def present_after_rewind(self) -> list[Seat]:
        """Who will take part once the screens have followed the match back."""
        view = self.play.public_once_caught_up()
        return [seat for seat in self.roster.all if self._takes_part(seat, view)]

    def _takes_part(self, seat: Seat, view: V) -> bool:
        return self.plays(seat, view) and seat not in self.match.left

    def plays(self, seat: Seat, view: V) -> bool:
        return seat in view.living or not view.seats

    def rulings(self, seat: Seat) -> tuple[RulingOffer, ...]:
        """What a human moderator may rule on this seat now. It holds secrets."""
        return ()

    def marks(self, seat: Seat) -> Text:
        """A few words on this seat for a human moderator, beside its card. They hold secrets."""
        return ""

    def make_ruling(self, kind: str, seat: Seat, card: str = "") -> None:
        """At any moment. Raises BadInput, with a sentence for the moderator, if it cannot be made."""
        if self.is_decided:
            raise BadInput(Message("The game is over."))
        try:
            self.play.make_ruling(kind, seat, card, lambda: self.ruled_in_secret(seat))
        except BadInput as refusal:
            raise BadInput(refusal.message.naming(self.who)) from None

    def ruled_in_secret(self, seat: Seat) -> None:
        """The seat's card may have changed, in the middle of a turn."""

    @property
    def can_step_back(self) -> bool:
        """At night, until its outcome is known. By day there is Undo."""
        is_night = self.table.night and self.match.game.state.night and self.match.game.turn is not None
        return is_night and self.match.turn_to_step_back_to() > 0

    def may_moderate(self, seat: Seat) -> bool:
        """Whether this seat's player is out of the game for good, and so could be shown every secret."""
        return not self.needs(seat)

    @property
    def seen_all(self) -> list[Device]:
        """The phones that have had the moderator's page in this game."""
        return list(self.match.setup.table.get("seen_all", ()))

    def has_last_turn(self, seat: Seat) -> bool:
        """Whether the rules have something still to ask of this dead player. It may be a secret as yet."""
        return False

    def explain_afresh(self) -> None:
        """The host has asked for every instruction in full again."""

    @property
    def is_decided(self) -> bool:
        return self.match.game.over

    def needs(self, seat: Seat) -> bool:
        """Whether the game must wait for this seat's pod."""
        return self.play.ending is None and (self.roster.shared or self._takes_part(seat, self.public))

    # What they share.

    @property
    def dark(self) -> bool:
        """Whether eyes ought to be closed."""
        return self.public.night and self.play.ending is None

    @property
    def together(self) -> bool:
        """Whether nights are spent awake, in rounds."""
        return bool(self.match.setup.options.get("night") == "together")

    @property
    def pacing(self) -> Pacing:
        """For a turn of all who take part."""
        return self.roster.pacing(self.present())

    async def night_round(self, line: Line, ms: int, shown: RoundPresenter) -> None:
        """Run a round for all who play, close its turn, and show each of them their result."""
        players = [seat for seat in self.present() if self.pages.table_view(0).place(seat).plays]
        await NightRound(self.play, self.parts, players, shown).run(line, ms)

    def after_a_break(self) -> Line:
        """A break in a night together may have cut a round's result short. It is still on the card."""
        return words.SEE_WHAT_YOU_LEARNED if self.together and self.play.ending is None else SILENCE

    def questions(
        self,
        present: Callable[[Question], Prompt],
        on_news: Callable[[], None] = lambda: None,
        revisable: bool = False,
        per_seat: bool = False,
    ) -> OpenQuestions:
        """The running turn's questions, to be held open in a `with`."""
        return OpenQuestions(self.play, self.table, present, on_news, revisable, per_seat)

    async def go_back(self, how: Callable[[], None]) -> None:
        """Take the match back, by an undo or after a failure. One commit has that, and what it struck out."""
        self.log.catch_up()
        how()
        self.log.save_undone()
        await self.table.outbox.wait_for_commit()
        self.rewind()

    def rewind(self) -> None:
        """Show the game as it stands after `go_back`."""
        self.log.rewind()
        self.play.catch_up_silently()
        self.show()

    def show(self) -> None:
        """Set the lamps from public facts."""
        view = self.public
        time = [f"time-{(view.round - 1) % 5 + 1}", "moon" if self.dark else "sun"] if view.round else []
        self.lights.board(time + self.tracks())
        self.lights.rest({} if self.dark else steady(view.living))
        self.display.refresh()

    def set_status(self, words: Message, seat: Seat) -> None:
        """Show this on every screen, with the seat's player as `{who}`."""
        self.display.set_status(words(who=self.who(seat)))

    def spotlight(self, seat: Seat, glow: Glow = Glow.SLOW) -> None:
        self.lights.rest(steady(self.public.living) | {seat: glow})

    async def close_eyes(self, line: Line, settle_ms: int = SETTLE_MS) -> None:
        self.table.set_night(True)
        await self.table.say(line + (self.sharers_at_dusk if self.pacing.legs else SILENCE))
        await clock.sleep(settle_ms)

    @contextmanager
    def night_turn_until(self, deadline: int) -> Iterator[None]:
        """However the turn ends, nothing of it stays on the ring or the screens."""
        self.display.set_turn_end(deadline)
        try:
            yield
        finally:
            self.display.set_turn_end(None)
            self.display.clear_notes()
            self.observer.eyes(())

    async def read_cards(
        self, line: Line, text: Text = screens.READ_CARD, seats: Sequence[Seat] = ()
    ) -> None:
        self.play.deliver(len(self.match.history))
        self.show()
        readers = tuple(seat for seat in self.present() if seat in (seats or self.public.living))
        await CardReading(self.play, self.parts, readers).run(line, text)

    async def close_eyes_again(self) -> None:
        await self.close_eyes(words.EYES_CLOSED_AGAIN)

    async def vote(self, line: Line, text: Text, ms: int) -> None:
        voters = [seat for question in self.match.game.answerable for seat in question.seats]
        ms = self.roster.pacing(voters).for_each(ms)
        limit = self.table.time_limit(self.narrator.start(line) + ms, screens.CLOSE_THE_VOTE)

        def present(question: Question) -> Prompt:
            ballot = Prompt("vote", Style.KEYS, question.seats, BALLOT, Message("Vote"), text, secret=True)
            return replace(ballot, deadline=deadline, lights_answers=True, goes_round=True)

        with limit as deadline, self.questions(present, revisable=True) as questions:
            await self.table.wait(deadline, questions.all_answered)
            await clock.sleep_until(min(deadline, clock.now() + LAST_VOTE_MS))
        self.narrator.hush()
        self.match.close()

    async def narrate_vote(self, vote: Voted) -> None:
        """The ballots are shown together: the ring lights for each yes."""
        ayes = self.tally(vote)
        self.lights.rest(steady(vote.ayes))
        self.display.set_status(Message("{ayes} of {voters} votes say yes.")(ayes=ayes, voters=vote.voters))
        line = words.AYES(n=ayes, m=vote.voters) if ayes else words.NO_AYES
        if not vote.carried:
            line += self.tie_line(vote) if 2 * ayes == vote.voters else words.NOT_CARRIED(seat=vote.accused)
        await self.table.say(line)
        await clock.sleep(1200)
        if not vote.carried:
            self.show()

    def tie_line(self, vote: Voted) -> Line:
        return words.TIED(seat=vote.accused)

    # The ending.

    async def open_ending(self, ending: Ended) -> None:
        """Wake the table if need be, and say that the game is over. Nothing shows yet of how it ended."""
        await self.table.outbox.wait_for_commit()
        asleep = self.table.night and not self.together
        self.play.begin_ending(ending)
        self.table.set_night(False)
        self.display.clear_notes()
        self.display.set_stage(Stage.ENDING)
        self.display.set_status(Message("The game is over."))
        self.show()
        await self.table.say(words.GAME_OVER_AT_NIGHT if asleep else words.GAME_OVER)

    async def tell_ending(
        self,
        line: Line,
        verdict: Text = "",
        why: Text = "",
        winners: Iterable[Seat] = (),
        cards: Mapping[Seat, CardFace | None] | None = None,
    ) -> None:
        """Say a line of the ending, and show what it tells. Nothing shows until there is a verdict."""
        told = self.play.ending
        assert told is not None
        self.play.ending = told = replace(
            told,
            verdict=verdict or told.verdict,
            why=why or told.why,
            winners=told.winners.union(winners),
            cards={**told.cards, **{seat: card for seat, card in (cards or {}).items() if card}},
        )
        self.lights.rest(dict.fromkeys(told.winners, Glow.SLOW))
        self.display.refresh()
        await self.table.say(line)

    def show_winners(self) -> None:
        """All has been told."""
        winners = self.public.ending.winners if self.public.ending else ()
        self.lights.rest(dict.fromkeys(winners, Glow.SLOW))
        self.display.set_status(Message("The game is over. Winners: {who}.")(who=self.listed(winners)))
