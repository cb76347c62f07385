"""What the host is told beforehand, where a part of the table cannot use the table's language."""

from controller.moderating.parts import TableParts
from controller.wording import language_notes as words
from engine.messages import Message


def language_notes(parts: TableParts) -> tuple[Message, ...]:
    voices, notes = parts.narrator.voices, []
    if not voices.own:
        english = words.NIGHTS_IN_ENGLISH if parts.narrator.captions_are_seen() else words.ALL_IN_ENGLISH
        notes += [words.NO_VOICE(command=voices.command), english]
    elif voices.lacks_lines:
        notes.append(words.SOME_LINES_UNRECORDED(command=voices.command))
    return (*notes, *filter(None, (kind.language_note for kind in parts.roster.kinds)))
