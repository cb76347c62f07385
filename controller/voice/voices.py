"""Which clips a line is said with, for a table whose language may have none yet."""

import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from controller.config.settings import usual_folder
from controller.languages import Languages
from controller.languages.choice import base_of
from controller.voice.clips import MANIFEST_NAME, SHIPPED_CLIPS, Clips
from controller.wording.language_notes import SOME_LINES_UNRECORDED
from engine.messages import ENGLISH, Language, is_sound

VOICES_FOLDER: Final = "voices"

_log = logging.getLogger(__name__)


def recorded_in(data: Path | None, code: str) -> Path | None:
    """The folder with a language's clips and their voice. One that was recorded serves any --data folder.

    A variant that has none takes its language's, unless it is English, whose clips come with the table.
    """
    homes = () if data is None else (data, usual_folder(sim=False))
    codes = (code,) if base_of(code) == "en" else (code, base_of(code))
    folders = (home / VOICES_FOLDER / each for each in codes for home in homes)
    return next((folder for folder in folders if (folder / MANIFEST_NAME).is_file()), None)


class Voice(NamedTuple):
    language: Language
    clips: Clips

    def has(self, phrases: Iterable[object]) -> bool:
        """Names and sounds are no matter of its own."""
        return all(it in self.clips.manifest for it in phrases if isinstance(it, str) and not is_sound(it))


class Voices:
    """`own` are those that speak the table's language, the best first. There may be none.

    `english` can say every line. It is gentle if the table is.
    """

    def __init__(self, language: Language, data: Path | None) -> None:
        self.language = language
        ours = Languages("en-gentle").table if language.code.endswith("-gentle") else ENGLISH
        self.english = Voice(language if language.entries == ours.entries else ours, SHIPPED_CLIPS)
        recorded = [Clips(folder)] if (folder := recorded_in(data, language.code)) else []
        self.own = [Voice(language, clips) for clips in recorded if clips.manifest]
        self.own += [Voice(language, SHIPPED_CLIPS)] * (base_of(language.code) == "en")
        # The language in which cards are called by name.
        self.spoken = language if self.own else self.english.language
        self.command = f"wolfmoot voice --language {language.code}"
        # Whether a line has come up that the best of them lacks.
        self.lacks_lines = False

    def note_missing_line(self) -> None:
        if not self.lacks_lines:
            self.lacks_lines = True
            _log.warning("%s", SOME_LINES_UNRECORDED(command=self.command))
