from random import Random

import pytest

from controller.match.match import Match, Setup
from controller.storage import Archive, Status, Store
from engine.errors import BadInput, GameFailed, Refused
from engine.events import Died, Left, Voted
from engine.game import NO, YES, Turn
from engine.games import GAMES, rules_for
from engine.mercia.events import Acted
from engine.werewolf.events import Nominated, SeerLooked
from engine.werewolf.game import Werewolf
from engine.werewolf.rules import WerewolfRules
from tests.controller.storage.playing import (
    accuse,
    begin,
    begin_random,
    lynch,
    night,
    pull_the_plug,
    resume,
    say,
    standing_of,
    stumble,
    village_wins,
)


@pytest.fixture
def store():
    return Store.open(None, threaded=False)


class LaterRules(WerewolfRules):
    fingerprint = "werewolf, mended"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_resumes_exactly_wherever_it_was(store, game):
    for seed in range(3):
        random = Random(seed)
        match = begin_random(store, game, random.randint(5, 12), seed)
        while not match.game.over:
            stumble(match, random)
            if random.random() < 0.05 or match.game.over:
                before, match = standing_of(match), resume(store)
                assert standing_of(match) == before
                assert not match.rewound


def test_a_power_cut_in_the_night_keeps_the_seers_look(tmp_path):
    with Store.open(tmp_path / "a", threaded=False) as store:
        match = begin(store, names=("Ada",), table={"pods": ["x"]})
        match.proceed()
        match.close()
        match.set_table({"pods": ["spare"]})
        say(match, 3, 1)
        pull_the_plug(tmp_path / "a", tmp_path / "b")
    with Store.open(tmp_path / "b", threaded=False) as store:
        again = resume(store)
    assert (again.game.turn, again.game.questions) == (Turn("seer"), ())
    assert again.history[-1] == SeerLooked((3,), 3, 1, True)
    assert (again.setup.names, again.setup.table) == (("Ada",), {"pods": ["spare"]})


def test_new_rules_go_on_from_the_last_checkpoint_and_only_once(store):
    match = begin(store)
    night(match, 4)
    morning = list(match.history)
    accuse(match, 1)
    again = resume(store, LaterRules({}))
    assert again.rewound and again.history == morning and again.game.turn is None
    accuse(again, 2)
    third = resume(store, LaterRules({}))
    assert not third.rewound and third.game.turn == Turn("vote", 2)


def test_new_rules_never_reopen_a_chapter_that_is_over(store):
    match = village_wins(begin(store))
    again = resume(store, LaterRules({}))
    assert again.game.over and again.history == match.history


def test_a_replay_that_differs_is_not_trusted(store, monkeypatch):
    match = begin(store)
    match.proceed()
    say(match, 1, 4)
    monkeypatch.setattr(Werewolf, "kill_tonight", lambda self: False)
    again = resume(store)
    assert again.rewound and again.game.state.round == 0


def test_whoever_left_stays_gone_after_a_rewind(store):
    match = begin(store)
    match.proceed()
    match.leave(6)
    again = resume(store, LaterRules({}))
    assert 6 not in again.game.present() and Left(None, 6) in again.history


def test_a_game_that_cannot_be_restored_is_kept(store, monkeypatch):
    night(begin(store), 4)
    with monkeypatch.context() as patch:
        patch.setattr(WerewolfRules, "restore", lambda *_: {}["seer"])
        with pytest.raises(BadInput, match="has been kept") as refusal:
            resume(store)
    assert "seer" not in str(refusal.value)
    assert resume(store).game.state.phase == "day 1"


def test_a_refused_answer_is_not_journalled(store):
    match = begin(store)
    match.proceed()
    for seat, value in ((3, 4), (1, 2)):
        with pytest.raises(Refused):
            match.answer(match.game.questions[0].number, seat, value)
    assert len(store.latest_journal()) == 2


@pytest.mark.parametrize("move", [lambda match: match.close(), lambda match: match.leave(5)])
def test_a_rule_that_raises_costs_one_chapter(store, monkeypatch, move):
    match = begin(store)
    night(match, 4)
    morning = list(match.history)
    accuse(match, 1)
    for seat in match.game.state.living:
        say(match, seat, YES)
    with monkeypatch.context() as patch:
        patch.setattr(Werewolf, "kill", lambda *_, **__: 1 / 0)
        with pytest.raises(GameFailed):
            move(match)
    match.recover()
    assert match.history == morning
    lynch(match, 1)
    assert standing_of(resume(store)) == standing_of(match)


