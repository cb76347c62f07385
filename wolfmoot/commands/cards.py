"""`wolfmoot cards`."""

import os
import re
import sys
from contextlib import suppress
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from controller.config.packs import load_packs
from controller.config.settings import Phones, data_folder, load_settings
from controller.games.registry import kit_for
from engine.errors import BadInput
from hardware.phones import addresses
from hardware.phones.listening import WILDCARDS
from wolfmoot.console import counted
from wolfmoot.deck_flags import USUAL_MOST, DeckName, MostSeats, cards_of, game_with
from wolfmoot.flags import Data, GameName, Language, Packs, languages_of, named
from wolfmoot.outputs import check_outputs, check_writable, write_output, writing

PARTS = ("cards", "tents", "aid", "join", "board", "strip", "cases")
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
    deck: DeckName = None,
    seats: MostSeats = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PARTS",
            help="What to print, with commas between: cards, tents, aid (these three by default), "
            "join (the tent that leads phones to the table), "
            "board (the board's face), strip (the face for a pixel string), cases (cardboard templates).",
        ),
    ] = None,
    pack: Packs = None,
    address: Annotated[
        str | None,
        typer.Option(
            metavar="HOST[:PORT]",
            help="The table's address, for the tent that leads phones to it. Default: this machine's.",
        ),
    ] = None,
    language: Language = None,
    data: Data = None,
) -> None:
    """Make a PDF of the cards, the seat tents and the player aid."""
    if find_spec("reportlab") is None:
        raise BadInput('printing needs reportlab. In the clone, run: pip install ".[cards]"')
    from wolfmoot.printing.document import compose

    chosen = game_with(game, deck, seats)
    parts = named(only, PARTS, "part") or list(USUAL_PARTS)
    if game and not kit_for(game).printed.faces and "cards" in parts:
        if only:
            raise BadInput(f"{game} {kit_for(game).printed.why_no_cards}")
        parts.remove("cards")
    folder, target = data_folder(data, sim=False), Path(os.path.expanduser(out))
    check_outputs({"--out": target}, inputs=pack or (), data=folder)
    settings = load_settings(folder)
    needed = "join" in parts
    if address is not None or (settings.phones.on and not only):
        parts.append("join")
    url = _table_url(address, settings.phones, needed) if "join" in parts else ""
    parts = [part for part in parts if part != "join" or url]
    catalogue = load_packs([*settings.packs, *(pack or [])])
    wanted = None
    if chosen and deck:
        wanted = cards_of(chosen, deck, seats, settings, catalogue, folder, with_badges=True)
    pdf = compose(
        parts,
        paper,
        chosen,
        catalogue,
        settings.names,
        url,
        languages_of(language, settings, folder, catalogue.packs).table,
        wanted,
        seats or USUAL_MOST,
    )
    _save(target, pdf.finish())
    for warning in pdf.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    sides = "on both sides, flipped on the long edge" if "cards" in parts else "on one side"
    print(f"Wrote {out}: {counted(pdf.pages, f'{paper.capitalize()} page')}.")
    print(f"Print it at 100% (actual size), {sides}.")
    if url:
        print(f"The tent leads to {url}. Have your router keep that address for the table.")


def _table_url(given: str | None, phones: Phones, needed: bool) -> str:
    """Nothing, if this machine is on no network and the tent was not asked for by name."""
    if given is None:
        is_one = phones.listen not in ("", *WILDCARDS)
        own = [phones.listen] if is_one else addresses.interface_addresses()
        if needed and not own:
            raise BadInput("this machine is on no network. Give the table's address: --address 192.168.1.20")
        return addresses.url(own[0], phones.port) if own else ""
    with suppress(ValueError):
        split = urlsplit(given if "//" in given else f"http://{given}")
        if split.scheme == "http" and re.fullmatch(r"[a-z0-9._:-]{1,253}", split.hostname or ""):
            return addresses.url(str(split.hostname), split.port or phones.port)
    raise BadInput(f"--address needs the table's address, such as 192.168.1.20:8080, not {given[:60]!r}")


def _save(path: Path, content: bytes) -> None:
    """It replaces nothing but another PDF."""
    with writing(path):
        if path.exists() and not (path.is_file() and _is_pdf_or_empty(path)):
            raise BadInput(f"{path} exists and is not a PDF, so it is left alone. Try --out cards.pdf")
    check_writable(path)
    write_output(path, content)


def _is_pdf_or_empty(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(5) in (b"%PDF-", b"")
