"""The program that runs Piper: `name_piper.py MODEL RATE`. It is GPL and large, so the table never loads it.

Each line of input is `[text, stem]` in JSON, and is answered by a line with an error, or `""`. It ends with
its input, and so with the table. Its settings are those of tools/make_voice.py, so that a name fits its line.
"""

import json
import os
import signal
import sys
import wave
from pathlib import Path
from typing import Any

LOUDNESS = 0.11
# For a name, and for whole sentences: the pause after it, and the longest that it may be, in seconds.
NAME = 0.03, 4
SENTENCES = 0.25, 30


def load(model: str) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return PiperVoice(session=session, config=config)


def speak(voice: Any, text: str, rate: int) -> bytes:
    """16-bit samples, for a whole number of milliseconds. Empty if the voice gave silence, or rambled."""
    import numpy as np
    from piper import SynthesisConfig

    is_name = not text.endswith((".", "?", "!"))
    pause, longest = NAME if is_name else SENTENCES
    config = SynthesisConfig(length_scale=1.05, noise_scale=0.55, noise_w_scale=0.65)
    # With a comma the voice stays level, as it must in the middle of a line.
    parts = [chunk.audio_float_array for chunk in voice.synthesize(f"{text}," if is_name else text, config)]
    if not any(part.any() for part in parts):
        return b""
    sound = np.concatenate(parts).astype(np.float64)
    sound = np.fft.irfft(np.fft.rfft(sound), round(len(sound) * rate / voice.config.sample_rate))
    loud = np.flatnonzero(np.abs(sound) > 0.015 * np.abs(sound).max())
    sound = sound[max(0, loud[0] - rate // 50) : loud[-1] + rate // 25]
    edge = np.minimum(1.0, np.arange(len(sound)) / (rate / 200))
    sound *= edge * edge[::-1] * min(LOUDNESS / np.sqrt(np.mean(sound**2)), 0.9 / np.abs(sound).max())
    sound = np.pad(sound, (0, round(pause * rate) + -len(sound) % (rate // 1000)))
    return bytes((sound * 32767).astype("<i2")) if len(sound) <= longest * rate else b""


def save(samples: bytes, stem: Path, rate: int) -> None:
    stem.parent.mkdir(0o700, parents=True, exist_ok=True)
    draft = stem.with_suffix(".tmp")
    with draft.open("wb") as file:
        with wave.open(file, "wb") as clip:
            clip.setparams((1, 2, rate, 0, "NONE", ""))
            clip.writeframes(samples)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(f"{stem}-{len(samples) * 500 // rate}.wav")


def main(model: str, rate: int) -> None:
    # Ctrl-C is for the table, which then stops us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    try:
        voice = load(model)
        for line in sys.stdin:
            text, stem = json.loads(line)
            if samples := speak(voice, text, rate):
                save(samples, Path(stem), rate)
            print(json.dumps(""), file=answers, flush=True)
    except Exception as error:
        print(json.dumps(f"{type(error).__name__}: {error}"[:300]), file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
