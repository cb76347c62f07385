"""Lines that sum up: the day so far, for a resume, and every card, for the ending."""

from collections.abc import Iterator, Sequence

from controller.games.werewolf import court_words, words
from controller.games.werewolf.slots import role_in
from controller.wording.line import SILENCE, Line
from engine.events import Ended, Seat, Voted
from engine.werewolf.catalogue import Roles
from engine.werewolf.deck import FILLER
from engine.werewolf.events import Lapsed, Nominated, Seconded
from engine.werewolf.sides import LOVERS
from engine.werewolf.view import WerewolfView

# More would be a list that nobody follows. The log has them all.
_MOST_ACCUSATIONS = 3


def cards_shown(view: WerewolfView) -> Line:
    lines = (
        (words.IS if seat in view.living else words.WAS)(seat=seat, role=role_in(view.roles, card))
        for seat, card in view.shown.items()
    )
    return sum(lines, SILENCE)


def votes(view: WerewolfView) -> Line:
    """Who holds an office, and who has votes against them today."""
    held = [
        (view.roles.office_name(id), seat)
        for id, (seat, _) in view.weights.offices.items()
        if seat in view.living
    ]
    line = sum((court_words.STILL_HOLDS_OFFICE(seat=seat, office=name) for name, seat in held), SILENCE)
    marked = [(seat, n) for seat, n in view.weights.against.items() if seat in view.living]
    return sum((court_words.votes_against(seat, n) for seat, n in marked), line)


def accusations(view: WerewolfView) -> Line:
    """Today's latest, each with how far it has come."""
    told: list[tuple[Line, Line]] = []
    for event in view.this_phase():
        if isinstance(event, Nominated):
            told.append((words.HAS_ACCUSED(seat=event.seat, other=event.accused), SILENCE))
        elif isinstance(event, Seconded):
            told[-1] = told[-1][0], words.HAS_SECONDED(seat=event.seat)
        elif isinstance(event, Lapsed) or (isinstance(event, Voted) and not event.carried):
            told[-1] = told[-1][0], words.CAME_TO_NOTHING
    return sum((accusation + since for accusation, since in told[-_MOST_ACCUSATIONS:]), SILENCE)


def every_card(
    roles: Roles, ending: Ended, dealt: Sequence[str], lovers: Sequence[Seat]
) -> Iterator[tuple[Line, Sequence[Seat]]]:
    """The wolves as they ended, and then each special card as it was dealt. Each line has whose it tells."""
    wolves = [seat for seat, card in enumerate(ending.cards, 1) if roles[card].wolf]
    if wolves:
        yield words.EVERY_CARD(seats=wolves) if wolves[1:] else words.THE_ONE_WOLF(seat=wolves[0]), wolves
    for seat, (card, last) in enumerate(zip(dealt, ending.cards, strict=True), 1):
        # The line above has told who turned into a wolf, but not any other change.
        held = [card] if last == card or seat in wolves else [card, last]
        if held[1:] or (card != FILLER and not (roles[card].wolf and roles[card].most > 1)):
            was, *became = (role_in(roles, each) for each in held)
            later = (words.BECAME(seat=seat, role=each) for each in became)
            yield sum(later, words.WAS(seat=seat, role=was)), [seat]
    if (FILLER, FILLER) in zip(dealt, ending.cards, strict=True):
        yield words.THE_REST, range(1, len(dealt) + 1)
    if lovers:
        yield words.THE_LOVERS(seats=lovers), ()
    won_as = {seat: roles[ending.cards[seat - 1]] for seat in ending.winners if ending.reason != LOVERS}
    if others := [seat for seat, role in won_as.items() if ending.reason not in (role.side, role.id)]:
        yield words.ALSO_WINS(seats=others), ()
