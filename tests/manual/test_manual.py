"""Every command in the manual works. A page's commands are tried in order, in a folder of their own."""

import re

import pytest

from tests.manual.finding import PAGES, ROOT, Command, commands_in
from tests.manual.trying import try_out
from wolfmoot.cli import main


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands_in(page)], ids=lambda page: page.relative_to(ROOT).as_posix()
)
@pytest.mark.long
def test_a_pages_commands_work(page, at_home):
    for command in commands_in(page):
        try:
            try_out(command)
        except BaseException as error:
            error.add_note(str(command))
            raise


def test_the_headless_game_prints_what_the_manual_shows(capsys):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    flags, shown = re.search(r"wolfmoot (sim --headless .*)\n```\n\n```text\n([^`]*)```", page).groups()
    assert main(flags.split()) == 0
    assert set(shown.splitlines()) - set(capsys.readouterr().out.splitlines()) == {"..."}


def test_every_example_says_how_to_try_it():
    assert all(commands_in(page) for page in PAGES if page.suffix == ".py")


def test_commands_are_found_in_blocks_and_in_prose(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "Run `py start.py\nhost`, not `wolfmoot.db` or `doctor`. See `sim --resume`.\n\n"
        "1. Then:\n\n   ```sh\n   # First\n   frob a \\\n   N && wolfmoot run  # why\n   ```\n\n"
        "```\ngame werewolf\nwolfmoot odds\n```\n",
        encoding="utf-8",
    )
    assert [(" ".join(it.words), it.in_prose) for it in commands_in(page)] == [
        ("py start.py host", True),
        ("wolfmoot sim --resume", True),
        ("frob a 7", False),
        ("wolfmoot run", False),
        ("wolfmoot odds", False),
    ]


@pytest.mark.parametrize(
    ("line", "in_prose", "fault"),
    [
        ("frob it", False, "no rule"),
        ("wolfmoot dance", True, "no command dance"),
        ("py start.py sim --option deck=sleuth", False, "exits 2"),
        ("wolfmoot host --speed 99", False, "never said where"),
        ("wolfmoot doctor --onyl keys", True, "parser refuses"),
        ("wolfmoot doctor --boxes some --only", True, "parser refuses"),
        ("wolfmoot cards", False, "parser refuses"),
        ("python -m tools.nothing", True, "no module"),
        ("python -m tools.soak --gmaes 4", True, "parser refuses"),
        ("python -m tools.drawings --all", True, "no argparse parser"),
        ("sudo hardware/setup/install.sh --phone", False, "no flag --phone"),
        ("bash .ci/walk", True, "there is no .ci/walk"),
        ("pip install .[voice,choir]", False, "there is no"),
        ("A_B=1 pytest tests/nowhere", True, "there is no tests/nowhere"),
    ],
)
def test_a_command_that_is_wrong_fails(line, in_prose, fault, at_home):
    with pytest.raises((AssertionError, pytest.fail.Exception), match=fault):
        try_out(Command("here", tuple(line.split()), in_prose))
