"""Werewolf's options, and all that a game keeps between chapters. These are stored: a file format."""

from typing import Annotated, Literal

import msgspec

from engine.events import Seat
from engine.game import State


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    first_kill: Literal["auto", "always", "never"] = "auto"
    call_dead_seer: bool = True
    # One preset, or a list of roles that Villagers fill up.
    deck: tuple[str, ...] = ("classic",)
    reveal: Literal["hanged", "all", "none"] = "hanged"
    vote: Literal["nominate", "point"] = "nominate"
    # In seconds, and 0 for none. The table keeps the time, and closes the turn when it is up.
    day_limit: Annotated[int, msgspec.Meta(ge=0, le=3600)] = 0
    poisoned_hunter_shoots: bool = True
    witch_cures_herself: bool = True
    night: Literal["called", "together"] = "called"
    claims: bool = False
    last_words: bool = False
    # Whether the dead may look at every card and pick. The table sees to it, and no rule depends on it.
    ghosts: Literal["blind", "see"] = "blind"
    sheriff: bool = False
    wolves_win: Literal["half", "all"] = "half"

    def kills_on(self, night: int, seats: int) -> bool:
        """Leaving out the first kill at an odd table keeps the number of voters odd."""
        return night > 1 or self.first_kill == "always" or (self.first_kill == "auto" and seats % 2 == 0)


class WerewolfState(State, kw_only=True):
    options: Options
    # Each seat's role now, and as it was dealt.
    cards: tuple[str, ...]
    dealt: tuple[str, ...] = ()
    # The cards that were dealt to nobody, and those of them that have been taken.
    spare: tuple[str, ...] = ()
    spare_taken: tuple[str, ...] = ()
    # The card that a player has taken for their own. They answer its call.
    taken: dict[Seat, str] = {}
    living: tuple[Seat, ...]
    # The living wolves, and the pack as it last met.
    wolves: tuple[Seat, ...]
    met: tuple[Seat, ...] = ()
    night_is_next: bool = True
    leaving: tuple[Seat, ...] = ()
    lovers: tuple[Seat, ...] = ()
    # What each of the dead died of. This is secret.
    causes: dict[Seat, tuple[str, ...]] = {}
    # As in `Public`.
    dead: tuple[str, ...] = ()
    lately: tuple[str, ...] = ()
    # The dead who have a power still to use, each with its id.
    last_acts: tuple[tuple[Seat, str], ...] = ()
    # The dead who have yet to speak their last words.
    last_words: tuple[Seat, ...] = ()
    # The seats whose vote counts more than once.
    votes: dict[Seat, int] = {}
    # The votes that stand against a player today before any is cast.
    against: dict[Seat, int] = {}
    # Who holds each office, by its id. 0 is nobody.
    offices: dict[str, Seat] = {}
    # The rounds of talk and voting that today has after this one. This is secret.
    rounds_to_come: int = 0
    # The night's deaths are running their course, and roles have their morning's news still to give.
    news_is_due: bool = False
    ready: tuple[Seat, ...] = ()
    # The ids of the steps that have been taken today, and of the offices that have had their election.
    steps_taken: tuple[str, ...] = ()
    elections_held: tuple[str, ...] = ()
    memory: dict[str, int] = {}
    # The rest is empty until a human moderator has made a ruling. A card that they give counts as `dealt`,
    # so `deck` keeps the cards that the table was told of, and `brought` those that it has called since.
    deck: tuple[str, ...] = ()
    brought: tuple[str, ...] = ()
    # Those who have been given a card since the last morning, and are owed its first night's call.
    newcomers: tuple[Seat, ...] = ()
    # The rulings that wait for morning, each as its kind, its seat and its card.
    rulings: tuple[tuple[str, Seat, str], ...] = ()
    # The lovers, while one has been revived without the other. Grief does not kill that one again.
    parted: tuple[Seat, ...] = ()


class _FirstFormat(msgspec.Struct):
    """What a game that was saved before there were decks has in place of `dead`."""

    seer_shown: bool = False


def read_state(checkpoint: bytes) -> WerewolfState:
    state = msgspec.json.decode(checkpoint, type=WerewolfState)
    if not state.dealt:
        state.dealt, state.met = state.cards, state.wolves if state.round else ()
        state.dead = ("seer",) * msgspec.json.decode(checkpoint, type=_FirstFormat).seer_shown
    return state
