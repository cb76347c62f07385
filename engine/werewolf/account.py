"""Werewolf's events in words, for the account of a story."""

from engine.events import Died, Event, Seat, Voted
from engine.messages import Message
from engine.story.adapter import name_seats
from engine.werewolf import events
from engine.werewolf.catalogue import Roles
from engine.werewolf.claims import Claim


def sightings(event: Event) -> list[tuple[Seat, str]]:
    match event:
        case events.WolvesMet():
            return [(wolf, "werewolf") for wolf in event.wolves]
        case events.SeerLooked():
            return [(event.target, "werewolf" if event.wolf else "not-werewolf")]
        case events.Informed() if event.card:
            return [(seat, event.card) for seat in event.seats]
        case events.CardShown() | events.RoleChanged():
            return [(event.seat, event.card)]
    return []


def describe(event: Event, roles: Roles, weighted: bool) -> str:
    """Nothing for an event that every game has."""
    match event:
        case events.DeckKnown():
            return f"The deck: {', '.join(event.cards)}."
        case events.WolvesMet():
            return f"The wolves meet: {name_seats(event.wolves)}."
        case events.WolfPicked():
            return f"The wolf at seat {event.seat} picks seat {event.target}."
        case events.SeerLooked():
            return f"The Seer looks at seat {event.target}: {'a wolf' if event.wolf else 'not a wolf'}."
        case events.PowerUsed():
            deed = roles.powers[event.power].deed.replace("{who}", name_seats(event.targets))
            return f"Seat {event.seat} {deed.replace('{card}', event.card)}."
        case events.PickBlocked():
            return f"The {roles.name(event.blocked_by)} stops the pick of seat {event.seat}."
        case events.Drawn():
            return f"Lots are drawn for {event.key}: {event.outcome}."
        case events.Informed():
            words = str(event.words(roles.named))
            return words[:1].upper() + words[1:]
        case events.PickWithdrawn():
            return f"Seat {event.seat} takes back the pick of seat {event.target}."
        case events.Struck():
            stopped = f", and the {roles.name(event.stopped_by)} stops it" if event.stopped_by else ""
            return f"Seat {event.seat} is struck by the {roles.name(event.power)}{stopped}."
        case events.RoleChanged():
            return f"Seat {event.seat}, the {event.was}, becomes a {event.card}."
        case events.Ruled():
            return f"The moderator rules on seat {event.seat}: {f'{event.ruling} {event.card}'.strip()}."
        case events.BroughtBack():
            return f"Seat {event.seat} is alive again."
        case events.RoleFailed():
            return f"The code of {event.card} failed: {event.details.strip().splitlines()[-1]}"
        case events.QuietNight():
            return "The wolves have killed nobody."
        case events.Nominated():
            return f"Seat {event.seat} nominates seat {event.accused}."
        case events.Seconded():
            return f"Seat {event.seat} seconds."
        case events.Lapsed():
            return f"The nomination of seat {event.accused} lapses."
        case Voted() if weighted:
            how = "carries" if event.carried else "fails"
            tally = f"of {event.voters} votes, yes from {name_seats(event.ayes)}"
            return f"The vote on seat {event.accused} {how}: {tally}."
        case events.CardShown():
            return f"Seat {event.seat} shows their card: {event.card}."
        case events.Reprieved():
            return f"Seat {event.seat} does not hang{'' if event.day_goes_on else ', and the day ends'}."
        case events.Readied():
            return f"Seat {event.seat} is {'ready' if event.ready else 'not ready'} to point."
        case events.Pointed():
            pointed = ", ".join(f"{seat} at {target}" for seat, target in event.votes) or "nobody points"
            return f"Pointing: {pointed}." + (" There is a run-off." if event.run_off else "")
        case events.StepTaken():
            picks = ", ".join(f"{seat} picks {target}" for seat, target in event.picks) or "nobody picks"
            return f"The {event.step}: {picks}."
        case events.Announced():
            return str(Message(event.text)(who=event.seats))
        case events.VotesSet():
            return f"The vote of seat {event.seat} now counts as {event.votes}."
        case events.DayEnded():
            return "Nobody hangs in this round." if event.day_goes_on else "The day ends, and nobody hangs."
        case events.ClaimMade():
            claim = Claim(event.role, event.target, event.wolf)
            return f"Seat {event.seat} says: {claim.words(roles, event.seat)}"
        case Died(cause="grief"):
            return f"Seat {event.seat} dies of grief{f', and is shown: {event.card}' if event.card else ''}."
    return _of_the_court(event)


def _of_the_court(event: Event) -> str:
    """Offices, ties, and what else bears on the votes."""
    match event:
        case events.ElectionCounted():
            pointed = ", ".join(f"{seat} at {target}" for seat, target in event.votes) or "nobody points"
            return f"Electing the {event.office}: {pointed}." + (" There is a run-off." * event.run_off)
        case events.OfficeGiven():
            return f"The {event.office} is now {_seat_or_nobody(event.seat)}."
        case events.SuccessorNamed():
            return f"Seat {event.seat} names {_seat_or_nobody(event.successor)} as the next {event.office}."
        case events.TieBroken():
            return f"Seat {event.seat} decides the tie: {_seat_or_nobody(event.hanged)} hangs."
        case events.Blamed():
            return f"The vote is tied, and seat {event.seat} hangs for it."
        case events.VotesAgainst():
            return f"Today, {event.votes} more votes stand against seat {event.seat}."
        case events.AnotherRound():
            return "The day has another round of talk and voting."
        case events.TooFewToVote():
            return "Too few are alive for a vote, and the day ends."
    return ""


def _seat_or_nobody(seat: Seat) -> str:
    return name_seats((seat,) if seat else ())
