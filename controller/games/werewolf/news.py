"""The lines for what happens in the open. Each follows from public events alone."""

from collections.abc import Iterator, Sequence

from controller.games.werewolf import role_words, words
from controller.games.werewolf.slots import role_in
from controller.wording.line import SILENCE, Line
from engine.events import Died, Ended, Seat, Voted
from engine.werewolf.catalogue import Roles
from engine.werewolf.deck import FILLER
from engine.werewolf.events import ClaimMade, Lapsed, Nominated, Pointed, Seconded
from engine.werewolf.referee import LOVERS
from engine.werewolf.role import VILLAGE, WOLVES
from engine.werewolf.view import WerewolfView

# More would be a list that nobody follows. The log has them all.
_MOST_TALLIES = _MOST_ACCUSATIONS = 3


def death(view: WerewolfView, died: Died, game_number: int) -> Line:
    """No scene comes twice in a game, and the next game starts at another."""
    earlier = sum(isinstance(each, Died) and each.cause == died.cause for each in view.told) - 1
    scenes = {"night": words.FOUND, "vote": words.HANGED, "grief": (words.GRIEF,), "left": (words.LEFT,)}.get(
        died.cause, (words.FALLS,)
    )
    line = scenes[(5 * (game_number - 1) + earlier) % len(scenes)](seat=died.seat)
    if died.card:
        return line + words.THEY_WERE(role=role_in(view.roles, died.card))
    if died.seat in view.shown:
        return line
    return line + (words.STAY_SILENT() if died.cause == "night" else words.CARD_HIDDEN())


def claim(roles: Roles, made: ClaimMade) -> Line:
    if not made.role:
        return (words.SWEARS if made.target == made.seat else words.VOUCHES)(
            seat=made.seat, other=made.target
        )
    line = words.CLAIMS_TO_BE(seat=made.seat, role=role_in(roles, made.role))
    finding = (words.NAMES_A_WOLF if made.wolf else words.CLEARS) if made.target else None
    return line + (finding(other=made.target) if finding else SILENCE)


def pointing(view: WerewolfView, ballot: Pointed) -> Line:
    if not ballot.votes:
        return words.NO_VOTES()
    if len(ballot.leaders) > 1:
        return words.TIE(seats=ballot.leaders)
    tally = {at: view.tally(seat for seat, its in ballot.votes if its == at) for _, at in ballot.votes}
    most_last = sorted(tally, key=lambda seat: (tally[seat], seat))[-_MOST_TALLIES:]
    return sum(
        ((words.HAS_VOTES if tally[at] > 1 else words.HAS_A_VOTE)(seat=at, n=tally[at]) for at in most_last),
        SILENCE,
    )


def cards_shown(view: WerewolfView) -> Line:
    lines = (
        (words.IS if seat in view.living else words.WAS)(seat=seat, role=role_in(view.roles, card))
        for seat, card in view.shown.items()
    )
    return sum(lines, SILENCE)


def accusations(view: WerewolfView) -> Line:
    """Today's latest, each with how far it has come."""
    told: list[tuple[Line, Line]] = []
    for event in view.this_phase():
        if isinstance(event, Nominated):
            told.append((words.HAS_ACCUSED(seat=event.seat, other=event.accused), SILENCE))
        elif isinstance(event, Seconded):
            told[-1] = told[-1][0], words.HAS_SECONDED(seat=event.seat)
        elif isinstance(event, Lapsed) or (isinstance(event, Voted) and not event.carried):
            told[-1] = told[-1][0], words.CAME_TO_NOTHING()
    return sum((accusation + since for accusation, since in told[-_MOST_ACCUSATIONS:]), SILENCE)


def verdict(roles: Roles, ending: Ended) -> Line:
    sides = {VILLAGE: words.VILLAGE_WINS, WOLVES: words.WOLVES_WIN, LOVERS: words.LOVERS_WIN}
    if ending.reason in sides:
        return sides[ending.reason]()
    return role_words.victory(roles, roles[ending.reason]) if ending.reason else words.NOBODY_WINS()


def every_card(
    roles: Roles, ending: Ended, dealt: Sequence[str], lovers: Sequence[Seat]
) -> Iterator[tuple[Line, Sequence[Seat]]]:
    """The wolves as they ended, and then each special card as it was dealt. Each line has whose it tells."""
    wolves = [seat for seat, card in enumerate(ending.cards, 1) if roles[card].wolf]
    yield words.THE_ONE_WOLF(seat=wolves[0]) if len(wolves) == 1 else words.EVERY_CARD(seats=wolves), wolves
    for seat, card in enumerate(dealt, 1):
        if card != FILLER and not (roles[card].wolf and roles[card].most > 1):
            last = ending.cards[seat - 1]
            # The line above has told who turned into a wolf, but not any other change.
            held = [card] if last == card or seat in wolves else [card, last]
            yield sum((words.WAS(seat=seat, role=role_in(roles, each)) for each in held), SILENCE), [seat]
    if FILLER in ending.cards:
        yield words.THE_REST(), range(1, len(dealt) + 1)
    if lovers:
        yield words.THE_LOVERS(seats=lovers), ()
    won_as = {seat: roles[ending.cards[seat - 1]] for seat in ending.winners if ending.reason != LOVERS}
    if others := [seat for seat, role in won_as.items() if ending.reason not in (role.side, role.id)]:
        yield words.ALSO_WINS(seats=others), ()
