"""What a human moderator can rule by hand. At night a ruling waits for morning, as a power's effect does."""

from typing import Final

from engine.errors import Refused
from engine.events import EVERYONE, NOBODY, Seat
from engine.game import without
from engine.messages import Message
from engine.werewolf.asides import offer_powers_again
from engine.werewolf.events import BroughtBack, Informed, Ruled
from engine.werewolf.referee import Referee
from engine.werewolf.state import WerewolfState

KILL: Final = "kill"
REVIVE: Final = "revive"
CHANGE: Final = "change"
# At night: nothing that strikes the player tonight kills them.
SPARE: Final = "spare"
# At night: take back the rulings on the player that wait for morning.
WITHDRAW: Final = "withdraw"
RULINGS: Final = (KILL, SPARE, REVIVE, CHANGE, WITHDRAW)
# While the village talks and nobody is accused: night falls with no hanging. Its seat means nothing.
END_DAY: Final = "end-day"
# The cause of a death by a ruling, and what stops a blow at a player who is spared.
MODERATOR: Final = "moderator"
_NEW_CARD: Final = Message("The moderator has changed your card.")


def waits_for_morning(state: WerewolfState) -> bool:
    """Before the first night a change of card does not, so that a wrong deal can be put right."""
    return state.night or state.round == 0


def waiting(state: WerewolfState, seat: Seat) -> dict[str, str]:
    """The rulings on this seat that wait for morning, each with its card."""
    return {kind: card for kind, its, card in state.rulings if its == seat}


def objection(game: Referee, kind: str, seat: Seat) -> Message | None:
    """Why this ruling cannot be made now, whatever its card."""
    state = game.state
    if kind not in RULINGS:
        return Message("There is no such ruling.")
    if game.over or game.failed:
        return Message("The game is decided, so no ruling can be made.")
    if seat not in game.moot.seats:
        return Message("There is no seat {n} in this game.")(n=seat)
    if seat in state.leaving or game.moot.died_of(seat, "left"):
        return Message("{seat} has left the game.")(seat=seat)
    if kind == WITHDRAW:
        return None if waiting(state, seat) else Message("No ruling on {seat} waits for morning.")(seat=seat)
    if (seat in state.living) == (kind == REVIVE):
        return (Message("{seat} is alive.") if kind == REVIVE else Message("{seat} is dead."))(seat=seat)
    if kind == SPARE and not waits_for_morning(state):
        return Message("A player can be spared only at night.")
    if kind != CHANGE and kind in waiting(state, seat):
        return Message("That ruling on {seat} has been made already.")(seat=seat)
    return None


def check(game: Referee, kind: str, seat: Seat, card: str) -> None:
    if reason := objection(game, kind, seat):
        raise Refused(reason)
    if kind != CHANGE and card:
        raise Refused(Message("Only a change of card takes a card."))
    if kind == CHANGE and card not in game.roles:
        raise Refused(Message("Choose one of this game's cards for {seat}.")(seat=seat))
    if kind == CHANGE and card == game.state.cards[seat - 1]:
        raise Refused(Message("{seat} has that card already.")(seat=seat))


def rule_in_secret(game: Referee, kind: str, seat: Seat, card: str) -> None:
    """The running turn goes on. Nobody looks for a winner, since an ending would show the ruling."""
    state = game.state
    game.emit(Ruled(NOBODY, kind, seat, card))
    if kind == CHANGE and not state.night:
        change_card(game, seat, card)
        offer_powers_again(game, seat)
        return
    replaced = {KILL: (SPARE,), SPARE: (KILL,), WITHDRAW: RULINGS}.get(kind, (kind,))
    kept = tuple(each for each in state.rulings if each[1] != seat or each[0] not in replaced)
    state.rulings = kept if kind == WITHDRAW else (*kept, (kind, seat, card))


def change_card(game: Referee, seat: Seat, card: str) -> None:
    """It counts as dealt, so that the player answers its call even after it has become something else."""
    state = game.state
    if game.moot.role(seat).wolf != game.roles[card].wolf:
        state.met = ()
    state.dealt = (*state.dealt[: seat - 1], card, *state.dealt[seat:])
    state.newcomers += (seat,)
    state.taken.pop(seat, None)
    game.moot.change_role(seat, card)
    game.emit(Informed((seat,), seat, MODERATOR, _NEW_CARD.english))
    game.plan_again()


def revive(game: Referee, seat: Seat) -> None:
    """Whatever followed from the death stands, but a last act or last words still to come are lost."""
    state, dead, card = game.state, list(game.state.dead), game.state.cards[seat - 1]
    if seat in state.causes:
        # Both are in the order of the deaths.
        del dead[list(state.causes).index(seat) - len(state.causes)], state.causes[seat]
    elif card in dead:  # The first format kept no causes.
        dead.remove(card)
    state.dead, state.living = tuple(dead), tuple(sorted((*state.living, seat)))
    state.wolves = tuple(each for each in state.living if game.moot.role(each).wolf)
    state.last_acts = tuple(act for act in state.last_acts if act[0] != seat)
    state.last_words, state.ready = without(state.last_words, seat), without(state.ready, seat)
    state.against.pop(seat, None)
    if seat in state.lovers:
        state.parted = () if set(state.lovers) <= set(state.living) else state.lovers
    game.emit(BroughtBack(EVERYONE, seat))


def ruled_on(state: WerewolfState, kind: str) -> dict[Seat, str]:
    """The seats on which such a ruling waits for morning, each with its card."""
    return {seat: card for its, seat, card in state.rulings if its == kind}
