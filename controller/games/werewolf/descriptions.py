"""Each public event of Werewolf in words, for the voice, the log, the screens' moments and the recap."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from controller.games.werewolf import court_words, role_words, words
from controller.games.werewolf.ballot_record import BallotRecord
from controller.games.werewolf.court_descriptions import describe_court
from controller.games.werewolf.description import (
    NO_VOTES,
    TIE,
    Description,
    as_spoken,
    extra_votes,
    has_votes,
    tallies,
    who_picked_whom,
)
from controller.games.werewolf.slots import role_in
from controller.wording.line import SILENCE, Line, unrecorded
from controller.wording.screens import sentence
from engine.events import Died, Ended, Event, Left, PhaseBegan
from engine.messages import NOTHING, Message, Text, sentences
from engine.werewolf import events
from engine.werewolf.catalogue import Roles
from engine.werewolf.claims import Claim
from engine.werewolf.role import Role, written_deed
from engine.werewolf.state import Options

ACCUSES = Line("{seat} accuses | {other}.")
SECONDS = Line("{seat} seconds it.")
LAPSED = Line("The accusation is dropped.")
DAY_ENDS = Line("Nobody hangs today.")
REPRIEVED = Line("The rope is put away. | {seat} lives, and the day is over.")
SHOWS_CARD = Line("{seat} shows their card. | They are {role}.")
LEAVES_AT_MORNING = Line("{seat} has left the village. | The night goes on.")
RULED = Line("The moderator has made a ruling.")
REVIVED = Line("{seat} is alive again.")
MAY_KNOW = Line("While they were dead, they may have seen every card.")

GRIEF = Line("A heart breaks. | {seat} has lost their love, and dies of grief.")
FALLS = Line("[knell] | {seat} is dead.")
LEFT = Line("{seat} has left the village.")
THEY_WERE = Line("They were {role}.")
STAY_SILENT = Line("Their card stays hidden, and they speak no more.", brief="")
CARD_HIDDEN = Line("Their card stays hidden.")
# By cause: as it is written, the scenes in which it is spoken, and as it is retold.
_DEATHS = {
    "night": (
        Message("{seat} is found dead."),
        words.FOUND,
        Message("{seat} is found dead, and was {held}."),
    ),
    "vote": (Message("{seat} is hanged."), words.HANGED, Message("{seat} is voted out, and was {held}.")),
    "grief": (Message("{seat} dies of grief."), (GRIEF,), Message("{seat} dies of grief, and was {held}.")),
    "left": (
        Message("{seat} is out of the game."),
        (LEFT,),
        Message("{seat} is out of the game, and was {held}."),
    ),
}
_KILLED = (Message("{seat} is dead."), (FALLS,), Message("{seat} is killed, and was {held}."))

CLAIMS_TO_BE = Line("{seat} | claims to be | {role}.")
NAMES_A_WOLF = Line("They say that | {other} | is a wolf.")
CLEARS = Line("They say that | {other} | is no wolf.")
VOUCHES = Line("{seat} vouches for | {other}.")
SWEARS = Line("{seat} | swears to be no wolf.")

# For a pack's announcement, which has no clip.
ANNOUNCES = Line("The village has spoken.")
NAMES = Line("{seats}.")


def power_used(use: events.PowerUsed, deed: str, roles: Roles) -> Description:
    card = {"card": roles.named(use.card)} if use.card else {}
    text, retold = (each(seat=use.seat, who=use.targets, **card) for each in written_deed(deed))
    return Description(text, role_words.deed(deed, use.seat, use.targets), retold)


class Describer(NamedTuple):
    """`told` is all that the reader has heard. `hunted` is whether the wolves could kill last night."""

    roles: Roles
    told: Sequence[Event]
    ballots: BallotRecord
    game_number: int = 1
    hunted: bool = True
    options: Options = Options()

    def describe(self, event: Event) -> Description:
        """It is empty for an event that every game words alike, or that needs no words."""
        match event:
            case events.Nominated():
                return as_spoken(ACCUSES(seat=event.seat, other=event.accused))
            case events.Seconded():
                return as_spoken(SECONDS(seat=event.seat), Message("{seat} seconds."))
            case events.DayEnded(day_goes_on=True):
                return as_spoken(court_words.NOBODY_HANGS_YET)
            case events.Reprieved(day_goes_on=True):
                return as_spoken(court_words.REPRIEVED_FOR_NOW(seat=event.seat))
            case events.DayEnded():
                return as_spoken(DAY_ENDS, Message("The day ends, and nobody hangs."))
            case events.Reprieved():
                text = Message("{seat} lives, and the day ends.")(seat=event.seat)
                return Description(text, REPRIEVED(seat=event.seat))
            case events.DeckKnown():
                return Description(Message("The cards are {cards}.")(cards=counted(event.cards, self.roles)))
            case Left():
                return Description(spoken=LEAVES_AT_MORNING(seat=event.seat))
            case events.Ruled():
                return as_spoken(RULED)
            case events.BroughtBack():
                line = REVIVED(seat=event.seat) + (MAY_KNOW if self.options.ghosts == "see" else SILENCE)
                return as_spoken(line, Message("{seat}, {held}, is alive again."))
            case events.Lapsed():
                return self._lapsed(event)
            case events.QuietNight():
                return self._quiet_night()
            case Died():
                return self._died(event)
            case events.CardShown():
                return self._card_shown(event)
            case events.PowerUsed():
                return self._power_used(event)
            case events.ClaimMade():
                return self._claim_made(event)
            case events.Pointed():
                return self._pointed(event)
            case events.StepTaken():
                step = self.roles.day_steps.get(event.step)  # Its pack may have changed since.
                name = sentence(step.name) if step else ""
                return Description(sentences(name, who_picked_whom(event.picks) or NO_VOTES))
            case events.Announced():
                text = Message(event.text)(who=event.seats)
                if ours := court_words.ANNOUNCEMENTS.get(event.text):
                    return Description(text, ours(seats=event.seats) if event.seats else ours)
                stand_in = ANNOUNCES + (NAMES(seats=event.seats) if event.seats else SILENCE)
                return Description(text, unrecorded(text, stand_in))
            case events.VotesSet():
                return as_spoken(has_votes(event.seat, event.votes))
            case Ended():
                return self._ended(event)
        return describe_court(event, self.roles)

    def _latest(self, *kinds: type[Event]) -> Event | None:
        return next((event for event in reversed(self.told) if isinstance(event, kinds)), None)

    def _lapsed(self, lapsed: events.Lapsed) -> Description:
        seconded = isinstance(self._latest(events.Nominated, events.Seconded), events.Seconded)
        retold = Message("The vote is called off.") if seconded else Message("Nobody seconds.")
        return Description(
            Message("The accusation of {seat} is dropped.")(seat=lapsed.accused), LAPSED, retold
        )

    def _quiet_night(self) -> Description:
        if isinstance(self._latest(PhaseBegan, events.Struck), events.Struck):
            retold = Message("Morning comes, and nobody has died.")
        else:
            retold = Message("Morning comes, and the wolves have killed nobody.")
        spoken = words.NOBODY_DIED if self.hunted else words.NOBODY_HUNTED
        return Description(Message("Nobody died in the night."), spoken, retold)

    def _died(self, died: Died) -> Description:
        """No scene comes twice in a game, and the next game starts at another."""
        title, scenes, retold = _DEATHS.get(died.cause, _KILLED)
        earlier = sum(isinstance(each, Died) and each.cause == died.cause for each in self.told) - 1
        line, card = scenes[(5 * (self.game_number - 1) + earlier) % len(scenes)](seat=died.seat), NOTHING
        if died.card:
            line += THEY_WERE(role=role_in(self.roles, died.card))
            card = Message("Their card: {card}.")(card=self.roles.named(died.card))
        elif not any(isinstance(each, events.CardShown) and each.seat == died.seat for each in self.told):
            line += STAY_SILENT if died.cause == "night" and not self.options.last_words else CARD_HIDDEN
        title = title(seat=died.seat)
        return Description(sentences(title, card), line, retold, title, card)

    def _card_shown(self, shown: events.CardShown) -> Description:
        text = Message("{seat} shows their card: {card}.")(seat=shown.seat, card=self.roles.named(shown.card))
        spoken = SHOWS_CARD(seat=shown.seat, role=role_in(self.roles, shown.card))
        return Description(text, spoken, Message("{seat} shows their card, and is {held}."))

    def _power_used(self, use: events.PowerUsed) -> Description:
        """A recap may lack the pack that the power came from."""
        power = self.roles.powers.get(use.power)
        return power_used(
            use, power.deed if power else Role.deed if use.targets else role_words.NO_TARGET, self.roles
        )

    def _claim_made(self, made: events.ClaimMade) -> Description:
        text = Message("{seat} pleads: {words}") if made.defence else Message("{seat} claims: {words}")
        text = text(words=Claim(made.role, made.target, made.wolf).words(self.roles, made.seat))
        spoken, finding = CLAIMS_TO_BE(role=role_in(self.roles, made.role)), SILENCE
        if not made.role:
            spoken = SWEARS if made.target == made.seat else VOUCHES
            retold = Message("{seat}, {held}, claims that {other} is no wolf.")
        elif not made.target:
            retold = Message("{seat}, {held}, claims to be {claimed}.")
        elif made.wolf:
            finding = NAMES_A_WOLF
            retold = Message("{seat}, {held}, claims to be {claimed}, and that {other} is a wolf.")
        else:
            finding = CLEARS
            retold = Message("{seat}, {held}, claims to be {claimed}, and that {other} is no wolf.")
        seats = {"seat": made.seat} | ({"other": made.target} if made.target else {})
        return Description(text(seat=made.seat), spoken(**seats) + finding(**seats), retold(**seats))

    def _pointed(self, ballot: events.Pointed) -> Description:
        """The recap tells who pointed at whom, and then `retold`."""
        if not ballot.leaders:
            return Description(NO_VOTES, NO_VOTES, NO_VOTES, NO_VOTES)
        votes, run_off_of = self.ballots.weights(ballot), self.ballots.run_off_of(ballot)
        tally = Counter({at: n for at, n in votes.against.items() if at in run_off_of or not run_off_of})
        extra = extra_votes(votes, dict(ballot.votes), tally)
        text = sentences(who_picked_whom(ballot.votes) or NO_VOTES, extra)
        if not ballot.hanged:
            tie = TIE(seats=ballot.leaders)
            return Description(text, tie, sentences(extra, tie), tie)
        for seat, at in ballot.votes:
            tally[at] += votes.of(seat)
        title = Message("{seat} has the most votes.")(seat=ballot.hanged)
        return Description(text, tallies(tally), extra, title)

    def _ended(self, ending: Ended) -> Description:
        side = self.roles.sides[ending.reason]
        verdict, spoken = Message(side.verdict), role_words.victory(self.roles, side)
        return Description(sentence(verdict), spoken, title=verdict, caption=Message(side.why))


def counted(deck: Sequence[str], roles: Roles) -> list[Text]:
    """`2 Werewolves`, `Seer`, and so on."""
    several = Message("{number} {cards}")
    return [
        several(number=count, cards=roles.named(role, count)) if count > 1 else roles.named(role)
        for role, count in Counter(deck).items()
    ]
