"""A story's lines for spare cards, for picks of a card or of several players, and for the Sheriff."""

import pytest

from controller.storage import Store
from engine.games import rules_for
from engine.story.parser import parse
from engine.story.story import StoryError
from engine.story_runner import play
from tests.controller.storage.playing import begin, night
from wolfmoot.recap.retell import write_story

DEAL = "deal werewolf thief piper hound doppelganger seer villager villager"
PLAIN = "deal werewolf seer villager villager villager"
SHERIFF = f"{PLAIN}; option sheriff true"


def told(lines):
    return play(parse("\n".join(("game werewolf", *lines.split("; ")))))


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (f"{DEAL}; spare", 3, "spare takes the cards that are left over"),
        (f"{DEAL}; spare witch", 3, "leaves 2 cards spare, not 1"),
        (f"{DEAL}; spare witch fox elder", 3, "leaves 2 cards spare, not 3"),
        (f"{DEAL}; spare wich fox", 3, "no card 'wich'; did you mean 'witch'"),
        (f"{DEAL}; spare seer fox", 3, "at most 1 Seer, not 2"),
        (f"{DEAL}; spare witch fox; spare witch elder", 4, "spare"),
        (f"{PLAIN}; spare witch fox", 3, "leaves 0 cards spare, not 2"),
        ("deal thief seer villager villager villager; spare werewolf fox", 3, "no player has a wolf's card"),
        ("deal werewolf wich thief villager villager; spare elder fox", 2, "no card 'wich'"),
        (f"{DEAL}; night 1: 2 thief", 3, "'thief' takes one card"),
        (f"{DEAL}; night 1: 2 thief 4", 3, "'thief' takes one card"),
        (f"{DEAL}; night 1: 2 thief fox elder", 3, "'thief' takes one card"),
        (f"{DEAL}; night 1: 2 thief wich", 3, "no card 'wich'"),
        (f"{DEAL}; night 1: 6 thief villager", 3, "seat 6 is a seer, not a thief"),
        (f"{DEAL}; day 1: 2 thief villager", 3, "'thief' belongs to the night"),
        (f"{DEAL}; night 1: 3 piper", 3, "'piper' takes from 1 to 2 seats"),
        (f"{DEAL}; night 1: 3 piper 4 5 6", 3, "'piper' takes from 1 to 2 seats"),
        (f"{DEAL}; night 1: 3 piper 4 seer", 3, "'piper' takes from 1 to 2 seats"),
        (f"{DEAL}; night 1: 3 piper 4 9", 3, "there is no seat 9"),
        (f"{DEAL}; night 1: 3 piper 4 4", 3, "cannot pick 4 for 'piper'"),
        (f"{DEAL}; night 1: 4 hound 5", 3, "'hound' takes nothing after it"),
        (f"{PLAIN}; day 1: 1 elect 2", 3, "'elect' needs: option sheriff true"),
        (f"{PLAIN}; day 1: 1 badge 2", 3, "'badge' needs: option sheriff true"),
        (f"{SHERIFF}; day 1: 1 elect", 4, "'elect' takes one seat"),
        (f"{SHERIFF}; day 1: 1 elect 6", 4, "there is no seat 6"),
        (f"{SHERIFF}; night 1: 1 elect 2", 4, "'elect' belongs to the day"),
        (f"{SHERIFF}; day 1: 1 badge 2 3", 4, "'badge' takes one seat"),
        (f"{SHERIFF}; day 1: 1 elect 2; day 1: 2 badge 3", 5, "seat 2 was not asked about 'badge'"),
        (f"{SHERIFF}; day 1: 1 tiebreak 2", 4, "'tiebreak' needs: option vote point"),
        (f"{SHERIFF}; option vote point; day 1: 1 tiebreak 2", 5, "seat 1 was not asked about 'tiebreak'"),
        (f"{PLAIN}; option wolves_win most", 3, "wolves_win"),
    ],
)
def test_a_wrong_line_is_named_with_its_fault(lines, line, words):
    with pytest.raises(StoryError) as refusal:
        told(lines)
    assert (refusal.value.line, words in refusal.value.reason) == (line, True), refusal.value.reason


def test_the_summary_has_the_cards_that_were_taken():
    night = "night 1: 2 thief witch; night 1: 4 hound; night 1: 5 doppelganger 6; night 1: 1 werewolf 6"
    secrets = told(f"{DEAL}; spare witch fox; {night}").summary()["secrets"]
    assert [secrets[seat] for seat in "2345"] == ["witch", "piper", "werewolf", "seer"]


@pytest.mark.parametrize(
    ("lines", "sheriff"),
    [
        (PLAIN, None),
        (SHERIFF, None),
        (f"{SHERIFF}; day 1: 1 elect 2", 2),
        (f"{SHERIFF}; day 1: 1,2,3,4,5 elect 2; day 1: 2 leave", None),
        (f"{SHERIFF}; day 1: 1 elect 2; day 1: 2 ruling kill after 1; day 1: 2 badge 3", 3),
        (f"{SHERIFF}; day 1: 1,2,3,4,5 elect 1; day 1: 1 leave; expect over", None),
    ],
)
def test_the_summary_names_a_living_sheriff(lines, sheriff):
    assert told(lines).summary()["sheriff"] == sheriff


def test_a_written_story_goes_on_past_a_day_with_no_vote():
    store, options = Store.open(None, threaded=False), {"first_kill": "always", "wolves_win": "all"}
    deal = ("werewolf", "swordsman", "villager", "villager", "villager")
    match = begin(store, deal, rules_for("werewolf", options), options=options)
    for seat in (3, 4):
        match.leave(seat)
    night(match, 2)
    while not match.game.over:
        match.close() if match.game.turn else match.proceed()
    assert play(parse(write_story(store.unfinished(), store.latest_journal()))).summary()["at"] == "day 2"
