from itertools import pairwise

import pytest

from controller.config.packs import load_packs
from controller.config.settings import Pace, Settings
from controller.games.mercia import descriptions
from controller.games.mercia import words as mercia
from controller.games.mercia.card_words import BY_DAY
from sim.plan import Plan
from tests.controller.rig import MERCIA, plan

# Day order: Bishop 2, Noble 5, Knight 1, Inquisitor 3, Artist 4.


@pytest.fixture
def table(start):
    return start("day 1", MERCIA)


def act(table, seat, action, *targets):
    table.pick(seat, "action", action)
    for target in targets:
        table.pick(seat, "seat", target)


def pass_the_day(table, seats=(2, 5, 1, 3, 4)):
    for seat in seats:
        act(table, seat, "pass")


@pytest.mark.parametrize(("seats", "phantoms"), [(5, False), (9, True), (16, True)])
@pytest.mark.long
def test_random_bots_play_to_the_end_and_every_secret_is_told(make_table, seats, phantoms):
    settings = Settings(pace=Pace(count=8), rules={"mercia": {"phantoms": phantoms}})
    table = make_table(Plan("mercia", seats, "pods", bots="random", seed=seats), settings)
    table.until("rematch")
    (began,) = table.times_of(mercia.EVERY_SECRET)
    for seat in range(1, seats + 1):
        assert sum(t > began for t in table.times_of(mercia.HELD, seat=seat)) == 1
    assert len(table.of_kind("end")) == 1
    assert table.heard(mercia.OWN_TEXTS)


def test_a_pod_offers_exactly_the_legal_actions(table):
    assert [option.value for option in table.until("action").options] == ["bishop", "douse", "pass"]
    table.pick(2, "action", "bishop")
    assert [option.value for option in table.until("seat").options] == [1, 3, 4, 5]
    table.tap(2, "no")
    assert table.sim.asking("action")


def test_a_public_action_is_told_and_can_be_looked_up(table):
    act(table, 2, "bishop", 4)
    table.hear(BY_DAY["bishop"].spoken, seat=4)
    table.hear(descriptions.GETS.spoken, seat=4, thing="Consecration")
    table.tap(1, "right")
    table.tap(1, "yes")
    assert "4 Artist: Consecration" in table.screen(1)
    table.tap(1, "no")
    for _ in range(3):
        table.tap(1, "right")
    table.tap(1, "yes")
    assert "Bishop, Villager 1 Seat 2 has this card. Target another" in table.screen(1)


def test_what_the_inquisitor_learns_shows_only_while_a_key_is_held(table):
    pass_the_day(table, (2, 5, 1))
    act(table, 3, "inquisitor", 1)
    table.hear(BY_DAY["inquisitor"].spoken, seat=1)
    assert "Knight (1) held the Werewolf" in table.peek(3) or "saw only Misinformation" in table.peek(3)
    assert "Werewolf" not in table.screen(3) and "Misinformation" not in table.screen(3)


def test_at_dusk_everyone_reads_when_they_wake_and_what_they_may_do(table):
    pass_the_day(table)
    table.hear(mercia.DUSK)
    assert "Werewolf Wake on 8" in table.peek(1)
    assert "Cultist Wake on 3" in table.peek(2)


def test_a_night_choice_can_be_changed_and_the_tracks_show_only_at_dawn(table):
    pass_the_day(table)
    act(table, 2, "cultist")
    assert "You share count 3 with" in table.screen(2)
    act(table, 1, "werewolf", 4)
    table.tap(1, "yes", hasty=True)
    assert "You chose to kill Artist (4)" in table.screen(1)
    table.tap(1, "no")
    act(table, 1, "werewolf", 5)
    assert table.lit == {"time-1", "moon"}
    table.hear(descriptions.DEATHS_AT_DAWN[0], seat=5, villager="Noble")
    table.hear(descriptions.TRACK_RISES["ritual"], few=1)
    assert {"time-2", "sun", "ritual-1"} <= table.lit and 5 not in table.ring


def test_a_curfew_leaves_out_its_count(table):
    act(table, 2, "pass")
    table.pick(5, "action", "curfew")
    table.pick(5, "count", 8)
    pass_the_day(table, (1, 3, 4))
    table.until("day 2")
    assert len(table.times_of(mercia.COUNT)) == 11 and not table.heard(mercia.COUNT, count=8)


@pytest.mark.parametrize(("pace", "ms"), [("printed", 20_000), ("brisk", 10_000), (6.5, 6500)])
def test_counts_keep_to_the_pace(make_table, pace, ms):
    table = make_table(plan(MERCIA), Settings(pace=Pace(count=pace)))
    table.until("day 2")
    times = table.times_of(mercia.COUNT)
    assert [later - earlier for earlier, later in pairwise(times)] == [ms] * 11


def test_the_host_can_pass_for_somebody_who_has_wandered_off(table):
    table.hear(mercia.STILL_WAITING, seat=2)
    table.next()
    table.hear(mercia.TURNS["day"], seat=5, villager="Noble", seconds=5)


def test_a_card_whose_code_raises_is_reported_and_the_game_goes_on(make_table, tmp_path):
    pack = tmp_path / "pack.py"
    pack.write_text(
        "from engine.packs import shipped\n"
        "class Bishop(shipped('bishop')):\n"
        "    async def act(self, game, move):\n"
        "        assert len(game.living) != 5 or game.villager(1).id != 'knight' or move.target != 4\n"
    )
    table = make_table(plan(MERCIA), cards=load_packs([pack]))
    table.until("day 1")
    act(table.without_bots(), 2, "bishop", 4)
    table.hear(descriptions.USES_ON, seat=2, card="Bishop", other=4)
    table.hear(descriptions.CARD_FAILED.spoken)
    table.hear(mercia.TURNS["day"], seat=5, villager="Noble")
