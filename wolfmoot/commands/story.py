"""`wolfmoot story`."""

import json
from pathlib import Path
from typing import Annotated, Final

import typer

LIMIT_BYTES: Final = 256 * 1024


def command(
    file: Annotated[
        Path, typer.Argument(help="The story: a text file of 256 KiB at most.", show_default=False)
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print only where it ends, as JSON.")] = False,
    pack: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A pack of cards or roles. Repeat for several.")
    ] = None,
) -> None:
    """Play a written game on the engine alone."""
    from controller.config.packs import load_packs
    from controller.config.textfile import read_text
    from engine.errors import BadInput
    from engine.story.parser import parse
    from engine.story.story import StoryError
    from engine.story_runner import Telling

    text = read_text(file, LIMIT_BYTES, "story")
    cards = load_packs(pack or ())
    try:
        telling = Telling(parse(text), cards)
        try:
            telling.run()
        finally:
            if not as_json:
                print("\n".join(telling.account()), flush=True)
    except BadInput as error:
        raise BadInput(f"{file}{',' if isinstance(error, StoryError) else ':'} {error}") from None
    if as_json:
        print(json.dumps(telling.summary()))
    elif not telling.game.over:
        print(f"\nThe story halts at {telling.game.state.phase}.")
