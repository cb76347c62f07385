"""What stood at each ballot, for the log, the voice and the recap."""

from controller.games.werewolf.ballot_record import BallotRecord
from engine.events import Voted
from engine.werewolf.ballots import Weights
from engine.werewolf.events import Blamed, Pointed, VotesSet


def vote():
    return Voted(None, 3, (1, 2), 5, False, (4, 5))


def test_equal_ballots_are_each_counted_as_matters_stood_then():
    events = [early := vote(), VotesSet(None, 1, 3), late := vote(), Blamed(None, 3)]
    record = BallotRecord(events)
    assert [record.tally(it) for it in (late, early)] == [4, 2]
    assert [record.is_blamed(it) for it in (late, early)] == [True, False]


def test_a_run_off_is_between_the_leaders_of_the_ballot_before():
    tied, decided = Pointed(None, ((1, 2), (2, 1)), (1, 2), 0, True), Pointed(None, ((3, 2),), (2,), 2, False)
    record = BallotRecord([tied, decided])
    assert [record.run_off_of(it) for it in (tied, decided)] == [(), (1, 2)]


def test_what_was_undone_counts_no_longer():
    events = [VotesSet(None, 1, 3), before := vote()]
    record = BallotRecord(events)
    assert record.tally(before) == 4
    events[:] = [VotesSet(None, 2, 2), after := vote()]
    assert record.tally(after) == 3
    events[:] = [shorter := vote()]
    assert record.tally(shorter) == 2


def test_each_event_is_read_once_however_many_ballots_are_asked_about(monkeypatch):
    learnt, events = [], [vote() for _ in range(50)]
    monkeypatch.setattr(Weights, "learn", lambda _, event: learnt.append(event))
    record = BallotRecord(events)
    for each in events:
        record.tally(each)
    events.append(vote())
    record.tally(events[-1])
    assert len(learnt) == 51
