"""The words on a pod's screen that belong to no one game. A row holds about 27 letters."""

import re
from collections.abc import Sequence

from controller.wording.text import Text
from engine.events import Seat

WOLFMOOT = "Wolfmoot"
NO_SEAT_YET = "Listen to the table."
JOIN = "Going clockwise, press Yes when it is your turn."
TAKE_OVER = "Press Yes to take over seat {seat}."
SEATED = "You have your seat. Your lamp is lit on the ring."
LISTEN = "Listen to the table."
UNPLUGGED = "Paused: the pod at seat {seat} is unplugged."
NO_SPEAKER = Text(
    "Paused: the speaker is unplugged. Plug it in, or press Next to go on without it.",
    phones="Paused: the speaker is unplugged. Plug it in, or the host can go on without it.",
)
ASLEEP = "It is night, and you are asleep. Keep your eyes closed, and tap Left now and then as cover."
WAIT_FOR_NIGHT = "It is night. Keep silent, and keep your eyes on your own screen."
SCAN_OR_SIT = "Scan this to sit with a phone. Or press Yes to sit here."
SEATED_WITH_LINK = "You are seat {seat}. Phones scan this to sit."
BARRED = "can't"
TAKEN = "The table has your answer."
TOO_LATE = "Too late: your last answer did not count."
NOT_A_CHOICE = "Not counted: that is not one of your choices."
NOT_WHILE_PAUSED = "Not counted: the game is paused."
NOT_SEATED = "Not counted: this phone has no seat."
RULE_FAILED = "Not counted: a rule has failed."
SCAN = "Hold your card face down on the reader."
SCAN_VILLAGER = "Hold your Villager card on the reader."
WAIT_FOR_SCAN = "Seat {seat} is scanning."
READ_CARD = Text(
    "Hold No to see your card. Press Yes once you know it.",
    phones="Hold your card down to see it. Tap Ready once you know it.",
)
WAITING_FOR_OTHERS = Text(
    "Waiting for the others. Hold No to read it again.", phones="Waiting for the others."
)

SIT = "sit here"
MOVE = "move"
MORE = "more"
PICK = "pick"
CHANGE = "change"
READ = "read"
BACK = "back"
INFO = "info"
READY = Text("ready", phones="Ready")
LET_GO = "let go"
HOLD_FOR_CARD = "hold: card"
LOOK_UP_KEY = "info"
LOOK_UP = "Look up"

VOTE_TITLE = "Vote"
VOTE_YES = Text("yes", phones="Yes")
VOTE_NO = Text("no", phones="No")
YOU_VOTED = "Your vote is {vote}. You may change it until the vote closes."
PRACTICE = "Practice"
PRACTICE_PICK = "Practice: pick anybody"
PRACTICE_VOTE = "Is the moon made of cheese?"
GAME_OVER = "The game is over."
WINNERS = "The game is over. Winners: {who}."
DEAD = "dead"
ALIVE = "alive"
YOUR_CARD = "Your card"
PLAYERS = "The players"
DEALT = "Dealt"
NOBODY = "nobody"
WAITING_FOR_CARDS = "The players are telling the table their cards."
PRACTICE_RESULT = "At night, what you learn shows here."
TOO_FEW = "A game takes at least five players: {more} more, or bots."
NEEDS_SCREENS = "This game needs a pod or a phone at every seat."
DEAL_DOES_NOT_FIT = "--deal has {cards} cards, and there are {seats} seats"
# What the host's page calls Next, by the kind of prompt.
NEXT_DOES = {
    "skip": "Skip this",
    "dealt": "The cards are dealt",
    "all-ready": "Go on without the slow ones",
    "pass-turn": "Pass for them",
    "no-scan": "Go on without this scan",
    "gather": "Use the spoken menu",
}
NEXT_GOES_ON = "Go on"
SUSPECT = Text("Suspect whom?", phones="Whom do you suspect?")
COVER_MARK = "random"
LOST_IN_THE_NIGHT = "Lost in the night"
# To bring what every phone shows in a night together to about one length. The longest comes first.
FILLERS = (
    "Keep your eyes on your own screen, and your voice to yourself.",
    "Keep a straight face until morning.",
    "Give nothing away.",
    "Say nothing.",
    "Hush.",
)
LOG_CARRIED = "The vote on {who} is carried, with {n} of {of} votes."
LOG_SPARED = "{who} is spared: {n} of {of} votes are not enough."
LOG_AYES = "Yes: {who}."
LOG_NOES = "No: {who}."
LOG_SILENT = "Gave no vote: {who}."
LOG_LEFT = "{who} has left."
LOG_DIED = "{who} is dead."
VOTE_CARRIED = "The vote goes against {who}."
VOTE_FAILED = "{who} is spared."
VOTE_RESULT = "{ayes} of {voters} votes say yes."


