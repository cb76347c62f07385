"""Our catalogues, and the reading of those that the owner adds."""

import re

import pytest

from controller.games.phrases import every_phrase
from controller.languages import Languages
from controller.languages.catalogue import compiled_of, source_of
from controller.languages.po_file import texts_of
from controller.voice.phrases import Names, phrases
from controller.voice.recording import file_of
from controller.wording.line import Line
from engine.errors import BadInput
from engine.messages import ENGLISH, Language, Message
from tools import catalogues
from wolfmoot.translating.catalogues import untranslated
from wolfmoot.translating.template import template

TRANSLATED = ("de", "es", "fr", "zh")
HEADING = 'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
DEAD = Message("{seat} is dead.")


@pytest.fixture
def own(tmp_path):
    """Writes a catalogue into a data folder, and returns the table's language."""

    def own(text, code="fr", name="", packs=()):
        (tmp_path / "languages").mkdir(exist_ok=True)
        path = tmp_path / "languages" / (name or f"{code}.po")
        path.write_bytes(text if isinstance(text, bytes) else (HEADING + text).encode())
        return Languages(code, tmp_path, packs).table

    return own


@pytest.mark.parametrize("code", catalogues.CODES)
def test_ours_have_no_fault_and_are_compiled(code):
    assert compiled_of(code).read_bytes() == catalogues.compiled_form(code), "run: python -m tools.catalogues"


@pytest.mark.parametrize("code", catalogues.CODES)
@pytest.mark.long
def test_ours_have_the_messages_of_the_source_and_no_others(code):
    source = catalogues.source(code)
    # Babel names its own release in the heading.
    entries = [it.partition(b"\n\n")[2] for it in (source, source_of(code).read_bytes())]
    assert entries[0] == entries[1], "run: python -m tools.catalogues"
    assert b"\n#~" not in source, "translate the message that took its place, and delete this one"


def test_ours_are_complete():
    messages, languages = template(), Languages()
    assert len(messages) > 3000
    assert {it.id for code in TRANSLATED for it in untranslated(messages, languages[code])} == set()


def test_in_gentle_english_nobody_is_hanged_or_bleeds():
    grim = re.compile(
        r"(?i)\b(hang(s|ed)?|ropes?|gallows|blood\w*|bleed\w*|wound\w*|stab(s|bed)?|sick of life)\b"
    )
    gentle, messages = Languages("en-gentle").table, [it for it in template() if it.id]
    keys = (
        Message(texts_of(it.id)[0], plural=texts_of(it.id)[-1], context=it.context or "") for it in messages
    )
    assert [text for key in keys for text in gentle.templates(key) if grim.search(text)] == []
    assert sum(bool(grim.search(texts_of(it.id)[0])) for it in messages) > 50
    assert len(gentle.entries) < 100


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.long
def test_every_phrase_to_be_recorded_is_plain_words_with_a_file_of_its_own(code):
    spoken = [it for it in every_phrase(Languages(code).table) if not it.startswith("[")]
    assert [it for it in spoken if re.search(r"[{}|@\[\0]", it) or not re.search(r"\w", it)] == []
    assert 2000 < len(set(map(file_of, spoken))) == len(spoken) < 5000


def test_a_phrase_with_two_slots_is_cut_and_bare_punctuation_is_not_spoken():
    line = Line("{seat} | sees | {other}.")
    words = {line.key: "¿{seat} ve a {other}|?", "seat {number}": "silla {number}"}
    spanish, said = Language("es", words), line(seat=1, other=2)
    assert phrases(said, spanish) == ["¿silla one ve a", "silla two"]
    assert phrases(said, spanish, Names(("Ada", "Ben"), (1, 2))) == [1, "ve a", 2]


def test_a_correction_lies_over_ours_and_the_rest_stays(own):
    french = own('msgid "{seat} is dead."\nmsgstr "Adieu, {seat}."\n\nmsgid "Yes"\nmsgstr ""\n')
    assert [french.text(it) for it in (DEAD(seat="Ada"), Message("Yes"))] == ["Adieu, Ada.", "Oui"]


def test_a_new_language_is_english_where_it_has_no_translation_or_a_fuzzy_one(own, tmp_path):
    italian = own('msgid "Yes"\nmsgstr "Sì"\n\n#, fuzzy\nmsgid "No"\nmsgstr "Forse {x}"\n', "it")
    assert [italian.text(Message(it)) for it in ("Yes", "No", "Pause")] == ["Sì", "No", "Pause"]
    assert Languages("en", tmp_path).for_pages().names["it"] == "Italiano"


def test_a_variant_lies_over_its_language_and_leaves_that_alone(own, tmp_path):
    own('msgid "Yes"\nmsgstr "Sim"\n\nmsgid "No"\nmsgstr "Não"\n', "pt")
    own('msgid "Yes"\nmsgstr "Claro"\n', "pt-br", "pt_BR.PO")
    languages = Languages("PT_br", tmp_path)
    both = [it.text(Message(word)) for it in (languages.table, languages["pt"]) for word in ("Yes", "No")]
    assert both == ["Claro", "Não", "Sim", "Não"]


