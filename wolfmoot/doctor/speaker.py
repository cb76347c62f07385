"""The speaker: does it open, and is it heard?"""

import math
import tempfile
import wave
from array import array
from contextlib import closing
from pathlib import Path

from hardware.board import SpeakerDriver
from hardware.signals import Signal
from wolfmoot.doctor.dialog import Dialog, cycling

_RATE = 24_000
_NOTES_HZ = (523, 659, 784)
_NOTE_SAMPLES = _RATE // 4
_CHOOSE = "If you have another kind of speaker, find its card with `aplay -l`, and set audio.device to it."


async def check_speaker(dialog: Dialog, speaker: SpeakerDriver) -> None:
    failures: list[Signal] = []
    with closing(speaker), tempfile.TemporaryDirectory() as scratch:
        speaker.start(failures.append)
        if failures:
            why = getattr(speaker, "fault", None) or "the speaker is not plugged in"
            dialog.fault(f"There is no sound: {why}. Plug a speaker in. A Pi needs a USB one. {_CHOOSE}")
            return
        dialog.ok("the sound device opens")
        chime = [_write_chime(Path(scratch) / "chime.wav")]
        with cycling(speaker.say, [chime, [], [], [], []]):
            heard = await dialog.confirm("Do you hear three rising notes?", lambda sim: sim.listen())
    if heard:
        dialog.ok("the speaker is heard")
    else:
        dialog.fault(
            "The speaker is silent. Turn its own knob up, then run `alsamixer`, choose its card with F6, "
            f"unmute and raise it, and keep that with `sudo alsactl store`. {_CHOOSE}"
        )


def _write_chime(path: Path) -> Path:
    samples = array(
        "h",
        (
            round(12_000 * math.sin(math.pi * n / _NOTE_SAMPLES) * math.sin(math.tau * hz * n / _RATE))
            for hz in _NOTES_HZ
            for n in range(_NOTE_SAMPLES)
        ),
    )
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return path
