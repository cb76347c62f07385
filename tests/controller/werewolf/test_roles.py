"""The roles, as they are played on each kind of seat."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from controller.config.packs import load_packs
from controller.config.settings import Pace, Settings
from controller.games.werewolf import deal_words, lobby_words, night_words, role_words, words
from controller.games.werewolf.briefing import lesson
from controller.games.werewolf.kit import WEREWOLF
from controller.storage import Tag
from controller.voice.phrases import phrases
from controller.wording import evening
from controller.wording import seats as seat_words
from engine.catalogues import NO_PACKS
from engine.werewolf.catalogue import SHIPPED, roles_in
from engine.werewolf.rules import WerewolfRules
from sim.plan import Plan
from tests.controller.rig import plan
from tests.controller.werewolf import lines
from tests.controller.werewolf.decks import filled, random_deal

PIPER = Path(__file__).parents[3] / "examples" / "roles.py"
KINDS = ["buttons", "pods", "phones"]
HASTY = Pace(wolves=10, seer=10)


def lamps_over(table, seconds=1):
    seen = set()
    for _ in range(round(10 * seconds)):
        table.wait(0.1)
        seen.add(frozenset(table.ring))
    return seen


@pytest.mark.parametrize(
    ("seed", "kind", "dealing"),
    [
        (1, "buttons", "scan"),
        (2, "buttons", "playing-cards"),
        (3, "buttons,pods,phones", "playing-cards"),
        (4, "pods", "own-cards"),
        (5, "phones", "playing-cards"),
        (6, "phones", "own-cards"),
        (7, "buttons", "scan"),
    ],
)
@pytest.mark.long
def test_any_deck_is_dealt_in_any_way_and_played_to_its_end(make_table, seed, kind, dealing):
    deal = random_deal(seed, 7, screens="buttons" not in kind)
    options = {"vote": ("nominate", "point")[seed % 2], "reveal": ("hanged", "all", "none")[seed % 3]}
    settings = Settings(pace=HASTY, rules={"werewolf": options | {"claims": seed > 5}})
    table = make_table(plan(deal, table=kind, dealing=dealing, bots="smart", seed=seed), settings)
    table.until("night 1")
    assert table.until(table.store.unfinished).setup.deal == deal
    table.until("rematch")
    assert table.heard((lines.EVERY_CARD, lines.THE_ONE_WOLF))


def test_playing_cards_are_named_with_their_roles(make_table):
    table = make_table(plan(filled("werewolf witch mason mason", 6), dealing="playing-cards"))
    table.hear(deal_words.SHUFFLE_PLAYING_CARDS)
    assert "The Queen of Clubs is the Witch." in table.lines[-1] and "Hearts is a Mason." in table.lines[-1]
    assert "Add two black number cards" in table.lines[-1]


def test_a_wrong_card_told_to_a_screen_is_named_only_after_the_last(make_table):
    table = make_table(plan(filled("werewolf seer doctor", 5), table="phones", dealing="own-cards"))
    table.until("own-card")
    table.without_bots()
    for seat, card in enumerate(["werewolf", "seer", "seer", "villager"], 1):
        table.pick(seat, "own-card", card)
    assert not table.heard(evening.WRONG_DECK)
    table.pick(5, "own-card", "villager")
    table.hear(evening.WRONG_DECK() + evening.ONE_TOO_MANY(name="Seer") + evening.ONE_MISSING(name="Doctor"))


def test_a_deck_with_an_untagged_role_is_dealt_another_way(make_table):
    table = make_table(plan(filled("werewolf doctor", 5)), tagged=False)
    table.do(lambda: table.store.set_tags({"04112233": Tag("werewolf/werewolf", 1)}))
    table.hear(deal_words.NOT_TAUGHT)
    table.hear(deal_words.SHUFFLE_PLAYING_CARDS)


def test_the_players_hear_of_playing_cards_before_the_briefing_and_can_read_them(make_table):
    table = make_table(plan(table="buzzers,phones", dealing="playing-cards", briefing=True))
    table.hear(evening.NEED_PLAYING_CARDS)
    assert not table.heard(evening.BRIEFING_INTRO)
    table.hear(deal_words.SHUFFLE_PLAYING_CARDS)
    assert "The Queen of Spades is the Seer." in table.board_page.screen.public.status


def test_a_pod_pages_through_the_playing_cards(make_table):
    table = make_table(plan(table="pods", dealing="playing-cards"))
    table.hear(deal_words.SHUFFLE_PLAYING_CARDS)
    table.without_host().wait(1)
    assert "Villagers" not in table.screen(1)
    table.tap(1, "right")
    assert "Villagers" in table.screen(1)


def test_the_briefing_teaches_this_decks_roles_and_no_others():
    told = " ".join(
        str(line) for line in lesson(WerewolfRules({"deck": "starter", "vote": "point"}), 9).lines
    )
    taught = {role.id for role in SHIPPED.values() if role.summary in told}
    assert taught == {"seer", "doctor", "hunter", "sly-wolf"}
    assert str(lobby_words.ADVICE) in told and str(lobby_words.POINTING) in told


@pytest.mark.parametrize(
    ("options", "named"), [({"deck": "alpha,seer"}, "Alpha"), ({"night": "together"}, "together"), ({}, "")]
)
def test_what_needs_screens_says_why(options, named):
    reason = str(WEREWOLF.needs_screens_for(options, NO_PACKS))
    assert named in reason and bool(reason) == bool(named)


def test_on_buttons_the_roll_call_lights_the_lovers_for_those_two_alone(game):
    table = game("werewolf cupid")
    table.pick(2, "cupid", 4)
    table.pick(2, "cupid", 7)
    table.hear(night_words.ROLL_CALL)
    for seat in range(1, 9):
        table.hear(night_words.NUMBER, m=seat)
        called, named = table.loop.ms, table.sim.screens.public().quiet_at
        assert table.ring == set()
        # The last player has this long to close their eyes.
        table.wait((max(called + 1200, named + 400) - called - 1) / 1000)
        assert table.ring == set() and table.of_kind("lamps")[-1]["t"] <= called
        for seconds in (0.01, 1.6):
            table.wait(seconds)
            assert table.ring == ({4, 7} if seat in (4, 7) else set())
    table.hear(night_words.LOOK_AWAY)
    assert table.ring == set()


@pytest.mark.parametrize("kind", ["pods", "phones"])
def test_on_screens_everybody_looks_and_only_the_lovers_learn(game, kind):
    table = game("werewolf cupid", kind, night="called")
    table.pick(2, "cupid", 4)
    table.wait(0.2)
    assert "And who else?" in table.screen(2)
    table.pick(2, "cupid", 7)
    table.hear(night_words.ALL_LOOK)
    table.wait(1)
    assert [seat for seat in range(1, 9) if "You love" in table.screen(seat)] == [4, 7]
    assert "There is no news for you." in table.screen(5)


def test_on_buttons_the_witch_sees_the_victim_and_each_potion_has_its_own_call(game):
    table = game("werewolf witch")
    table.pick(1, "wolves", 5)
    table.until("cure")
    table.wait(1)
    assert table.ring == {5}
    table.tap(2, "yes")
    table.tap(2, "yes")
    table.hear(role_words.RECORDED["Poison whom?"])
    table.pick(2, "poison", 6)
    table.hear(lines.FOUND, seat=6)
    assert not table.heard(lines.FOUND, seat=5)


def test_a_witch_who_presses_yes_for_a_cure_that_is_not_there_poisons_nobody(game):
    table = game("werewolf witch")
    table.hear(lines.call("witch"))
    table.wait(2)
    assert table.ring == set()
    table.tap(2, "yes")
    table.hear(lines.NOBODY_DIED)


def test_a_witch_who_lets_the_cure_pass_can_still_poison(game):
    table = game("werewolf witch")
    table.pick(1, "wolves", 5)
    table.hear(role_words.RECORDED["Poison whom?"])
    table.pick(2, "poison", 6)
    table.hear(lines.FOUND, seat=5)
    table.hear(lines.FOUND, seat=6)


@pytest.mark.parametrize(("target", "three", "flashes"), [(8, {7, 8, 1}, True), (5, {4, 5, 6}, False)])
def test_on_buttons_the_fox_reads_three_lamps(game, target, three, flashes):
    table = game("werewolf fox")
    table.pick(2, "fox", target)
    table.wait(0.5)
    assert lamps_over(table) == {frozenset(three)} | ({frozenset()} if flashes else set())


def test_on_buttons_the_cursed_learns_of_the_bite_from_their_own_lamp(game):
    table = game("werewolf cursed", day_limit=1)
    table.pick(1, "wolves", 2)
    table.hear(lines.call("cursed"))
    table.wait(1)
    assert lamps_over(table) == {frozenset({2}), frozenset()}
    assert table.until("wolves").seats == (1, 2)


@pytest.mark.parametrize("kind", KINDS)
def test_a_dead_hunter_shoots(game, kind):
    table = game("werewolf hunter", kind, night="called")
    table.pick(1, "wolves", 2)
    table.hear(lines.LAST_ACT, seat=2)
    table.pick(2, "hunter", 1)
    table.hear(role_words.DEEDS["shoots {who}"], seat=2, seats=[1])
    table.hear(lines.VILLAGE_WINS)


def test_a_hunter_who_presses_nothing_shoots_nobody(game):
    table = game("werewolf hunter")
    table.pick(1, "wolves", 2)
    table.hear(lines.LETS_IT_PASS, seat=2)
    table.until("accuse")


@pytest.mark.parametrize("kind", KINDS)
def test_the_gunner_shoots_and_the_day_goes_on(game, kind):
    table = game("werewolf gunner", kind, night="called")
    table.until("accuse")
    table.hold_both(2)
    table.pick(2, "aside-menu", 5)
    table.hear(lines.SHOWS_CARD, seat=2, role="gunner")
    table.hear(lines.FALLS, seat=5)
    table.until("accuse")
    assert table.phase == "day 1" and not table.sim.asking("aside")


@pytest.mark.parametrize("kind", ["pods", "phones"])
def test_every_screen_offers_the_same_way_to_a_power(game, kind):
    table = game("werewolf gunner", kind, night="called")
    table.until("accuse")
    asks = {
        tuple((ask.kind, ask.title, ask.text, ask.choices) for ask in table.sim.screens.seat(seat).asks)
        for seat in range(1, 9)
    }
    assert len(asks) == 1
    table.hold_both(5)
    table.wait(0.2)
    assert "no power" in table.screen(5) and table.sim.asking("accuse")


@pytest.mark.parametrize("kind", KINDS)
def test_the_mayor_can_take_office_while_accused_and_then_votes_twice(game, kind):
    table = game("werewolf mayor", kind, night="called")
    table.accuse(4, 1)
    table.until("second")
    table.hold_both(2)
    if kind != "buttons":
        table.pick(2, "aside-menu", "yes")
    table.hear(lines.SHOWS_CARD, seat=2, role="mayor")
    table.wait(4)
    for turn, seat in (("second", 5), ("defend", 1), *(("vote", seat) for seat in (2, 3, 4, 5))):
        table.until(turn, 60)
        table.tap(seat, "yes")
    table.hear(evening.AYES, n=5, m=9)
    table.hear(lines.HANGED, seat=1)


def test_whoever_the_alpha_turns_is_made_to_look_at_their_card(game):
    table = game("alpha", "pods")
    table.pick(1, "wolves", 5)
    table.pick(1, "alpha", "yes")
    table.hear(lines.CHECK_YOUR_CARD)
    assert "Werewolf" in table.peek(5)


def test_a_turn_with_nothing_to_choose_is_short(game):
    table = game("werewolf werewolf seer", seats=7)
    table.hear(lines.SEER_LOOKS)
    assert table.times_of(lines.SEER_LOOKS)[0] - table.times_of(lines.WOLVES_MEET)[0] < 18_000


@pytest.mark.parametrize(
    ("kind", "cover"),
    [
        ("buttons", seat_words.TAP_NO),
        ("pods", seat_words.TAP_LEFT),
        ("buttons,pods", seat_words.TAP_ANYTHING),
    ],
)
def test_sleepers_are_asked_to_tap_a_key_that_chooses_nothing(game, kind, cover):
    game("werewolf", kind).hear(cover)


def test_a_table_with_no_pod_never_speaks_of_one(game):
    table = game("werewolf hunter", "buzzers,phones")
    table.pick(1, "wolves", 2)
    table.hear(seat_words.PHONE_PICK)
    assert table.heard(seat_words.NO_SCREEN_TAPS_NO + seat_words.PHONE_TAPS_TABLE)
    assert not [line for line in table.lines if " pod" in line]


def test_on_the_ring_a_pick_that_is_taken_flashes_and_a_cursor_does_not(game):
    def flashing():
        table.wait(0.6)
        return table.flashing()

    table = game("werewolf cupid witch")
    table.until("cupid")
    assert flashing() == set()
    table.pick(2, "cupid", 4)
    assert flashing() == {4}
    table.pick(2, "cupid", 7)
    assert flashing() == {4, 7}
    table.hear(role_words.RECORDED["Poison whom?"])
    table.pick(3, "poison", 6)
    assert flashing() == {6}


@pytest.mark.parametrize(("role", "flashing"), [("wild-child", {4}), ("seer", set())])
def test_so_does_one_that_is_told_back_unless_the_answer_is_no(game, role, flashing):
    table = game(f"werewolf {role}")
    asked = table.until(lambda: next((it for it in table.sim.prompts if it.seats == (2,)), None))
    table.pick(2, asked.kind, 4)
    table.wait(0.6)
    assert table.flashing() == flashing and (flashing or table.ring == {4})


@pytest.mark.parametrize("kind", ["pods", "phones"])
def test_the_gone_see_only_what_is_public_and_the_dead_their_own_card_besides(game, kind):
    table = game("werewolf werewolf seer", kind, night="called")
    screens = table.sim.screens

    def sees_a_secret(seat):
        own = screens.seat(seat)
        return own.table != screens.public().table or any(page.big for page in own.secrets) or bool(own.asks)

    table.until("wolves")
    assert sees_a_secret(2) and sees_a_secret(3)
    table.from_the_menu("leave")
    table.menu("leave", 2)
    table.menu("sure-leave", "leave")
    table.pick(1, "wolves", 3)
    assert not sees_a_secret(2)
    table.pick(3, "seer", 1)
    table.until("accuse")
    own = screens.seat(3)
    assert replace(own.table, own_card=None) == screens.public().table and not own.asks
    assert (
        own.table.own_card.id == "seer"
        and "Seer" in table.peek(3)
        and "a wolf." not in table.peek(3).split("Each")[0]
    )


@pytest.mark.parametrize(
    ("kind", "night"), [("phones", "together"), ("phones", "called"), ("buttons", "called")]
)
def test_a_packs_role_plays_with_no_other_change(make_table, kind, night):
    settings = Settings(pace=HASTY, rules={"werewolf": {"deck": ("werewolf", "piper"), "night": night}})
    deal = filled("werewolf piper", 6)
    table = make_table(
        Plan(seats=6, table=kind, deal=deal, bots="random"), settings, cards=load_packs([PIPER])
    )
    assert table.until("piper").title.english == "Charm whom?"
    if night == "called":
        assert table.lines[-1].startswith("Piper, open your eyes")
    table.until("rematch")
    assert "the Piper" in " ".join(table.lines[-3:])


def test_a_packs_role_is_called_aloud_by_its_number(tmp_path):
    (tmp_path / "pack.py").write_text(PIPER.read_text().replace("Piper", "Fiddler"))
    roles = roles_in(load_packs([tmp_path / "pack.py"]))
    assert tuple(phrases(role_words.wake(roles, roles["fiddler"]))) == (
        "If you hold",
        "pack card one,",
        "open your eyes.",
    )


def test_the_alphas_victim_is_sent_to_their_card_even_after_the_hunters_shot(make_table):
    settings = Settings(rules={"werewolf": {"night": "called"}})
    table = make_table(plan(filled("alpha witch hunter", 8), table="phones"), settings)
    table.until("night 1")
    table.without_bots()
    for pick in (
        (1, "wolves", 5),
        (1, "alpha", "yes"),
        (2, "cure", "pass"),
        (2, "poison", 3),
        (3, "hunter", 8),
    ):
        table.pick(*pick)
    table.until("accuse")
    assert table.heard(words.CHECK_YOUR_CARD)
