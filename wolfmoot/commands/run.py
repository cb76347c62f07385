from pathlib import Path
from typing import Annotated

import typer


def command(
    data: Annotated[Path | None, typer.Option(help="Folder for settings, tags and games.")] = None,
) -> None:
    """Run the table on a Raspberry Pi."""
    import secrets
    from contextlib import closing

    from controller.config.packs import load_packs
    from controller.config.settings import data_folder, load_settings
    from controller.evening.flow import Arrangements, Evening
    from controller.voice.names import NameClips
    from hardware.pi import power_off
    from wolfmoot.console import show_warnings
    from wolfmoot.real_table import run_on_pi

    show_warnings()
    folder = data_folder(data, sim=False)
    settings = load_settings(folder)
    cards = load_packs(settings.packs)
    with closing(NameClips(folder)) as names:
        arranged = Arrangements(keeps_guests=True, name_clips=names)
        run_on_pi(
            folder,
            settings,
            lambda parts: Evening(
                parts, cards, lambda: secrets.randbits(62), power_off, arranged=arranged
            ).run(),
            with_phones=True,
        )
