"""What a page may send to the table. Each is one JSON object, whose `type` is its class's name."""

import re
from typing import Annotated

import msgspec

# Far above what the table accepts, so that it is the table that says what is wrong with a long name.
Text = Annotated[str, msgspec.Meta(max_length=400)]
Number = Annotated[int, msgspec.Meta(ge=-1000, le=2**31)]


def _type(class_name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", class_name).lower()


class Message(msgspec.Struct, frozen=True, tag=_type, tag_field="type", forbid_unknown_fields=True):
    pass


# For the driver.


class Hello(Message, frozen=True):
    """A socket's first message. `page` is a name in `PAGE_KINDS`, which says what lets each in.

    With `patches`, a screen after the first may come as its changes. `log_lines` is how many of the log's
    latest lines the page keeps, where 0 is all of them. The moderator's page gives the `seat_token` that its
    browser has, if any. The screens come in the `language`, or if the table lacks it, in the table's.
    """

    page: Text
    code: Text = ""
    token: Text = ""
    patches: bool = False
    log_lines: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = 0
    seat_token: Text = ""
    language: Text = ""


class Ping(Message, frozen=True):
    pass


# For the controller, from a seat page or the host's. None names the seat that it speaks for: its token does.


class Answer(Message, frozen=True):
    """`number` is the prompt's, so that a late answer is harmless.

    An `id` other than 0 asks for a receipt. However often it is sent, an answer with one counts once.
    """

    number: Number
    value: Number | Text
    id: Number = 0


class Join(Message, frozen=True):
    """Take a seat under this name, or change one's name between games."""

    name: Text


class Respell(Message, frozen=True):
    """Have the table say one's name as this spelling would be said, and hear it. Empty is as written."""

    spelling: Text


class SitAfter(Message, frozen=True):
    """Move to the place clockwise after this seat, whose player is on one's right. 0 is first."""

    seat: Number


class StandUp(Message, frozen=True):
    """Give up one's seat, between games."""


class TakeOver(Message, frozen=True):
    """Ask the host for this seat. 0 withdraws the request."""

    seat: Number


class BeHost(Message, frozen=True):
    """Ask for the host's page, at a table where nobody has it open."""


class PlayAgain(Message, frozen=True):
    """After a game: tell everybody that one would like a rematch. Once all have, it begins."""


class Guess(Message, frozen=True):
    """A dead player marks the `suspect` as a wolf, or clears the mark.

    `seat` is that of the screen which was tapped. It gives no right, but keeps a late tap on a shared phone
    from counting for its next holder.
    """

    seat: Number
    suspect: Number
    wolf: bool


class Look(Message, frozen=True):
    """A dead player asks for every secret, or to be sent them no longer. `seat` is as in Guess."""

    seat: Number
    looking: bool


# For the controller, from the host's page alone.


class HostMessage(Message, frozen=True):
    pass


class Start(HostMessage, frozen=True):
    pass


class Pause(HostMessage, frozen=True):
    pass


class Skip(HostMessage, frozen=True):
    """Cut short the line that is being said, by day."""


class SetGame(HostMessage, frozen=True):
    game: Text


class SetOption(HostMessage, frozen=True):
    """`place` counts from 0 among the option's values."""

    name: Text
    place: Number


class SetBots(HostMessage, frozen=True):
    count: Number


class AddGuest(HostMessage, frozen=True):
    """Seat somebody who has no phone. During a game, or at a full table, they wait for a seat."""

    name: Text


class SharePhone(HostMessage, frozen=True):
    """Have these seats play on the phone that the seat `at` plays on, with any that their phones carry."""

    seats: Annotated[tuple[Number, ...], msgspec.Meta(max_length=64)]
    at: Number


class StopSharing(HostMessage, frozen=True):
    """Move a seat back to its own phone. Between games, a guest who has none is left without."""

    seat: Number


class GiveTime(HostMessage, frozen=True):
    """Give a seat 100, 150, 200 or 300 percent of the usual time."""

    seat: Number
    percent: Number


class MoveSeat(HostMessage, frozen=True):
    seat: Number
    to: Number


class RemoveSeat(HostMessage, frozen=True):
    seat: Number


class NameSeat(HostMessage, frozen=True):
    seat: Number
    name: Text


class Consent(HostMessage, frozen=True):
    """Allow or refuse the request to take over a seat that has this number."""

    request: Number
    allow: bool


class ShareHost(HostMessage, frozen=True):
    """Give the host's page to the phone at this seat too."""

    seat: Number


class TakeBackHost(HostMessage, frozen=True):
    """Take the host's page away from the phone of the guest who has this name."""

    name: Text


class RemoveGuests(HostMessage, frozen=True):
    """Send away the guests who have these names: any who wait, and between games any who are seated."""

    names: Annotated[tuple[Text, ...], msgspec.Meta(max_length=80)]


class SitOut(HostMessage, frozen=True):
    """Have the seated guest of this name watch the next game. They keep their name."""

    name: Text


class BringIn(HostMessage, frozen=True):
    """Seat the waiting guest of this name. At a full table, somebody else then waits."""

    name: Text


class Rotate(HostMessage, frozen=True):
    """Seat those who watched the last game, in place of those who have played the most in a row."""


class RenewCode(HostMessage, frozen=True):
    """Give the room a new code. Phones that have a name stay, and the others need the new one."""


class ChooseAddress(HostMessage, frozen=True):
    """Invite guests to this one of the table's `other_urls`."""

    url: Text


class FindParts(HostMessage, frozen=True):
    """Open every USB serial port, to look for a card reader and a pixel string."""


class ChangeDeck(HostMessage, frozen=True):
    """Add or remove a card, or use a preset, or with neither take the change that is advised."""

    card: Text = ""
    by: Number = 0
    preset: Text = ""


class UseDeck(HostMessage, frozen=True):
    """Take the cards and the house rules of the saved deck that has this id."""

    deck: Number


class SaveDeck(HostMessage, frozen=True):
    """Save the cards and the house rules under a new name, or else `over` the saved deck that has that id."""

    name: Text = ""
    over: Number = 0


class DeleteDeck(HostMessage, frozen=True):
    deck: Number


class PutOwnCard(HostMessage, frozen=True):
    """Add a card on which the moderator rules, or with its id as `card` change one.

    `side` is `village`, `wolves` or `alone`.
    """

    name: Text
    side: Text
    text: Text = ""
    call: Text = ""
    card: Text = ""


class DeleteOwnCard(HostMessage, frozen=True):
    card: Text


class ShowLeague(HostMessage, frozen=True):
    """Ask for the league between two days, as `2026-09-30` or empty. The host's screen then has this `id`."""

    since: Text = ""
    until: Text = ""
    id: Number = 0
    # As in Hello.
    language: Text = ""


DeckMessage = ChangeDeck | UseDeck | SaveDeck | DeleteDeck | PutOwnCard | DeleteOwnCard


class SetModerator(HostMessage, frozen=True):
    """Give the moderator's page to the guest who has this name, or with no name take it away."""

    name: Text = ""


# For the controller, from the moderator's page alone.


class SeatAnswer(msgspec.Struct, frozen=True):
    """`number` is that seat's own for the prompt."""

    seat: Number
    number: Number
    value: Number | Text


class AnswerFor(Message, frozen=True):
    """Either all of them count or none does. `id` asks for a receipt, as an `Answer`'s does."""

    answers: Annotated[tuple[SeatAnswer, ...], msgspec.Meta(min_length=1, max_length=64)]
    id: Number = 0


class EndStep(Message, frozen=True):
    """End the turn that waits for the moderator, if it has this number."""

    number: Number


class StepBack(Message, frozen=True):
    """At night, call this turn again without its answers, or if it has none the turn before."""


class SetStepping(Message, frozen=True):
    on: bool


class SetVoice(Message, frozen=True):
    on: bool


class MakeRuling(Message, frozen=True):
    """`kind` is that of a ruling which the page is offered for this seat."""

    kind: Text
    seat: Number
    card: Text = ""


ModeratorMessage = AnswerFor | EndStep | StepBack | SetStepping | SetVoice | MakeRuling
SeatMessage = Answer | Join | Respell | SitAfter | StandUp | TakeOver | BeHost | PlayAgain | Guess | Look
Request = (
    SeatMessage
    | Start
    | Pause
    | Skip
    | SetGame
    | SetOption
    | SetBots
    | AddGuest
    | SharePhone
    | StopSharing
    | GiveTime
    | MoveSeat
    | RemoveSeat
    | NameSeat
    | Consent
    | ShareHost
    | TakeBackHost
    | RemoveGuests
    | SitOut
    | BringIn
    | Rotate
    | RenewCode
    | ChooseAddress
    | FindParts
    | DeckMessage
    | ShowLeague
    | SetModerator
    | ModeratorMessage
)
