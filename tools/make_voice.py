"""Record the clips that are missing, drop those no longer spoken, and write the manifest.

    pip install -e ".[voice]"
    python -m tools.make_voice [--again PHRASE ...]

The voice is Piper's `en_US-john-medium`. Piper is GPL, so the table never loads it. No two renders are
alike, which is why the clips are committed, and why a phrase that came out badly can be
tried `--again`.
"""

import argparse
import json
import re
from hashlib import blake2b
from typing import Any

import numpy as np
import soundfile

from controller.games.phrases import every_phrase
from controller.voice import name_piper
from controller.voice.clips import FOLDER, MANIFEST, NIGHT_BED
from engine.messages import is_sound
from tools.sounds import RATE, SOUNDS, Wave

VOICES = "rhasspy/piper-voices"
VOICE = "en/en_US/john/medium/en_US-john-medium.onnx"
# The silence after a phrase, in seconds, by its last mark.
PAUSES = {".": 0.32, "!": 0.32, "?": 0.32, ":": 0.16, ",": 0.12}
LOUDNESS = 0.11
TAKES = 4
# Spellings that steer the voice to the right sound.
SPOKEN_AS = {"close": "cloze", "lives": "livs", "uses": "yoozes", "conscripts": "con-scripts"}


def load_voice() -> Any:
    from huggingface_hub import hf_hub_download

    hf_hub_download(VOICES, VOICE + ".json")
    return name_piper.load(hf_hub_download(VOICES, VOICE))


def speak(voice: Any, phrase: str) -> Wave:
    from piper import SynthesisConfig

    text = phrase if phrase[-1] in PAUSES else phrase + ","
    for written, spoken in SPOKEN_AS.items():
        text = re.sub(rf"\b{written}\b", spoken, text, flags=re.IGNORECASE)
    config = SynthesisConfig(length_scale=1.05, noise_scale=0.55, noise_w_scale=0.65)
    sentences = [
        _trimmed(_resampled(chunk.audio_float_array, chunk.sample_rate))
        for chunk in voice.synthesize(text[0].upper() + text[1:], config)
    ]
    gaps = [PAUSES["."]] * (len(sentences) - 1) + [PAUSES.get(phrase[-1], 0.03)]
    level = np.sqrt(np.mean(np.concatenate(sentences) ** 2))
    wave = np.concatenate(
        [np.pad(each, (0, round(gap * RATE))) for each, gap in zip(sentences, gaps, strict=True)]
    )
    return np.asarray(wave * min(LOUDNESS / level, 0.9 / np.abs(wave).max()))


def best_take(voice: Any, phrase: str) -> Wave:
    """Now and then the voice babbles on after its words, so a take that is too long is made again."""
    takes = [speak(voice, phrase)]
    while len(takes) < TAKES and is_too_long(phrase, len(takes[-1]) * 1000 // RATE):
        takes.append(speak(voice, phrase))
    return min(takes, key=len)


def is_too_long(phrase: str, ms: int) -> bool:
    return ms > 750 + 80 * len(phrase) + 300 * len(re.findall(r"[.!?] ", phrase))


def _resampled(wave: Wave, rate: int) -> Wave:
    return np.fft.irfft(np.fft.rfft(wave.astype(np.float64)), round(len(wave) * RATE / rate))


def _trimmed(wave: Wave) -> Wave:
    loud = np.flatnonzero(np.abs(wave) > 0.015 * np.abs(wave).max())
    wave = wave[max(0, loud[0] - RATE // 50) : loud[-1] + RATE // 25]
    edge = np.minimum(1.0, np.arange(len(wave)) / (RATE / 200))
    return np.asarray(wave * edge * edge[::-1])


def file_of(phrase: str) -> str:
    words = "-".join(re.findall(r"[a-z]+", phrase.lower())[:4])
    return f"{words}-{blake2b(phrase.encode(), digest_size=3).hexdigest()}.opus"


def record(phrase: str, wave: Wave) -> tuple[str, int]:
    """A whole number of milliseconds, so that the manifest's lengths add up exactly."""
    wave = np.pad(wave, (0, -len(wave) % (RATE // 1000)))
    name = file_of(phrase)
    # About 26 kbit/s for speech. Noise needs more.
    squeeze = 0.85 if phrase == NIGHT_BED else 0.92
    part = FOLDER / "recording.opus"
    soundfile.write(part, wave, RATE, format="OGG", subtype="OPUS", compression_level=squeeze)
    part.replace(FOLDER / name)
    return name, len(wave) * 1000 // RATE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--again", nargs="*", default=[], metavar="PHRASE", help="record these afresh")
    wanted, again = every_phrase(), parser.parse_args().again
    kept = json.loads(MANIFEST.read_text(encoding="utf-8"))
    clips = {
        phrase: clip
        for phrase, clip in kept.items()
        if phrase in wanted and phrase not in again and (FOLDER / clip[0]).exists()
    }
    # What a run that was cut short had recorded.
    for phrase in wanted - clips.keys() - set(again):
        if (path := FOLDER / file_of(phrase)).exists() and (ms := soundfile.info(path).frames * 1000 // RATE):
            clips[phrase] = path.name, ms
    missing = sorted(wanted - clips.keys())
    voice = load_voice() if missing else None
    for done, phrase in enumerate(missing, 1):
        clips[phrase] = record(phrase, SOUNDS[phrase]() if is_sound(phrase) else best_take(voice, phrase))
        print(f"{done}/{len(missing)} {phrase}", flush=True)
    rows = ",\n".join(f"{json.dumps(phrase)}: {json.dumps(clips[phrase])}" for phrase in sorted(clips))
    MANIFEST.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8", newline="\n")
    for stale in {path.name for path in FOLDER.glob("*.opus")} - {name for name, _ in clips.values()}:
        (FOLDER / stale).unlink()


if __name__ == "__main__":
    main()
