"""Werewolf's lines in the public log."""

from collections import Counter
from collections.abc import Callable, Sequence

from controller.games.werewolf import screen_words as words
from controller.games.werewolf.table_view import verdict
from engine.events import Died, Ended, Event, Seat
from engine.werewolf import events
from engine.werewolf.catalogue import Roles
from engine.werewolf.claims import Claim
from engine.werewolf.events import listed

Who = Callable[[Seat], str]


def counted(deck: Sequence[str], roles: Roles) -> list[str]:
    """`2 Werewolves`, `Seer`, and so on."""
    return [
        words.COPIES.format(n=count, plural=roles[role].plural) if count > 1 else roles.name(role)
        for role, count in Counter(deck).items()
    ]


def claimed(claim: events.ClaimMade, roles: Roles, who: Who) -> str:
    said = Claim(claim.role, claim.target, claim.wolf).words(roles, who, claim.seat)
    return (words.LOG_DEFENCE if claim.defence else words.LOG_CLAIM).format(who=who(claim.seat), words=said)


def death(died: Died, who: Who) -> str:
    return words.LOG_DEATHS.get(died.cause, words.LOG_DEATH).format(who=who(died.seat))


def card_of(died: Died, roles: Roles) -> str:
    """Nothing if it stays hidden."""
    return words.LOG_CARD.format(name=roles.name(died.card)) if died.card else ""


def entry(event: Event, roles: Roles, who: Who) -> str:
    """Nothing for an event that every game has, or that needs no line."""
    match event:
        case events.DeckKnown():
            return words.LOG_DECK.format(cards=listed(counted(event.cards, roles)))
        case events.QuietNight():
            return words.LOG_QUIET
        case Died():
            return f"{death(event, who)} {card_of(event, roles)}".strip()
        case events.CardShown():
            return words.LOG_SHOWN.format(who=who(event.seat), name=roles.name(event.card))
        case events.PowerUsed():
            deed = roles.powers[event.power].deed.replace(
                "{who}", listed([who(each) for each in event.targets])
            )
            return f"{who(event.seat)} {deed}."
        case events.ClaimMade():
            return claimed(event, roles, who)
        case Ended():
            return f"{verdict(event, roles)}."
    return _of_a_vote(event, who)


def _of_a_vote(event: Event, who: Who) -> str:
    match event:
        case events.Nominated():
            return words.LOG_ACCUSES.format(who=who(event.seat), other=who(event.accused))
        case events.Seconded():
            return words.LOG_SECONDS.format(who=who(event.seat))
        case events.Lapsed():
            return words.LOG_LAPSED.format(who=who(event.accused))
        case events.Reprieved():
            return words.LOG_REPRIEVED.format(who=who(event.seat))
        case events.DayEnded():
            return words.LOG_DAY_ENDS
        case events.Pointed():
            lines = (
                words.LOG_POINTED.format(
                    who=who(at), voters=listed([who(seat) for seat, its in event.votes if its == at])
                )
                for at, _ in Counter(at for _, at in event.votes).most_common()
            )
            return " ".join(lines) or words.LOG_NO_VOTES
    return ""
