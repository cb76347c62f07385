"""The events of `court_words` in words, for the voice, the log and the recap."""

from collections import Counter

from controller.games.werewolf import court_words as words
from controller.games.werewolf.description import TIE, Description, as_spoken, tallies, who_picked_whom
from controller.games.werewolf.words import POINTS_AT, POINTS_AT_NOBODY
from controller.wording.line import SILENCE
from engine.events import Event
from engine.messages import Message, sentences
from engine.werewolf import events
from engine.werewolf.catalogue import Roles


def describe_court(event: Event, roles: Roles) -> Description:
    match event:
        case events.ElectionCounted():
            return _election_counted(event)
        case events.OfficeGiven():
            line = words.HOLDS_OFFICE(seat=event.seat) if event.seat else words.OFFICE_IS_EMPTY
            return as_spoken(line(office=roles.office_name(event.office)))
        case events.SuccessorNamed() if event.successor:
            text = Message("{seat} hands the badge to {other}.")(seat=event.seat, other=event.successor)
            return Description(text, SILENCE)
        case events.SuccessorNamed():
            return Description(Message("{seat} hands the badge to nobody.")(seat=event.seat), SILENCE)
        case events.TieBroken() if event.hanged:
            text = Message("{seat} decides the tie against {other}.")(seat=event.seat, other=event.hanged)
            return Description(text, POINTS_AT(seat=event.seat, other=event.hanged))
        case events.TieBroken():
            text = Message("{seat} decides the tie, and spares them all.")(seat=event.seat)
            return Description(text, POINTS_AT_NOBODY(seat=event.seat))
        case events.Blamed():
            return as_spoken(words.BLAMED(seat=event.seat))
        case events.VotesAgainst():
            return as_spoken(words.votes_against(event.seat, event.votes))
        case events.AnotherRound():
            return as_spoken(words.ANOTHER_ROUND)
        case events.TooFewToVote():
            return as_spoken(words.NO_VOTE_TODAY)
    return Description()


def _election_counted(ballot: events.ElectionCounted) -> Description:
    """The recap tells who pointed at whom, and then `retold`."""
    if not ballot.leaders:
        nobody = words.NOBODY_ELECTED
        return Description(nobody, nobody, nobody, nobody)
    picks = sentences(Message("The election."), who_picked_whom(ballot.votes))
    if ballot.leaders[1:]:
        tie = TIE(seats=ballot.leaders)
        return Description(picks, tie + (SILENCE if ballot.run_off else words.LOTS), tie, tie)
    title = Message("{seat} has the most votes.")(seat=ballot.leaders[0])
    return Description(picks, tallies(Counter(at for _, at in ballot.votes)), title=title)
