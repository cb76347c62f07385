"""Wolves of Mercia, retold. The night is told as it really went, from the events that nobody was sent."""

from typing import Final

from controller.games.mercia.night_words import HUNCHES
from controller.games.mercia.screen_words import DEEDS
from controller.recap.tale import Card, Tone, Who, Words, card_name_in, listed, players, words
from controller.recap.teller import Teller
from controller.storage import SavedGame
from engine.events import NOBODY, Died, Ended, Event, Holds, Left, PhaseBegan, Seat, Suspected
from engine.mercia import events as mercia
from engine.mercia.board import BOARD_EVENTS, COUNTS, TOKENS, UNTIL_TOMORROW, track_lengths
from engine.messages import Message, Text

TRACKS: Final = {"fire": "Burning Village", "ritual": "Ritual", "fugitive": "Fugitive"}

_TAKES_A_COUNT: Final = ("curfew", "courtesan")


class MerciaTeller(Teller):
    def __init__(self, game: SavedGame) -> None:
        super().__init__(game)
        self.tale.track_names = TRACKS
        self._inactive: dict[Seat, str] = {}
        self._run: list[Seat] = []
        # Tonight's hunches that stand, by round and seat.
        self._hunches: dict[tuple[int, Seat], Suspected | mercia.HadHunch] = {}
        self._round = 0
        self._lone_waker: Seat = 0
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
        elif not (self._action(event) or self._secret(event) or self._news(event)):
            super().hear(event)

    def say(self, tone: Tone, text: Text, *parts: object, secret: bool | None = None) -> None:
        self._run, self._lone_waker = [], 0
        super().say(tone, text, *parts, secret=secret)

    def begin(self, phase: PhaseBegan) -> None:
        self._run, self._lone_waker = [], 0
        super().begin(phase)

    def _action(self, event: Event) -> bool:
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
                self.join_run(event.seat, "passes", "pass")
            case mercia.Passed(turn="phantom"):
                self.say(Tone.QUIET, "{} takes no Phantom.", Who(event.seat))
            case mercia.Passed():
                self.say(Tone.RESULT, "{} does nothing about it.", Who(event.seat))
            case mercia.TurnLost(cause="arrested"):
                self.say(Tone.QUIET, "{} is under arrest, and has no turn.", Who(event.seat))
            case mercia.TurnLost():
                self.say(Tone.QUIET, "{} holds the {}, and has no turn.", Who(event.seat), Card(event.cause))
            case mercia.Turned():
                self.say(Tone.RESULT, "{} turns it on {}.", Who(event.seat), Who(event.target))
            case mercia.Absorbed():
                self.say(Tone.RESULT, "The {} held by {} takes it.", Card("shield"), Who(event.target))
            case mercia.Fizzled():
                self.say(Tone.RESULT, "It comes to nothing.")
            case mercia.CardFailed() if event.to == NOBODY:
                failure = "The code of the {} fails for {}, and the rest of its effect is dropped."
                self.say(Tone.QUIET, failure, Card(event.card), Who(event.seat))
            case _:
                return False
        return True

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
        self._hunches, self.label = {}, "Hunches" if named else self.label
        for (seat, hunch), targets in sorted(named.items()):
            self.say(Tone.QUIET, HUNCHES[hunch].retold, Who(seat), players(list(targets)))

    def _did(self, deed: mercia.Did) -> None:
        counts = deed.action in _TAKES_A_COUNT
        arguments = [
            Card(value) if isinstance(value, str) else value if counts else self._seat_or_number(value)
            for value in deed.arguments
        ]
        verb = DEEDS.get(deed.action)
        if verb is not None and len(arguments) >= verb.count("{}"):
            doing = words(verb, *arguments[: verb.count("{}")])
        elif arguments:
            doing = words("uses the {} on {}", Card(deed.action), listed(arguments))
        else:
            doing = words("uses the {}", Card(deed.action))
        if deed.borrowed_from:
            doing = words("speaks for the dead {}, and {}", Who(deed.borrowed_from), doing)
        if self._lone_waker == deed.seat:
            # The deed shows that they woke, so it takes that line's place.
            self.label = self.chapter.moments.pop().label
        secret = self.chapter.night or self._in_private
        self.say(Tone.DEED, "{} {}.", self._in_role(deed.seat), doing, secret=secret)

    def _in_role(self, seat: Seat) -> Words:
        player = self.tale.players[seat]
        role = (player.phantom or player.card) if self.chapter.night else player.villager
        return words("{}, the {},", Who(seat), Card(role))

    def _seat_or_number(self, value: int) -> object:
        return Who(value) if value in self.tale.players else value

    def _woke(self, woke: mercia.Woke) -> None:
        self.label = f"Count {woke.count}" if woke.count else "Nightfall"
        if len(woke.seats) > 1:
            self.say(Tone.QUIET, "{} wake.", players(woke.seats))
        elif woke.seats:
            self.say(Tone.QUIET, "{} wakes.", self._in_role(woke.seats[0]))
            self._lone_waker = woke.seats[0]
        if woke.watchers:
            self.say(Tone.QUIET, "{} looks on{}.", players(woke.watchers), "" if woke.seats else ", alone")

    def join_run(self, seat: Seat, one_does: str, many_do: str) -> None:
        """Turns in which nothing happens share a line, for as long as they follow one another."""
        run = [*self._run, seat]
        if self._run:
            self.chapter.moments.pop()
        self.say(Tone.QUIET, "{} {}.", players(run), many_do if self._run else one_does)
        self._run = run

    def _secret(self, event: Event) -> bool:
        match event:
            case Holds() if event.to == NOBODY:
                if self.holds(event.seat, event.card):
                    self._tell_secret("{} now holds the {}.", Who(event.seat), Card(event.card))
            case Holds():
                pass
            case mercia.HoldsInactive() if (
                event.to == NOBODY and self._inactive.get(event.seat) != event.card
            ):
                self._inactive[event.seat] = event.card
                tone = Tone.RESULT if self.chapter.number else Tone.QUIET
                self.say(
                    tone,
                    "The inactive Secret of {} is the {}.",
                    Who(event.seat),
                    Card(event.card),
                    secret=True,
                )
            case mercia.HoldsPhantom() if not self.tale.players[event.seat].phantom:
                self.tale.players[event.seat].phantom = event.card
                self.say(Tone.DEED, "{} returns as the {}.", Who(event.seat), Card(event.card), secret=True)
            case mercia.SecretSeen(card="misinformation"):
                self._tell_secret("{} is shown only {}.", Who(event.seat), Card(event.card))
            case mercia.SecretSeen():
                self._tell_secret(
                    "{} sees that {} holds the {}.", Who(event.seat), Who(event.target), Card(event.card)
                )
            case mercia.Learned():
                self._tell_secret("{} learns that {} {}.", Who(event.seat), Who(event.target), event.fact)
            case mercia.Drew(outcome=("keep",)):
                self._tell_secret("The shuffle leaves both Secrets where they were.")
            case _:
                return False
        return True

    def _tell_secret(self, template: str, *parts: object) -> None:
        self.say(Tone.RESULT, template, *parts, secret=True)

    def _news(self, event: Event) -> bool:
        match event:
            case mercia.SetUp():
                for seat, card in enumerate(event.villagers, 1):
                    self.tale.players[seat].villager = card
                self.chapter.tracks = {
                    track: (0, most) for track, most in track_lengths(event.ritual_length).items()
                }
            case mercia.Acted():
                self._in_private = False
            case mercia.Chose() if not self.chapter.night:
                self._in_private = True
            case mercia.Marked():
                self.say(Tone.RESULT, "{} is {} until dawn.", Who(event.seat), event.mark)
            case mercia.SecretRevealed():
                self.say(
                    Tone.RESULT,
                    "{} is shown to hold the {}.",
                    Who(event.seat),
                    Card(event.card),
                    secret=False,
                )
            case mercia.Won():
                if not any(moment.label == "The end" for moment in self.chapter.moments):
                    self.label = "The end" if self.chapter.night else ""
                how = "wins alongside, with" if event.rider else "declares, and wins with"
                self.say(Tone.DEED, "{} {} the {}.", Who(event.seat), how, Card(event.card), secret=False)
            case _:
                return False
        return True

    def _board(self, event: Event) -> None:
        if event.to is None and self._at_dawn:
            # The morning's news repeats the night, which has been told.
            if isinstance(event, Died) and event.cause == "night":
                self.say(Tone.DEED, "{} is found dead.", Who(event.seat))
            return
        if event.to != (NOBODY if self.chapter.night else None):
            return
        match event:
            case Died():
                super().hear(event)
            case mercia.Revived():
                self.tale.players[event.seat].death = None
                self.say(Tone.RESULT, "{} lives after all.", Who(event.seat))
            case mercia.Moved():
                self._moved(event)
            case mercia.TrackSet():
                self.set_track(event, Tone.RESULT)
            case mercia.RitualPlayed():
                self.say(Tone.RESULT, "Ritual {} is played: {}.", "I" * event.number, Card(event.card))

    def set_track(self, change: mercia.TrackSet, tone: Tone) -> None:
        track, value = change.track, change.value
        length = self.chapter.tracks[track][1]
        self.chapter.tracks[track] = (value, length)
        way = "rises" if value > change.before else "falls"
        self.say(tone, "The {} track {} to {} of {}.", TRACKS[track], way, value, length)

    def _moved(self, moved: mercia.Moved) -> None:
        one_of_many = TOKENS.get(moved.thing, 1) > 1
        token = " token" if moved.thing in TOKENS else ""
        thing = words("{} {}{}", "a" if one_of_many else "the", Card(moved.thing), token)
        if moved.giver and moved.taker:
            self.say(Tone.RESULT, "{} gets {} from {}.", Who(moved.taker), thing, Who(moved.giver))
        elif moved.taker:
            self.say(Tone.RESULT, "{} gets {}.", Who(moved.taker), thing)
        elif not (self.chapter.night and moved.thing in UNTIL_TOMORROW):
            self.say(Tone.RESULT, "{} discards {}.", Who(moved.giver), thing)
