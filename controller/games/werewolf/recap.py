"""Werewolf, retold. A role from a pack is told by its name alone, so the pack need not be at hand."""

from controller.games.werewolf.slots import NO_ARTICLE
from controller.recap.tale import Card, Tone, Who, Words, card_name, card_name_in, players, words
from controller.recap.teller import Teller
from controller.storage import SavedGame
from engine.events import Died, Event, PhaseBegan, Seat, Suspected
from engine.messages import Message, Text
from engine.werewolf import events
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.referee import LOVERS
from engine.werewolf.role import VILLAGE, WOLVES
from engine.werewolf.together import SUSPECT

_DEATHS = {
    "night": "is found dead",
    "vote": "is voted out",
    "grief": "dies of grief",
    "left": "is out of the game",
}


def _a(card: str) -> Words:
    if card_name(card) in NO_ARTICLE:
        return words("{}", Card(card))
    return words("a {}" if card in SHIPPED and SHIPPED[card].most > 1 else "the {}", Card(card))


def _with_seats(text: str, seats: tuple[Seat, ...]) -> Words:
    """A role's own words, in which `{who}` stands for the seats."""
    return Message(text)(who=seats)


class WerewolfTeller(Teller):
    def __init__(self, game: SavedGame) -> None:
        super().__init__(game)
        self._picks: dict[Seat, Seat] = {}
        self._suspected_by: dict[Seat, list[Seat]] = {}
        self._seconded = self._struck = False

    @staticmethod
    def outcome(game: SavedGame) -> Message:
        sides = {
            VILLAGE: Message("The village wins"),
            WOLVES: Message("The wolves win"),
            LOVERS: Message("The Lovers win"),
        }
        return sides.get(game.ending.reason if game.ending else "") or Teller.outcome(game)

    @staticmethod
    def crest(game: SavedGame) -> str:
        reason = Teller.crest(game)
        return {WOLVES: "werewolf", VILLAGE: "villager"}.get(reason, reason)

    @staticmethod
    def side_of(game: SavedGame, winner: Seat) -> Text:
        """Somebody who shares in another side's win has won as their own card."""
        if game.ending is None:
            return ""
        reason, card = game.ending.reason, game.ending.cards[winner - 1]
        if reason in (VILLAGE, WOLVES, LOVERS):
            joined = reason != LOVERS and card in SHIPPED and SHIPPED[card].side != reason
            return card_name_in(game, card if joined else reason)
        return card_name_in(game, card)

    def hear(self, event: Event) -> None:
        match event:
            case PhaseBegan():
                self._end_night()
                super().hear(event)
            case Died():
                self._died(event)
            case events.PowerUsed():
                self._used(event)
            case _ if event.to is None:
                self._hear_in_the_open(event)
            case _:
                self._hear_in_secret(event)

    def _hear_in_secret(self, event: Event) -> None:
        match event:
            case events.WolvesMet() if len(event.wolves) > 1:
                self.say(Tone.DEED, "The wolves meet: {}.", players(event.wolves))
            case events.WolfPicked():
                self._picked(event)
            case events.SeerLooked():
                answer = "a wolf" if event.wolf else "not a wolf"
                self.say(Tone.DEED, "{} looks at {}: {}.", self._as(event.seat), Who(event.target), answer)
            case events.Informed():
                told = _with_seats(event.text, event.seats)
                self.say(Tone.RESULT, "{} is told: \u201c{}\u201d", self._as(event.seat), told, secret=True)
            case events.Struck():
                self._struck_by(event)
            case events.RoleChanged():
                who = self._as(event.seat)
                self.holds(event.seat, event.card)
                self.say(Tone.RESULT, "{} becomes {}.", who, _a(event.card), secret=True)
            case Suspected():
                self._suspected_by.setdefault(event.target, []).append(event.seat)
            case events.PickWithdrawn() if event.power == SUSPECT:
                self._suspected_by[event.target].remove(event.seat)
            case events.PickWithdrawn():
                self.say(Tone.DEED, "{} thinks better of {}.", self._as(event.seat), Who(event.target))
            case events.RoleFailed():
                self.say(
                    Tone.QUIET, "The code of {} fails, and nothing comes of it.", _a(event.card), secret=True
                )
            case _:
                super().hear(event)

    def _hear_in_the_open(self, event: Event) -> None:
        match event:
            case events.QuietNight():
                quiet = "nobody has died" if self._struck else "the wolves have killed nobody"
                self.say(Tone.QUIET, "Morning comes, and {}.", quiet)
            case events.Nominated():
                self._seconded = False
                self.say(Tone.DEED, "{} accuses {}.", Who(event.seat), Who(event.accused))
            case events.Seconded():
                self._seconded = True
                self.say(Tone.RESULT, "{} seconds.", Who(event.seat))
            case events.Lapsed():
                self.say(Tone.RESULT, "The vote is called off." if self._seconded else "Nobody seconds.")
            case events.CardShown():
                self.say(Tone.RESULT, "{} shows their card, and is {}.", Who(event.seat), _a(event.card))
            case events.Reprieved():
                self.say(Tone.RESULT, "{} lives, and the day ends.", Who(event.seat))
            case events.Pointed():
                self._pointed(event)
            case events.DayEnded():
                self.say(Tone.QUIET, "The day ends, and nobody hangs.")
            case events.ClaimMade():
                self._claimed(event)
            case _:
                super().hear(event)

    def _as(self, seat: Seat) -> Words:
        return words("{}, {},", Who(seat), _a(self.tale.players[seat].card))

    def _end_night(self) -> None:
        if len(set(self._picks.values())) > 1:
            self.say(Tone.QUIET, "The wolves did not agree, so the table draws between their picks.")
        suspects = {suspect: set(by) for suspect, by in self._suspected_by.items() if by}
        for suspect, by in sorted(suspects.items(), key=lambda each: (-len(each[1]), each[0])):
            self.say(Tone.QUIET, "{} is suspected by {}.", self._as(suspect), players(sorted(by)))
        self._picks, self._suspected_by, self._struck = {}, {}, False

    def _picked(self, pick: events.WolfPicked) -> None:
        before = self._picks.get(pick.seat)
        if before == pick.target:
            return
        verb = "agrees on" if pick.target in self._picks.values() else "turns to" if before else "points at"
        self._picks[pick.seat] = pick.target
        self.say(Tone.DEED, "{} {} {}.", self._as(pick.seat), verb, Who(pick.target))

    def _used(self, use: events.PowerUsed) -> None:
        power = SHIPPED.powers.get(use.power)
        deed = power.deed if power else "picks {who}" if use.targets else "uses their power"
        self.say(Tone.DEED, "{} {}.", self._as(use.seat), _with_seats(deed, use.targets))

    def _struck_by(self, blow: events.Struck) -> None:
        self._struck = True
        power = SHIPPED.powers.get(blow.power)
        what = "the wolves' bite" if power and power.shared else self._doer(blow.power)
        if blow.stopped_by:
            by = self._doer(blow.stopped_by)
            self.say(Tone.RESULT, "{} lives through {}, thanks to {}.", Who(blow.seat), what, by, secret=True)
        else:
            self.say(Tone.RESULT, "{} falls to {}.", Who(blow.seat), what, secret=True)

    def _doer(self, power: str) -> Words:
        """A power that has no name of its own goes by its role's."""
        if power in SHIPPED.powers and power not in SHIPPED:
            return words("{}'s {}", _a(SHIPPED.powers[power].role), card_name(power).lower())
        return _a(power)

    def _pointed(self, ballot: events.Pointed) -> None:
        for target in sorted({target for _, target in ballot.votes}, key=lambda seat: seat in ballot.leaders):
            voters = [seat for seat, its in ballot.votes if its == target]
            self.say(
                Tone.DEED, "{} {} at {}.", players(voters), "point" if voters[1:] else "points", Who(target)
            )
        if not ballot.votes:
            self.say(Tone.RESULT, "Nobody is pointed at.")
        elif not ballot.hanged:
            self.say(Tone.RESULT, "It is a tie between {}.", players(ballot.leaders))

    def _claimed(self, claim: events.ClaimMade) -> None:
        said = [words("to be {}", _a(claim.role))] if claim.role else []
        if claim.target:
            said.append(words("that {} is {}", Who(claim.target), "a wolf" if claim.wolf else "no wolf"))
        self.say(
            Tone.DEED, "{} claims " + ", and ".join(["{}"] * len(said)) + ".", self._as(claim.seat), *said
        )

    def _died(self, death: Died) -> None:
        self.dies(death.seat, death.cause, chapters_ago=death.cause == "night")
        tone, how = Tone.QUIET if death.cause == "left" else Tone.DEATH, _DEATHS.get(death.cause, "is killed")
        self.say(tone, "{} {}, and was {}.", Who(death.seat), how, _a(self.tale.players[death.seat].card))
