"""`wolfmoot voice --language`, with stand-ins for Piper's libraries, and a few phrases for all."""

import pytest

from controller.languages import Languages
from controller.voice import voices
from controller.voice.clips import Clips
from controller.voice.name_cache import NameCache
from controller.voice.name_text import sayable, sayable_sentences
from tests.controller.test_name_clips import data, voice_in  # noqa: F401
from wolfmoot import voice_recording
from wolfmoot.cli import main

pytest.importorskip("soundfile")


@pytest.fixture
def record(data, tmp_path, monkeypatch, capsys):  # noqa: F811
    def record(phrases, *flags, voice="", code=0):
        monkeypatch.setattr(voice_recording, "every_phrase", lambda language: {"[dusk]", *phrases})
        source = ["--from", str(voice_in(tmp_path / voice, name=voice))] if voice else []
        assert main(["voice", "--data", str(data), *flags, *source]) == code
        return "".join(capsys.readouterr())

    monkeypatch.setattr(voices, "usual_folder", lambda sim: tmp_path / "nowhere")
    return record


def test_a_recording_that_is_stopped_goes_on_and_replaces_the_old_voice_only_when_it_is_whole(record, data):  # noqa: F811
    folder = data / "voices" / "fr"
    assert "CC BY 4.0" in record(["Oui.", "non"], "--language", "fr", voice="fr_FR-siwis-medium")
    assert {phrase: clip.ms for phrase, clip in Clips(folder).manifest.items()} == {"Oui.": 720, "non": 430}
    before = {path.name: path.read_bytes() for path in folder.iterdir()}

    said = record(["Oui.", "Allez.", "zz Fail"], "--language", "fr", voice="fr_FR-tom-medium", code=2)
    assert "What is recorded is kept" in said
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before
    kept = list(data.glob("voices/fr.new/*.opus"))
    kept[0].write_bytes(b"torn")
    assert f"{4 - len(kept)} phrase" in record(["Oui.", "Allez.", "Peut-être."], "--language", "fr")
    assert set(Clips(folder).manifest) == {"Oui.", "Allez.", "Peut-être."}
    assert [path.name for path in data.glob("voices/*")] == ["fr"] and len(list(folder.glob("*.opus"))) == 3

    names = NameCache(data, Languages("fr").table)
    assert (names.model.stem, names.sayable("François")) == ("fr_FR-tom-medium", "François")
    assert NameCache(data).sayable("François") == "Francois"


def test_going_back_to_the_voice_in_use_discards_an_unfinished_one(record, data):  # noqa: F811
    record(["Oui."], "--language", "fr", voice="fr_FR-siwis-medium")
    record(["Oui.", "zz Fail"], "--language", "fr", voice="fr_FR-tom-medium", code=2)
    assert "fr.new is removed" in record(["Oui."], "--language", "fr", "--voice", "fr_FR-siwis-medium")
    record(["Oui.", "Non."], "--language", "fr")
    assert [it.stem for it in data.glob("voices/*/*.onnx")] == ["fr_FR-siwis-medium"]


def test_a_stopped_recording_goes_on_even_if_its_voice_has_the_name_of_the_one_in_use(record, data):  # noqa: F811
    record(["Oui."], "--language", "fr", voice="fr_FR-tom-medium")
    model = data / "voices" / "fr" / "fr_FR-tom-medium.onnx"
    new = model.read_bytes()
    model.write_bytes(new + b" ")
    record(["Oui.", "zz Fail"], "--language", "fr", voice="fr_FR-tom-medium", code=2)
    record(["Oui."], "--language", "fr")
    assert [it.read_bytes() for it in data.glob("voices/*/*.onnx")] == [new]


def test_english_takes_another_voice_and_goes_back_to_its_own(record, data):  # noqa: F811
    record(["Good night."], "--voice", "en_GB-cori-high", voice="en_GB-cori-high")
    assert len(voices.Voices(Languages().table, data).own) == 2
    assert "that it came with" in record(["Good night."], "--voice", "en_US-john-medium")
    assert len(voices.Voices(Languages().table, data).own) == 1


def test_no_command_that_does_not_name_the_language_replaces_its_recording(record, data):  # noqa: F811
    (data / "settings.toml").write_text('language = "fr"')
    record(["Oui."], "--voice", "fr_FR-tom-medium", voice="fr_FR-tom-medium")
    assert "say with --language" in record(["Oui."], "--voice", "en_US-john-medium", code=2)
    assert "But in fr" in record(["Oui."], voice="en_GB-cori-high")
    assert [it.stem for it in data.glob("voices/*/*.onnx")] == ["fr_FR-tom-medium"]
    assert voices.recorded_in(data, "fr-gentle") == data / "voices" / "fr"


def test_a_language_of_the_owners_needs_a_voice_to_be_named(record, data):  # noqa: F811
    (data / "languages").mkdir()
    (data / "languages" / "it.po").write_text('msgid "Yes"\nmsgstr "Si"')
    assert "name one of Piper's with --voice" in record(["Si"], "--language", "it", code=2)
    assert "is no voice for it" in record(["Si"], "--language", "it", voice="en_GB-cori-high")


def test_a_voice_is_given_its_own_script_and_latin_letters_alone():
    assert [sayable(it, "CJK") for it in ("李明 [[x]]", "Иван", "o’neil!")] == ["李明 X", "", "O’neil"]
    assert sayable_sentences("模仿者，请睁眼。", "CJK") == "模仿者, 请睁眼."
