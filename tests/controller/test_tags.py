import pytest

from controller.config.tag_ids import parse_uid
from controller.config.tag_list import import_tags, tags_as_csv
from controller.storage import Tag
from engine.errors import BadInput
from wolfmoot.outputs import write_output

KNOWN = {"werewolf/seer": 1, "werewolf/werewolf": 2, "mercia/werewolf": 1, "mercia/grave-robber": 1}
TAGS = {"04a31b2c": Tag("werewolf/seer", 1), "01234567": Tag("mercia/grave-robber", 1)}


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "tags.csv").write_text(text, encoding="utf-8")
        return import_tags(tmp_path / "tags.csv", KNOWN)

    return load


@pytest.mark.parametrize(
    "text",
    [
        "04:A3:1B:2C",
        " 04a31b2c ",
        "04 A3 1B 2C",
        "4-a3-1b-2c",
        "0x04A31B2C",
        "0x04, 0xA3, 0x1B, 0x2C",
        '="04A31B2C"',
        "Card UID: 04 A3 1B 2C",
        "04A31B2C90",
        "19916336272",
        "19,916,336,272",
        "4,163,27,44",
        "Card read UID: 4,163,27,44",
        "[4, 163, 27, 44, 144]",
        "['0x4', '0xa3', '0x1b', '0x2c']",
    ],
)
def test_an_id_may_be_written_in_many_ways(text):
    assert parse_uid(text) == "04a31b2c"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4.12E+13", "scientific notation"),
        ("1,23457E+13", "scientific notation"),
        ("1234567", "dropped a zero"),
        ("12,345,678", "a number"),
        ("12345678.0", "a number"),
        ("2024-01-02", "a date"),
        ("04:12:33", "a time"),
        ("12345678901234500000", "rounded"),
        ("04A31B2C5D", "it has 10 digits"),
        ("O4A31B2C", "hex digits"),
        ("04:A3::1B:2C", "hex digits"),
        ("", "hex digits"),
        ("1003456789012", "SimpleMFRC522 .* check byte is wrong"),
        ("4123456789012", "dropped a zero"),
        ("584193350452", r"only the start \(04:A3:1B\) of a 7-byte id"),
        ("136,4,163,27", "only the start"),
        ("8804A31B", "only the start"),
        ("0740008708", "decimal, as USB readers"),
        ("12,34,56,78", "decimal or in hex"),
        ("116,23152", "Wiegand"),
        ("80 5C 3A 2C 1B A3 04", "backwards; if so, write 04:A3:1B:2C:3A:5C:80"),
        ("1305237224840320", "may have rounded"),
        ("08A1B2C3", "random"),
    ],
)
def test_a_mangled_id_is_named_and_never_guessed_at(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_uid(text)


def test_an_export_comes_back_and_holds_no_id_that_looks_like_a_number(tmp_path):
    tags = TAGS | {
        "1234e567": Tag("werewolf/werewolf", 1),
        "12345678901234500000": Tag("werewolf/werewolf", 2),
    }
    write_output(tmp_path / "tags.csv", tags_as_csv(tags), secret=True)
    assert import_tags(tmp_path / "tags.csv", KNOWN) == tags
    assert [path.name for path in tmp_path.iterdir()] == ["tags.csv"]
    assert all(line.startswith("0x") for line in (tmp_path / "tags.csv").read_text().splitlines()[1:])
    for path in (tmp_path, tmp_path / "nowhere" / "tags.csv"):
        with pytest.raises(BadInput, match="cannot be written"):
            write_output(path, tags_as_csv(tags), secret=True)


@pytest.mark.parametrize(
    "text",
    [
        "04a31b2c,werewolf/seer,1\n01234567,mercia/grave-robber,1",
        "sep=;\nUID;Card;Copy\n04:A3:1B:2C;Werewolf / Seer;1,0\n;;\n'01234567;Grave Robber;1\n",
        'Tags, 2026\n\nNote\tCard name\tTag ID\n"a, b; c"\tseer\t04 a3 1b 2c\n\tgrave_robber\t01234567\n',
        "My tags\n04a31b2c,seer,1\n01234567,grave-robber,1",
        "Tags;made in 2026;\n\n4,163,27,44;seer;1\n01234567;grave-robber;1",
        "[4, 163, 27, 44, 144],seer,1\n01234567,grave-robber,1",
        '# mine\n"uid", "card"\n04a31b2c, seer\nuid,card\n04a31b2c, seer\n01234567, grave-robber',
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(load, text):
    assert load(text) == TAGS


def test_lines_with_no_copy_take_the_numbers_that_are_left(load):
    assert load("aaaaaaaa,werewolf/werewolf\nbbbbbbbb,werewolf/werewolf,1")["aaaaaaaa"].copy == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("04a31b2c,mercia/werewolf,1", "line 3: tag 04a31b2c is on another card already, in line 2"),
        ("aaaaaaaa,seer,1", "line 3: copy 1 of werewolf/seer has another tag already, in line 2"),
        ("aaaaaaaa,seer", "line 3: there are more tags"),
        ("aaaaaaaa,werewolf,1", "line 3: .* write werewolf/werewolf or mercia/werewolf"),
        ("aaaaaaaa,werewolf/sear,1", r"line 3: .* did you mean werewolf/seer\?"),
        ("aaaaaaaa,werewolf/werewolf,3", "line 3: .* from 1 to 2"),
        (",seer,1\n4.1E+13,seer,1", "line 3: the uid is missing.*\n  line 4: .* scientific"),
        ('aaaaaaaa,mercia/werewolf,1,"a note\nbbbbbbbb,werewolf/werewolf,1', "line 3.* quote"),
    ],
)
def test_a_fault_gets_its_line(load, line, message):
    with pytest.raises(BadInput, match=message):
        load(f"uid,card,copy\n04a31b2c,seer,1\n{line}\n")


@pytest.mark.parametrize("text", ["", "uid,card,copy\n"])
def test_an_empty_list_is_refused(load, text):
    with pytest.raises(BadInput, match="no tags"):
        load(text)


def test_a_seven_byte_id_in_decimal_and_our_own_export_of_an_odd_one_are_read():
    assert parse_uid(str(0x04A31B2C3A5C81)) == parse_uid("4,163,27,44,58,92,129") == "04a31b2c3a5c81"
    assert parse_uid("0x8804A31B") == "8804a31b"


def test_a_bad_first_line_is_not_taken_for_a_title(load):
    with pytest.raises(BadInput, match=r"line 1: .*hex digits"):
        load("O4A31B2C,seer,1\n01234567,grave-robber,1")
