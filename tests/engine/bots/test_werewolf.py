from random import Random

import pytest

from engine.bot_table import BotTable
from engine.errors import BadInput
from engine.events import Died, Voted
from engine.game import BACK, NO, PASS, YES, Question, Turn
from engine.games import GAMES, make_bot, rules_for
from engine.story.parser import parse
from engine.story_runner import play
from engine.werewolf.bots.evidence import Evidence
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.events import Nominated, PowerUsed, Seconded, SeerLooked, WolfPicked
from engine.werewolf.odds import bots_odds
from tests.engine.werewolf.decks import random_options

RULES = rules_for("werewolf")
HEAD = "game werewolf\ndeal werewolf werewolf seer" + " villager" * 6 + "\n"
SEATS = tuple(range(1, 10))
NOMINATE = Turn("nominate"), Question(1, "nominate", SEATS, SEATS, others=True)


def vote_on(accused):
    return Turn("vote", accused), Question(1, "vote", SEATS, (YES, NO))


def lynching(day, accuser, accused, ayes):
    return f"day {day}: {accuser} nominate {accused}\nday {day}: 6 second\nday {day}: {ayes} vote yes\n"


def bot_after(lines, seat, seed=0, kind="smart", head=HEAD):
    view = RULES.view(seat)
    view.hear_all(play(parse(head + lines)).events)
    return make_bot(kind, RULES, view, Random(seed))


def games(count, seats=9, kind="smart", wolves=None):
    table = BotTable(GAMES["werewolf"], RULES, seats, kind, Random(0), wolves)
    return [table.play(seed) for seed in range(count)]


def test_a_smart_village_beats_random_wolves_and_smart_wolves_do_better():
    against_random, against_smart = (
        sum(game.events[-1].reason == "village" for game in games(120, wolves=wolves)) / 120
        for wolves in ("random", "smart")
    )
    assert against_random >= 0.45
    assert 0.25 < against_smart < against_random - 0.05


@pytest.mark.parametrize("seats", range(5, 17))
def test_no_day_stalls_beside_a_player_who_does_nothing(seats):
    class BesideAnIdler(BotTable):
        def _bot(self, kind, seat):
            return super()._bot("pass" if seat == 1 else kind, seat)

    table = BesideAnIdler(GAMES["werewolf"], RULES, seats, "smart", Random(seats))
    for seed in range(6 if seats < 9 else 1):
        today = 0
        for event in table.play(seed).events:
            today = 0 if isinstance(event, Died) else today + isinstance(event, Nominated)
            assert today <= 15


def test_the_seer_hurries_to_accuse_a_wolf_and_defends_the_cleared():
    for seed in range(5):
        seer = bot_after("night 1: 3 seer 2", 3, seed)
        assert seer.eagerness(*NOMINATE) >= 0.8
        assert (seer.choose(*NOMINATE), seer.choose(*vote_on(2))) == (2, YES)
        assert bot_after("night 1: 3 seer 7", 3, seed).choose(*vote_on(7)) == NO


def test_nominating_the_same_player_again_and_again_wears_nobody_down():
    seer = bot_after("night 1: 3 seer 7\n" + "day 1: 1 nominate 7\n" * 300, 3)
    assert seer.choose(*vote_on(7)) == NO


def test_wolves_agree_and_the_seer_never_wastes_a_look():
    for game in games(8, seats=10):
        picks, looks = [], []
        for event in game.events:
            picks = [*picks, event.target] if isinstance(event, WolfPicked) else []
            looks += [event.target] if isinstance(event, SeerLooked) else []
            assert len(set(picks)) <= 1
        assert len(looks[:4]) == len(set(looks[:4]))


def test_a_wolf_kills_whoever_caught_its_partner():
    wolf = bot_after(lynching(1, 8, 1, "4,5,6,7,8") + "stop night 2", 2)
    assert wolf.choose(Turn("wolves"), Question(1, "wolves", (2,), SEATS[2:])) == 8


def test_sparing_a_wolf_draws_suspicion():
    evidence = Evidence()
    for event in play(parse(HEAD + lynching(1, 3, 1, "3,4,5,6,7,8,9") + "night 2: 2 werewolf 3")).events:
        if event.to is None:
            evidence.hear(event)
    wolf = evidence.belief.wolf
    assert (wolf[1], wolf[3], sum(wolf)) == pytest.approx((0, 0, 1), abs=0.05)
    assert wolf[2] > 1.5 * wolf[4] > 0


def test_random_bots_always_second_and_vote_yes_three_times_in_four():
    events = [event for game in games(100, kind="random") for event in game.events]
    votes = [event for event in events if isinstance(event, Voted)]
    assert len(votes) == sum(isinstance(event, Nominated) for event in events)
    assert sum(len(vote.ayes) for vote in votes) / sum(vote.voters for vote in votes) == pytest.approx(
        0.75, abs=0.03
    )


