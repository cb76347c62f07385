import json
import re
from pathlib import Path

import pytest

from engine.errors import BadInput
from engine.story.chance import WrittenChance
from engine.story.parser import parse
from engine.story_runner import play

HEAD = "game werewolf\ndeal werewolf werewolf seer villager villager villager villager villager\n"
MOVES = "night 1: 1 werewolf 4\nday 1: 3 nominate 1\nday 1: 5 second\nday 1: 3,5,6,7 vote yes\n"
SPLIT = "night 1: 1 werewolf 4\nnight 1: 2 werewolf 5\n"


def summary(text):
    return play(parse(text)).summary()


def test_a_day_that_runs_out_of_lines_halts_there():
    assert summary(HEAD + MOVES) == {
        "over": False,
        "at": "day 2",
        "winners": [],
        "dead": [1, 4],
        "tracks": {"fire": 0, "ritual": 0, "fugitive": 0},
        "secrets": {"1": "werewolf", "2": "werewolf", "3": "seer"} | dict.fromkeys("45678", "villager"),
        "tokens": {},
        "items": {},
        "sheriff": None,
    }


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "\u00a0\t "),
        lambda text: text.replace(",", " ; ").replace("\n", ";\n"),
        lambda text: text.replace(" villager", ", villager"),
        lambda text: text.replace(": ", " :").replace("day ", "day"),
        lambda text: text.replace(":", "").replace("game", "game:"),
        lambda text: text.replace("\n", "  # why\n\n  "),
    ],
)
def test_a_story_reads_the_same_however_it_was_typed(retype):
    assert summary(retype(HEAD + MOVES)) == summary(HEAD + MOVES)


def test_a_nights_lines_and_the_phases_may_come_in_any_order():
    facts = summary("night 2: 3 seer 2\nnight 2: 2 werewolf 8\n" + MOVES + HEAD)
    assert facts["dead"] == [1, 4, 8]


@pytest.mark.parametrize(
    ("lines", "at", "dead"),
    [
        ("stop night 1", "night 1", []),
        ("night 1: 1 werewolf 4\nstop day 1", "day 1", [4]),
        (MOVES + "stop night 2", "night 2", [1, 4]),
    ],
)
def test_stop_halts_as_the_phase_begins(lines, at, dead):
    facts = summary(HEAD + lines)
    assert (facts["at"], facts["dead"]) == (at, dead)


def test_the_seed_decides_what_no_chance_line_does():
    assert summary(HEAD + SPLIT) == summary(HEAD + SPLIT + "seed 0")
    assert {summary(f"{HEAD}{SPLIT}seed {seed}")["dead"][0] for seed in range(12)} == {4, 5}
    assert {
        summary(f"{HEAD}{SPLIT}seed {seed}\nchance Night 1 victim=5")["dead"][0] for seed in range(12)
    } == {5}


def test_a_chance_line_can_fix_just_the_top_of_a_pile():
    pile = WrittenChance(parse(HEAD + "chance items = lantern, bucket")).shuffle(
        "items", ["bucket", "a", "lantern", "b"]
    )
    assert pile[:2] == ("lantern", "bucket")
    assert sorted(pile[2:]) == ["a", "b"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("dawn 1: 3 nominate 1", "line 3: a line cannot start with 'dawn'"),
        ("day 0: 3 nominate 1", "line 3: 'day 0' is not a phase"),
        ("day 1: nominate 1", "line 3: a move is a phase, a seat and an action"),
        ("day 1: 9 nominate 1", "line 3: there is no seat 9"),
        ("day 1: 3 nominate 0", "line 3: there is no seat 0"),
        ("day 1: 3 nominate " + "9" * 5000, "line 3: 'nominate' takes one seat"),
        ("day 1: 3,3 vote yes", "line 3: seat 3 is named twice"),
        ("day 1: 3 vote maybe", "line 3: a vote is 'vote yes' or 'vote no'"),
        ("day 1: 3 second 1", "line 3: 'second' takes nothing"),
        ("day 1: 3 douse", "line 3: werewolf has no action 'douse'"),
        ("day 1: 3 seer 1", "line 3: 'seer' belongs to the night"),
        ("night 1: 4 werewolf 5", "line 3: seat 4 is a villager, not a werewolf"),
        ("night 1: 4 leave now", "line 3: write 'leave'"),
        ("night 1: 4 leave after 9", "line 3: night 1 ended before seat 4 could leave"),
        ("\nnight 2: 1 werewolf 5", "line 4: this line was never reached: the story halted at day 1"),
        (
            "day 1: 1,2 leave\nday 1: 3 nominate 4",
            "line 4: this line was never reached: the game ended in day 1",
        ),
        ("stop day 1\nday 1: 3 nominate 4", "line 4: this line was never reached"),
        ("stop noon", "line 3: 'noon' is not a phase"),
        ("game mercia", "line 3: a story has one 'game' line, and line 1"),
        ("seed x", "line 3: a seed is a whole number"),
        ("give 4 cursed", "line 3: werewolf has no tokens"),
        ("give cursed", "line 3: give takes a seat"),
        ("option first_kill", "line 3: this needs a name and a value"),
        ("option first_kill never\noption phantoms true", "line 4: werewolf has no option 'phantoms'"),
        ("option first_kill never\noption first-kill = auto", "line 4: line 3 sets 'first_kill' already"),
        (SPLIT + "chance night 1 victim = 6", "line 5: night 1 victim cannot be 6; it draws from 4, 5"),
        (SPLIT + "chance victim = 4", "line 5: chance never decided 'victim'; it decided 'night 1 victim'"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_is_named_with_its_reason(lines, message):
    with pytest.raises(BadInput) as error:
        summary(HEAD + lines)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no 'game' line"),
        ("game werewolf", "no 'deal' line"),
        ("game werewolf\ndeal seer", "line 2: a game takes 5 to 40 seats"),
        ("game chess\ndeal seer", "line 1: there is no game 'chess'"),
        ("game mercia-box\ndeal seer", "line 1: mercia-box has no stories"),
    ],
)
def test_a_story_needs_a_game_and_a_deal(text, message):
    with pytest.raises(BadInput, match=message):
        summary(text)


