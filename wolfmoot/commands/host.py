from pathlib import Path
from typing import Annotated

import typer

from wolfmoot.flags import GameName


def command(
    game: Annotated[
        GameName | None, typer.Option(case_sensitive=False, help="Default: the last one played, or werewolf.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rule option. May be repeated.")
    ] = None,
    pack: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A card pack. May be repeated.")
    ] = None,
    bot_seats: Annotated[int | None, typer.Option(metavar="N", help="How many seats bots fill.")] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: 8080, or another if that is taken. 0 takes any free port."),
    ] = None,
    listen: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Default: every address of this computer.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the host's page.")] = False,
    data: Annotated[Path | None, typer.Option(help="Folder for settings and games.")] = None,
    speed: Annotated[
        float, typer.Option(metavar="X", help="Run up to 20 times faster, with captions for speech.")
    ] = 1.0,
    deal: Annotated[
        str | None, typer.Option(metavar="CARD,CARD,...", help="For a rehearsal: a card a seat.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="For a rehearsal: fix the shuffles.")] = None,
    trace: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="For a rehearsal: write all that happens, as JSON Lines."),
    ] = None,
) -> None:
    """Make this computer the table, with guests' phones as its seats."""
    from wolfmoot.hosting.flags import HostFlags
    from wolfmoot.hosting.laptop import host

    host(
        HostFlags(
            game=game and game.value,
            options=tuple(option or ()),
            packs=tuple(pack or ()),
            bot_seats=bot_seats,
            port=port,
            listen=listen,
            browser=not no_browser,
            data=data,
            speed=speed,
            deal=deal,
            seed=seed,
            trace=trace,
        )
    )
