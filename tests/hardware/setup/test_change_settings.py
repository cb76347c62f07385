import tomllib
from pathlib import Path

import pytest

from controller.config.settings import load_settings
from hardware.setup.change_settings import main, with_setting

EXAMPLE = (Path(__file__).parents[3] / "controller/config/settings.example.toml").read_text(encoding="utf-8")


def with_phones(text, only):
    text = with_setting(text, "phones.on=true")
    return with_setting(text, 'table="phones"') if only else text


@pytest.mark.parametrize("only", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "",
        EXAMPLE,
        "table = 'pods'  # mine\n[audio]\nvolume = 3",
        "[phones]\non = false  # mine\nport = 81\n",
        "[ phones ]  # mine\nport = 81\n[audio]\nvolume = 3\n",
        "phones.port = 81  # mine\n",
        "phones = { on = false }  # mine\n",
        'names = ["on = false", "[phones]"]  # mine\n',
    ],
)
def test_phones_go_on_and_all_else_stays(text, only):
    wanted, changed = tomllib.loads(text), with_phones(text, only)
    wanted["phones"] = wanted.get("phones", {}) | {"on": True}
    assert tomllib.loads(changed) == wanted | ({"table": "phones"} if only else {})
    assert changed.count("# mine") == text.count("# mine")
    assert with_phones(changed, only) == changed


@pytest.mark.parametrize(
    "text", ["", EXAMPLE, "[phones]\non = false\n[screen]\non = false", "[phones]\n# on = false"]
)
def test_a_key_is_set_under_its_own_heading_though_another_has_one_of_that_name(text):
    wanted = tomllib.loads(text)
    wanted["screen"] = wanted.get("screen", {}) | {"on": True}
    assert tomllib.loads(with_setting(text, "screen.on=true")) == wanted


def test_the_table_reads_a_file_that_was_not_there(tmp_path):
    assert main(str(tmp_path / "new" / "settings.toml"), 'table="phones"', "phones.on=true") == 0
    settings = load_settings(tmp_path / "new")
    assert (settings.table, settings.phones.on) == ("phones", True)


@pytest.mark.parametrize("text", ["names = [", "phones = true", "phones = { port = 81 }"])
def test_settings_that_cannot_be_changed_safely_are_left_alone(tmp_path, capsys, text):
    (file := tmp_path / "settings.toml").write_text(text, encoding="utf-8")
    assert main(str(file), 'table="pods"', "phones.on=true") == 2
    assert file.read_text(encoding="utf-8") == text
    assert '`table = "pods"` at the top and `on = true` under [phones] yourself' in capsys.readouterr().err
