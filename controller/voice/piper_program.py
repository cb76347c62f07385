"""The program that runs Piper: `piper_program.py MODEL RATE`. Piper is GPL and large, so no other loads it.

Each line of input is `[job, text, path]` in JSON, and is answered by a line with an error, or `""`. The job
is `name` or `phrase`. Both have one pace and loudness, so that a name fits its line. It ends with its input.
"""

import json
import os
import re
import signal
import sys
import unicodedata
import wave
from pathlib import Path
from typing import Any

LOUDNESS = 0.11
# For a name, and for a card's sentences: the pause after it, and the longest that it may be, in seconds.
NAME = 0.03, 4
SENTENCES = 0.25, 30
# The silence after a phrase, in seconds, by its last mark.
PAUSES = {".": 0.32, "。": 0.32, "!": 0.32, "?": 0.32, ":": 0.16, ",": 0.12, "、": 0.12}
TAKES = 4
# Spellings that steer an English voice to the right sound.
SPOKEN_AS = {"close": "cloze", "lives": "livs", "uses": "yoozes", "conscripts": "con-scripts"}


def load(model: str) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return PiperVoice(session=session, config=config)


def speak(voice: Any, text: str, rate: int, pause: float) -> Any:
    """Samples for a whole number of milliseconds, or None if the voice gave silence."""
    import numpy as np
    from piper import SynthesisConfig

    config = SynthesisConfig(length_scale=1.05, noise_scale=0.55, noise_w_scale=0.65)
    # With a comma the voice stays level, as it must in the middle of a line.
    chunks = voice.synthesize(text if _last_mark(text) in PAUSES else f"{text},", config)
    sentences = []
    for sound in (it.audio_float_array.astype(np.float64) for it in chunks if it.audio_float_array.any()):
        sound = np.fft.irfft(np.fft.rfft(sound), round(len(sound) * rate / voice.config.sample_rate))
        loud = np.flatnonzero(np.abs(sound) > 0.015 * np.abs(sound).max())
        sound = sound[max(0, loud[0] - rate // 50) : loud[-1] + rate // 25]
        edge = np.minimum(1.0, np.arange(len(sound)) / (rate / 200))
        sentences.append(sound * edge * edge[::-1])
    if not sentences:
        return None
    level = np.sqrt(np.mean(np.concatenate(sentences) ** 2))
    gaps = [PAUSES["."]] * (len(sentences) - 1) + [pause]
    sound = np.concatenate(
        [np.pad(it, (0, round(gap * rate))) for it, gap in zip(sentences, gaps, strict=True)]
    )
    sound *= min(LOUDNESS / level, 0.9 / np.abs(sound).max())
    return np.pad(sound, (0, -len(sound) % (rate // 1000)))


def make_name(voice: Any, text: str, stem: Path, rate: int) -> None:
    """Write `STEM-LENGTH.wav`, unless the voice gave silence, or rambled."""
    pause, longest = SENTENCES if _last_mark(text) in PAUSES else NAME
    if (sound := speak(voice, text, rate, pause)) is None or len(sound) > longest * rate:
        return
    stem.parent.mkdir(0o700, parents=True, exist_ok=True)
    draft = stem.with_suffix(".tmp")
    with draft.open("wb") as file:
        with wave.open(file, "wb") as clip:
            clip.setparams((1, 2, rate, 0, "NONE", ""))
            clip.writeframes(bytes((sound * 32767).astype("<i2")))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(f"{stem}-{len(sound) * 1000 // rate}.wav")


def make_phrase(voice: Any, phrase: str, path: Path, rate: int) -> None:
    """Now and then the voice babbles on after its words, so a take that is too long is made again."""
    text = phrase[0].upper() + phrase[1:]
    for written, spoken in SPOKEN_AS.items() if voice.config.espeak_voice.startswith("en") else ():
        text = re.sub(rf"\b{written}\b", spoken, text, flags=re.IGNORECASE)
    takes: list[Any] = []
    while len(takes) < TAKES and (not takes or is_too_long(phrase, len(takes[-1]) * 1000 // rate)):
        if (take := speak(voice, text, rate, PAUSES.get(_last_mark(text), NAME[0]))) is None:
            raise ValueError(f"the voice makes no sound for {phrase!r}")
        takes.append(take)
    save_opus(min(takes, key=len), path, rate)


def is_too_long(phrase: str, ms: int) -> bool:
    """It counts bytes, since a Chinese character takes about as long as three letters."""
    return ms > 750 + 80 * len(phrase.encode()) + 300 * len(re.findall(r"[.!?] ", phrase))


def save_opus(sound: Any, path: Path, rate: int, squeeze: float = 0.92) -> None:
    """About 26 kbit/s."""
    import soundfile

    draft = path.with_suffix(".tmp")
    soundfile.write(draft, sound, rate, format="OGG", subtype="OPUS", compression_level=squeeze)
    draft.replace(path)


def _last_mark(text: str) -> str:
    return unicodedata.normalize("NFKC", text)[-1]


def main(model: str, rate: int) -> None:
    # Ctrl-C is for the table, which then stops us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    try:
        voice = load(model)
        for line in sys.stdin:
            job, text, path = json.loads(line)
            {"name": make_name, "phrase": make_phrase}[job](voice, text, Path(path), rate)
            print(json.dumps(""), file=answers, flush=True)
    except Exception as error:
        print(json.dumps(f"{type(error).__name__}: {error}"[:300]), file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
