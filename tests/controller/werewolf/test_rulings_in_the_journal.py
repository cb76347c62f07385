"""Rulings by hand, at random. Each rule has its story in tests/stories/werewolf/moderator."""

from random import Random

import pytest

from controller.storage import Store
from engine.errors import Refused
from engine.game import Turn
from engine.games import rules_for
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf import rulings
from engine.werewolf.events import RoleFailed
from tests.controller.storage.playing import (
    accuse,
    begin,
    begin_random,
    lynch,
    night,
    resume,
    standing_of,
    stumble,
)
from tests.controller.werewolf.ruling import moderator_of, rule
from tests.engine.werewolf.decks import random_options
from tests.wolfmoot.recap.test_story import milestones, story_of


@pytest.fixture
def store():
    return Store.open(None, threaded=False)


def rule_or_stumble(match, random):
    game, kind = match.game, random.choice(rulings.RULINGS)
    seat = random.choice(game.moot.seats)
    if random.random() < 0.15 and not rulings.objection(game, kind, seat):
        cards = [card for card in game.roles if card != game.state.cards[seat - 1]]
        match.make_ruling(kind, seat, random.choice(cards) if kind == rulings.CHANGE else "")
    else:
        stumble(match, random)


def test_a_game_with_rulings_resumes_anywhere_and_its_story_replays_it(store):
    for seed in range(40):
        random = Random(seed)
        seats = random.randint(5, 10)
        options = random_options(random, seats) | {"last_words": seed % 2 == 0}
        match = begin_random(store, "werewolf", seats, seed, options)
        while not match.game.over:
            rule_or_stumble(match, random)
            if random.random() < 0.02:
                before, match = standing_of(match), resume(store)
                assert standing_of(match) == before and not match.rewound, seed
        assert RoleFailed not in map(type, match.history), seed
        assert milestones(play(parse(story_of(store))).events) == milestones(match.history), seed


@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        (("bless", 1), "no such ruling"),
        (("kill", 9), "no seat 9"),
        (("kill", 0), "no seat 0"),
        (("kill", 4), "is dead"),
        (("revive", 1), "is alive"),
        (("spare", 1), "only at night"),
        (("withdraw", 1), "waits for morning"),
        (("change", 1, "moon"), "one of this game's cards"),
        (("change", 1, "werewolf"), "has that card already"),
        (("kill", 1, "seer"), "takes a card"),
    ],
)
def test_a_ruling_that_cannot_be_made_says_why_and_changes_nothing(store, ruling, reason):
    night(match := begin(store), 4)
    before = match.game.checkpoint(), len(store.latest_journal())
    with pytest.raises(Refused, match=reason):
        match.make_ruling(*ruling)
    assert (match.game.checkpoint(), len(store.latest_journal())) == before


def test_undo_takes_back_a_public_ruling_and_the_vote_that_it_dropped_is_open_again(store):
    night(match := begin(store), 4)
    accuse(match, 1)
    match.make_ruling("kill", 3)
    match.undo()
    assert match.game.turn.kind == "vote" and 3 in match.game.state.living


def test_undo_never_names_a_secret_ruling_which_stands_unless_its_whole_phase_goes(store):
    night(match := begin(store), 4)
    accuse(match, 1)
    match.make_ruling("change", 5, "doctor")
    assert match.last_step().event.accused == 1
    match.undo()
    assert match.game.turn.kind == "nominate" and match.game.state.cards[4] == "doctor"
    match.make_ruling("kill", 7)
    lynch(match, 1)
    match.proceed()
    match.make_ruling("kill", 6)
    match.undo()
    assert match.game.turn.kind == "vote" and not match.game.state.rulings


def test_last_words_follow_the_last_act_and_are_not_for_leavers_or_after_the_end(store):
    deal = ("werewolf", "hunter", *["villager"] * 6)
    match = begin(store, deal, rules_for("werewolf", {"last_words": True}))
    night(match, 2)
    match.leave(8)
    match.proceed()
    match.answer(match.game.questions[0].number, 2, 3)
    for seat in (2, 3):
        match.proceed()
        assert match.game.turn == Turn("last-words", seat)
        match.close()
    match.proceed()
    assert match.game.turn.kind == "nominate"
    match.make_ruling("kill", 1)
    assert match.game.over and not match.game.state.last_words


def test_a_line_that_names_a_card_is_marked_secret_unless_everybody_has_seen_that_card(game):
    table = game("werewolf werewolf seer", "phones", seats=8, night="called", claims=True)
    table.pick(1, "wolves", 4)
    table.until("accuse")
    table.hold_both(1)
    table.pick(1, "aside-menu", "villager")
    table.lynch(3, 2, 5, ayes=[3, 5, 6, 7])
    table.until("night 2")
    day = moderator_of(table).secrets.now().chapters[1].lines
    secret = {
        it: line.secret
        for line in day
        for it in ("found dead", "claims", "carries", "voted out")
        if it in str(line.text)
    }
    assert secret == {"found dead": True, "claims": True, "carries": False, "voted out": False}


def test_a_ruling_that_names_a_hidden_card_is_marked_secret_as_is_a_shown_card_that_has_changed(game):
    table = game("werewolf werewolf seer", "phones", seats=9, night="called", reveal="all")
    table.until("accuse")

    def rules(kind, card=""):
        rule(table, kind, 5, card)
        table.wait(30)
        lines = moderator_of(table).secrets.now().chapters[1].lines
        return [line.secret for line in lines if str(line.text).endswith(", dies.")]

    assert rules("kill") == [True]
    rules("revive")
    assert rules("kill") == [True, False]
    rules("revive")
    rules("change", "hunter")
    assert rules("kill") == [True, False, True]
