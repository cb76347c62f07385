"""Record the clips that are missing, drop those no longer spoken, and write the manifest.

    pip install -e ".[voice]"
    python -m tools.make_voice [--again PHRASE ...]

The voice is Piper's `en_US-john-medium`. No two renders are alike, which is why the clips are committed,
and why a phrase that came out badly can be tried `--again`.
"""

import argparse
from pathlib import Path

import numpy as np

from controller.games.phrases import every_shipped_phrase
from controller.voice import recording
from controller.voice.clips import NIGHT_BED, SHIPPED_CLIPS
from controller.voice.piper_program import save_opus
from engine.messages import is_sound
from tools.sounds import RATE, SOUNDS
from wolfmoot.voice_recording import record_with_progress
from wolfmoot.voice_setup import OWN_VOICE, REPOSITORY, remote_path

FOLDER = SHIPPED_CLIPS.folder


def main() -> None:
    from huggingface_hub import hf_hub_download

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--again", nargs="*", default=[], metavar="PHRASE", help="record these afresh")
    wanted = every_shipped_phrase()
    missing = {*recording.unrecorded(wanted, FOLDER), *wanted.intersection(parser.parse_args().again)}
    for name in filter(is_sound, missing):
        # A whole number of milliseconds, so that the manifest's lengths add up exactly.
        # Noise needs more bits than speech.
        sound = np.pad(wave := SOUNDS[name](), (0, -len(wave) % (RATE // 1000)))
        save_opus(sound, FOLDER / recording.file_of(name), RATE, 0.85 if name == NIGHT_BED else 0.92)
    if spoken := sorted(it for it in missing if not is_sound(it)):
        hf_hub_download(REPOSITORY, f"{remote_path(OWN_VOICE)}.json")
        record_with_progress(
            Path(hf_hub_download(REPOSITORY, remote_path(OWN_VOICE))), spoken, FOLDER, len(spoken)
        )
    recording.write_manifest(wanted, FOLDER)


if __name__ == "__main__":
    main()
