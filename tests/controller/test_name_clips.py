import asyncio
import shutil
import sys
import wave
from contextlib import closing

import pytest

from controller.voice import name_cache, names
from controller.voice.name_text import sayable, sayable_sentences
from controller.voice.names import NameClips
from wolfmoot.cli import main
from wolfmoot.commands import voice as voice_command

pytest.importorskip("numpy")

# Our own program runs, over these stand-ins for its libraries. A letter takes a tenth of a second.
ONNXRUNTIME = """
import pathlib, types
SessionOptions = types.SimpleNamespace
def InferenceSession(model, *_, **__):
    if pathlib.Path(model).read_bytes() != b"model":
        raise ValueError("not a model")
"""
PIPER = """
import numpy, types
SynthesisConfig = dict
class PiperConfig:
    sample_rate, espeak_voice = 22050, "fr"
    from_dict = staticmethod(lambda _: PiperConfig)
class PiperVoice(types.SimpleNamespace):
    def synthesize(self, text, _):
        print("chatter")
        assert "Fail" not in text
        while text == "Hang,":
            input()
        yield types.SimpleNamespace(audio_float_array=numpy.sin(numpy.arange(2205 * len(text)) / 10))
"""


def voice_in(folder, model=b"model", name="en_US-john-medium"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.onnx").write_bytes(model)
    (folder / f"{name}.onnx.json").write_text("{}")
    return folder


@pytest.fixture
def data(tmp_path, monkeypatch):
    (tmp_path / "onnxruntime.py").write_text(ONNXRUNTIME)
    (tmp_path / "piper.py").write_text(PIPER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr(name_cache, "usual_folder", lambda sim: tmp_path / "nowhere")
    monkeypatch.setattr(names, "HEAD_START_SECONDS", 0.01)
    for module in (names, voice_command):
        monkeypatch.setattr(module, "has_piper", lambda: True)
    return voice_in(tmp_path / "data" / "voice").parent


async def made(clips, wanted):
    changed = asyncio.Event()
    clips.listeners.append(changed.set)
    clips.want(wanted)
    while any(map(clips.is_making, wanted)):
        await changed.wait()
        changed.clear()
    return {name: clips.clip(name) for name in wanted}


def make(data, wanted):
    with closing(NameClips(data)) as clips:
        return asyncio.run(made(clips, wanted))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("[[ h @ l oU ]]", "H L Ou"),
        ("...", ""),
        ("Ada... is dead!", "Ada Is Dead"),
        ("<break/>Ben™ 😀", "Break Ben"),
        ("Nguyễn", "Nguyen"),
        ("ŁUKASZ o’neil", "Lukasz O'neil"),
        ("Zoe\u0308", "Zoë"),
        ("Иван", ""),
        ("Li 李", ""),
    ],
)
def test_the_voice_is_given_only_plain_words(name, text):
    assert sayable(name) == text


def test_clips_are_made_from_spellings_and_then_come_from_the_cache(data):
    wanted = {"Niamh": "Neev", "Al": "Al", "李明": "李明", "...": "...", "Long": "x" * 45}
    found = make(data, wanted)
    assert [name for name in found if found[name]] == ["Niamh", "Al"]
    path, ms = found["Niamh"]
    with wave.open(str(path)) as clip:
        assert clip.getnframes() * 1000 / clip.getframerate() == ms == 530
    assert "piper" not in sys.modules
    voice_in(data / "voice", b"broken")
    assert make(data, {"Niamh": "Neev"}) == {"Niamh": (path, ms)}


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("Imp, wake. | [[ h @ ]] Now!", "Imp, Wake. H now!"),
        ("Rise... and shine,", "Rise. And shine."),
        ("Wake, Иван.", ""),
        ("?! 😀", ""),
    ],
)
def test_a_cards_text_keeps_its_pauses_and_nothing_else(words, text):
    assert sayable_sentences(words) == text


def test_sentences_may_be_longer_than_a_name(data):
    long = "x" * 45
    with closing(NameClips(data)) as clips:

        async def make_both():
            changed = asyncio.Event()
            clips.listeners.append(changed.set)
            clips.want_texts([long, f"{long}."])
            while clips.is_making_text(f"{long}."):
                await changed.wait()
                changed.clear()

        asyncio.run(make_both())
        assert (clips.clip_of_text(long), clips.clip_of_text(f"{long}.")[1]) == (None, 4850)


def test_a_deleted_or_torn_clip_is_never_given_out_and_is_made_again(data):
    with closing(NameClips(data)) as clips:
        path, ms = asyncio.run(made(clips, {"Ada": "Ada"}))["Ada"]
        shutil.rmtree(path.parent)
        assert clips.clip("Ada") is None
        assert asyncio.run(made(clips, {"Ada": "Ada"})) == {"Ada": (path, ms)}
    size = path.stat().st_size
    path.write_bytes(b"RIFF")
    assert make(data, {"Ada": "Ada"})["Ada"][0].stat().st_size == size


def test_a_broken_voice_gives_one_warning_and_no_clips(data, caplog):
    voice_in(data / "voice", b"broken")
    assert make(data, {"Ada": "Ada", "Ben": "Ben"}) == {"Ada": None, "Ben": None}
    assert caplog.text.count("not a model") == 1


def test_a_voice_that_hangs_holds_up_neither_the_table_nor_its_closing(data):
    with closing(NameClips(data)) as clips:
        asyncio.run(made(clips, {"Ada": "Ada"}))
        clips.want({"Ada": "Ada", "Hang": "Hang"})
        assert clips.clip("Ada") and clips.clip("Hang") is None


def test_with_no_voice_there_are_no_clips(data):
    for clips in (NameClips(None), NameClips(data / "other")):
        clips.want({"Ada": "Ada"})
        assert (clips.available, clips.clip("Ada"), clips.is_making("Ada")) == (False, None, False)


def test_a_voice_is_taken_from_a_folder_and_a_bad_one_does_not_replace_it(data, tmp_path, capsys):
    def voice(*flags):
        return main(["voice", "--data", str(tmp_path / "new"), *map(str, flags)])

    assert voice("--from", data / "voice") == 0
    assert voice("--from", voice_in(tmp_path / "bad", b"<html>")) == 2
    assert "not a model" in capsys.readouterr().err
    assert voice("--from", data) == voice("john") == 2
    assert voice("--say", "Niamh", "--as", "Neev") == voice("--say", "niamh") == 0
    assert 'niamh is said as "Neev"' in capsys.readouterr().out
    assert main(["history", "--data", str(tmp_path / "new"), "--forget", "Niamh"]) == 0
    assert not list(tmp_path.glob("new/voice/names/*"))
