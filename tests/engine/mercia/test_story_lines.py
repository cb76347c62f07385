"""Mercia's side of a story: what it prints, and why it refuses a line."""

import json

import pytest

from engine.story.parser import parse
from engine.story.story import StoryError
from engine.story_runner import play

HEAD = "game mercia\ndeal knight:werewolf bishop:cultist priest:cultist artist:sinner noble:arsonist\n"


def test_the_summary_has_exactly_these_keys():
    moves = "option phantoms true\ngive 4 cursed\nday 1: 1 knight 4\nnight 1: 1 werewolf 4\nstop day 2"
    assert json.dumps(play(parse(HEAD + moves)).summary()) == (
        '{"over": false, "at": "day 2", "winners": [], "dead": [], '
        '"tracks": {"fire": 0, "ritual": 0, "fugitive": 0}, '
        '"secrets": {"1": "werewolf", "2": "cultist", "3": "cultist", "4": "sinner", "5": "arsonist"}, '
        '"tokens": {"4": ["cursed"]}, "items": {}}'
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("day 1: 1 joust 4", "no action 'joust'"),
        ("day 1: 1 knight", "'knight' needs its seat: one of 2, 3, 4, 5"),
        ("day 1: 1 knight 4 5", "'5' is too much"),
        ("day 1: 1 knight 9", "cannot choose 9"),
        ("day 1: 1 knight back", "cannot choose back"),
        ("day 1: 1 werewolf 4", "cannot use 'werewolf' now; it may choose knight, douse, pass"),
        ("day 1: 5 noble", "it may choose curfew, arrest"),
        ("day 1: 5 curfew 13", "cannot choose 13"),
        ("day 1: 1 vote yes", "no vote was open"),
        ("day 1: 1 vote maybe", "'vote yes' or 'vote no'"),
        ("day 2: 1 phantom", "takes one of heresy"),
        ("night 1: 2 douse", "cannot use 'douse' now"),
        ("night 6: 2 cultist", "never reached"),
        ("give 1 sword", "no token or Item 'sword'"),
        ("give 1,2 shield", "no shield left"),
        ("give 1 consecration cursed", "seat 1 is consecrated"),
    ],
)
def test_a_bad_line_is_refused_with_its_number_and_the_reason(line, reason):
    with pytest.raises(StoryError, match=r"^line 3: ") as error:
        play(parse(HEAD + line))
    assert reason in error.value.reason
