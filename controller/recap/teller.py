"""Turning a journal into a tale: the events that every game has."""

from collections.abc import Sequence

from controller.recap.tale import Card, Chapter, Moment, Player, Tale, Tone, card_name_in, printable
from controller.storage import SavedGame
from controller.storage.records import Entry, Rewind, standing
from controller.wording import screens
from controller.wording.moderator import IN_THE_RECAP, NAMED_IN_THE_RECAP, STEP_TAKEN_BACK
from engine.events import Began, Died, Ended, Event, Holds, Left, PhaseBegan, Seat, Voted
from engine.messages import Message, Text, marked, sentences

_REWINDS = {
    "undo": Message("The host takes a step back."),
    "rules": Message("The table comes back with changed rules, and goes on from its last checkpoint."),
    "failure": Message("A rule fails, and the table goes back to its last checkpoint."),
}


class Teller:
    """Each game's own teller takes the events that it knows, and hands the rest up to this one."""

    def __init__(self, game: SavedGame) -> None:
        self.tale = Tale(game, chapters=[Chapter(night=False, number=0)])
        self.label: Text = ""

    @staticmethod
    def outcome(game: SavedGame) -> Message:
        """A game's heading, which needs no journal."""
        if game.ending is None:
            return Message("Ended early") if game.over else Message("Still running")
        if not game.ending.winners:
            return screens.NOBODY_WINS
        if game.ending.reason:
            return Message("The {card} wins")(card=card_name_in(game, game.ending.reason))
        return Message("One player wins", plural="{n} players win")(n=len(game.ending.winners))

    @staticmethod
    def crest(game: SavedGame) -> str:
        """The id of the emblem that stands for the winners, if one does."""
        return game.ending.reason if game.ending else ""

    @staticmethod
    def side_of(game: SavedGame, winner: Seat) -> Text:
        """What a winner of this decided game won as, for the scores: `Village`. Empty if it is not known."""
        return card_name_in(game, game.ending.reason) if game.ending else ""

    @staticmethod
    def played_as(game: SavedGame, seat: Seat) -> tuple[Text, Text]:
        """A seat's side and role in this decided game, won or lost. Either is empty if it is not known."""
        return "", ""

    def tell(self, journal: Sequence[Entry]) -> Tale:
        if moderators := self.tale.game.setup.table.get("moderators"):
            names = [printable(name) for name in moderators if name]
            self.say(Tone.QUIET, NAMED_IN_THE_RECAP(who=names) if names else IN_THE_RECAP, secret=False)
        for entry in standing(list(journal)):
            if isinstance(entry.move, Rewind):
                by_hand = moderators and entry.move.why == "undo"
                self.say(Tone.QUIET, STEP_TAKEN_BACK if by_hand else _REWINDS[entry.move.why], secret=False)
            for event in entry.events:
                self.hear(event)
        return self.tale

    @property
    def chapter(self) -> Chapter:
        return self.tale.chapters[-1]

    def card(self, card_id: str) -> Message:
        """Its name at that table."""
        return marked(self.tale.card_name(card_id), Card(card_id))

    def say(self, tone: Tone, text: Message, secret: bool | None = None) -> None:
        """Unless it is said otherwise, what happens at night is a secret and what happens by day is not."""
        secret = self.chapter.night if secret is None else secret
        self.chapter.moments.append(Moment(text, tone, secret, self.label))
        self.label = ""

    def hear(self, event: Event) -> None:
        match event:
            case Began():
                self.tale.players = {seat: Player(seat) for seat in range(1, event.seats + 1)}
            case PhaseBegan():
                self.tale.chapters.append(Chapter(event.night, event.number, [], dict(self.chapter.tracks)))
            case Holds():
                self.holds(event.seat, event.card)
            case Left():
                self.say(Tone.DEED, Message("{seat} leaves the game.")(seat=event.seat), secret=False)
            case Voted():
                self._voted(event)
            case Died():
                self.dies(event.seat, event.cause)
                if event.cause != "left":
                    is_hidden = self.tale.players[event.seat].card and not event.card
                    self.say(Tone.DEATH, self._death(event.seat), secret=True if is_hidden else None)
            case Ended():
                for seat, card in enumerate(event.cards, 1):
                    self.holds(seat, card)
                for seat in event.winners:
                    self.tale.players[seat].won = True

    def holds(self, seat: Seat, card: str) -> bool:
        """Whether this is a change from an earlier card."""
        player = self.tale.players[seat]
        if not card or card == player.card:
            return False
        player.cards.append((len(self.tale.chapters) - 1, card))
        return len(player.cards) > 1

    def dies(self, seat: Seat, cause: str, chapters_ago: int = 0) -> None:
        self.tale.players[seat].death = (len(self.tale.chapters) - 1 - chapters_ago, cause)

    def _death(self, seat: Seat) -> Message:
        if card := self.tale.players[seat].card:
            return Message("{seat} dies, holding the {card}.")(seat=seat, card=self.card(card))
        return Message("{seat} dies.")(seat=seat)

    def _voted(self, vote: Voted) -> None:
        result = (
            Message("The vote on {seat} carries.") if vote.carried else Message("The vote on {seat} fails.")
        )
        ballots = (said(who=seats) for said, seats in screens.ballots(vote))
        self.say(Tone.RESULT, sentences(result(seat=vote.accused), *ballots))
