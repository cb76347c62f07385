"""Spare cards, and the night's picks that are not of one player: a card, up to two, and one under a hex."""

import asyncio
from functools import partial

import pytest

from controller.config.settings import Settings
from controller.games.werewolf import deal_words, words
from controller.games.werewolf.guess_scores import score_guesses
from controller.storage import Store
from controller.table.table import SteppedBack
from controller.wording import evening
from engine.rules import Deal
from engine.werewolf.rules import WerewolfRules
from sim.plan import Plan
from tests.controller import secrecy
from tests.controller.rig import plan
from tests.controller.werewolf.decks import filled
from tests.controller.werewolf.ruling import moderator_of
from wolfmoot.recap.retell import retell

SCREENS = pytest.mark.parametrize("kind", ["pods", "phones"])
NIGHTS = pytest.mark.parametrize("night", ["called", "together"])
THIEF = filled("thief werewolf", 7)


@pytest.fixture
def thief_with(make_table, monkeypatch):
    def table_of(spare, kind, night):
        monkeypatch.setattr(WerewolfRules, "deal", lambda *_: Deal(THIEF, spare))
        options = {"deck": (*THIEF, *spare), "night": night, "first_kill": "always"}
        table = make_table(
            Plan("werewolf", 7, kind, dealing="table", bots="pass"), Settings(rules={"werewolf": options})
        )
        table.until("night 1")
        return table.without_bots()

    return table_of


def everything_at(table, seat):
    return " ".join(str(it) for page in table.sim.screens.seat(seat).secrets for it in (page.big, page.text))


@SCREENS
@NIGHTS
def test_a_thief_who_takes_the_seer_looks_that_night(thief_with, kind, night):
    table = thief_with(("seer", "hunter"), kind, night)
    table.pick(1, "thief", "seer")
    table.pick(1, "seer", 2)
    table.until("day 1")
    assert "is a wolf" in everything_at(table, 1) and "You were dealt the Thief." in everything_at(table, 1)


@NIGHTS
def test_a_thief_who_must_take_a_wolf_gets_one_by_lot(thief_with, night):
    table = thief_with(("werewolf", "sly-wolf"), "phones", night)
    assert "pass" not in [it.value for it in table.until("thief").options if not it.barred]
    table.pick(1, "wolves", 5)
    table.until("day 1")
    assert "Lots are drawn for you." in everything_at(table, 1)


@SCREENS
@NIGHTS
@pytest.mark.parametrize("ends", ["pass", "in time"])
def test_the_piper_may_stop_at_one(game, kind, night, ends):
    table = game("werewolf piper", kind, seats=7, night=night)
    table.pick(2, "piper", 4)
    if ends == "pass":
        table.wait(1)
        assert "Nobody else" in [str(it.label) for it in table.sim.asking("piper").options]
        table.pick(2, "piper", "pass")
    table.until("day 1")
    assert "The Piper has charmed you" in everything_at(table, 4)
    assert "charmed" not in everything_at(table, 5) and "lost" not in everything_at(table, 2)


@SCREENS
@NIGHTS
def test_a_hexed_detective_is_told_so_and_learns_nothing(game, kind, night):
    table = game("werewolf hag detective", kind, seats=7, night=night, day_limit=1)
    table.pick(2, "hag", 3)
    table.pick(3, "detective", 1)
    table.until("day 1")
    assert "a hex made your pick come to nothing" in everything_at(table, 3)
    assert "Werewolf" not in everything_at(table, 3)
    table.until("night 2")
    table.pick(3, "detective", 1)
    table.until("day 2")
    assert "is: Werewolf." in everything_at(table, 3)


@pytest.mark.parametrize("kind", ["buttons", "phones"])
def test_a_hound_who_joins_the_pack_hunts_that_night(game, kind):
    table = game("werewolf hound", kind, seats=8, night="called")
    table.pick(2, "hound", "yes")
    assert table.until("wolves").seats == (1, 2)


@pytest.mark.parametrize("dealing", ["scan", "playing-cards", "own-cards"])
def test_the_cards_that_nobody_holds_are_the_spare_ones(make_table, dealing):
    deck = ("werewolf", "werewolf", "thief", "seer", "witch", "doctor", "hunter", "fox", "prince")
    settings = Settings(rules={"werewolf": {"deck": deck, "night": "called"}})
    table = make_table(Plan("werewolf", 7, "pods", dealing=dealing, bots="random", seed=3), settings)
    table.hear(deal_words.LEFT_OVER, n=2)
    table.until("rematch")
    game = table.store.latest()
    assert sorted(game.setup.deal + game.setup.spare) == sorted(deck) and len(game.setup.spare) == 2
    assert "Dealt to nobody" in repr(retell(game, table.store.latest_journal()).chapters)


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        (filled("thief seer", 5), deal_words.NO_WOLF_DEALT),
        (filled("werewolf seer seer", 5), evening.WRONG_DECK),
    ],
)
def test_real_cards_are_dealt_again_if_they_cannot_be_played(make_table, cards, line):
    table = make_table(plan(filled("werewolf thief seer", 5), table="phones", dealing="own-cards"))
    table.until("own-card")
    table.without_bots()
    for seat, card in enumerate(cards, 1):
        table.pick(seat, "own-card", card)
    table.hear(line + evening.GATHER if line is deal_words.NO_WOLF_DEALT else line)
    assert table.store.unfinished() is None


def test_everybody_is_still_offered_a_spent_power_that_a_double_may_have_taken(game):
    table = game("werewolf gunner doppelganger", "phones", seats=9, night="called")
    table.pick(3, "doppelganger", 2)
    table.until("accuse")
    table.hold_both(2)
    table.pick(2, "aside-menu", 9)
    table.lynch(1, 2, 4, ayes=[1, 3, 4, 5, 6])
    table.until("day 2")
    table.until("accuse")
    table.wait(1)
    assert {it.seats[0] for it in table.sim.prompts if it.kind == "aside"} == {1, 3, 4, 5, 6, 7, 8}