def test_a_decision_is_a_pick_a_nomination_a_second_or_a_vote():
    for game in games(5, kind="random"):
        single = sum(
            isinstance(event, WolfPicked | SeerLooked | Nominated | Seconded) for event in game.events
        )
        assert game.decisions == single + sum(
            event.voters for event in game.events if isinstance(event, Voted)
        )


def test_pass_bots_decline_and_their_game_is_not_played_for_ever():
    bot = bot_after("", 4, kind="pass")
    assert bot.choose(*NOMINATE) is None
    assert bot.choose(Turn("day"), Question(1, "act", (4,), ("douse", PASS))) == PASS
    with pytest.raises(BadInput, match="never finish day 1"):
        games(1, kind="pass")


def test_in_other_games_a_random_bot_never_takes_a_choice_back():
    bot = make_bot("random", rules_for("mercia"), RULES.view(1), Random(0))
    assert {bot.choose(Turn("day"), Question(1, "target", (1,), (2, 3, BACK))) for _ in range(30)} == {2, 3}
    assert bot.choose(Turn("day"), Question(2, "held", (1,), (BACK,))) is None


CLAIMS = HEAD + "option claims true\n"


def answer(lines, seat, kind, head=CLAIMS, seed=0):
    """What a smart bot says to its question of this kind, where the story halts."""
    game = play(parse(head + lines)).game
    question = next(each for each in game.questions if each.kind == kind and seat in each.seats)
    return bot_after(lines, seat, seed, head=head).choose(game.turn, question)


def test_a_seer_who_has_found_a_wolf_says_so_once():
    assert answer("night 1: 3 seer 2", 3, "claim") == "seer:2:wolf"
    assert answer("night 1: 3 seer 2\nday 1: 3 claim seer 2 wolf", 3, "claim") is None
    assert answer("night 1: 3 seer 7", 3, "claim") is None
    assert answer("night 1: 3 seer 7\nday 1: 1 claim seer 5 wolf", 3, "claim") == "seer:7:clear"


def test_villagers_follow_a_claim_unless_they_know_better():
    lines = "day 1: 9 claim seer 5 wolf"
    assert [answer(lines, seat, "nominate") for seat in (4, 6, 7)] == [5, 5, 5]
    assert [answer(lines, seat, "nominate") for seat in (3, 5)] == [9, 9]


def test_a_claim_that_the_cards_disprove_turns_the_village_on_its_maker():
    lines = "day 1: 1 claim seer 5 wolf\n" + lynching(1, 1, 5, "1,2,4,6,7") + "night 2: 1 werewolf 9"
    assert [answer(lines, seat, "nominate") for seat in (4, 7, 8)] == [1, 1, 1]


def test_a_defence_is_weighed():
    head = CLAIMS.replace("seer villager", "seer doctor")
    trial = "day 1: 5 nominate 4\nday 1: 6 second\n"

    def suspicion(lines):
        evidence = Evidence()
        for event in play(parse(head + lines)).events:
            if event.to is None:
                evidence.hear(event)
        return evidence.belief.wolf[4]

    pleaded = trial + "day 1: 4 claim doctor\n"
    assert suspicion(pleaded) < suspicion(trial) < suspicion("day 1: 8 claim doctor\n" + pleaded)


def test_a_cornered_wolf_sometimes_claims_to_be_the_seer():
    said = {answer("day 1: 3 claim seer 1 wolf", 1, "claim", seed=seed) for seed in range(12)}
    assert said == {None, "seer:3:wolf"}


def test_smart_bots_finish_any_deck_and_use_every_power():
    used = set()
    for seed in range(100):
        random = Random(seed)
        seats = random.randint(5, 16)
        rules = rules_for("werewolf", random_options(random, seats))
        events = BotTable(GAMES["werewolf"], rules, seats, "smart", random).play(seed).events
        used |= {event.power for event in events if isinstance(event, PowerUsed)}
    assert used == SHIPPED.powers.keys() - {"wolves", "seer"}


def test_bots_that_share_their_reasoning_each_get_that_of_what_they_have_heard():
    later, earlier = bot_after(lynching(1, 8, 1, "4,5,6,7,8") + "stop night 2", 2), bot_after("", 2)
    hunt = Turn("wolves"), Question(1, "wolves", (2,), SEATS[2:])
    assert later.choose(*hunt) == 8
    assert len({earlier.choose(*hunt) for _ in range(20)}) > 2
    assert later.choose(*hunt) == 8


def test_the_deck_builders_odds_add_up_and_repeat():
    deck = rules_for("werewolf", {"deck": "werewolf,seer,tanner"}).deck(7)
    odds = bots_odds(deck, {"night": "together"}, games=30, seed=1)
    assert odds == bots_odds(deck, {}, games=30, seed=1)
    assert (odds.total(), set(odds)) == (30, {"village", "wolves", "tanner"})
