"""`wolfmoot language`, and `--language` on the other commands."""

import json
import shutil
from pathlib import Path

import pytest
from babel.messages import pofile

from controller.languages import Languages
from engine.messages import Message
from wolfmoot.cli import main

MIMIC = Path(__file__).parents[2] / "examples" / "mimic.py"


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, code=0):
        assert main([*map(str, arguments), "--data", str(tmp_path / "data")]) == code
        return "".join(capsys.readouterr())

    return run


def translate(path, **words):
    """As an editor would."""
    with path.open("rb") as file:
        catalogue = pofile.read_po(file)
    for english, translation in words.items():
        entry = catalogue[english]
        entry.string = (translation,) * len(entry.string) if entry.pluralizable else translation
    with path.open("wb") as file:
        pofile.write_po(file, catalogue)


@pytest.mark.long
def test_a_language_is_added_from_the_data_folder_and_what_it_lacks_is_listed(run, tmp_path):
    assert "there is no language 'pl'" in run("language", "pl", code=2)
    path = tmp_path / "data" / "languages" / "pl.po"
    assert str(path) in run("language", "PL", "--edit")
    assert "nplurals=3" in path.read_text() and "python-brace-format" not in path.read_text()
    translate(path, Seer="Jasnowidz")
    run("language", "pl", "--edit")
    *listed, voice = run("language", "pl").splitlines()
    assert voice.endswith("wolfmoot voice --language pl")
    assert "Witch" in listed and "Seer" not in listed
    assert f"{len(listed) - 1:,} of {len(listed):,} messages" in listed[-1]
    assert "Polski: " in (all := run("language")) and "Français: complete, has no voice yet" in all
    assert "Jasnowidz" in run("sim", "--headless", "--until", 120, "--language", "pl")


@pytest.mark.long
def test_ours_is_corrected_from_a_copy_and_a_broken_copy_is_never_written_over(run, tmp_path):
    run("language", "fr", "--edit")
    path = tmp_path / "data" / "languages" / "fr.po"
    assert Languages("fr", path.parents[1]).table.entries == Languages("fr").table.entries
    path.write_text(broken := path.read_text().replace('msgstr "Oui"', 'msgstr "Oui', 1))
    line = broken.splitlines().index('msgstr "Oui') + 1
    for command in (["language", "fr", "--edit"], ["sim", "--headless"], ["host", "--port", 0]):
        assert f"fr.po, line {line}: " in run(*command, code=2)
    assert path.read_text() == broken


def test_a_correction_that_the_table_would_never_show_is_named(run, tmp_path):
    (folder := tmp_path / "data" / "languages").mkdir(parents=True)
    (folder / "fr.po").write_text('msgid "Yes"\nmsgstr "Ouais"\n\nmsgid "Good nite."\nmsgstr "Dodo."')
    (folder / "de.po.txt").write_text("")
    said = run("language", "fr")
    assert said.count("not used") == 1 and "fr.po, line 4: " in said and "de.po.txt is not read" in said


@pytest.mark.parametrize(
    ("code", "forms"), [("it", "2; plural=(n != 1)"), ("pt", "2; plural=(n > 1)"), ("zh", "1;")]
)
def test_a_new_catalogue_has_only_the_plural_forms_that_the_table_counts(run, tmp_path, code, forms):
    run("language", code, "--pack", shutil.copy(MIMIC, tmp_path), "--edit")
    assert f"nplurals={forms}" in (tmp_path / f"mimic.{code}.po").read_text()


def test_a_new_variant_begins_empty_so_that_it_hides_no_correction(run, tmp_path):
    run("language", "fr-gentle", "--edit")
    assert 'msgstr "Oui"' not in (tmp_path / "data" / "languages" / "fr-gentle.po").read_text()


def test_a_pack_brings_its_translations(run, tmp_path):
    pack = Path(shutil.copy(MIMIC, tmp_path))
    run("language", "de", "--pack", pack, "--edit")
    lacking = run("language", "de", "--pack", pack).splitlines()
    told = {"Mimic", "It has failed.", "{seat} tries to mimic a card: {card}.", "Mimic, close your eyes."}
    assert told < set(lacking) and len(lacking) < 20
    translate(tmp_path / "mimic.de.po", Mimic="Nachahmer")
    assert Languages("de", packs=[pack]).table.text(Message("Mimic")) == "Nachahmer"
    deck = "deck=werewolf,werewolf,seer,mimic"
    assert "Nachahmer" in run(
        "sim", "--headless", "--until", 120, "--language", "de", "--pack", pack, "--option", deck
    )


def test_the_flag_stands_above_the_settings_and_the_traces_ids_stay_english(run, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.toml").write_text('language = "es"')
    played = run("sim", "--headless", "--seats", 5, "--language", "fr", "--trace", tmp_path / "trace")
    assert "Bienvenue" in played
    records = [json.loads(line) for line in (tmp_path / "trace").read_text().splitlines()]
    assert "night 1" in {it.get("name") for it in records if it["kind"] == "phase"}
    assert "Noche 1" in run("recap") and "Nacht 1" in run("recap", "--language", "de")
    run("recap", "--language", "zh", "--html", tmp_path / "recap.html")
    assert "狼人" in (tmp_path / "recap.html").read_text()
    for command in (["recap"], ["cards", "--out", tmp_path / "cards.pdf"], ["host"], ["run"], ["voice"]):
        assert "there is no language 'xx'" in run(*command, "--language", "xx", code=2)
