"""The flags of `wolfmoot host`, checked."""

from dataclasses import dataclass
from pathlib import Path

from controller.config.settings import Settings
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.game import MOST_SEATS
from engine.games import rules_for
from engine.rules import Deal, Hands
from wolfmoot.rule_flags import card_list

FASTEST = 20


@dataclass(frozen=True)
class HostFlags:
    game: str | None = None
    options: tuple[str, ...] = ()
    packs: tuple[Path, ...] = ()
    bot_seats: int | None = None
    port: int | None = None
    listen: str | None = None
    browser: bool = True
    data: Path | None = None
    speed: float = 1.0
    deal: str | None = None
    seed: int | None = None
    trace: Path | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.speed <= FASTEST:
            raise BadInput(f"--speed takes a number from 1 to {FASTEST}, not {self.speed:g}")
        if self.port is not None and not 0 <= self.port <= 65535:
            raise BadInput(f"--port takes a number from 0 to 65535, not {self.port}")
        if self.bot_seats is not None and not 0 <= self.bot_seats <= MOST_SEATS:
            raise BadInput(f"--bot-seats takes a number from 0 to {MOST_SEATS}, not {self.bot_seats}")

    @property
    def rehearsal(self) -> bool:
        """Whether the host could know the cards."""
        return any(flag is not None for flag in (self.deal, self.seed, self.trace))

    def checked_deal(self, game: str, settings: Settings, cards: Catalogues) -> Hands:
        if self.deal is None:
            return ()
        deal = card_list(self.deal)
        rules_for(game, settings.options(game), cards).check(Deal(deal))
        if (self.bot_seats or 0) > len(deal):
            raise BadInput(f"--deal has {len(deal)} cards, and --bot-seats is {self.bot_seats}")
        return deal
