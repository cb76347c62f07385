"""Which clips a line is said with, for a table whose language may have none yet."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from controller.config.settings import usual_folder
from controller.languages.choice import base_of
from controller.voice.clips import MANIFEST_NAME, SHIPPED_CLIPS, Clips
from engine.messages import ENGLISH, Language, is_sound

FOLDER_NAME: Final = "voices"


def recorded_in(data: Path | None, code: str) -> Path | None:
    """The folder with a language's clips and their voice. One that was recorded serves any --data folder."""
    homes = () if data is None else (data, usual_folder(sim=False))
    folders = (home / FOLDER_NAME / code for home in homes)
    return next((folder for folder in folders if (folder / MANIFEST_NAME).is_file()), None)


class Voice(NamedTuple):
    language: Language
    clips: Clips

    def has(self, phrases: Iterable[object]) -> bool:
        """Names and sounds are no matter of its own."""
        return all(it in self.clips.manifest for it in phrases if isinstance(it, str) and not is_sound(it))


# It can say every line.
ENGLISH_VOICE: Final = Voice(ENGLISH, SHIPPED_CLIPS)


class Voices:
    """`own` are those that speak the table's language, the best first. There may be none."""

    def __init__(self, language: Language, data: Path | None) -> None:
        self.language = language
        folder = recorded_in(data, language.code)
        recorded = [Clips(folder)] if folder else []
        clips = [*recorded, *[SHIPPED_CLIPS] * (base_of(language.code) == "en")]
        self.own = [Voice(language, each) for each in clips if each.manifest]
        # The language in which cards are called by name.
        self.spoken = language if self.own else ENGLISH
        # Whether a line has come up that none of them has.
        self.lacks_lines = False
