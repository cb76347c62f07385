from random import Random

import pytest
from msgspec.structs import replace

from controller.storage import Store
from engine.events import Died, Ended, Left, Voted
from engine.story.parser import parse
from engine.story_runner import play
from tests.controller.storage.playing import accuse, begin, begin_random, lynch, night, stumble
from wolfmoot.recap.retell import write_story

OPTIONS = {
    "werewolf": [{}, {"first_kill": "always", "call_dead_seer": False}],
    "mercia": [{}, {"phantoms": True}, {"phantoms": True, "true_love": True, "secrets": []}],
}


@pytest.fixture
def store():
    return Store.open(None, threaded=False)


def story_of(store):
    return write_story(store.unfinished(), store.latest_journal())


def milestones(events):
    """A story does not tell a no from a vote that was not given."""
    told = [event for event in events if isinstance(event, Died | Left | Voted | Ended) and event.to is None]
    return [replace(event, noes=(), silent=()) if isinstance(event, Voted) else event for event in told]


@pytest.mark.parametrize(("game", "games"), [("werewolf", 40), ("mercia", 60)])
def test_a_story_replays_a_game_with_leaves_undos_and_changed_picks(store, game, games):
    for seed in range(games):
        random = Random(seed)
        match = begin_random(store, game, random.randint(5, 16), seed, random.choice(OPTIONS[game]))
        slips = random.choice([0.01, 0.05])
        while not match.game.over:
            stumble(match, random, slips)
        assert milestones(play(parse(story_of(store))).events) == milestones(match.history), seed


@pytest.mark.parametrize("game", ["werewolf", "mercia"])
def test_the_story_of_a_game_ended_early_goes_as_far_as_it_did(store, game):
    for seed in range(15):
        random = Random(seed)
        match = begin_random(store, game, 9, seed)
        for _ in range(seed * 5):
            if not match.game.over:
                stumble(match, random)
        played = milestones(match.history)
        assert milestones(play(parse(story_of(store))).events)[: len(played)] == played, seed


def test_a_story_reads_as_a_person_would_write_it_and_names_nobody(store):
    match = begin(store, names=("Ada",))
    night(match, 4)
    accuse(match, 5)
    match.leave(2)
    lynch(match, 6)
    match.undo()
    match.undo()
    lynch_lines = story_of(store).split("\n\n")[2]
    assert lynch_lines == "day 1: 7 nominate 5\nday 1: 8 second\nday 1: 2 leave after 1"
    assert "Ada" not in story_of(store)
