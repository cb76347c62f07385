import re

import msgspec
import pytest

from controller.config.settings import EXAMPLE, Settings, data_folder, key_types, load_settings
from engine.errors import BadInput
from engine.games import rules_for
from wolfmoot.cli import main


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "settings.toml").write_text(text, encoding="utf-8")
        return load_settings(tmp_path)

    return load


def test_the_file_is_optional(tmp_path):
    assert load_settings(None) == load_settings(tmp_path / "nowhere") == Settings()
    assert (Settings().pace.count_seconds, Settings().options("werewolf")) == (20, {})


def test_the_example_shows_every_key_with_its_real_default(load):
    text = EXAMPLE.read_text(encoding="utf-8")
    assert load(text) == Settings()
    assert len(re.findall(r"(?m)^# \w+ = ", text)) == len(key_types())
    shown = load(re.sub(r"(?m)^# (\w+ = )", r"\1", text))
    usual = Settings()
    assert (shown.table, shown.pins, shown.pace) == (usual.table, usual.pins, usual.pace)
    assert shown.audio.volume == usual.audio.volume
    assert shown.options("werewolf") == msgspec.structs.asdict(rules_for("werewolf").options)
    assert rules_for("mercia", shown.options("mercia")).id == "mercia"


def test_a_port_keeps_its_case_and_needs_no_brackets(load):
    for written in ('"/dev/ttyUSB0"', '["/dev/ttyUSB0"]'):
        assert load(f"[serial]\nports = {written}").serial.ports == ("/dev/ttyUSB0",)
    assert load("[serial]\nports = []").serial.ports == ()


def test_slips_with_one_meaning_are_forgiven(load, tmp_path):
    settings = load(
        'Table = " Pods "\n'
        "names = [“Zoë  O’Neil”, “Ben”]\n"
        'packs = ["my\\cards.py"]\n'
        "[ Pace ]\ncount\xa0= 12.5\nDefense = 30\n"
        '[WEREWOLF]\nFirst Kill = "Never"\ncall-dead-seer = False\n'
        '[mercia]\nsecrets = ["Grave Robber"]\n'
    )
    assert (settings.table, settings.names) == ("pods", ("Zoë O’Neil", "Ben"))
    assert settings.packs == (tmp_path / "my\\cards.py",)
    assert (settings.pace.count_seconds, settings.pace.defence) == (12.5, 30)
    assert settings.options("werewolf") == {"first_kill": "never", "call_dead_seer": False}
    assert settings.options("mercia") == {"secrets": ("grave-robber",)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[pins]\nnext = 17", r"GPIO 17 is used twice, by pins.lamp_data \(by default\) and pins.next; .*14"),
        ('[strip]\naddress = "wled.local"', "strip.address cannot be .* IPv4 address"),
        ('[strip]\naddress = "255.255.255.255"', "strip.address cannot be"),
        ('[strip]\naddress = "224.0.0.1"', "strip.address cannot be"),
        ('[strip]\naddress = "10.0.0.2:0"', "strip.address cannot be"),
        ("[strip]\nbrightness = 0", "from 5 to 100"),
        ("[serial]\nports = 3", "serial.ports cannot be 3; write a list of ports"),
        ("[pins]\npause = 10", "GPIO 10 is used twice, by the reader's SPI bus"),
        ("[pins]\nrows = [4, 4, 6, 13]", "GPIO 4 is used twice"),
        ("[pins]\nnext = 40", r"pins.next cannot be 40.*2 to 27 \(header pin 40 is GPIO 21\)"),
        ("[pins]\nnext = true", "pins.next cannot be true"),
        ("[pins]\nrows = [4, 5, 6]", "pins.rows .* a list of 4"),
        ("[pins]\nrows = [4, 5, 6, 29]", r"item 4 of pins.rows cannot be 29.*header pin 29 is GPIO 5"),
        ("[audio]\ndevice = true", "audio.device cannot be true; write its name in quotes"),
        (
            'table = "desk"',
            'table cannot be "desk"; write "buttons", "buzzers", "gamepads", "mixed", "phones" or "pods"',
        ),
        ("[audio]\nvolme = 3", r"audio.volme; did you mean volume\?"),
        ("[audoi]\nvolume = 3", r"move volume under \[audio\]"),
        ('[audio]\ntable = "pods"', "move table to the top of the file"),
        ("[lamps]\nglow = 3", r"no heading \[lamps\]"),
        ("pace = 3", r"write \[pace\] on a line"),
        ('[audio]\nvolume = "80"', 'audio.volume cannot be "80".*no quotes'),
        ("[audio]\nvolume = 0.8", "0 to 100"),
        ("[audio]\nvolume = 80%", "line 2 .* no unit"),
        ("[pace]\nvote = nan", "pace.vote cannot be nan"),
        ("[pace]\nvote = 0", "from 1 to 600"),
        ("[pace]\nvote = 2,5", "with a point"),
        ("[pace]\nvote = 07:00:00", "pace.vote cannot be"),
        ('[pace]\ncount = "fast"', '"printed", "brisk", or seconds'),
        ("table = pods", "line 1 .* in quotes"),
        ('table = "pods"\nTable = "buttons"', "twice"),
        ('table = "pods"\ntable = "buttons"', "line 2 .* twice"),
        ('names = "Ada"', "names .* a list"),
        ('names = ["Ada"; "Ben"]', "use commas"),
        (f"names = {['Ada'] * 41}", "names cannot be a list of 41; .*up to 40 names"),
        ('names = ["Ada", "\\u001b[2J"]', "item 2 of names"),
        ('packs = ["cards\\new.py"]', "/ in place of each backslash"),
        ("[mercia]\nphantoms = yes", "true or false"),
        ("table = 1\nnames = 2", r"table cannot.*\n.*names cannot"),
        ("a = " + "[" * 5000, "too deep"),
        ("#" * 70_000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_gets_its_key_and_its_mend(load, text, message):
    with pytest.raises(BadInput, match=message):
        load(text)


def test_the_simulator_keeps_its_data_apart(tmp_path):
    assert data_folder(None, sim=True) != data_folder(None, sim=False)
    assert data_folder(tmp_path, sim=True) == tmp_path
    with pytest.raises(BadInput, match="takes a folder"):
        data_folder(EXAMPLE, sim=False)


def test_the_command_writes_the_example_once_and_checks_it(tmp_path, capsys):
    command, path = ["settings", "--data", str(tmp_path / "new")], tmp_path / "new" / "settings.toml"
    assert main(command) == 0 and not path.parent.exists()
    assert main([*command, "--init"]) == main(command) == 0
    assert f"{path} is in order" in capsys.readouterr().out
    path.write_text("tabel = 1")
    assert main([*command, "--init"]) == main(command) == 2
    assert "did you mean table?" in capsys.readouterr().err and path.read_text() == "tabel = 1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('packs = ["gone.py"]', "gone.py does not exist"),
        ('mercia.secrets = ["siner"]', "'siner'"),
        ('language = "Klingon"', "there is no language 'klingon'"),
    ],
)
def test_the_command_checks_packs_card_ids_and_the_language_too(tmp_path, capsys, text, cause):
    (tmp_path / "settings.toml").write_text(text)
    assert main(["settings", "--data", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ('["Ada", "Ben”, “Cleo", "Dev"]', ("Ada", "Ben", "Cleo", "Dev")),
        ("['Ada’, ‘Ben']", ("Ada", "Ben")),
        ("[‘O’Neil’, “D’Arcy”]", ("O’Neil", "D’Arcy")),
        ('["Ben “Bear” Smith", "Smith, J."]', ("Ben “Bear” Smith", "Smith, J.")),
        ('["Zo\\u00eb", ‘Ben’]', ("Zoë", "Ben")),
        ('["Ben” “Cleo"]', None),
        ('["Ben”, Cleo"]', None),
        ('["Ben”; “Cleo"]', None),
    ],
)
def test_quotes_are_mended_only_where_they_have_one_meaning(tmp_path, written, names):
    (tmp_path / "settings.toml").write_text(f"names = {written}", encoding="utf-8")
    if names:
        assert load_settings(tmp_path).names == names
    else:
        with pytest.raises(BadInput, match="straight quotes"):
            load_settings(tmp_path)


