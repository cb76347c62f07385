"""One event in words, and the words for any vote by pointing."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from controller.moderating.pages import Who
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.messages import NOTHING, Message, sentences
from engine.werewolf.ballots import Weights

HAS_A_VOTE = Line("{seat} | has one vote.")
HAS_VOTES = Line("{seat} | has {n} votes.")
NO_VOTES = Line("Nobody is pointed at.")
TIE = Line("It is a tie between | {seats}.")
# More would be a list that nobody follows. The log has them all.
_MOST_TALLIES = 3


class Description(NamedTuple):
    """`text` is for the log. It also serves a moment that has no `title`, and a recap that has no `retold`.

    The recap fills in `{seat}`, `{held}`, which is the card that this seat truly has, and `{claimed}`.
    """

    text: Message = NOTHING
    spoken: Line | None = None
    retold: Message = NOTHING
    title: Message = NOTHING
    caption: Message = NOTHING

    def naming(self, who: Who) -> Self:
        """For the table's screens. The voice and the recap name seats in their own ways."""

        def named(text: Message) -> Message:
            # A line would take a bare name for a seat's number.
            return text and text.naming(lambda seat: sentences(who(seat)))

        spoken = self.spoken
        if spoken and spoken.stand_in:
            spoken = spoken.naming(who)  # Words that have no clip are a caption only.
        return self._replace(
            text=named(self.text), spoken=spoken, title=named(self.title), caption=named(self.caption)
        )


def as_spoken(line: Line, retold: Message = NOTHING) -> Description:
    return Description(line, line, retold)


def has_votes(seat: Seat, n: int) -> Line:
    return (HAS_VOTES if n > 1 else HAS_A_VOTE)(seat=seat, n=n)


def who_picked_whom(picks: Sequence[tuple[Seat, Seat]]) -> Message:
    targets = [at for at, _ in Counter(at for _, at in picks).most_common()]
    said = Message("At {seat}: {others}.")
    return sentences(*(said(seat=at, others=[seat for seat, its in picks if its == at]) for at in targets))


def tallies(tally: Mapping[Seat, int]) -> Line:
    """Those with the most votes, the leader last. Of players who are level, all are named or none."""
    most_last = sorted(tally, key=lambda seat: (tally[seat], seat))
    left_out = max((tally[seat] for seat in most_last[:-_MOST_TALLIES]), default=0)
    return sum((has_votes(at, tally[at]) for at in most_last if tally[at] > left_out), SILENCE)


def extra_votes(weights: Weights, voters: Iterable[Seat], candidates: Iterable[Seat]) -> Message:
    """Why a count differs from the number of names."""
    heavy = Message("The vote of {seat} counts as {n}.")
    marked = Message("{seat} began with {n} vote to hang.", plural="{seat} began with {n} votes to hang.")
    return sentences(
        *(heavy(seat=it, n=weights.of(it)) for it in voters if weights.of(it) > 1),
        *(marked(seat=it, n=weights.against[it]) for it in candidates if weights.against[it]),
    )
