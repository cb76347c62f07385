"""What a newcomer to Mercia is told, and what the dead are not."""

import pytest

from controller.config.settings import Pace, Settings
from controller.games.mercia import deal_words, descriptions, table_view
from controller.games.mercia import words as mercia
from controller.games.mercia.briefing import lesson
from controller.games.mercia.card_words import BY_NIGHT, READ_RESULT
from controller.storage import Store
from controller.wording import evening
from engine.games import rules_for
from tests.controller.rig import MERCIA, plan
from tests.controller.test_mercia import act, pass_the_day


def test_the_briefing_has_the_printed_rules_of_conduct():
    text = " ".join(str(line) for line in lesson(rules_for("mercia"), 9).lines)
    for rule in (
        "never show it, or your screen",
        "make signs, but no sound",
        "The dead take no further part",
    ):
        assert rule in text
    variant = lesson(rules_for("mercia", {"night": "together", "phantoms": True}), 9).lines
    assert mercia.TEACH_TOGETHER in variant and mercia.TEACH_PHANTOMS in variant


def test_a_card_opens_with_its_goal_and_ends_with_its_source(start):
    table = start("day 1", MERCIA)
    assert table.peek(5).startswith("Arsonist Secret Win at 5 counters.")
    own = table.sim.screens.seat(5)
    assert str(own.secrets[0].text) == "Win at 5 counters." and str(own.secrets[2].title) == "Noble, by day"
    assert [page.emblem for page in own.secrets] == ["arsonist", "arsonist", "noble"]
    assert str(own.secrets[1].text).endswith(str(table_view.SOURCES["partial"]))
    tokens = next(str(page.text) for page in own.reference if str(page.title) == "Tokens").splitlines()
    ours = [line.split(":")[0] for line in tokens if line.endswith(str(table_view.SOURCES["stand-in"]))]
    assert ours == ["Blackmail", "Consecration", "Study"]


def test_the_tracks_are_listed_only_once_the_deal_has_set_their_lengths(make_table):
    table, shown = make_table(plan(MERCIA)), set()

    def day_has_come():
        pages = table.sim.screens.public().reference
        shown.update(str(page.text) for page in pages if str(page.title) == "The tracks")
        return table.phase == "day 1"

    table.until(day_has_come)
    assert shown == {"Burning Village: 0 of 5\nRitual: 0 of 2\nFugitive: 0 of 3"}


def test_a_game_that_ends_in_the_night_says_why(start):
    table = start("day 1", MERCIA)
    for _ in range(3):
        pass_the_day(table)
        act(table, 5, "arsonist", 1)
    table.hear(evening.GAME_OVER_AT_NIGHT)
    table.hear(descriptions.TRACK_RISES["fire"], few=5)
    table.hear(BY_NIGHT["arsonist"].wins + descriptions.WINS.spoken(seat=5, card="Arsonist"))
    assert 'wins as the Arsonist, whose goal is: "Win at 5 counters."' in str(
        table.sim.screens.public().log[-1].text
    )


def test_an_ending_shows_each_thing_as_its_line_begins(start):
    table = start("day 1", MERCIA)
    for _ in range(3):
        pass_the_day(table)
        act(table, 5, "arsonist", 1)

    def shown_with(line, **values):
        table.hear(line, **values)
        public = table.sim.screens.public()
        view, won = public.table, sum(" wins " in str(entry.text) for entry in public.log)
        return view.tracks[0].value, won, str(view.verdict), [it.seat for it in view.places if it.card]

    assert shown_with(evening.GAME_OVER_AT_NIGHT) == (4, 0, "", [])
    assert shown_with(descriptions.TRACK_RISES["fire"], few=5) == (5, 0, "", [])
    assert shown_with(descriptions.WINS.spoken, seat=5) == (5, 1, "Seat 5 wins", [5])
    assert shown_with(mercia.HELD, seat=2) == (5, 1, "Seat 5 wins", [1, 2, 5])
    view = table.sim.screens.public().table
    assert (str(view.why), str(view.phase)) == (str(BY_NIGHT["arsonist"].wins), "Night 3")


@pytest.mark.parametrize("mishap", ["pause", "power cut"])
def test_an_ending_that_is_cut_off_still_tells_the_night_and_the_winner(make_table, tmp_path, mishap):
    table = make_table(plan(MERCIA), store=Store.open(tmp_path, threaded=False))
    table.until("day 1")
    table.without_bots()
    for _ in range(3):
        pass_the_day(table)
        act(table, 5, "arsonist", 1)
    table.hear(evening.GAME_OVER_AT_NIGHT)
    if mishap == "pause":
        table.from_the_menu("go-on")
    else:
        table.close()
        table = make_table(plan(MERCIA, resume=True), store=Store.open(tmp_path, threaded=False))
    table.hear(descriptions.TRACK_RISES["fire"], few=5)
    table.hear(mercia.EVERY_SECRET)
    assert len(table.times_of(descriptions.WINS.spoken, seat=5)) == 1


