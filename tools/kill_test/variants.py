"""The variants of a killed game and of a killed evening. A `share` is of the kills in its half of a run."""

from collections.abc import Callable, Coroutine, Mapping
from random import Random
from typing import Final, NamedTuple

from controller.config.settings import Settings
from controller.storage import Store
from engine.game import MOST_SEATS
from tools.kill_test import ghosts
from tools.kill_test.careless import Careless, Tastes, as_host
from tools.kill_test.moderating import moderate
from tools.kill_test.moments import Moment, Place
from tools.monkey.deck_wishes import fiddle_with_decks, save_deck_of_own_cards
from tools.monkey.sharing import keep_sharing
from tools.monkey.turns import take_turns

PLAIN: Final = "plain"
# A game, and what follows `sim --table`.
Table = tuple[str, str]


class GameVariant(NamedTuple):
    share: int
    # Each with about half the number of reports that a game of it makes for each seat.
    tables: Mapping[Table, int]
    seats: tuple[int, int] = (5, 16)
    # Saves a deck of this name for so many seats. It is played in place of random options.
    save_deck: Callable[[Store, str, int, Random], None] | None = None


class EveningVariant(NamedTuple):
    share: int
    # Who acts besides the careless host and guests.
    meddlers: tuple[Callable[[Careless, Random], Coroutine[None, None, None]], ...] = ()
    settings: Settings = Settings()
    moderator_link: bool = False
    # So many more people come, and it takes about so many moments to seat them.
    crowd: int = 0
    crowd_arrives: int = 0
    # Where every kill is aimed, the host's tastes meanwhile, and which moments count towards it.
    aim: Place | None = None
    tastes: Tastes | None = None
    counts: Callable[[Moment], bool] = lambda moment: True


_MIXES: Final = ("buttons,pods,phones", "buzzers,gamepads,buttons,pods,phones")
_KINDS: Final = ("buttons", "pods", "phones", "buzzers", "gamepads")
_MODERATED: Final = ("guests", "pods,phones", "phones --phones 2", "phones")

GAME_VARIANTS: Final = {
    PLAIN: GameVariant(
        55,
        {("werewolf", kinds): 30 for kinds in (*_KINDS, *_MIXES)}
        | {("mercia", kinds): 70 for kinds in ("pods", "phones")}
        | {("mercia-box", kinds): 70 for kinds in _KINDS},
    ),
    "moderator": GameVariant(
        20,
        {
            (game, f"{kinds} --moderator"): reports
            for kinds in _MODERATED
            for game, reports in (("werewolf", 30), ("mercia", 70), ("mercia-box", 70))
        },
    ),
    "sharing": GameVariant(
        13,
        {
            ("werewolf", "phones --phones 1"): 40,
            ("mercia", "phones --phones 2"): 90,
            ("mercia-box", "phones --phones 2"): 70,
            ("werewolf", "phones --phones 3"): 40,
        },
    ),
    "decks": GameVariant(8, {("werewolf", "phones --moderator"): 30}, save_deck=save_deck_of_own_cards),
    "crowd": GameVariant(4, {("werewolf", "phones"): 30}, seats=(17, MOST_SEATS)),
}

EVENING_VARIANTS: Final = {
    PLAIN: EveningVariant(40),
    "moderator": EveningVariant(28, (moderate,), moderator_link=True),
    "sharing": EveningVariant(14, (as_host(keep_sharing),)),
    "decks": EveningVariant(6, (as_host(fiddle_with_decks),), aim=Place.LOBBY),
    "ghosts": EveningVariant(
        6, (ghosts.haunt,), ghosts.SETTINGS, aim=Place.PLAY, tastes=ghosts.TASTES, counts=ghosts.has_a_guess
    ),
    "crowd": EveningVariant(6, (as_host(take_turns),), crowd=16, crowd_arrives=100),
}