@pytest.mark.parametrize(
    "words",
    ["dead 4,1", "alive 2 3 5 6 7 8", "winners none", "not over", "over false", "at day 2", "secret 3 seer",
     "track fire 0", "tokens 4 none", "saw 2 1 werewolf", "not saw 2 4", "told 8 nominated seat = 3"],
)  # fmt: skip
def test_a_true_expectation_holds(words):
    assert summary(f"{HEAD}{MOVES}expect {words}") == summary(HEAD + MOVES)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("dead 4", "expected dead 4, but found dead 1 4"),
        ("not dead 1 4", "but found dead 1 4"),
        ("winners 1,2", "found winners none"),
        ("over", "found over false"),
        ("at night 2", "found at day 2"),
        ("secret 4 seer", "found secret 4 villager"),
        ("track fire 1", "found fire 0"),
        ("tokens 4 cursed", "found tokens 4 none"),
        ("saw 3 2 werewolf", "seat 3 saw of seat 2: none"),
        ("told 3 wolf-picked", "seat 3 was told no wolf-picked"),
        ("told 2 wolf-picked target=5", "seat 2 was told wolf-picked seat=1 target=4"),
        ("refused", "expected the move above to be refused"),
        # A slip must not pass as something that did not happen.
        ("not told 3 wolf-piked", "there is no event 'wolf-piked'"),
        ("not told 3 died who=4", "died has seat, cause, card"),
        ("not saw 30 1", "there is no seat 30"),
        ("not secret 30 seer", "there is no seat 30"),
        ("not weather", "expect takes one of"),
    ],
)
def test_a_false_expectation_says_what_was_found(words, message):
    with pytest.raises(BadInput, match=f"line 7: .*{message}"):
        summary(f"{HEAD}{MOVES}expect {words}")


def test_expect_refused_is_for_the_move_above_and_the_reason_given():
    with pytest.raises(BadInput, match="line 4: it was refused for another reason: wolves cannot"):
        summary(HEAD + "night 1: 1 werewolf 2\nexpect refused dead")
    with pytest.raises(BadInput, match="line 3: wolves cannot"):
        summary(HEAD + "night 1: 1 werewolf 2\nday 1: 3 nominate 3\nexpect refused")


def test_the_manuals_stories_hold():
    manual = (Path(__file__).parents[3] / "docs" / "stories.md").read_text(encoding="utf-8")
    werewolf, mercia = re.findall(r"```\n(game .*?)```", manual, re.DOTALL)
    assert summary(werewolf)["dead"] == [1, 4]
    assert summary(mercia) == json.loads(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])


SIX = "game werewolf\noption first_kill always\ndeal werewolf seer villager villager villager villager\n"
FIVE = "game mercia\ndeal knight:werewolf bishop:cultist priest:cultist artist:sinner noble:arsonist\n"


@pytest.mark.parametrize(
    ("story", "at", "dead"),
    [
        (f"{SIX}night 1: 1 werewolf 4\nday 1: 3 nominate 9", "day 1", [4]),
        (f"{SIX}night 1: 1 werewolf 4\nday 1: 3,5 dance", "day 1", [4]),
        (f"{SIX}night 1: 1 werewolf 4\nday 1: 3 leave soon", "day 1", [4]),
        (f"{SIX}night 1: 2 seer 1\nnight 1: 1 werewolf 9", "night 1", []),
        (f"{SIX}option day_limit 60\nnight 2: 1 werewolf 4\nday 2: 3 nominate 9", "day 2", [4]),
        (f"{HEAD}{MOVES}night 2: 2 seer 3", "night 2", [1, 4]),
        (f"{HEAD}{MOVES}day 1: 3 nominate 9", "day 1", [4]),
        (f"{HEAD}{MOVES}stop day 1\nday 1: 3 nominate 9", "day 1", [4]),
        (f"{FIVE}night 1: 1 werewolf 4\nday 2: 2 dance", "day 2", [4]),
    ],
)
def test_a_move_that_could_never_be_made_is_refused_where_it_stands(story, at, dead):
    facts = summary(f"{story}\nexpect refused")
    assert (facts["at"], facts["dead"]) == (at, dead)


def test_the_lines_above_such_a_move_are_played_and_those_below_are_not():
    bad = "day 1: 3 nominate 9\nexpect refused no seat 9\n"
    summary(f"{HEAD}night 1: 1 werewolf 4\nday 1: 3 nominate 1\n{bad}expect told 0 nominated")
    assert summary(f"{HEAD}{bad}night 1: 1 werewolf\n{MOVES}")["dead"] == [4]
    with pytest.raises(BadInput, match="line 3: wolves cannot"):
        summary(f"{HEAD}night 1: 1 werewolf 2\n{bad}")


def test_such_a_move_halts_the_story_though_the_line_above_was_the_nights_last():
    night = "night 1: 1 werewolf 4\nnight 1: 3 seer 1\nnight 1: 3 seer 9\nexpect refused\n"
    assert summary(f"{HEAD}{night}{MOVES.partition(chr(10))[2]}")["at"] == "night 1"


def test_such_a_move_is_not_played_while_a_line_above_waits_for_its_turn():
    lines = "night 1: 3 seer 1\nnight 1: 1 werewolf 9\nexpect refused no seat 9\nexpect saw 3 1 werewolf"
    assert summary(HEAD + lines)["at"] == "night 1"
