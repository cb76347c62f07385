"""Turning a journal into a tale: the events that every game has."""

from collections.abc import Sequence

from controller.recap.tale import Card, Chapter, Moment, Player, Tale, Tone, Who, card_name_in, players, words
from controller.storage import SavedGame
from controller.storage.records import Entry, Rewind, standing
from engine.events import Began, Died, Ended, Event, Holds, Left, PhaseBegan, Seat, Voted

_REWINDS = {
    "undo": "The host takes a step back.",
    "rules": "The table comes back with changed rules, and goes on from its last checkpoint.",
    "failure": "A rule fails, and the table goes back to its last checkpoint.",
}


class Teller:
    """Each game's own teller takes the events that it knows, and hands the rest up to this one."""

    def __init__(self, game: SavedGame) -> None:
        self.tale = Tale(game, chapters=[Chapter(night=False, number=0)])
        self.label = ""

    @staticmethod
    def side_of(game: SavedGame, winner: Seat) -> str:
        """What a winner of this decided game won as, for the scores: `Village`. Empty if it is not known."""
        return card_name_in(game, game.ending.reason) if game.ending else ""

    def tell(self, journal: Sequence[Entry]) -> Tale:
        for entry in standing(list(journal)):
            if isinstance(entry.move, Rewind):
                self.say(Tone.QUIET, _REWINDS[entry.move.why], secret=False)
            for event in entry.events:
                self.hear(event)
        return self.tale

    @property
    def chapter(self) -> Chapter:
        return self.tale.chapters[-1]

    def say(self, tone: Tone, template: str, *parts: object, secret: bool | None = None) -> None:
        """Unless it is said otherwise, what happens at night is a secret and what happens by day is not."""
        secret = self.chapter.night if secret is None else secret
        self.chapter.moments.append(Moment(words(template, *parts), tone, secret, self.label))
        self.label = ""

    def hear(self, event: Event) -> None:
        match event:
            case Began():
                self.tale.players = {seat: Player(seat) for seat in range(1, event.seats + 1)}
            case PhaseBegan():
                self.begin(event)
            case Holds():
                self.holds(event.seat, event.card)
            case Left():
                self.say(Tone.DEED, "{} leaves the game.", Who(event.seat), secret=False)
            case Voted():
                self._voted(event)
            case Died():
                self.dies(event.seat, event.cause)
                if event.cause != "left":
                    self.say(Tone.DEATH, "{} dies{}.", Who(event.seat), self.holding(event.seat))
            case Ended():
                for seat, card in enumerate(event.cards, 1):
                    self.holds(seat, card)
                for seat in event.winners:
                    self.tale.players[seat].won = True

    def begin(self, phase: PhaseBegan) -> None:
        self.tale.chapters.append(Chapter(phase.night, phase.number, [], dict(self.chapter.tracks)))

    def holds(self, seat: Seat, card: str) -> bool:
        """Whether this is a change from an earlier card."""
        player = self.tale.players[seat]
        if not card or card == player.card:
            return False
        player.cards.append((len(self.tale.chapters) - 1, card))
        return len(player.cards) > 1

    def holding(self, seat: Seat) -> object:
        card = self.tale.players[seat].card
        return words(", holding the {}", Card(card)) if card else ""

    def dies(self, seat: Seat, cause: str, chapters_ago: int = 0) -> None:
        self.tale.players[seat].death = (len(self.tale.chapters) - 1 - chapters_ago, cause)

    def _voted(self, vote: Voted) -> None:
        ballots = {" Yes: {}.": vote.ayes, " No: {}.": vote.noes, " Gave no vote: {}.": vote.silent}
        cast = {text: players(seats) for text, seats in ballots.items() if seats}
        result = "The vote carries." if vote.carried else "The vote fails."
        self.say(Tone.RESULT, result + "".join(cast), *cast.values())
