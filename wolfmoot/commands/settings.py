"""wolfmoot settings"""

import os
from pathlib import Path
from typing import Annotated

import typer

from controller.config.names import clean_name
from controller.config.packs import load_packs
from controller.config.settings import EXAMPLE, FILE_NAME, data_folder, load_settings
from controller.languages import Languages
from controller.recap.tale import printable
from controller.voice.name_text import sayable
from engine.errors import BadInput
from engine.games import GAMES, rules_for
from hardware.pods.font import can_draw
from wolfmoot.flags import Data, Sim
from wolfmoot.outputs import write_new, writing


def command(
    data: Data = None,
    sim: Sim = False,
    init: Annotated[
        bool, typer.Option("--init", help="Write a commented example, unless there is a file already.")
    ] = False,
) -> None:
    """Say where the settings file is, and check it."""
    folder = data_folder(data, sim=sim)
    path = folder / FILE_NAME
    if init:
        with writing(path):
            folder.mkdir(0o700, parents=True, exist_ok=True)
        write_new(path, EXAMPLE.read_bytes())
        print(f"Wrote {path}\nEvery setting in it is commented out. Take the # off a line to change it.")
    elif not os.path.lexists(path):
        print(f"There is no {path}, so every setting has its default.\nAdd --init to write an example there.")
        for stray in sorted(folder.glob("[Ss][Ee][Tt][Tt][Ii][Nn][Gg]*")):
            print(f"{stray.name} is in that folder, but only a file named exactly {FILE_NAME} is read.")
    else:
        names = _check(path)
        print(f"{path} is in order.")
        _show_names(names)


def _check(path: Path) -> tuple[str, ...]:
    """As the table would at its start, card packs included. Return the names."""
    settings = load_settings(path.parent)
    Languages(settings.language, path.parent, settings.packs)
    cards = load_packs(settings.packs)
    for game in GAMES:
        try:
            rules_for(game, settings.options(game), cards)
        except BadInput as error:
            raise BadInput(f"{path}: under [{game}], {error}") from None
    return settings.names


def _show_names(names: tuple[str, ...]) -> None:
    for seat, name in enumerate(names, 1):
        notes = ["Pods cannot draw it, and show the seat."] * (not can_draw(name))
        notes += ["The voice says the seat, unless it is respelt."] * (not sayable(name))
        try:
            clean_name(name, names[: seat - 1])
        except BadInput as fault:
            notes.insert(0, str(fault))
        print(printable(f"Seat {seat:2}: {name}" + (f"  ({' '.join(notes)})" if notes else "")))