def test_the_phones_have_settings(tmp_path):
    file = tmp_path / "settings.toml"
    file.write_text('table = "mixed"\n[phones]\non = true\nport = 80\nlisten = "localhost"')
    phones = load_settings(tmp_path).phones
    assert (phones.on, phones.port, phones.listen) == (True, 80, "127.0.0.1")
    file.write_text('[phones]\nport = 70000\nlisten = "127.0.0.1:80"')
    with pytest.raises(BadInput, match=r"1 to 65535.*\n.*with no port"):
        load_settings(tmp_path)


def test_a_deck_is_a_preset_or_a_list_and_a_limit_is_a_whole_number(load):
    for written in ('"Seer, Little Girl"', '["seer", "little_girl"]'):
        assert load(f"[werewolf]\ndeck = {written}").options("werewolf") == {"deck": ("seer", "little-girl")}
    with pytest.raises(BadInput, match="a whole number from 0 to 3600, with no quotes"):
        load('[werewolf]\nday_limit = "5"')


def test_the_language_is_english_unless_the_file_names_another(tmp_path):
    assert load_settings(tmp_path).language == "en"
    (tmp_path / "settings.toml").write_text('language = "fr"')
    assert load_settings(tmp_path).language == "fr"


def test_the_pis_screen_cannot_go_with_an_address_that_its_browser_does_not_reach(tmp_path):
    (tmp_path / "settings.toml").write_text('[screen]\non = true\n[phones]\nlisten = "10.0.0.2"\n')
    with pytest.raises(BadInput, match=r"screen\.on cannot go with phones\.listen"):
        load_settings(tmp_path)