def seat_name(seat: Seat, names: Sequence[str] = (), role: str = "", numbered: bool = True) -> str:
    """For a list: `3 Ann`, `3 Ann, Knight`, `3 Knight`, or failing all those `Seat 3`."""
    known = _known_as(seat, names, role)
    if not numbered and name_at(seat, names):
        return known
    return f"{seat} {known}" if known else f"Seat {seat}"


def who(seat: Seat, names: Sequence[str] = (), role: str = "", numbered: bool = True) -> str:
    """The same for a sentence: `Ann (3)`, or without the number `Ann (Knight)`."""
    known = _known_as(seat, names, role)
    if not numbered and name_at(seat, names):
        return name_at(seat, names) + f" ({role})" * bool(role)
    return f"{known} ({seat})" if known else f"Seat {seat}"


def name_at(seat: Seat, names: Sequence[str]) -> str:
    return names[seat - 1] if 0 < seat <= len(names) else ""


def listed(seats: Sequence[Seat], names: Sequence[str]) -> str:
    """`Ann, seat 4, Ben`. Where none has a name, `seats 2, 4, 5`."""
    if len(seats) > 1 and not any(name_at(seat, names) for seat in seats):
        return f"seats {numbers(list(seats))}"
    return ", ".join(name_at(seat, names) or f"seat {seat}" for seat in seats) or NOBODY


def joined(parts: Sequence[str], last: str = "and") -> str:
    """`Ann`, `Ann and Ben`, or `Ann, Ben and Cleo`."""
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def filled_out(text: str, letters: int) -> str:
    """With words that say nothing, up to about this length."""
    for filler in FILLERS:
        if len(text) + len(filler) < letters and filler not in text:
            text = f"{text} {filler}".strip()
    return text


def _known_as(seat: Seat, names: Sequence[str], role: str) -> str:
    return ", ".join(part for part in (name_at(seat, names), role) if part)


def numbers(seats: tuple[Seat, ...] | list[Seat]) -> str:
    return ", ".join(map(str, seats)) or NOBODY


def phase(night: bool, number: int) -> str:
    return f"{'Night' if night else 'Day'} {number}"


def marked(label: str, reader: Seat, by: Sequence[Seat], cover_marks: int = 0) -> str:
    """A pod's row, with who has picked it. Its rows all begin with a seat's number, so that will do."""
    marks = [*("you" if seat == reader else str(seat) for seat in by), *[COVER_MARK] * cover_marks]
    return f"{label} < {', '.join(marks)}" if marks else label


# More winners than this are counted, and not listed.
_MOST_LISTED = 6


def phase_title(night: bool, round: int) -> str:
    return f"{'Night' if night else 'Day'} {round}"


def winners(seats: Sequence[Seat], names: Sequence[str]) -> str:
    if not seats:
        return "Nobody wins"
    if len(seats) > _MOST_LISTED:
        return f"{len(seats)} players win"
    if any(name_at(seat, names) for seat in seats):
        named = joined([who(seat, names, numbered=False) for seat in seats])
        return f"{named} win" if len(seats) > 1 else f"{named} wins"
    *others, last = seats
    return f"Seats {', '.join(map(str, others))} and {last} win" if others else f"Seat {last} wins"


def sentence(message: str) -> str:
    """An error's message, which has no capital and no full stop, as a sentence."""
    return f"{message[:1].upper()}{message[1:].rstrip('.')}."


def with_recap(status: str) -> Text:
    return Text(f"{status} Press Right for the whole story.", phones=status)


def with_names(remark: str, names: Sequence[str]) -> str:
    """A bot knows the players only as `seat 7`."""
    return re.sub(r"\b[Ss]eat (\d+)", lambda found: name_at(int(found[1]), names) or found[0], remark)
