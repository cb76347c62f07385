"""Every file under tests/stories is a rule test: it must play through, and its `expect` lines must hold."""

from pathlib import Path

import pytest

from engine.story.parser import parse
from engine.story.story import StoryError
from engine.story_runner import play

FOLDER = Path(__file__).parents[1] / "stories"
STORIES = sorted(path for path in FOLDER.rglob("*") if path.is_file() and not path.name.startswith("."))


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.relative_to(FOLDER).as_posix())
def test_story(path):
    story = parse(path.read_text(encoding="utf-8"))
    assert story.expectations, "a story that expects nothing tests nothing"
    play(story)


@pytest.mark.parametrize("folder", ["roles", "sheriff"])
def test_werewolfs_roles_do_the_same_in_a_night_together(folder):
    for path in (FOLDER / "werewolf" / folder).glob("*.story"):
        if "option night" not in (text := path.read_text(encoding="utf-8")):
            try:
                play(parse(f"{text}\noption night together"))
            except StoryError as error:
                pytest.fail(f"{path.name}, {error}")
