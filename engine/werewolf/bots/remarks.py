"""What a bot may say. It is given public events only, so no line can depend on the speaker's card."""

from collections.abc import Iterator, Sequence
from typing import Final

from engine.events import Died, Event, Seat, Voted
from engine.messages import Message
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.events import Nominated
from engine.werewolf.sides import VILLAGE

_HUNCHES: Final = (
    Message("Something is off about {seat}."),
    Message("{seat} slept a little too well."),
    Message("I don't like that smile, {seat}."),
    Message("Is that fur on your collar, {seat}?"),
    Message("Call it a hunch: {seat}."),
    Message("What big teeth you have, {seat}."),
    Message("Where were you last night, {seat}?"),
    Message("Muddy boots, {seat}. Explain."),
)
_SECONDS: Final = (
    Message("Seconded."),
    Message("I was about to say the same."),
    Message("Let's hear what {seat} has to say."),
    Message("I've wondered about {seat} too."),
    Message("Put it to a vote."),
    Message("That's worth a vote."),
)
_PLEAS: Final = (
    Message("I was asleep all night!"),
    Message("You'll be sorry when you see my card."),
    Message("Me? I'm afraid of dogs."),
    Message("The wolves are laughing at us."),
    Message("Ask why {other} is in such a hurry."),
    Message("Watch who votes for this."),
    Message("I'm on your side. Think again."),
)


def lines(kind: str, me: Seat, accused: Seat, public: Sequence[Event]) -> list[Message]:
    """Lines to choose among. There are none for the night, nor for a ballot, which is secret when cast."""
    accusers = [event.seat for event in public if isinstance(event, Nominated) and event.accused == accused]
    match kind:
        case "nominate":
            choices = list(_charges(me, accused, public))[-4:] or list(_HUNCHES)
        case "second":
            choices = [*_SECONDS, *list(_charges(me, accused, public))[-2:]]
        case "defend" if accusers:
            choices = [*(plea(other=accusers[-1]) for plea in _PLEAS), *_merits(me, public)]
        case _:
            return []
    return [line(seat=accused) for line in choices]


def _charges(me: Seat, accused: Seat, public: Sequence[Event]) -> Iterator[Message]:
    for accuser, vote, card in _trials(public):
        if vote.accused == accused:
            continue
        if card == "wolf" and accused not in vote.ayes:
            yield Message("{seat} voted to spare a wolf.")
            yield Message("Why so soft on {other}, {seat}?")(other=vote.accused)
        elif card == "innocent" and accuser == accused:
            yield Message("{seat} accused {other}, who was innocent.")(other=vote.accused)
            yield Message("You were wrong about {other}, {seat}. On purpose?")(other=vote.accused)
        elif card == "innocent" and accused in vote.ayes and me not in vote.ayes:
            yield Message("{seat} voted against poor {other}.")(other=vote.accused)
        elif vote.accused == me and accuser == accused:
            yield Message("{seat} was very keen to be rid of me.")
    victims = {event.seat for event in public if isinstance(event, Died) and event.cause == "night"}
    for event in public:
        if isinstance(event, Nominated) and event.accused == accused and event.seat in victims:
            yield Message("{other} accused {seat}, and look what happened.")(other=event.seat)


def _merits(me: Seat, public: Sequence[Event]) -> Iterator[Message]:
    for accuser, vote, card in _trials(public):
        if card == "wolf" and accuser == me:
            yield Message("I'm the one who caught {other}!")(other=vote.accused)
        elif card == "wolf" and me in vote.ayes:
            yield Message("I voted a wolf out, remember?")
        elif card == "innocent" and me not in vote.ayes:
            yield Message("I never voted against {other}. Who did?")(other=vote.accused)


def _trials(public: Sequence[Event]) -> Iterator[tuple[Seat, Voted, str]]:
    """Each vote so far, with its accuser, and what the accused's card has since shown them to be."""
    cards = {event.seat: _verdict(event.card) for event in public if isinstance(event, Died)}
    accuser = 0
    for event in public:
        if isinstance(event, Nominated):
            accuser = event.seat
        elif isinstance(event, Voted):
            yield accuser, event, cards.get(event.accused, "")


def _verdict(card: str) -> str:
    role = SHIPPED.get(card)
    return "" if role is None else "wolf" if role.wolf else "innocent" if role.side == VILLAGE else ""
