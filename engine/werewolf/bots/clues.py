"""What a bot has been told in secret about who the wolves are, and who else is a danger."""

from typing import Final

from engine.events import PhaseBegan, Seat
from engine.werewolf.bots.bear import TAMER
from engine.werewolf.bots.deck_facts import SUREST, wins_by_hanging
from engine.werewolf.bots.evidence import Evidence
from engine.werewolf.events import Informed, PowerUsed, QuietNight
from engine.werewolf.view import WerewolfView

# For one of a few players among whom there is a wolf, and for one who claims the bot's own card.
_ONE_OF_THEM: Final = 2.5
_IMPOSTOR: Final = 30.0
# A quiet night can have other causes than the Doctor.
_PROVED: Final = 15.0
# With so few uncharmed, the Piper is two nights or less from winning.
_PIPER_IS_NEAR: Final = 5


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
        elif news.source == "thief":
            for place, card in enumerate(news.cards, view.seats + 1):
                weigh((place,), SUREST if view.roles[card].wolf else 1 / SUREST)
        elif news.source == "fox":
            weigh(news.seats, _ONE_OF_THEM if news.yes else 1 / facts.sure_of_none)
        elif news.source == "witch":
            weigh(news.seats, 1 / SUREST)  # The wolves' victim.
    weigh(proved_innocent(view), 1 / _PROVED)
    if view.card == TAMER:
        clues |= evidence.what_the_bear_says(view.seat)
    if view.card not in facts.seers and view.roles[view.card].most < 5:
        rivals = [seat for seat, card in evidence.claimed.items() if card == view.card]
        weigh(tuple(seat for seat in rivals if seat != view.seat and seat not in view.known), _IMPOSTOR)
    return {place: clue for place, clue in clues.items() if place <= len(view.deck)}


def proved_innocent(view: WerewolfView) -> tuple[Seat, ...]:
    """The hosts whom a Harlot has outlived, or a Doctor's patients on the nights when nobody died."""
    if view.card not in ("doctor", "harlot"):
        return ()
    proved: tuple[Seat, ...] = ()
    picked = proved
    for event in view.told:
        if type(event) is PowerUsed and event.power == view.card:
            picked = event.targets
        elif type(event) is PhaseBegan and event.night:
            picked = ()
        elif type(event) is (QuietNight if view.card == "doctor" else PhaseBegan):
            proved += picked
    return tuple(dict.fromkeys(proved))


def other_dangers(view: WerewolfView) -> dict[Seat, float]:
    """What is added to the wish to hang those who are, or may be, out to win alone."""
    dangers: dict[Seat, float] = {}
    for news in view.news:
        if news.source == "charmed":
            dangers |= _may_be_the_piper(view, news.seats)
        elif news.card and view.roles[news.card].side == news.card:
            dangers |= dict.fromkeys(news.seats, -1 if wins_by_hanging(news.card, view.round) else 1)
    return dangers


def _may_be_the_piper(view: WerewolfView, charmed: tuple[Seat, ...]) -> dict[Seat, float]:
    """The Piper is among the uncharmed. That matters once they are few, and while more are being charmed."""
    free = [seat for seat in view.living if seat != view.seat and seat not in charmed]
    if len(free) > _PIPER_IS_NEAR or "piper" in view.shown.values():
        return {}
    calls = [it.seats for it in view.told if type(it) is Informed and it.source == "charmed"]
    has_stopped = len(calls) > 1 and set(calls[-1]) <= set(calls[-2])
    return {} if has_stopped else {seat: 1 / len(free) for seat in free}
