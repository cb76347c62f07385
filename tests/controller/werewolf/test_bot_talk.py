"""The bots say whom they suspect, and answer when they are asked."""

import pytest

from controller.config.settings import Settings
from controller.games.werewolf import bot_talk, bot_words
from controller.games.werewolf.bot_talk import OPENING_REMARKS, QUESTIONS_A_DAY
from controller.games.werewolf.seat_menu import ASK, MENU
from controller.seats.roster import Roster
from controller.storage import Store
from engine.game import NO, YES
from engine.werewolf.bots.remarks import Reason, Remark
from engine.werewolf.bots.uniform import RandomWerewolfBot
from hardware.phones import messages as m
from tests.controller.evening.hosting import arranged_table, guests
from tests.controller.evening.moderating import Desk
from tests.controller.rig import plan
from tests.controller.secrecy import leaks
from tests.controller.werewolf import lines

NINE = ("werewolf", "werewolf", "seer", *["villager"] * 6)
BOTS = (2, 3, 4, 5, 6, 7, 8)


@pytest.fixture
def day(make_table, monkeypatch):
    """The first day's talk. The table takes seats 2 to 8 for bots, and the test presses for everybody."""
    monkeypatch.setattr(Roster, "bots", BOTS)

    def day(table="phones", store=None, more=None, **options):
        its_plan = plan(NINE, table=table, bots="smart", **more or {})
        rig = make_table(its_plan, Settings(rules={"werewolf": options}), store)
        rig.until("day 1")
        rig.without_bots().until(lambda: rig.sim.asking("accuse") or rig.sim.asking("ready-to-vote"))
        return rig

    return day


@pytest.fixture
def hosted(make_table):
    """A laptop's table with these people, and its own bots in the other seats."""

    def hosted(people, bots, moderated=False, **options):
        its_plan = plan(table="phones", laptop=True, dealing="table", humans=16)
        settings = Settings(rules={"werewolf": {"first_kill": "never"} | options})
        table = make_table(its_plan, settings, table=arranged_table(moderator_link=moderated))
        table.without_bots().without_host().wait(6)
        if moderated:
            table.desk = Desk(table)
            table.desk.send(*map(m.AddGuest, people), m.SetBots(bots), m.SetStepping(False))
            table.desk.begin()
        else:
            guests(table, *people)
            table.send(table.host_page, m.SetBots(bots))
            table.send(table.host_page, m.Start())
        table.until(lambda: table.sim.asking("accuse") or table.sim.asking("ready-to-vote"))
        return table

    return hosted


def remarks(table):
    return [(it.seat, str(it.text)) for it in table.sim.screens.public().log if it.seat and not it.undone]


def ask(table, seat, bot):
    if table.has_phone(seat):
        table.answer(seat, ASK)
    else:
        table.hold_both(seat)
        table.pick(seat, MENU, ASK)
        table.wait(0.1)
    table.pick(seat, MENU, bot)


def test_every_reason_has_words_that_name_its_players():
    for reason in Reason:
        said = str(bot_words.worded(Remark(reason, 3, 7)))
        assert "{" not in said and len(said) < 85
        assert ("seat three" in said.lower()) == (reason <= Reason.GUESS)


@pytest.mark.parametrize("vote", ["nominate", "point"])
def test_the_tables_own_bots_speak_by_name_before_any_of_them_acts(hosted, vote):
    table = hosted(["Ada"], 6, vote=vote)
    opened = table.loop.ms
    table.hear((lines.ACCUSER_CHOOSES, lines.IS_READY))
    (first, no_case), (second, guess), *_ = remarks(table)
    assert no_case == str(bot_words.NO_CASE) and first != second
    names = table.sim.screens.names
    assert guess.removeprefix("It is only a guess, but I wonder about ").rstrip(".") in names
    caption = next(line for line in table.lines if no_case in line)
    assert caption.startswith(names[first - 1])
    assert table.times_of(bot_words.SAYS)[0] < opened + 20_000


@pytest.mark.parametrize("vote", ["nominate", "point"])
def test_quick_bots_wait_for_the_talk_whatever_their_cards_and_what_they_mean_to_claim(make_table, vote):
    openings = []
    for turn in range(3):
        deal = NINE[3 * turn :] + NINE[: 3 * turn]
        settings = Settings(rules={"werewolf": {"vote": vote, "claims": True}})
        table = make_table(plan(deal, bots="smart"), settings)
        table.until("day 1")
        dawn, first = table.loop.ms, len(table.speeches)
        table.hear((lines.ACCUSER_CHOOSES, lines.IS_READY, lines.CLAIMS_TO_BE))
        openings.append([(it.t - dawn, it.caption) for it in table.speeches[first:-1]])
        assert len(remarks(table)) == 2
    assert openings[0] == openings[1] == openings[2]