def test_a_region_stands_for_its_language_and_a_misspelt_variant_does_not():
    assert [Languages(it).table.code for it in ("fr_CA", "zh-Hans", " DE ")] == ["fr", "zh", "de"]
    assert Languages("en-GB").table is ENGLISH
    with pytest.raises(BadInput, match="no language 'en-gental'; the table has en, en-gentle, de"):
        Languages("en-gental")


def test_a_packs_catalogue_lies_between_ours_and_the_owners(own, tmp_path):
    words = 'msgid "Mimic"\nmsgstr "Imitateur"\n\nmsgid "Yes"\nmsgstr "Ouais"\n\nmsgid "No"\nmsgstr "Nan"\n'
    for name in ("mimic.fr.po", "mimic.it.po", "other.de.po"):
        (tmp_path / name).write_text(HEADING + words)
    packs = [tmp_path / "mimic.py"]
    french = own('msgid "No"\nmsgstr "Jamais"\n', packs=packs)
    assert [french.text(Message(it)) for it in ("Mimic", "Yes", "No")] == ["Imitateur", "Ouais", "Jamais"]
    languages = Languages("de", tmp_path, packs)
    assert languages.table.text(Message("Mimic")) == "Mimic" and "it" not in languages.names


SEATS = 'msgid "{n} seat"\nmsgid_plural "{n} seats"\n'


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('msgid "{seat} is dead."\nmsgstr "Adieu."', r"line 5: it lacks \{seat\}"),
        ('msgid "Yes"\nmsgstr "Oui, {place}"', r"line 5: it has \{place\}, which the English does not"),
        ('msgid "{a}"\nmsgstr "{a} {a"', "line 5: it has a brace"),
        ('msgid "{list}!"\nmsgstr "{list}{list}"', r"line 5: it has \{list\} twice"),
        ('msgid "{card}"\nmsgstr "{card:datif}"', "line 5: it asks for the form `datif`"),
        ('msgid "{card}"\nmsgstr "{card} @de=de lui"', r"line 5: it lacks \{card\}"),
        ('msgctxt "page"\nmsgid "Join"\nmsgstr "Entrer @x=y"', "line 6: .* can neither list forms"),
        (SEATS + 'msgstr[0] "{n} place"', "line 5: it needs 2 plural forms, and form 1 is empty"),
        (SEATS + 'msgstr[0] "une place"\nmsgstr[1] "places"', r"line 5: it lacks \{n\}"),
        (SEATS + 'msgstr[0] "a"\nmsgstr[1] "{n}"\nmsgstr[2] "{n}"', "line 5: .*more translations"),
        ('msgid "[knell] | No."\nmsgstr "[glas] | Non."', r"line 5: its sounds .* \[knell\]"),
        ('msgid "No."\nmsgstr "Non. | Non."', "line 5: it has a cut"),
        ('msgid "<b>No</b>"\nmsgstr "</b>Non<b>"', "line 5: its tags"),
        ('msgid "No"\nmsgstr "\\aNon"', "line 5: it has a control character"),
        ('msgid "No"\nmsgstr "Non', "line 6: a line is a keyword"),
        ('msgid "No"\nmsgstr “Non”', "line 6: .* straight quotes"),
        ('msgid "No"\nmsgstr "Dites "non""', "line 6: .* write a quote"),
        ('msgid "No"\n\nmsgid "Yes"\nmsgstr "Oui"', "line 5: missing msgstr"),
        ('msgid "No"\nmsgstr "Non"\nmsgid ""\n"No"\nmsgstr "Nan"', "line 9: this message is at line 6 too"),
        ('msgstr "Non"', "line 5: msgstr must come straight after a msgid"),
    ],
)
def test_a_broken_catalogue_is_refused_with_its_line(own, text, fault):
    with pytest.raises(BadInput, match=rf"fr\.po, {fault}"):
        own(text)


@pytest.mark.parametrize("plural", ["n + 1", "n / 0", "import os"])
def test_so_is_one_whose_plurals_cannot_be_worked_out(own, plural):
    with pytest.raises(BadInput, match="line 1: the heading's Plural-Forms"):
        own(HEADING.replace("(n > 1)", plural).encode())


def test_a_fault_in_any_of_the_owners_catalogues_is_found_at_the_start(own):
    with pytest.raises(BadInput, match=r"de\.po, line 5"):
        own("nonsense", "en", "de.po")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_catalogue_reads_the_same_however_it_was_saved(own, encoding, ending):
    text = HEADING + '  msgid "Yes"  \nmsgstr ""\n"Évidemment, "\n"ma sœur"'
    assert own(text.replace("\n", ending).encode(encoding)).text(Message("Yes")) == "Évidemment, ma sœur"