def test_a_decided_game_is_offered_until_its_ending_is_told(tmp_path):
    with Store.open(tmp_path, threaded=False) as store:
        match = village_wins(begin(store))
        with Archive(tmp_path) as archive:
            assert archive.game(1).over and archive.game(1).ending.reason == "village"
        assert store.unfinished().id == 1
        match.finish()
        assert store.unfinished() is None


def test_a_new_game_abandons_the_old_one(tmp_path):
    with Store.open(tmp_path, threaded=False) as store:
        old = begin(store)
        village_wins(begin(store))
        begin(store).abandon()
        with pytest.raises(Refused):
            old.proceed()
    with Archive(tmp_path) as archive:
        assert [game.status for game in archive.games()] == [
            Status.ABANDONED,
            Status.FINISHED,
            Status.ABANDONED,
        ]


def test_there_is_nothing_to_undo_before_a_public_step(store):
    match = begin(store)
    night(match, 4)
    assert match.last_step() is None
    with pytest.raises(Refused):
        match.undo()


def test_undo_takes_back_a_vote_and_then_its_nomination(store):
    match = begin(store)
    night(match, 4)
    lynch(match, 5)
    step = match.last_step()
    assert isinstance(step.event, Voted) and step.veiled
    match.undo()
    assert match.game.turn == Turn("vote", 5) and 5 in match.game.state.living
    match.close()
    assert match.history[-1].ayes == ()
    match.undo()
    assert isinstance(match.last_step().event, Nominated)
    match.undo()
    assert match.game.turn == Turn("nominate") and match.history[-1] == Died(None, 4, "night")


def test_undo_across_a_night_and_a_resume_warns_and_keeps_the_draw(store):
    def split_night(match):
        match.proceed()
        say(match, 1, 6)
        say(match, 2, 7)
        match.close()
        match.close()
        return match.history[-1].seat

    match = begin(store)
    night(match, 4)
    lynch(match, 5)
    victim = split_night(match)
    match = resume(store)
    assert match.last_step().veiled
    match.undo()
    match = resume(store)
    match.game.chance._number = lambda key: pytest.fail(f"{key} was drawn again")
    for seat in match.game.state.living:
        say(match, seat, YES)
    match.close()
    assert split_night(match) == victim


def test_a_late_answer_from_before_an_undo_is_refused(store):
    match = begin(store)
    match.proceed()
    stale = match.game.questions[0].number
    match.leave(6)
    match.undo()
    with pytest.raises(Refused):
        match.answer(stale, 1, 4)


def test_undoing_a_leave_keeps_the_ballots_cast_before_it(store):
    match = begin(store)
    night(match, 4)
    accuse(match, 1)
    say(match, 3, YES)
    say(match, 2, NO)
    match.leave(6)
    assert match.last_step() == (Left(None, 6), True)
    match.undo()
    match.close()
    assert match.history[-1] == Voted(None, 1, (3,), 7, False, (2,), (1, 5, 6, 7, 8))


def test_undo_says_the_same_whether_or_not_anybody_acted_in_the_night(store):
    steps = []
    for wolves_act in (True, False):
        match = begin(store)
        match.proceed()
        match.leave(6)
        if wolves_act:
            say(match, 1, 4)
        steps.append(match.last_step())
    assert steps == [(Left(None, 6), True)] * 2


def test_undo_into_a_chapter_played_by_older_rules_goes_to_its_start(store):
    match = begin(store)
    night(match, 4)
    morning = list(match.history)
    lynch(match, 5)
    match = resume(store, LaterRules({}))
    match.undo()
    assert match.rewound and match.history == morning


def test_undo_keeps_gone_whoever_left_earlier_in_that_turn(store):
    deal = ("bishop:werewolf", "priest:cultist", "knight:cultist", "barkeep:sinner", "artist:arsonist")
    match = Match.begin(store, Setup("mercia", deal), rules_for("mercia"))
    match.proceed()
    match.leave(5)
    say(match, 1, "bishop")
    say(match, 1, 2)
    assert match.last_step() == (Acted(None, 1, "bishop", (2,), target=2), False)
    match.undo()
    for game in (match.game, resume(store).game):
        assert (game.turn, game.questions[0].kind) == (Turn("day", 1), "action")
        assert game.present() == (1, 2, 3, 4) and not game.state.board.tokens
    assert match.last_step().event == Left(None, 5)


def test_undoing_a_private_action_warns(store):
    deal = ("inquisitor:werewolf", "jailer:cultist", "scholar:cultist", "barkeep:sinner", "artist:arsonist")
    match = Match.begin(store, Setup("mercia", deal), rules_for("mercia"))
    match.proceed()
    say(match, 1, "inquisitor")
    say(match, 1, 2)
    assert match.last_step().veiled