def test_the_talk_stays_short_at_a_table_of_forty(hosted):
    table = hosted(["Ada"], 39, vote="point", reveal="all")
    table.until("day 2")
    before = len(remarks(table))
    table.until("ready-to-vote")
    table.wait(30)
    said = [text for _, text in remarks(table)[before:]]
    assert len(said) == len(set(said)) == OPENING_REMARKS and all("I suspect" in text for text in said)


def test_bots_that_pick_at_random_say_nothing(make_table):
    table = make_table(plan(bots="random"))
    table.until("night 2")
    assert not remarks(table) and not table.heard(bot_words.SAYS)


@pytest.mark.parametrize("kind", ["buttons", "phones"])
def test_a_person_can_accuse_in_the_middle_of_a_remark(day, kind):
    table = day(kind)
    table.hear(bot_words.SAYS)
    table.accuse(1, 2)
    table.hear(lines.ACCUSES, seat=1, other=2, seconds=1)
    assert len(remarks(table)) == 1


def test_a_remark_does_not_break_into_a_spoken_menu(day):
    table = day("buttons")
    table.tap(1, "yes", 800)
    table.hear(lines.NO_ACCUSATION)
    assert not remarks(table)
    table.hear(bot_words.SAYS)


def test_a_bot_gives_its_reason_for_an_accusation_and_pleads_in_its_defence(day):
    table = day()
    table.lynch(9, 1, 4, ayes=range(3, 10))
    table.until("day 2")
    table.wait(60)
    table.put_on_trial(2, 4, 9)
    assert remarks(table)[-2:] == [
        (2, str(bot_words.NO_PROOF)),
        (4, "Remember that I voted to hang Ada, who was a wolf."),
    ]
    assert table.heard(bot_words.worded(Remark(Reason.I_VOTED_AGAINST_A_WOLF, 4, 1)))


def test_a_claim_draws_one_remark_and_a_day_has_only_so_many(day, monkeypatch):
    monkeypatch.setattr(bot_talk, "REMARKS_A_DAY", 3)
    table = day()
    table.wait(60)
    for target in BOTS[:3]:
        table.answer(1, "aside")
        table.pick(1, MENU, "seer:1:wolf")
        table.pick(1, MENU, target)
        table.wait(30)
        assert len(remarks(table)) == 3 and "I suspect" in remarks(table)[-1][1]


@pytest.mark.parametrize("kind", ["phones", "pods", "buttons", "buzzers", "gamepads"])
def test_a_bot_answers_a_player_at_any_kind_of_seat(day, kind):
    table = day(kind)
    table.wait(40)
    ask(table, 1, 6)
    table.hear(bot_words.ANSWERS, seat=6, other=1, seconds=10)
    (asker, question), (bot, answer) = remarks(table)[-2:]
    assert (asker, bot) == (1, 6) and question.startswith("Whom do you suspect") and "a guess" in answer


def test_a_player_at_a_shared_phone_asks(day):
    table = day(more={"phones": 2})
    table.do(lambda: table.sim.sharers.reach(9))
    table.wait(1)
    ask(table, 9, 6)
    table.hear(bot_words.ANSWERS, seat=6, other=9, seconds=20)


def test_a_moderator_asks_for_a_player_who_has_no_phone(hosted):
    table = hosted(["Ada", "Ben"], 5, moderated=True)
    ben = table.sim.screens.names.index("Ben") + 1
    table.desk.answer(ASK, {ben: YES})
    bot = table.desk.asked(MENU).ask.choices[0].value
    table.desk.answer(MENU, {ben: bot})
    table.hear(bot_words.ANSWERS, seat=bot, other=ben, seconds=20)


def test_only_the_living_ask_and_are_asked_and_not_during_a_trial(day):
    table = day()
    table.accuse(9, 1)
    table.until("second")
    table.wait(1)
    assert not table.sim.asking(ASK)
    table.until("accuse")
    table.lynch(9, 2, 4, ayes=range(3, 10))
    table.until("day 2")
    table.answer(1, ASK)
    assert [option.value for option in table.until(MENU).options] == list(BOTS[1:])


