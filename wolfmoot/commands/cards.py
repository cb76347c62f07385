"""`wolfmoot cards`."""

import os
import re
import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.errors import BadInput
from engine.games import entry_for
from wolfmoot.flags import GameName

if TYPE_CHECKING:
    from controller.config.settings import Phones

PARTS = ("cards", "tents", "aid", "join", "board", "cases")
USUAL_PARTS = PARTS[:3]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def command(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.", show_default=False)],
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the paper.")] = Paper.A4,
    game: Annotated[
        GameName | None,
        typer.Option(
            case_sensitive=False, help="Only this game. mercia-box has no cards: it uses the box's own."
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PARTS",
            help="What to print, with commas between: cards, tents, aid (these three by default), "
            "join (the tent that leads phones to the table), "
            "board (the board's face), cases (cardboard templates).",
        ),
    ] = None,
    pack: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A card pack, besides the settings'. Repeat for several."),
    ] = None,
    address: Annotated[
        str | None,
        typer.Option(
            metavar="HOST[:PORT]",
            help="The table's address, for the tent that leads phones to it. Default: this machine's.",
        ),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder whose settings give the names and packs.")
    ] = None,
) -> None:
    """Make a PDF of the cards, the seat tents and the player aid."""
    from importlib.util import find_spec

    from controller.config.packs import load_packs
    from controller.config.settings import data_folder, load_settings
    from controller.wording.languages import language_for

    if find_spec("reportlab") is None:
        raise BadInput('printing needs reportlab. In the clone, run: pip install ".[cards]"')
    from wolfmoot.outputs import check_outputs
    from wolfmoot.printing.document import compose

    parts = _parts(only, game)
    takes_packs = game is None or entry_for(game).takes_packs
    if pack and not takes_packs:
        raise BadInput(f"--pack does nothing with --game {game}, which takes no packs")
    folder, target = data_folder(data, sim=False), Path(os.path.expanduser(out))
    check_outputs({"--out": target}, inputs=pack or (), data=folder)
    settings = load_settings(folder)
    needed = "join" in parts
    if address is not None or (settings.phones.on and not only):
        parts.append("join")
    url = _table_url(address, settings.phones, needed) if "join" in parts else ""
    parts = [part for part in parts if part != "join" or url]
    catalogue = load_packs([*settings.packs, *(pack or [])] if takes_packs else [])
    pdf = compose(parts, paper, game, catalogue, settings.names, url, language_for(settings.language))
    _save(target, pdf.finish())
    for warning in pdf.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    sides = "on both sides, flipped on the long edge" if "cards" in parts else "on one side"
    print(f"Wrote {out}: {pdf.pages} {paper.capitalize()} page{'s' * (pdf.pages > 1)}.")
    print(f"Print it at 100% (actual size), {sides}.")
    if url:
        print(f"The tent leads to {url}. Have your router keep that address for the table.")


def _table_url(given: str | None, phones: "Phones", needed: bool) -> str:
    """Nothing, if this machine is on no network and the tent was not asked for by name."""
    from urllib.parse import urlsplit

    from hardware.phones.addresses import interface_addresses, url

    if given is None:
        own = [phones.listen] if phones.listen not in ("", "0.0.0.0", "::") else interface_addresses()
        if needed and not own:
            raise BadInput("this machine is on no network. Give the table's address: --address 192.168.1.20")
        return url(own[0], phones.port) if own else ""
    with suppress(ValueError):
        split = urlsplit(given if "//" in given else f"http://{given}")
        if split.scheme == "http" and re.fullmatch(r"[a-z0-9._:-]{1,253}", split.hostname or ""):
            return url(str(split.hostname), split.port or phones.port)
    raise BadInput(f"--address needs the table's address, such as 192.168.1.20:8080, not {given[:60]!r}")


def _parts(only: list[str] | None, game: GameName | None) -> list[str]:
    from wolfmoot.printing.document import printed_for

    named = [part for flag in only or [] for part in flag.lower().replace(",", " ").split() or [flag]]
    for part in named:
        if part not in PARTS:
            raise BadInput(f"there is no part called {part!r}. The parts are: {', '.join(PARTS)}.")
    if game is None or printed_for(game).faces:
        return named or list(USUAL_PARTS)
    if "cards" in named:
        raise BadInput(f"{game} {printed_for(game).why_no_cards}")
    return named or ["tents", "aid"]


def _save(path: Path, content: bytes) -> None:
    """The file appears whole or not at all, and replaces nothing but another PDF."""
    from hardware.errors import cause_of
    from wolfmoot.outputs import write_output

    try:
        if path.exists() and not (path.is_file() and _is_pdf_or_empty(path)):
            raise BadInput(f"{path} exists and is not a PDF, so it is left alone. Try --out cards.pdf")
        target = Path(os.path.realpath(path))
        if not target.parent.is_dir():
            raise BadInput(f"{path} cannot be written: there is no folder {path.parent}")
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {cause_of(error)}") from None
    write_output(path, content)


def _is_pdf_or_empty(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(5) in (b"%PDF-", b"")
