"""Names that can be seen, names that read alike, and what was stored under such names."""

import subprocess
import sys

import pytest

from controller import scores
from controller.config import look_alikes
from controller.config.names import clean_name, name_key, same_name
from controller.config.settings import Settings, load_settings
from controller.storage import Store
from engine.errors import BadInput
from sim.plan import Plan
from wolfmoot.cli import main

CYRILLIC_ADA = "\u0410da"
ANIL = "\u0d05\u0d28\u0d3f\u0d32\u0d4d\u200d"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        ANIL,
        f"{ANIL} K",
        "\u0c1c\u0c3e\u0c28\u0c4d\u200c",  # Telugu, with its last consonant left unjoined.
        "\u0639\u0644\u06cc \u0647\u200d",  # An Arabic initial.
        "\u0645\u062d\u0645\u062f\u200c\u0631\u0636\u0627",  # Persian, after a letter that never joins.
        "\u09b0\u200d\u09cd\u09af\u09be\u09ac",  # Bengali, before the virama.
        "\u1828\u1820\u1837\u180e\u1820",
        "\u845b\U000e0100\u57ce",
        f"Isla {SCOTLAND}",
    ],
    ids=ascii,
)
def test_a_character_that_shapes_its_neighbours_is_kept(name):
    assert clean_name(name, ["Ada"]) == name


@pytest.mark.parametrize(
    "name",
    [
        *("Ada\u200d", "Zo\u00eb\u200d", "\u200d\u0d05", f"{ANIL}\u200d", "\ufe0f", "A\u180eda"),
        *(
            f"A{blank}da"
            for blank in "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\u00ad\u2065\U000e0fff"
        ),
        *("A\ue000", "A\ufff9", "Ada" + SCOTLAND[1:], SCOTLAND[:-1]),
    ],
    ids=ascii,
)
def test_one_that_draws_nothing_is_refused(name):
    with pytest.raises(BadInput, match="cannot be seen"):
        clean_name(name)


def test_the_direction_marks_that_a_keyboard_adds_are_dropped():
    assert clean_name("\u200f\u061c\u05d3\u05df\u200e") == "\u05d3\u05df"
    assert same_name(" \u200eada ", ["", "Ben", "Ada", CYRILLIC_ADA]) == "Ada"
    assert same_name(" ", [" ", ""]) == ""


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", CYRILLIC_ADA),
        ("ADA", CYRILLIC_ADA),
        ("Ada", "\u0391da"),
        ("Ada", "Ad\u0251"),
        ("ben", "\u0412en"),
        ("MARY", "Ma\u0433y"),
        ("Ian", "\u0406an"),
        ("ian", "\u0406an"),
        ("Coco", "\u0421\u043e\u0441\u043e"),
        ("H\u0430nnah", "Hann\u0430h"),
        ("Zo\u00eb", "Zo\u0451"),
        ("O'Neil", "O\u02bcNeil"),
        ("\u0110an", "\u00d0an"),
        ("\u015etefan", "\u0218tefan"),
        ("\u0633\u0639\u064a\u062f", "\u0633\u0639\u06cc\u062f"),  # From an Arabic and a Persian keyboard.
        ("\u30ab\u30ca", "\u529b\u30ca"),
        ("\u845b\u57ce", "\u845b\U000e0100\u57ce"),
        (ANIL, ANIL[:-1]),
    ],
    ids=ascii,
)
def test_two_names_that_read_alike_cannot_both_have_seats(one, other):
    for first, second in ((one, other), (other, one)):
        assert same_name(second, ["Kit", first]) == first
        with pytest.raises(BadInput, match=f"{first} is taken"):
            clean_name(second, ["Kit", first])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(("Ian", "lan"), ("Ian", "Lan"), ("Marni", "Mami"), ("Amie", "Arnie"), ("Al", "AI"), ("Jo", "J0")),
        *(("Zoe", "Zo\u00eb"), ("Am\u00e9", "Arn\u00e9"), ("Ian \U0001f43a", "Lan \U0001f43a")),
        ("Anna", "\u0410\u043d\u043d\u0430"),
        ("\u0e14\u0e32", "\u0e15\u0e32"),  # Thai Da and Ta.
        ("\u0d24\u0d3e\u0d30", "\u0d24\u0d3e\u0d31"),  # Malayalam's two letters r.
        ("\u067e\u0631\u06cc\u0627", "\u062b\u0631\u06cc\u0627"),  # Pariya and Soraya.
    ],
    ids=ascii,
)
def test_ordinary_names_that_differ_both_get_seats(one, other):
    assert (clean_name(one, [other]), clean_name(other, [one])) == (one, other)


def test_the_librarys_whole_table_is_read_and_no_prototype_has_one_of_its_own():
    prototypes = look_alikes._prototypes()
    assert len(prototypes) > 6000
    assert not [text for text in prototypes.values() if len(text) == 1 and ord(text) in prototypes]


def test_english_names_do_not_load_the_table():
    script = "from controller.config import names, look_alikes as it; names.clean_name('Ada', ['Ben'])\n"
    script += "assert not it._prototypes.cache_info().currsize"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_stored_players_key_is_the_one_that_was_released():
    keys = {" ZO\u00cb  \uff2f\u2019N\u200c\ufe0f": "zo\u00eb o'n", CYRILLIC_ADA: "\u0430da", ANIL: ANIL[:-1]}
    keys |= {"\u845b\U000e0100": "\u845b\U000e0100", "Marni": "marni"}
    assert {name: name_key(name) for name in keys} == keys


def test_regulars_who_read_alike_stay_two_people():
    store = Store.open(None, threaded=False)
    scores.remember_regular(store, "Ada", "Ayda")
    scores.remember_regular(store, CYRILLIC_ADA)
    assert (scores.regulars(store), scores.spelling_of(store, "Ada")) == ([CYRILLIC_ADA, "Ada"], "Ayda")


def test_settings_and_a_game_with_two_such_names_still_open(tmp_path, capsys):
    data = ["--data", str(tmp_path)]
    (tmp_path / "settings.toml").write_text(f'names = ["Ada", "{CYRILLIC_ADA}"]', encoding="utf-8")
    assert load_settings(tmp_path).names == ("Ada", CYRILLIC_ADA)
    assert main(["settings", *data]) == 0
    assert "Ada is taken already" in capsys.readouterr().out
    assert main(["sim", "--headless", "--seats", "5", "--seed", "1", "--until", "100", *data]) == 0
    assert "It is saved" in capsys.readouterr().out
    assert main(["sim", "--headless", "--resume", *data]) == 0
    with Store.open(tmp_path, threaded=False) as store:
        assert store.unfinished() is None and store.latest().setup.names == ("Ada", CYRILLIC_ADA)


@pytest.mark.parametrize("second", [CYRILLIC_ADA, "A\u3164"], ids=ascii)
def test_a_simulated_guest_whose_name_in_the_settings_would_be_refused_gives_another(make_table, second):
    table = make_table(
        Plan(seats=5, table="phones"), Settings(names=("Ada", second, "\u0421leo", "\u0421leo"))
    )
    assert table.until(table.store.unfinished, 900).setup.names[:4] == ("Ada", "Ben", "\u0421leo", "Dev")


def test_a_box_does_not_take_a_name_from_the_settings_that_reads_like_a_guests(make_table):
    table = make_table(Plan(seats=5, table="phones,buttons"), Settings(names=("Ada", CYRILLIC_ADA)))
    assert table.until(table.store.unfinished, 900).setup.names[:2] == ("Ada", "")
