"""A human moderator's rulings at the table: when they are told, and to whom."""

from random import Random

import pytest

from controller.config.settings import Settings
from controller.storage import Store
from engine.errors import BadInput
from tests.controller.rig import MERCIA, plan
from tests.controller.werewolf import lines
from tests.controller.werewolf.decks import random_deal
from tests.controller.werewolf.ruling import moderator_of, offers, rule, rule_at_random
from wolfmoot.recap.retell import retell

CLASSIC = "werewolf werewolf seer"


def test_a_kill_by_day_is_told_at_once_and_the_vote_is_dropped(game):
    table = game(CLASSIC, "phones", night="called")
    table.put_on_trial(4, 5, 6)
    table.until("vote")
    rule(table, "kill", 3)
    assert not table.sim.asking("vote")
    table.hear(lines.RULED, seconds=1)
    table.hear(lines.FALLS, seat=3)
    table.hear(lines.LAPSED)
    assert 3 not in table.until("accuse").seats
    rule(table, "revive", 3)
    table.hear(lines.REVIVED, seat=3, seconds=5)
    assert 3 in table.until("accuse").seats and table.sim.screens.public().table.place(3).alive
    tale = retell(table.store.unfinished(), table.store.latest_journal())
    assert tale.players[3].death is None
    assert sum("The moderator rules" in str(it.text) for it in tale.chapters[-1].moments) == 2


def test_a_ruling_does_not_cut_news_short_and_one_in_a_pause_is_told_as_play_goes_on(game):
    table = game(CLASSIC)
    table.pick(1, "wolves", 4)
    table.hear(lines.FOUND, seat=4)
    rule(table, "kill", 5)
    table.hear(lines.FALLS, seat=5)
    assert len(table.times_of(lines.FOUND)) == 1
    table.until("accuse")
    table.pause()
    table.until("pause")
    rule(table, "revive", 4)
    table.menu("pause", "go-on")
    table.hear(lines.REVIVED, seat=4)


def test_an_undo_names_the_ruling_that_it_takes_back_even_one_made_in_its_menu(game):
    table = game(CLASSIC)
    table.accuse(4, 5)
    table.from_the_menu("undo")
    table.wait(20)
    rule(table, "kill", 3)
    table.menu("undo", "undo")
    table.hear(lines.UNDO_RULING, seat=3, seconds=10)
    table.wait(20)
    table.menu("undo", "undo")
    assert 3 in table.until("second").seats


def test_nobody_is_pointed_to_news_on_their_card_once_the_game_is_over(game):
    table = game(CLASSIC, "phones", night="called")
    table.until("accuse")
    for ruling in (("change", 4, "gunner"), ("change", 5, "doctor"), ("kill", 4), ("kill", 1), ("kill", 2)):
        rule(table, *ruling)
    for moment in (lambda: moderator_of(table).play.ending, "rematch"):
        table.until(moment)
        assert not any(table.sim.screens.seat(seat).card_news for seat in (4, 5))


@pytest.mark.parametrize("kind", ["phones", "pods"])
def test_a_change_of_card_is_told_to_its_holder_who_can_use_it_at_once(game, kind):
    table = game(CLASSIC, kind, night="called")
    table.until("accuse")
    rule(table, "change", 4, "gunner")
    assert [seat for seat in range(1, 9) if table.sim.screens.seat(seat).card_news] == [4]
    assert kind == "phones" or "news on your card" in table.screen(4)
    assert "Gunner" in table.peek(4) and "has changed your card" in str(
        table.sim.screens.seat(4).secrets[0].text
    )
    assert "news on your card" not in table.screen(4)
    assert [prompt.seats for prompt in table.sim.prompts if prompt.kind == "aside"] == [(4,)]
    table.hold_both(4)
    table.pick(4, "aside-menu", 1)
    table.hear(lines.FALLS, seat=1)


def test_later_turns_offer_the_others_no_power_and_no_claim_of_a_card_that_was_given(game):
    table = game(CLASSIC, "phones", night="called", claims=True)
    table.until("accuse")
    before = [ask.title for ask in table.sim.screens.seat(5).asks]
    rule(table, "change", 4, "gunner")
    table.accuse(6, 7)
    table.hear(lines.LAPSED)
    table.until("accuse")
    assert [ask.title for ask in table.sim.screens.seat(5).asks] == before
    table.hold_both(5)
    assert "gunner" not in [option.value for option in table.until("aside-menu").options]


def test_a_change_of_card_shows_only_once_it_is_on_the_disk(game, tmp_path):
    table = game(CLASSIC, "phones", store=Store.open(tmp_path, threaded=False, commit_delay_ms=2000))
    table.until("accuse")
    table.wait(10)
    rule(table, "change", 4, "doctor")
    assert "Doctor" not in table.peek(4)
    table.wait(2)
    assert "Doctor" in table.peek(4)


def test_the_offers_follow_the_hour_and_say_what_will_happen(game):
    table = game("werewolf werewolf cupid hunter", "phones", night="called")
    table.pick(3, "cupid", 4)
    table.pick(3, "cupid", 5)
    assert list(offers(table, 4)) == ["kill", "spare", "change"]
    rule(table, "spare", 4)
    assert list(offers(table, 4)) == ["kill", "change", "withdraw"]
    table.until("accuse")
    kill, change = offers(table, 4).values()
    assert "Edith dies of grief" in str(kill.sentence) and "last act" in str(kill.sentence)
    assert {card.id for card in change.cards} == moderator_of(table).roles.keys() - {"hunter"}
    with pytest.raises(BadInput, match="Edith is alive"):
        rule(table, "revive", 5)
    rule(table, "kill", 1)
    rule(table, "kill", 2)
    assert offers(table, 3) == {}


def test_another_game_has_none(make_table):
    table = make_table(plan(MERCIA))
    table.until("day 1")
    assert offers(table, 1) == {}
    with pytest.raises(BadInput, match="takes no rulings"):
        rule(table, "kill", 1)


@pytest.mark.long
@pytest.mark.parametrize(
    ("kind", "night", "vote"),
    [("buttons", "called", "nominate"), ("phones", "together", "point"), ("pods", "together", "nominate")],
)
def test_bots_play_to_the_end_through_rulings_at_any_moment(make_table, kind, night, vote):
    options = {"night": night, "vote": vote, "claims": True, "last_words": True, "reveal": "all"}
    deal, random = random_deal(1, 9, kind != "buttons"), Random(kind)
    table = make_table(plan(deal, table=kind, bots="smart"), Settings(rules={"werewolf": options}))
    table.until(lambda: moderator_of(table))
    for _ in range(30):
        table.wait(random.choice([0, 0.1, 0.4, 3, 11, 30]))
        rule_at_random(table, random)
    table.until(lambda: table.sim.told_ending)
