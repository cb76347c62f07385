"""The flags of `wolfmoot host`."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from controller.config.settings import Settings
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.games import rules_for
from engine.rules import Deal, Hands
from wolfmoot.flags import OPTION, PACK, Data, FindParts, GameName, Language, card_list


class HostFlags(NamedTuple):
    game: Annotated[
        GameName | None, typer.Option(case_sensitive=False, help="Default: the last one played, or werewolf.")
    ] = None
    options: Annotated[list[str], OPTION] = []
    packs: Annotated[list[Path], PACK] = []
    language: Language = None
    bot_seats: Annotated[int | None, typer.Option(metavar="N", help="How many seats bots fill.")] = None
    port: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: 8080, or another if that is taken. 0 takes any free port."),
    ] = None
    listen: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Default: every address of this computer.")
    ] = None
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the host's page.")] = False
    moderator: Annotated[
        bool,
        typer.Option("--moderator", help="Print a link for somebody who moderates, and sees every card."),
    ] = False
    find_parts: FindParts = False
    data: Data = None
    speed: Annotated[
        float, typer.Option(metavar="X", help="Run up to 20 times faster, with captions for speech.")
    ] = 1.0
    deal: Annotated[
        str | None, typer.Option(metavar="CARD,CARD,...", help="For a rehearsal: a card a seat.")
    ] = None
    seed: Annotated[int | None, typer.Option(help="For a rehearsal: fix the shuffles.")] = None
    trace: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="For a rehearsal: write all that happens, as JSON Lines."),
    ] = None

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
