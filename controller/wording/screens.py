"""The words on screens that belong to no one game. A pod's row holds about 27 letters."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from unicodedata import east_asian_width

from engine import messages
from engine.events import Seat, Voted
from engine.messages import COMMA, Message, Text, for_phones, listed, sentences

WOLFMOOT = "Wolfmoot"
JOIN = Message("Going clockwise, press Yes when it is your turn.")
TAKE_OVER = Message("Press Yes to take over seat {number}.")
SEATED = Message("You have your seat. Your lamp is lit on the ring.")
# What a moderator does by ending a turn.
NEXT_QUESTION = Message("Next question")
CLOSE_THE_VOTE = Message("Close the vote")

LISTEN = Message("Listen to the table.")
UNPLUGGED = Message("Paused: the pod at seat {number} is unplugged.")
NO_LAMPS = Message("Paused until the ring of lamps can be seen.")
NO_SPEAKER = Message(
    "Paused: the speaker is unplugged. Plug it in, or press Next to go on without it.",
    phones="Paused: the speaker is unplugged. Plug it in, or the host can go on without it.",
)
ASLEEP = Message(
    "It is night, and you are asleep. Keep your eyes closed, and tap Left now and then as cover."
)
WAIT_FOR_NIGHT = Message("It is night. Keep silent, and keep your eyes on your own screen.")
SCAN_OR_SIT = Message("Scan this to sit with a phone. Or press Yes to sit here.")
SEATED_WITH_LINK = Message("You are seat {number}. Phones scan this to sit.")
HURRY = Message("HURRY!")
BARRED = Message("can't")
TAKEN = Message("The table has your answer.")
TOO_LATE = Message("Too late: your last answer did not count.")
NOT_A_CHOICE = Message("Not counted: that is not one of your choices.")
NOT_WHILE_PAUSED = Message("Not counted: the game is paused.")
NOT_SEATED = Message("Not counted: this phone has no seat.")
RULE_FAILED = Message("Not counted: a rule has failed.")
READ_CARD = Message(
    "Hold No to see your card. Press Yes once you know it.",
    phones="Hold your card down to see it. Tap Ready once you know it.",
)
WAITING_FOR_OTHERS = Message(
    "Waiting for the others. Hold No to read it again.", phones="Waiting for the others."
)

SIT = Message("sit here")
MOVE = Message("move")
MORE = Message("more")
PICK = Message("pick")
CHANGE = Message("change")
READ = Message("read")
BACK = Message("back")
INFO = Message("info")
READY = Message("ready", phones="Ready")
LET_GO = Message("let go")
HOLD_FOR_CARD = Message("hold: card")
LOOK_UP = Message("Look up")

VOTE_YES = Message("yes", phones="Yes")
VOTE_NO = Message("no", phones="No")
PRACTICE = Message("Practice")
PRACTICE_PICK = Message("Practice: pick anybody")
PRACTICE_VOTE = Message("Is the moon made of cheese?")
DEAD = Message("dead")
YOUR_CARD = Message("Your card")
PRACTICE_RESULT = Message("At night, what you learn shows here.")
TOO_FEW = Message("A game takes at least {fewest} players: {more} more, or bots.")
NEEDS_SCREENS = Message("This game needs a pod or a phone at every seat.")
DEAL_DOES_NOT_FIT = Message("--deal has {cards} cards, and there are {n} seats")
# What the host's page calls Next, by the kind of prompt.
NEXT_DOES = {
    "skip": Message("Skip this"),
    "dealt": Message("The cards are dealt"),
    "all-ready": Message("Go on without the slow ones"),
    "pass-turn": Message("Pass for them"),
    "no-scan": Message("Go on without this scan"),
    "gather": Message("Use the spoken menu"),
}
NEXT_OPENS_THE_MENU = Message("Other choices")
NEXT_GIVES_UP_SEATS = Message("That player has gone")
NEXT_GOES_ON = Message("Go on")
SUSPECT = Message("Suspect whom?", phones="Whom do you suspect?")
COVER_MARK = Message("random")
LOST_IN_THE_NIGHT = Message("Lost in the night")
# To bring what every phone shows in a night together to about one length. The longest comes first.
FILLERS = (
    Message("Keep your eyes on your own screen, and your voice to yourself."),
    Message("Keep a straight face until morning."),
    Message("Give nothing away."),
    Message("Say nothing."),
    Message("Hush."),
)
LOG_CARRIED = Message("The vote on {who} is carried, with {n} of {of} votes.")
LOG_SPARED = Message("{who} is spared: {n} of {of} votes are not enough.")
LOG_AYES = Message("Yes: {who}.")
LOG_SILENT = Message("Gave no vote: {who}.")
LOG_LEFT = Message("{who} has left.")
LOG_DIED = Message("{who} is dead.")
VOTE_CARRIED = Message("The vote goes against {who}.")
# Where a card's text comes from, by the value of its `Source`.
SOURCES: dict[Text, Message] = {
    "printed": Message("the rulebook's text"),
    "partial": Message("partly the rulebook's"),
    "stand-in": Message("our stand-in"),
}

SEAT = Message("Seat {number}")
NIGHT = Message("Night {n}")
DAY = Message("Day {n}")
YOU = Message("you")
NOBODY_WINS = Message("Nobody wins")
# More winners than this are counted, and not listed.
_MOST_LISTED = 6
# Every screen names every seat, and a message that is kept keeps its text too.
_kept = lru_cache(maxsize=256)


@_kept
def seat_name(seat: Seat, names: tuple[str, ...] = (), role: Text = "", numbered: bool = True) -> Text:
    """For a list: `3 Ann`, `3 Ann, Knight`, `3 Knight`, or failing all those `Seat 3`."""
    known = _known_as(seat, names, role)
    if not numbered and name_at(seat, names):
        return known
    return Message("{number} {name}")(number=seat, name=known) if known else SEAT(number=seat)


@_kept
def who(seat: Seat, names: tuple[str, ...] = (), role: Text = "", numbered: bool = True) -> Text:
    """The same for a sentence: `Ann (3)`, or without the number `Ann (Knight)`."""
    if not numbered and (name := name_at(seat, names)):
        return Message("{name} ({card})")(name=name, card=role) if role else name
    known = _known_as(seat, names, role)
    return Message("{name} ({number})")(name=known, number=seat) if known else SEAT(number=seat)


_NAME_AND_CARD = Message("{list}, {last}", context="a name and its card")


def _known_as(seat: Seat, names: Sequence[str], role: Text) -> Text:
    return listed(filter(None, (name_at(seat, names), role)), _NAME_AND_CARD, empty="")


def name_at(seat: Seat, names: Sequence[str]) -> str:
    return names[seat - 1] if 0 < seat <= len(names) else ""


def name_or_seat(seat: Seat, names: Sequence[str]) -> Text:
    """`Ann`, or `seat 4`."""
    return name_at(seat, names) or messages.SEAT(number=seat)


def players(seats: Sequence[Seat], names: Sequence[str]) -> Text:
    """`Ann, seat 4, Ben`. Where none has a name, `seats 2, 4, 5`."""
    if len(seats) > 1 and not any(name_at(seat, names) for seat in seats):
        return Message("seats {numbers}")(numbers=listed(map(str, seats), COMMA))
    return listed((name_or_seat(seat, names) for seat in seats), COMMA)


def phase(night: bool, number: int) -> Message:
    return (NIGHT if night else DAY)(n=number)


def ballots(vote: Voted) -> list[tuple[Message, tuple[Seat, ...]]]:
    """Each way that anybody voted, with who did."""
    every = ((LOG_AYES, vote.ayes), (Message("No: {who}."), vote.noes), (LOG_SILENT, vote.silent))
    return [(said, seats) for said, seats in every if seats]


def with_marks(label: Text, reader: Seat, by: Sequence[Seat], cover_marks: int) -> Text:
    """A pod's row, with who has picked it. Its rows all begin with a seat's number, so that will do."""
    marks = [*(YOU if seat == reader else str(seat) for seat in by), *[COVER_MARK] * cover_marks]
    return Message("{label} < {marks}")(label=label, marks=listed(marks, COMMA)) if marks else label


def winners(seats: Sequence[Seat], names: tuple[str, ...]) -> Message:
    if not seats:
        return NOBODY_WINS
    if len(seats) > _MOST_LISTED:
        return Message("{n} player wins", plural="{n} players win")(n=len(seats))
    if any(name_at(seat, names) for seat in seats):
        named = [who(seat, names, numbered=False) for seat in seats]
        return Message("{who} wins", plural="{who} win")(who=named, n=len(seats))
    return Message("Seat {numbers} wins", plural="Seats {numbers} win")(numbers=list(seats), n=len(seats))


def sentence(words: Text) -> Message:
    """Words that have no capital and no full stop, such as an error's, as a sentence."""
    return Message("{words}.")(words=Message(words.rstrip(".")) if isinstance(words, str) else words)


def with_recap(status: Text) -> Message:
    return for_phones(sentences(status, Message("Press Right for the whole story.")), status)


class _FilledOut(Message):
    letters: int

    def parts_as_read(self, text_of: Callable[[Text], str]) -> list[Text]:
        parts = list(self.parts)
        for filler in FILLERS:
            so_far = text_of(sentences(*parts))
            if letters_in(so_far + text_of(filler)) < self.letters and text_of(filler) not in so_far:
                parts.append(filler)
        return parts

    def __bool__(self) -> bool:
        return True


def letters_in(text: str) -> int:
    """A Chinese character takes the room of two letters, and says more."""
    return len(text) if text.isascii() else len(text) + sum(east_asian_width(it) in "WF" for it in text)


def filled_out(text: Text, letters: int) -> Message:
    """With words that say nothing, up to about this length in whatever language it is read."""
    return _FilledOut("").but(parts=(text,), letters=letters)