def test_the_order_of_the_spare_cards_does_not_follow_the_seats(make_table):
    settings, seen = Settings(rules={"werewolf": {"deck": ("werewolf", "werewolf", "thief", "seer")}}), set()
    for first in (("werewolf", "villager"), ("villager", "werewolf")):
        table = make_table(Plan("werewolf", 5, "phones", dealing="own-cards", bots="pass"), settings)
        table.until("own-card")
        table.without_bots()
        for seat, card in enumerate((*first, "thief", "seer", "villager"), 1):
            table.pick(seat, "own-card", card)
        prompt = table.until("thief")
        seen.add((str(prompt.text), *(option.value for option in prompt.options)))
    assert len(seen) == 1


def test_a_thief_sees_the_wolf_that_the_lot_gave_them_before_they_sleep(thief_with):
    table = thief_with(("great-wolf", "alpha"), "pods", "called")
    table.until("thief")
    table.until(lambda: "You take a card" in table.screen(1), 60)
    assert not table.sim.asking("wolves")


@pytest.mark.parametrize(("reveal", "looks"), [("none", True), ("hanged", False)])
def test_everybody_looks_before_a_called_night_if_a_hidden_card_may_have_been_taken(game, reveal, looks):
    table = game("werewolf seer doppelganger", "pods", seats=7, reveal=reveal, night="called")
    table.pick(3, "doppelganger", 2)
    table.lynch(4, 2, 5, ayes=[1, 4, 5, 6])
    table.until(lambda: table.sim.asking("ready") or table.phase == "night 2")
    assert table.heard(words.CARD_MAY_BE_NEW) == looks
    assert not looks or (table.sim.asking("ready").seats == (1, 3, 4, 5, 6, 7) and "Seer" in table.peek(3))
    table.pick(3, "seer", 1)


@pytest.mark.parametrize("cut_short", [True, False])
def test_a_look_that_a_restart_has_cut_short_is_taken_again(game, make_table, tmp_path, cut_short):
    store = Store.open(tmp_path, threaded=False)
    table = game("werewolf seer doppelganger", "pods", 7, store, reveal="none", night="called")
    table.pick(3, "doppelganger", 2)
    table.lynch(4, 2, 5, ayes=[1, 4, 5, 6])
    table.until("ready" if cut_short else "wolves")
    table.wait(1)
    table.close()
    again = plan(filled("werewolf seer doppelganger", 7), table="pods", resume=True)
    table = make_table(again, Settings(), Store.open(tmp_path, threaded=False))
    table.until(lambda: table.sim.asking("ready") or table.sim.asking("wolves"))
    assert table.heard(words.CARD_MAY_BE_NEW) == cut_short
    assert not cut_short or "Seer" in table.peek(3)
    assert table.until("seer").seats == (3,)


def test_the_lot_gives_the_thief_the_same_wolf_in_both_kinds_of_night(thief_with):
    for spare in (("great-wolf", "alpha"), ("alpha", "sly-wolf"), ("werewolf", "wolf-cub")):
        taken = set()
        for night in ("called", "together"):
            table = thief_with(spare, "phones", night)
            table.until("day 1")
            taken.add(moderator_of(table).game.state.cards[0])
        assert len(taken) == 1 and taken < set(spare)


def test_a_step_back_takes_back_the_news_that_lots_were_drawn(thief_with):
    table = thief_with(("great-wolf", "alpha"), "phones", "called")
    table.until("wolves")
    assert "Lots are drawn" in everything_at(table, 1)
    table.do(lambda: moderator_of(table).table.interrupt(SteppedBack()))
    table.pick(1, "thief", "alpha")
    table.until("wolves")
    assert "Lots are drawn" not in everything_at(table, 1)


def test_a_detective_who_has_seen_one_wolf_does_not_know_the_pack(game):
    table = game("werewolf werewolf detective", "phones", seats=9, night="called")
    table.pick(3, "detective", 1)
    table.lynch(4, 3, 5, ayes=[1, 2, 4, 5, 6])
    table.until("night 2")
    for suspect in (1, 2):
        table.do(partial(moderator_of(table).display.ghosts.guess, 3, suspect, True))
    table.wait(1)
    (score,) = score_guesses(table.store.latest_journal(), dict(enumerate(filled("werewolf werewolf", 9), 1)))
    assert list(score.right) == [2]


@pytest.mark.long
@pytest.mark.parametrize(
    ("kind", "night"), [("pods", "together"), ("phones", "together"), ("phones", "called")]
)
def test_no_other_seat_can_tell_which_cards_are_spare(monkeypatch, kind, night):
    cards, rest = [("seer", "witch"), ("sly-wolf", "alpha")], ("villager",) * 5
    deals = [Deal(("thief", "werewolf", *held, *rest), spare) for held, spare in (cards, cards[::-1])]
    evenings = {}

    def deal(*_):
        loop = asyncio._get_running_loop()
        return deals[evenings.setdefault(loop, len(evenings)) if loop else 0]

    monkeypatch.setattr(secrecy, "two_deals", lambda *_: ((), ()))
    monkeypatch.setattr(WerewolfRules, "deal", deal)
    options = {"deck": "thief,werewolf,sly-wolf,alpha,seer,witch", "night": night, "sheriff": True}
    found, seconds = secrecy.leaks("werewolf", kind, 9, 2, minutes=6, dealing="table", options=options)
    assert found == [] and seconds > 120 and len(evenings) == 2