def test_the_werewolf_is_told_why_it_lost_to_the_lovers(make_table):
    table = make_table(
        plan(("knight:werewolf", "bishop:cultist", "priest:cultist", "artist:lover", "noble:lover"))
    )
    table.hear(mercia.WEREWOLF_YIELDS, seconds=3600)
    assert table.of_kind("end")[0]["winners"] == [4, 5] and len(table.times_of(BY_NIGHT["lover"].wins)) == 1


def test_the_dissidents_target_speaks_before_the_vote_and_only_once(start):
    table = start(
        "day 1",
        ("dissident:werewolf", "widow:cultist:martyr", "medium:cultist", "lunatic:sinner", "beggar:slayer"),
    )
    act(table, 1, "dissident", 4)
    table.hear(mercia.DEFEND, seat=4)
    table.wait(10)
    assert not table.sim.asking("vote")
    table.tap(4, "yes")
    table.until("vote", 5)
    table.from_the_menu("go-on")
    table.until("vote", 10)
    assert len(table.times_of(mercia.DEFEND)) == 1


def test_nobody_is_told_to_read_a_result_that_the_shield_stopped(start):
    table = start("day 1", MERCIA)
    pass_the_day(table, (2, 5))
    act(table, 1, "knight", 4)
    act(table, 3, "inquisitor", 4)
    table.hear(mercia.TURNS["day"], seat=4, villager="Artist")
    assert table.heard(descriptions.ABSORBED.spoken) and not table.heard(READ_RESULT)
    assert [str(entry.text) for entry in table.sim.screens.public().log][-3:] == [
        "Inquisitor (3) questions Artist (4).",
        "The Shield of Artist (4) stops it.",
        "Artist (4) loses the Shield.",
    ]


@pytest.mark.parametrize("phantom", [False, True])
def test_the_dead_are_told_on_their_count_and_then_keep_no_secret(make_table, phantom):
    deal = ("knight:werewolf", "bishop:cultist", "artist:cultist", "barkeep:sinner", "noble:arsonist")
    table = make_table(plan(deal), Settings(pace=Pace(count=8), rules={"mercia": {"phantoms": phantom}}))
    table.until("day 1")
    pass_the_day(table.without_bots(), (2, 5, 1, 3))
    act(table, 4, "barkeep", 1)
    act(table, 1, "werewolf", 4)
    table.hear(mercia.COUNT, count=12)
    table.wait(1)
    assert "You were struck down" in table.screen(4) and "asleep" in table.screen(3)
    if phantom:
        table.pick(4, "phantom", "phantom-of-ashes")
    table.until("action")
    own = table.sim.screens.seat(4)
    kept = repr((own.secrets, own.table))
    assert "Sinner" not in kept and "wakes on" not in kept
    assert ("Phantom of Ashes" in kept) == phantom


def tell(table, kind, cards):
    for seat, card in cards.items():
        table.answer(seat, kind, card)


def test_people_deal_real_cards_and_the_deck_is_checked_after_the_last(make_table):
    table = make_table(plan(MERCIA, table="phones", dealing="own-cards"))
    table.until("own-villager")
    tell(
        table.without_bots(), "own-villager", {1: "knight", 2: "knight", 3: "widow", 4: "artist", 5: "noble"}
    )
    table.hear(deal_words.SAME_VILLAGER, villager="Knight", seats=[1, 2])
    table.wait(0.1)
    assert table.phone(2).asks[0].title == "Ada and Ben each picked the Knight, and must look again."
    tell(table, "own-villager", {1: "knight", 2: "bishop"})
    secrets = {1: "werewolf", 2: "werewolf", 3: "cultist", 4: "cultist", 5: "slayer"}
    tell(table, "own-secret", secrets)
    assert not table.heard(evening.WRONG_DECK)
    tell(table, "own-inactive", {3: "martyr"})
    table.hear(evening.WRONG_DECK)
    tell(table, "own-secret", secrets | {2: "sinner"})
    tell(table, "own-inactive", {3: "martyr"})
    table.hear(mercia.SECRETS_AWAY)
    assert table.store.unfinished().setup.deal[1:3] == ("bishop:sinner", "widow:cultist:martyr")


@pytest.mark.parametrize(
    ("game", "night"), [("mercia", "called"), ("mercia", "together"), ("mercia-box", "called")]
)
@pytest.mark.long
def test_at_a_table_of_phones_no_line_or_screen_names_a_key(make_table, game, night):
    settings = Settings(pace=Pace(count=8), rules={"mercia": {"night": night, "phantoms": True}})
    table = make_table(plan(MERCIA, game=game, table="phones", laptop=True, bots="random"), settings)
    table.until("rematch")
    texts = {*table.lines, *(record["text"] for record in table.of_kind("screen"))}
    keys = (
        "press yes",
        "hold no",
        "press no",
        "press next",
        "left and right",
        "your pod",
        "hold yes",
        "scanning",
    )
    assert [text for text in texts if any(key in text.lower() for key in keys)] == []
