"""Says lines. Their lengths come from the manifest, so the timeline is the same with or without sound."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from controller.voice.card_clips import CardClips
from controller.voice.clips import NIGHT_BED, SHIPPED_CLIPS
from controller.voice.names import NameClip
from controller.voice.phrases import Names, Phrase, Unrecorded, caption, phrases
from controller.voice.voices import Voice, Voices
from controller.wording.handsets import BUZZER_COLOURS
from controller.wording.keys import PLAYERS_KEYS, key_names
from controller.wording.line import SILENCE, Line
from engine.messages import is_sound
from hardware import clock
from hardware.board import SpeakerDriver

SCRIPT_LINES = 6


class Listeners(Protocol):
    """Who is being spoken to."""

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def all_phones(self) -> bool: ...

    @property
    def all_buzzers(self) -> bool: ...

    @property
    def any_buzzers(self) -> bool: ...

    @property
    def needs_moderator(self) -> bool: ...

    @property
    def wants_voice(self) -> bool:
        """If not, a moderator reads the lines out. They take the same time, and only their sounds play."""


class Narrator:
    """Words each line for this table: by name, in brief once it is known, and for phones or for keys.

    `name_clip` gives a name's clip and its length, if it has one. `on_line` is given each line's caption and
    length as it starts, and `on_caption` is called then and when it is cut short.

    A line that has no clips in the table's language is a caption, which lasts as long as the English would.
    It is said in English instead while `eyes_are_closed`, or unless `captions_are_seen`.
    """

    def __init__(
        self,
        speaker: SpeakerDriver,
        listeners: Listeners,
        voices: Voices,
        host_keys: bool,
        name_clip: Callable[[str], NameClip | None],
        cards: CardClips,
        on_line: Callable[[str, int], None],
        on_caption: Callable[[], None],
        eyes_are_closed: Callable[[], bool],
        captions_are_seen: Callable[[], bool],
    ) -> None:
        self.quiet_at = 0
        self.caption = SILENCE
        # While the voice is off: the latest captions, less the reminders, for a moderator to read out.
        self.script: deque[Line] = deque(maxlen=SCRIPT_LINES)
        self.host_keys, self.cards, self.voices = host_keys, cards, voices
        self.host_has_buzzer = False
        # How to become the host, while a handset could and nobody is.
        self.call_for_host = SILENCE
        self._speaker, self._listeners = speaker, listeners
        self._eyes_are_closed, self.captions_are_seen = eyes_are_closed, captions_are_seen
        # From the first line of a called night until one that opens eyes has been said, or the game is over.
        self.has_sleepers = False
        self._name_clip, self._on_line, self._on_caption = name_clip, on_line, on_caption
        self._explained: set[str] = set()
        self._skipped: asyncio.Future[None] | None = None

    @property
    def speaking(self) -> bool:
        return clock.now() < self.quiet_at

    def start(self, line: Line, in_full: bool = False) -> int:
        """Begin a line, cutting short any other, and return the time at which it will end."""
        if line and (news := self.cards.check()):
            line = (news + line).but(is_always_aloud=line.is_always_aloud)
        shown, paths, ms = self._worded(line, None if in_full else self._explained)
        if not ms:
            return clock.now()
        self.hush()
        self.quiet_at = clock.now() + ms
        self.has_sleepers |= self._eyes_are_closed()
        self._speaker.say(paths)
        if text := self.voices.language.text(shown):
            self.caption = shown
            if not (in_full or self._listeners.wants_voice):
                self.script.append(shown)
            self._on_line(text, ms)
            self._on_caption()
        return self.quiet_at

    async def say(self, line: Line) -> None:
        """Say a line to its end, or until it is skipped."""
        end = self.start(line)
        self._skipped = skipped = asyncio.get_running_loop().create_future()
        timer = clock.call_at(end, self._release)
        try:
            await skipped
            self.has_sleepers &= not _opens_eyes(line)
        finally:
            timer.cancel()

    def length(self, line: Line) -> int:
        """How long the line would take in full, in milliseconds."""
        return self._worded(line, set())[2]

    def stopwatch(self) -> Callable[[Line], int]:
        """Times lines as if they were said one after another from now on, each in brief once it is known."""
        explained = set(self._explained)
        return lambda line: self._worded(line, explained)[2]

    def caption_of(self, line: Line) -> Line:
        """The line's words in full, as they would be shown."""
        return self._worded(line, set())[0]

    def skip(self) -> None:
        self.hush()
        self._release()

    def hush(self) -> None:
        if self.speaking:
            self._speaker.hush()
            self.quiet_at = clock.now()
            self._on_caption()

    def prepare(self, line: Line) -> None:
        self._speaker.prepare(self._worded(line, set(self._explained))[1])

    def explain_afresh(self) -> None:
        """Say every line in full again."""
        self._explained.clear()

    def night_bed(self, playing: bool) -> None:
        found = SHIPPED_CLIPS.paths([NIGHT_BED])
        self._speaker.bed(found[0] if playing and found else None)

    def _worded(self, line: Line, explained: set[str] | None) -> tuple[Line, list[Path], int]:
        """The caption, the clips and the length. With `explained`, what is in it is said in brief."""
        names = self._listeners.names
        voiced = {
            seat: clip for seat, name in enumerate(names, 1) if name and (clip := self._name_clip(name))
        }
        said = self._for_this_table(line, explained)
        voice, its_phrases = self._voice_for(said, Names(names, voiced, self.cards.in_use))
        is_aloud = self._listeners.wants_voice or line.is_always_aloud
        if voice not in self.voices.own:
            is_for_sleepers = self.has_sleepers or self._eyes_are_closed() or _opens_eyes(line)
            is_aloud &= is_for_sleepers or not self.captions_are_seen()
        paths: list[Path] = []
        ms = 0
        for phrase in its_phrases:
            if not isinstance(phrase, str):
                path, its_ms = (
                    self.cards.in_use[phrase.words] if isinstance(phrase, Unrecorded) else voiced[phrase]
                )
                paths, ms = paths + [path] * is_aloud, ms + its_ms
            else:
                clips = SHIPPED_CLIPS if is_sound(phrase) else voice.clips
                paths += clips.paths([phrase]) if is_aloud or is_sound(phrase) else []
                ms += clips.length([phrase])
        return caption(said, Names(names, voiced)), paths, ms

    def _voice_for(self, line: Line, names: Names) -> tuple[Voice, list[Phrase]]:
        own = phrases(line, self.voices.language, names) if self.voices.own else []
        for voice in self.voices.own:
            if voice == self.voices.english or voice.has(own):
                return voice, own
            self.voices.note_missing_line()
        return self.voices.english, phrases(line, self.voices.english.language, names)

    def _for_this_table(self, line: Line, explained: set[str] | None) -> Line:
        """Among other seats, buzzers are told their colours the first time that a line names their keys."""
        listeners, said, names_new_keys = self._listeners, SILENCE, False
        keys = key_names(listeners.all_buzzers, self.host_has_buzzer)
        for single in line.in_turn():
            if single.if_named and self.voices.spoken.text(single.if_named[0]) in self.cards.in_use:
                single = single.if_named[1]
            single = single.form(listeners.all_phones, not self.host_keys, listeners.needs_moderator)
            is_new = explained is None or single.english not in explained
            if explained is not None and (single.brief is not None or single.keys):
                explained.add(single.english)
            names_new_keys |= is_new and any(name in PLAYERS_KEYS for name in single.keys)
            said += (single if is_new or single.brief is None else single.brief(**single.values)).with_keys(
                keys
            )
        is_mixed = listeners.any_buzzers and not listeners.all_buzzers
        return said + BUZZER_COLOURS if names_new_keys and is_mixed else said

    def _release(self) -> None:
        if self._skipped is not None and not self._skipped.done():
            self._skipped.set_result(None)


def _opens_eyes(line: Line) -> bool:
    return any(single.opens_eyes for single in line.in_turn())