def test_a_player_has_only_so_many_questions_a_day_even_after_a_pause(day):
    table = day()
    for _ in range(QUESTIONS_A_DAY):
        ask(table, 1, 6)
    table.wait(1)
    assert ASK not in [it.kind for it in table.phone(1).asks]
    table.wait(60)
    table.from_the_menu("go-on")
    table.until("accuse")
    table.wait(1)
    assert [ASK in [it.kind for it in table.phone(seat).asks] for seat in (1, 9)] == [False, True]
    assert len(table.times_of(bot_words.ANSWERS)) == QUESTIONS_A_DAY
    table.lynch(9, 2, 4, ayes=range(3, 10))
    table.until("day 2")
    ask(table, 1, 6)


def test_questions_without_end_do_not_keep_the_bots_from_accusing(hosted, monkeypatch):
    monkeypatch.setattr(bot_talk, "QUESTIONS_A_DAY", 40)
    table = hosted(["Ada"], 6)
    opened, me = table.loop.ms, table.sim.screens.names.index("Ada") + 1
    page = table.sim.phones.page(1)
    for kind, value in [(ASK, YES), (MENU, me % 7 + 1)] * 40:
        table.wait(0.1)
        table.send(page, page.answer_to(next(it for it in page.asks if it.kind == kind), value))
    table.hear(lines.ACCUSES)
    assert table.loop.ms - opened < 120_000 and 4 < len(table.times_of(bot_words.ANSWERS)) < 40


def test_a_pause_an_undo_and_a_restart_repeat_nothing_and_lose_nothing(day, make_table, tmp_path):
    table = day("pods", Store.open(tmp_path, threaded=False))
    table.hear(bot_words.SAYS)
    table.from_the_menu("go-on")
    table.wait(90)
    opening = remarks(table)
    assert len(opening) == len(set(opening)) == len(table.times_of(bot_words.SAYS)) == 2
    table.accuse(2, 9)
    table.until("second")
    table.from_the_menu("go-on")
    table.until("second")
    assert remarks(table) == [*opening, (2, str(bot_words.NO_PROOF))]
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.wait(60)
    assert remarks(table) == opening
    table.close()
    table = make_table(
        plan(NINE, table="pods", bots="smart", resume=True), store=Store.open(tmp_path, threaded=False)
    )
    table.until("accuse")
    table.without_bots().wait(60)
    assert remarks(table) == opening and not table.heard(bot_words.SAYS)


@pytest.fixture
def every_bot_talks(monkeypatch):
    """Those that play at random or pass do the same whatever their cards, so two evenings stay alike."""
    monkeypatch.setattr(Roster, "talking_bots", Roster.bots)


@pytest.mark.parametrize(("table", "vote"), [("phones", "nominate"), ("pods", "point")])
@pytest.mark.long
def test_what_the_bots_say_and_when_gives_no_card_away(every_bot_talks, monkeypatch, table, vote):
    """Nobody is hanged or ready, so the day goes on with claims and accusations, and shows no card."""

    def talker(self, turn, question):
        return {"vote": NO, "ready": None}.get(
            question.kind, self.random.choice(question.options_for(self.view.seat))
        )

    said, logged = [], bot_talk.BotTalk._logged
    monkeypatch.setattr(RandomWerewolfBot, "choose", talker)
    monkeypatch.setattr(bot_talk.BotTalk, "_logged", lambda *it: said.append(str(it[-1])) or logged(*it))
    options = {"vote": vote, "first_kill": "never", "claims": True}
    found, seconds = leaks("werewolf", table, 7, 2, minutes=5, options=options)
    assert found == [] and seconds > 200 and any(text.startswith(("I suspect", "I stand")) for text in said)


def test_the_check_finds_a_wolf_that_talks_otherwise(every_bot_talks, monkeypatch):
    def leaky(self, bot, line):
        wolves = self._play.views[bot].wolves
        return logged(self, bot, bot_words.NO_PROOF if wolves else line)

    logged = bot_talk.BotTalk._logged
    monkeypatch.setattr(bot_talk.BotTalk, "_logged", leaky)
    found, _ = leaks("werewolf", "pods", 7, 4, minutes=10, options={"reveal": "none", "first_kill": "never"})
    assert any(each.startswith("sound") for each in found)
