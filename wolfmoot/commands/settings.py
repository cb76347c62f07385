"""wolfmoot settings"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The data folder. Default: this user's.")
    ] = None,
    sim: Annotated[bool, typer.Option("--sim", help="The simulator's settings, not the table's.")] = False,
    init: Annotated[
        bool, typer.Option("--init", help="Write a commented example, unless there is a file already.")
    ] = False,
) -> None:
    """Say where the settings file is, and check it."""
    import os

    from controller.config.settings import FILE_NAME, data_folder

    folder = data_folder(data, sim=sim)
    path = folder / FILE_NAME
    if init:
        _write_example(path)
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
    from controller.config.packs import load_packs
    from controller.config.settings import load_settings
    from engine.errors import BadInput
    from engine.games import GAMES, rules_for

    settings = load_settings(path.parent)
    cards = load_packs(settings.packs)
    for game in GAMES:
        try:
            rules_for(game, settings.options(game), cards)
        except BadInput as error:
            raise BadInput(f"{path}: under [{game}], {error}") from None
    return settings.names


def _show_names(names: tuple[str, ...]) -> None:
    from controller.config.names import clean_name
    from controller.recap.tale import printable
    from controller.voice.name_text import sayable
    from engine.errors import BadInput
    from hardware.pods.font import can_draw

    for seat, name in enumerate(names, 1):
        notes = ["Pods cannot draw it, and show the seat."] * (not can_draw(name))
        notes += ["The voice says the seat, unless it is respelt."] * (not sayable(name))
        try:
            clean_name(name, names[: seat - 1])
        except BadInput as fault:
            notes.insert(0, str(fault))
        print(printable(f"Seat {seat:2}: {name}" + (f"  ({' '.join(notes)})" if notes else "")))


def _write_example(path: Path) -> None:
    from controller.config.settings import EXAMPLE
    from engine.errors import BadInput
    from hardware.errors import cause_of
    from wolfmoot.outputs import write_output

    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.open("xb").close()
    except FileExistsError:
        raise BadInput(f"{path} exists already, and has been left alone; edit it, or move it away") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {cause_of(error)}") from None
    try:
        write_output(path, EXAMPLE.read_bytes())
    except BadInput:
        path.unlink()
        raise
