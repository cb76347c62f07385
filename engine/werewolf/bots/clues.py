"""What a village card has told its holder about who the wolves are."""

from typing import Final

from engine.events import Seat
from engine.werewolf.bots.deck_facts import SUREST
from engine.werewolf.bots.evidence import Evidence
from engine.werewolf.events import PowerUsed, QuietNight
from engine.werewolf.view import WerewolfView

# For one of a few players among whom there is a wolf, and for one who claims the bot's own card.
_ONE_OF_THEM: Final = 2.5
_IMPOSTOR: Final = 30.0
# A quiet night can have other causes than the Doctor.
_PROVED: Final = 15.0


def own_clues(view: WerewolfView, evidence: Evidence) -> dict[Seat, float]:
    """What each seat's odds of being a wolf are multiplied by."""
    facts = evidence.facts
    clues = {
        seat: facts.sure_of_wolf if wolf else 1 / facts.sure_of_none for seat, wolf in view.looks.items()
    }

    def weigh(seats: tuple[Seat, ...], factor: float) -> None:
        clues.update({seat: clues.get(seat, 1) * factor for seat in seats})

    for news in view.news:
        if news.card:
            weigh(news.seats, SUREST if view.roles[news.card].wolf else 1 / SUREST)
        elif news.source == "fox":
            weigh(news.seats, _ONE_OF_THEM if news.yes else 1 / facts.sure_of_none)
        elif news.source == "witch":
            weigh(news.seats, 1 / SUREST)  # The wolves' victim.
    weigh(proved_innocent(view), 1 / _PROVED)
    if view.card not in facts.seers:
        rivals = [seat for seat, card in evidence.claimed.items() if card == view.card]
        weigh(tuple(seat for seat in rivals if seat != view.seat and seat not in view.known), _IMPOSTOR)
    return clues


def proved_innocent(view: WerewolfView) -> tuple[Seat, ...]:
    """A Doctor's patients on the nights when nobody died, since the wolves must have bitten them."""
    if view.card != "doctor":
        return ()
    proved: tuple[Seat, ...] = ()
    patients = proved
    for event in view.told:
        if type(event) is PowerUsed and event.power == "doctor":
            patients = event.targets
        elif type(event) is QuietNight:
            proved += patients
    return proved
