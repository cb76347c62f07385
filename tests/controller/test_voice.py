import re

import numpy as np
import pygame
import pytest

from controller.config.settings import Pace, Settings
from controller.games.mercia import words as mercia
from controller.games.mercia.card_words import BY_DAY
from controller.games.phrases import every_line, every_phrase, every_shipped_phrase
from controller.voice.clips import SHIPPED_CLIPS
from controller.voice.phrases import phrases
from controller.wording import enrolment, evening
from controller.wording.keys import in_every_naming
from engine.mercia.catalogue import SHIPPED
from engine.werewolf.catalogue import SHIPPED as ROLES
from hardware.speaker import Speaker
from tests.controller.rig import plan
from tests.controller.werewolf import lines as werewolf

RATE = 24_000


def test_every_phrase_has_a_clip_and_every_clip_a_phrase():
    assert set(SHIPPED_CLIPS.manifest) == every_shipped_phrase(), "run: python -m tools.make_voice"
    assert {clip.file for clip in SHIPPED_CLIPS.manifest.values()} == {
        path.name for path in SHIPPED_CLIPS.folder.glob("*.opus")
    }


def test_no_phrase_has_two_slots_and_the_seer_is_never_bare():
    for words in every_line():
        for template in in_every_naming(words.english):
            assert all(part.count("{") <= 1 for part in template.split("|")), template
    spoken = [phrase for phrase in every_phrase() if "Seer" in phrase and not phrase.startswith("Seer card")]
    assert [phrase for phrase in spoken if not re.search(r"(?i)(the|one) Seer", phrase)] == []


def test_every_card_has_a_clip_of_its_own_name_and_every_day_action_a_line():
    for name in [card.name for card in SHIPPED] + [role.name for role in ROLES.values()]:
        (phrase,) = phrases(enrolment.CARD(card=name))
        assert name in phrase and phrase in SHIPPED_CLIPS.manifest
    by_day = [
        *SHIPPED.villagers.values(),
        SHIPPED["edicts"],
        *(it for it in SHIPPED.items.values() if not it.at_night),
    ]
    actions = {action.id for card in by_day for action in card.actions if not action.borrows}
    assert actions | {"douse"} == {action for action, row in BY_DAY.items() if row.spoken}


def test_a_packs_card_is_named_in_the_caption_and_described_aloud():
    line = mercia.HELD(seat=3, card="Firebug")
    assert str(line) == "Seat three, the Firebug."
    assert phrases(line) == ["seat three,", "a card from your pack."]


def test_lists_of_seats_read_as_people_say_them():
    assert [str(evening.THE_DEAD(seats=seats)) for seats in ([4], [4, 9], [1, 4, 16])] == [
        "We have lost seat four.",
        "We have lost seat four and seat nine.",
        "We have lost seats one, four, and sixteen.",
    ]
    assert str(werewolf.nightfall(1)).startswith("Night falls")


def test_the_manifest_has_each_clips_true_length(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    try:
        for clip in list(SHIPPED_CLIPS.manifest.values())[::12]:
            # The decoder drops a last short block, which is silence.
            assert (
                -1 < clip.ms - pygame.mixer.Sound(SHIPPED_CLIPS.folder / clip.file).get_length() * 1000 < 45
            )
    finally:
        pygame.mixer.quit()


class NightSpeaker(Speaker):
    """The real speaker, left out of the set-up, which would only make the tape longer."""

    def __init__(self):
        super().__init__()
        self.given = None

    def say(self, clips):
        if self.given is not None:
            self.given += clips
            super().say(clips)

    def bed(self, sound):
        self.given = [] if sound and self.given is None else self.given
        super().bed(sound)


@pytest.mark.long
def test_the_real_output_holds_the_nights_clips_whole_and_in_order(make_table, tmp_path, monkeypatch):
    tape = tmp_path / "tape.raw"
    for name, value in {
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILE": tape,
        "SDL_DISKAUDIODELAY": 1,
    }.items():
        monkeypatch.setenv(name, str(value))
    speaker = NightSpeaker()
    table = make_table(plan(bots="random"), Settings(pace=Pace(wolves=10, seer=5)), speaker=speaker)
    table.until("night 1")
    began, written = table.loop.ms, tape.stat().st_size

    def keep_step(done):
        """SDL's thread writes the tape as fast as it can, and table time follows the tape."""
        while not done():
            assert table.loop.ms - began < 600_000
            table.loop.advance(max(0, began + (tape.stat().st_size - written) * 500 // RATE - table.loop.ms))

    keep_step(lambda: table.sim.asking("accuse"))
    table.without_bots()
    night = speaker.given[: -len(phrases(werewolf.TALK))]
    waves = [np.frombuffer(pygame.mixer.Sound(clip).get_raw(), np.int16).astype(float) for clip in night]
    keep_step(lambda: not speaker.speaking())
    table.close()
    heard, start = np.frombuffer(tape.read_bytes()[written & ~1 :], np.int16).astype(float), 0
    assert len(waves) > 15
    for clip, wave in zip(night, waves, strict=True):
        start = first_match(heard, wave, start)
        # Whole: its first and its last words are there too, at the set volume of 0.8, over the night bed.
        loud = np.flatnonzero(np.abs(wave) > 0.2 * np.abs(wave).max())
        for part in (slice(loud[0], loud[0] + 1200), slice(loud[-1] - 1200, loud[-1])):
            level = wave[part] @ heard[start : start + len(wave)][part] / (wave[part] @ wave[part])
            assert 0.5 < level < 1.1, clip.name
        start += len(wave)


def first_match(heard, wave, start):
    stretch = heard[start : start + 30 * RATE]
    size = 1 << (len(stretch) + len(wave)).bit_length()
    fit = np.fft.irfft(np.fft.rfft(stretch, size) * np.conj(np.fft.rfft(wave, size)), size)[: len(stretch)]
    near = int(np.argmax(fit > 0.9 * fit.max()))
    return start + near + int(np.argmax(fit[near : near + 2000]))
