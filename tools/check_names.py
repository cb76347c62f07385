"""Have a speech recogniser pick each spoken name out of a list, as a listener at a table would.

    pip install torch transformers soundfile     # in any Python; Wolfmoot does not need them
    python -m tools.check_names make DIR [--data DIR]
    python tools/check_names.py hear DIR

`make` renders the sample with the voice that `wolfmoot voice` set up. `hear` needs nothing of Wolfmoot's. It
gives two results: what Whisper writes down unaided, and which of a table's 16 names it finds likeliest.
"""

import argparse
import importlib
import re
import shutil
from contextlib import closing
from pathlib import Path

MODEL = "openai/whisper-base"
MODEL_RATE = 16_000
# Each is one table. `name=spelling` is a respelling.
TABLES = {
    "English": "Ada Ben Cleo Dev Edith Frank Grace Harry Isla Jack Kate Liam Megan Noah Olivia Peter",
    "Others": "Nguyễn Łukasz Zoë José Siobhán Søren Priya Mohammed Yuki Chloé Björn Aisha Oluwaseun Mateo "
    "Niamh=Neev Xiu=Shyoo",
}


def make(folder: Path, data: Path | None) -> None:
    from controller.config.settings import data_folder
    from controller.voice.name_cache import NameCache
    from controller.voice.name_text import sayable
    from controller.voice.piper_process import PiperProcess

    model = NameCache(data_folder(data, sim=False)).model
    if model is None:
        raise SystemExit("No voice is set up. Run: wolfmoot voice")
    with closing(PiperProcess(model)) as maker:
        for table, entries in TABLES.items():
            shutil.rmtree(folder / table, ignore_errors=True)
            for name, _, spelling in (entry.partition("=") for entry in entries.split()):
                maker.make(sayable(spelling or name), folder / table / sayable(name))


def hear(folder: Path) -> None:
    numpy, soundfile, torch, transformers = map(
        importlib.import_module, ("numpy", "soundfile", "torch", "transformers")
    )
    torch.set_grad_enabled(False)
    processor = transformers.WhisperProcessor.from_pretrained(MODEL)
    processor.tokenizer.set_prefix_tokens(language="en", task="transcribe", predict_timestamps=False)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)
    for table in TABLES:
        clips = {path.stem.rpartition("-")[0]: path for path in sorted((folder / table).glob("*.wav"))}
        written = picked = 0
        for name, path in clips.items():
            sound, rate = soundfile.read(path)
            sound = numpy.fft.irfft(numpy.fft.rfft(sound), len(sound) * MODEL_RATE // rate)
            sound = numpy.pad(sound, MODEL_RATE // 4)
            features = processor(sound, sampling_rate=MODEL_RATE, return_tensors="pt").input_features
            encoded = model.get_encoder()(features)
            ids = model.generate(encoder_outputs=encoded, language="en", max_new_tokens=10)
            heard = processor.batch_decode(ids, skip_special_tokens=True)[0].strip()
            scores = {}
            for other in clips:
                # Four tokens say what the task is, and the last ends the text.
                tokens = torch.tensor(processor.tokenizer(f" {other}").input_ids[:-1])
                logits = model(encoder_outputs=encoded, decoder_input_ids=tokens[None, :-1]).logits[0, 3:]
                scores[other] = -float(torch.nn.functional.cross_entropy(logits, tokens[4:], reduction="sum"))
            best = max(scores, key=scores.__getitem__)
            written += re.sub(r"\W", "", heard.lower()) == name.lower()
            picked += best == name
            print(f"{name:10} written {heard!r:18} picked {best}", flush=True)
        print(f"{table}: of {len(clips)}, {written} written exactly, and {picked} picked\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=("make", "hear"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--data", type=Path)
    given = parser.parse_args()
    if given.step == "make":
        make(given.folder, given.data)
    else:
        hear(given.folder)


if __name__ == "__main__":
    main()
