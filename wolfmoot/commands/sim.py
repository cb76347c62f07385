from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wolfmoot.flags import GameName


class BotKind(StrEnum):
    PASS = "pass"
    RANDOM = "random"
    SMART = "smart"


class Dealing(StrEnum):
    SCAN = "scan"
    TABLE = "table"
    OWN_CARDS = "own-cards"
    PLAYING_CARDS = "playing-cards"
    MENU = "menu"


def command(
    game: Annotated[GameName | None, typer.Option(case_sensitive=False, help="Default: werewolf.")] = None,
    seats: Annotated[int | None, typer.Option(help="5 to 16. Default: 9, or as many as --deal has.")] = None,
    table: Annotated[
        str | None,
        typer.Option(
            metavar="KIND,...",
            help="buttons, pods or phones; or several, seat after seat, repeating. "
            "Default: buttons, or pods for a game or an option that needs screens.",
        ),
    ] = None,
    humans: Annotated[
        int | None, typer.Option(help="How many people share this computer. Default: 1.")
    ] = None,
    bots: Annotated[
        BotKind, typer.Option(case_sensitive=False, help="Who takes the other seats.")
    ] = BotKind.SMART,
    deal: Annotated[
        str | None, typer.Option(metavar="CARD,CARD,...", help="A card a seat; in mercia, villager:secret.")
    ] = None,
    dealing: Annotated[
        Dealing | None,
        typer.Option(case_sensitive=False, help="How the table learns the deal. Default: scan."),
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rule option. May be repeated.")
    ] = None,
    pack: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A card pack. May be repeated.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Default: a fresh one, which is printed.")] = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="Bots only, no window, at full speed.")
    ] = False,
    until: Annotated[float | None, typer.Option(metavar="SECONDS", help="Stop at this table time.")] = None,
    trace: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write all that happens, as JSON Lines.")
    ] = None,
    screenshot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the window as it looks at the end.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the unfinished game.")] = False,
    data: Annotated[Path | None, typer.Option(help="Folder for settings and games.")] = None,
) -> None:
    """Play at a simulated table, in a window or headless."""
    from wolfmoot.simulating import Flags, simulate

    simulate(
        Flags(
            game=game and game.value,
            seats=seats,
            table=table,
            humans=humans,
            bots=bots.value,
            deal=deal,
            dealing=dealing and dealing.value,
            options=tuple(option or ()),
            packs=tuple(pack or ()),
            seed=seed,
            headless=headless,
            until=until,
            trace=trace,
            screenshot=screenshot,
            resume=resume,
            data=data,
        )
    )
