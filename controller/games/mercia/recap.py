"""Wolves of Mercia, retold. The night is told as it really went, from the events that nobody was sent."""

from controller.games.mercia.card_words import HUNCHES, words_for
from controller.games.mercia.descriptions import A_TOKEN, Description, borrowed, count_name, deed, describe
from controller.recap.tale import Moment, Tone, card_name_in
from controller.recap.teller import Teller
from controller.storage import SavedGame
from controller.wording.slots import THE_CARD
from engine.events import NOBODY, Died, Ended, Event, Holds, Left, PhaseBegan, Seat, Suspected, Value
from engine.mercia import events as mercia
from engine.mercia.board import (
    ARRESTED,
    BOARD_EVENTS,
    COUNTS,
    JAILED,
    PROTECTED,
    TOKENS,
    UNTIL_TOMORROW,
    track_lengths,
)
from engine.mercia.catalogue import SHIPPED, TRACK_NAMES
from engine.messages import Message, Text, listed

_THE_END = Message("The end")
_MARKED = {
    ARRESTED: Message("{seat} is arrested until dawn."),
    JAILED: Message("{seat} is jailed until dawn."),
    PROTECTED: Message("{seat} is protected until dawn."),
}


class MerciaTeller(Teller):
    def __init__(self, game: SavedGame) -> None:
        super().__init__(game)
        self.tale.track_names = TRACK_NAMES
        self._inactive: dict[Seat, str] = {}
        # The line that the latest run of idle turns shares, and their seats.
        self._idle: tuple[Moment | None, list[Seat]] = None, []
        # Tonight's hunches that stand, by round and seat.
        self._hunches: dict[tuple[int, Seat], Suspected | mercia.HadHunch] = {}
        self._round = 0
        # The line that says that a seat woke alone.
        self._woke_alone: dict[Seat, Moment] = {}
        # The count that is being told. In a night together a look may be taken before its count comes.
        self._count = 0
        self._early: list[mercia.Did | mercia.SecretSeen | mercia.Learned] = []
        self._at_dawn = self._in_private = False

    @staticmethod
    def outcome(game: SavedGame) -> Message:
        by_cultists = game.ending is not None and game.ending.reason == "cultist"
        return Message("The Cultists win") if by_cultists else Teller.outcome(game)

    @staticmethod
    def side_of(game: SavedGame, winner: Seat) -> Text:
        """Each winner counts under their own Secret, a rider too."""
        return card_name_in(game, game.ending.cards[winner - 1]) if game.ending and game.ending.cards else ""

    @staticmethod
    def played_as(game: SavedGame, seat: Seat) -> tuple[Text, Text]:
        """The Secret that they ended with, and the Villager that they were dealt."""
        villager = game.setup.deal[seat - 1].partition(":")[0]
        return MerciaTeller.side_of(game, seat), card_name_in(game, villager)

    def hear(self, event: Event) -> None:
        if isinstance(event, mercia.Acted | Left | mercia.Passed | mercia.PhantomTaken | PhaseBegan):
            self._at_dawn = isinstance(event, PhaseBegan) and not event.night
        if isinstance(event, PhaseBegan | mercia.Won | Ended):
            self._tell_early()
            self._tell_hunches()
            self._count = 0
        if self._put_off(event):
            return
        if type(event) in BOARD_EVENTS:
            self._board(event)
        else:
            self._action(event)

    def _take_back(self, moment: Moment | None) -> bool:
        """Take this line out again, if it is still the latest. The next line gets its label."""
        if not self.chapter.moments or self.chapter.moments[-1] is not moment:
            return False
        self.label = self.chapter.moments.pop().label
        return True

    def retold(self, described: Description) -> Message:
        id, name = described.card, self.card(described.card)
        if id not in TOKENS:
            return described.for_recap(name, THE_CARD(card=name))
        token = A_TOKEN if TOKENS[id] > 1 else Message("the {name} token")
        name = name.but(parts=(SHIPPED.name(id),))
        return described.for_recap(name, token(name=name))

    def _retell(self, event: Event, secret: bool | None = None) -> None:
        described = describe(event)
        self.say(described.tone, self.retold(described), secret=secret)

    def _action(self, event: Event) -> None:
        match event:
            case mercia.Did():
                self._did(event)
            case mercia.Woke() if event.to == NOBODY:
                self._woke(event)
                self._tell_early(event.count)
            case Suspected() | mercia.HadHunch():
                self._hunches[self._round, event.seat] = event
            case mercia.Chose(action=""):
                self._hunches.pop((self._round, event.seat), None)
            case mercia.RoundBegan():
                self._round = event.number
            case mercia.Passed(turn="day"):
                self.join_run(event.seat, self.retold(describe(event)))
            case mercia.Passed() | mercia.TurnLost() | mercia.Turned() | mercia.Absorbed() | mercia.Fizzled():
                self._retell(event)
            case mercia.CardFailed() if event.to == NOBODY:
                self._retell(event)
            case _:
                self._secret(event)

    def _put_off(self, event: Event) -> bool:
        """Keep a look, and what it showed, until its count is told."""
        match event:
            case mercia.Did() if event.count > self._count:
                self._early.append(event)
            case mercia.SecretSeen() | mercia.Learned() if self._early and self._early[-1].seat == event.seat:
                self._early.append(event)
            case _:
                return False
        return True

    def _tell_early(self, count: int = COUNTS[-1]) -> None:
        self._count, early, self._early = count, self._early, []
        for event in early:
            self.hear(event)

    def _tell_hunches(self) -> None:
        """A night's decoy picks follow its deeds, in a line for each player and kind of hunch."""
        named: dict[tuple[Seat, str], dict[Seat, None]] = {}
        for event in self._hunches.values():
            hunch = event.hunch if isinstance(event, mercia.HadHunch) else "suspect"
            named.setdefault((event.seat, hunch), {})[event.target] = None
        self._hunches, self.label = {}, Message("Hunches") if named else self.label
        for (seat, hunch), targets in sorted(named.items()):
            self.say(Tone.QUIET, HUNCHES[hunch].retold(seat=seat, others=list(targets)))

    def _did(self, did: mercia.Did) -> None:
        chosen = [self._argument(value) for value in did.arguments]
        words = deed(did.action, bool(chosen))
        words = (borrowed(words) if did.borrowed_from else words)(
            seat=self._in_role(did.seat),
            name=self.card(did.action),
            # Our own words have room for one argument.
            other=listed(chosen[:1] if words_for(did.action).deed else chosen),
            count=did.arguments[:1],
            who=did.borrowed_from,
        )
        # The deed shows that they woke, so it takes that line's place.
        self._take_back(self._woke_alone.get(did.seat))
        self.say(Tone.DEED, words, secret=self.chapter.night or self._in_private)

    def _in_role(self, seat: Seat) -> Message:
        player = self.tale.players[seat]
        role = (player.phantom or player.card) if self.chapter.night else player.villager
        return Message("{seat}, the {card},")(seat=seat, card=self.card(role))

    def _argument(self, value: Value) -> Text:
        if isinstance(value, str):
            return self.card(value)
        return Message("{seat}")(seat=value) if value in self.tale.players else str(value)

    def _woke(self, woke: mercia.Woke) -> None:
        self.label = count_name(woke.count)
        if woke.seats:
            alone = len(woke.seats) == 1
            wake = Message("{who} wakes.", plural="{who} wake.")(n=len(woke.seats))
            self.say(Tone.QUIET, wake(who=self._in_role(woke.seats[0]) if alone else woke.seats))
            self._woke_alone = {woke.seats[0]: self.chapter.moments[-1]} if alone else {}
        if woke.watchers:
            looks = Message("{who} looks on.") if woke.seats else Message("{who} looks on, alone.")
            self.say(Tone.QUIET, looks(who=woke.watchers))

    def join_run(self, seat: Seat, words: Message) -> None:
        """Turns in which nothing happens share a line, for as long as they follow one another."""
        moment, earlier = self._idle
        run = [*earlier, seat] if self._take_back(moment) else [seat]
        self.say(Tone.QUIET, words(seat=run, n=len(run)))
        self._idle = self.chapter.moments[-1], run

    def _secret(self, event: Event) -> None:
        match event:
            case Holds():
                if event.to == NOBODY and self.holds(event.seat, event.card):
                    self._tell_card(Tone.RESULT, Message("{seat} now holds the {card}."), event)
            case mercia.HoldsInactive() if event.to == NOBODY:
                if self._inactive.get(event.seat) != event.card:
                    self._inactive[event.seat] = event.card
                    tone = Tone.RESULT if self.chapter.number else Tone.QUIET
                    self._tell_card(tone, Message("The inactive Secret of {seat} is the {card}."), event)
            case mercia.HoldsPhantom() if not self.tale.players[event.seat].phantom:
                self.tale.players[event.seat].phantom = event.card
                self._tell_card(Tone.DEED, Message("{seat} returns as the {card}."), event)
            case mercia.SecretSeen() | mercia.Learned():
                self._retell(event, secret=True)
            case mercia.Drew(outcome=("keep",)):
                self.say(
                    Tone.RESULT, Message("The shuffle leaves both Secrets where they were."), secret=True
                )
            case _:
                self._news(event)

    def _tell_card(
        self, tone: Tone, words: Message, held: Holds | mercia.HoldsInactive | mercia.HoldsPhantom
    ) -> None:
        self.say(tone, words(seat=held.seat, card=self.card(held.card)), secret=True)

    def _news(self, event: Event) -> None:
        match event:
            case mercia.SetUp():
                for seat, card in enumerate(event.villagers, 1):
                    self.tale.players[seat].villager = card
                self.chapter.tracks = {
                    id: (0, most) for id, most in track_lengths(event.ritual_length).items()
                }
            case mercia.Acted():
                self._in_private = False
            case mercia.Chose() if not self.chapter.night:
                self._in_private = True
            case mercia.Marked():
                words = _MARKED.get(event.mark) or Message(f"{{seat}} is {event.mark} until dawn.")
                self.say(Tone.RESULT, words(seat=event.seat))
            case mercia.SecretRevealed():
                self._retell(event, secret=False)
            case mercia.Won():
                if not any(moment.label is _THE_END for moment in self.chapter.moments):
                    self.label = _THE_END if self.chapter.night else ""
                self._retell(event, secret=False)
            case _:
                super().hear(event)

    def _board(self, event: Event) -> None:
        if event.to is None and self._at_dawn:
            # The morning's news repeats the night, which has been told.
            if isinstance(event, Died) and event.cause == "night":
                self._retell(event)
            return
        if event.to != (NOBODY if self.chapter.night else None):
            return
        match event:
            case Died():
                super().hear(event)
            case mercia.Revived():
                self.tale.players[event.seat].death = None
                self.say(Tone.RESULT, Message("{seat} lives after all.")(seat=event.seat))
            case mercia.Moved(taker=0) if self.chapter.night and event.thing in UNTIL_TOMORROW:
                pass
            case mercia.Moved() | mercia.RitualPlayed():
                self._retell(event)
            case mercia.TrackSet():
                self.set_track(event, Tone.RESULT)

    def set_track(self, change: mercia.TrackSet, tone: Tone) -> None:
        length = self.chapter.tracks[change.track][1]
        self.chapter.tracks[change.track] = (change.value, length)
        self.say(tone, self.retold(describe(change))(length=length))
