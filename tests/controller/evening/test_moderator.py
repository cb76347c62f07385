"""A person moderates from their own page: who may, what they see, and how they move the game on."""

import pytest

from controller.evening.results import recap_of
from controller.games.werewolf import night_words
from controller.games.werewolf import words as werewolf
from controller.storage import Store
from controller.wording import evening
from controller.wording import moderator as words
from engine.story.parser import parse
from engine.story_runner import play
from hardware.phones import messages as m
from sim.plan import GUESTS, Plan
from tests.controller.evening.hosting import guests, refusal, sitters
from tests.controller.evening.moderating import DEAL, NAMES, Desk, to_the_day
from wolfmoot.recap.retell import write_story


def test_a_turn_waits_for_the_moderator_who_is_shown_what_to_tell(desk):
    desk = desk()
    table = desk.table
    assert [it.place.card.id for it in desk.screen.secrets.seats] == list(DEAL)
    desk.asked("wolves")
    table.wait(600)
    assert table.phase == "night 1" and not table.heard(evening.FIVE_SECONDS)
    assert desk.screen.public.closes_at is None and desk.asked("wolves").ask.deadline is None
    assert desk.screen.step.cost == "Ada has not answered. Go on all the same?"
    assert desk.answer("wolves", {1: 6}) == "taken" and not desk.screen.step.cost

    first = desk.screen.step.number
    desk.next()
    desk.answer("seer", {2: 1})
    desk.send(m.EndStep(first))
    (told,) = desk.screen.notes
    assert (told.seats, told.note.big) == ((2,), "A wolf")
    assert "Ada, a Werewolf, points at Finn." in [it.text for it in desk.screen.secrets.chapters[-1].lines]
    desk.next()
    desk.asked("accuse")
    assert not desk.screen.public.table.place(6).alive


def test_a_night_that_is_left_to_run_is_timed_but_a_show_of_hands_is_not(desk):
    desk = desk(m.SetStepping(False))
    assert desk.asked("wolves").ask.deadline and desk.screen.step is None
    desk.answer("accuse", {2: "yes"})
    desk.answer("nominate", {2: 1})
    desk.asked("second")
    desk.table.wait(600)
    assert desk.screen.step.label == "Nobody seconds it"


def test_a_show_of_hands_counts_whole_or_not_at_all_and_can_be_undone(desk):
    desk = desk()
    to_the_day(desk)
    desk.answer("accuse", {2: "yes"})
    desk.answer("nominate", {2: 3})
    desk.answer("second", {4: "yes"})
    desk.asked("defend")
    desk.next()
    assert desk.answer("vote", {1: "yes", 2: "maybe", 3: "no"}) == "refused"
    assert desk.answer("vote", {1: "yes", 6: "yes"}) == "late"
    assert desk.answer("vote", {1: "yes", 0: "yes"}) == "refused"
    assert {it.answer for it in desk.asked("vote").seats} == {None}
    assert desk.answer("vote", {1: "yes", 2: "yes", 3: "no", 4: "yes", 5: "no"}) == "taken"
    desk.table.hear(werewolf.HANGED, seat=3)
    desk.table.from_the_menu("undo")
    desk.table.menu("undo", "undo")
    desk.asked("vote")
    assert desk.screen.public.table.place(3).alive


def test_a_step_back_calls_a_turn_again_and_wakes_nobody(desk):
    desk = desk()
    desk.asked("wolves")
    assert not desk.screen.can_step_back and refusal(desk.table, desk.page, m.StepBack())
    desk.answer("wolves", {1: 5})
    desk.next()
    desk.answer("seer", {2: 1})
    desk.send(m.StepBack())
    desk.table.hear(words.STEP_BACK)
    assert desk.asked("seer").seats[0].answer is None and not desk.screen.notes
    desk.send(m.StepBack())
    assert desk.asked("wolves").seats[0].answer is None
    assert not desk.table.heard(evening.EYES_OPEN)
    to_the_day(desk, victim=4)
    assert [it.seat for it in desk.screen.public.table.places if not it.alive] == [4]
    assert not desk.screen.can_step_back


def test_a_step_back_goes_past_a_turn_that_only_a_bot_has_answered(lobby):
    desk = Desk(lobby(deal=("werewolf", *["villager"] * 4, "seer"), moderator_link=True))
    desk.send(*map(m.AddGuest, NAMES[:5]), m.SetBots(1))
    desk.begin()
    desk.answer("wolves", {1: 5})
    desk.next()
    desk.table.wait(25)
    desk.send(m.StepBack())
    assert desk.asked("wolves").seats[0].answer is None


def test_a_bots_pick_is_in_before_the_moderator_could_end_its_turn(lobby):
    desk = Desk(lobby(deal=(*["villager"] * 4, "seer", "werewolf"), moderator_link=True))
    desk.send(*map(m.AddGuest, NAMES[:5]), m.SetBots(1))
    desk.begin()
    desk.table.until(lambda: desk.screen.step)
    desk.table.wait(1)
    assert not desk.screen.notes
    desk.next()
    desk.asked("seer")
    desk.next()
    desk.table.hear(werewolf.FOUND)


def test_the_moderator_can_end_a_day_with_no_hanging_and_take_that_back(desk):
    desk = desk()
    to_the_day(desk)
    assert desk.screen.step.cost == "End the talk, with nobody hanged?"
    desk.next()
    desk.table.until(lambda: desk.screen.step and desk.screen.step.label == "Night falls")
    store = desk.table.store
    story = write_story(store.latest(), store.latest_journal())
    assert "ruling end-day" in story and play(parse(story))
    desk.table.from_the_menu("undo")
    desk.table.menu("undo", "undo")
    desk.asked("accuse")
    assert desk.table.phase == "day 1"


def test_the_cards_are_marked_with_what_waits_for_morning(desk):
    desk = desk()
    desk.send(m.MakeRuling("change", 3, "witch"), m.MakeRuling("spare", 4))
    assert desk.screen.marks[2:5] == ("to become: Witch", "spared tonight", "")


def deal_real_cards(desk, way="enters them"):
    (ways,) = [it.values for it in desk.screen.setup.options if it.name == "dealing"]
    desk.send(m.SetOption("dealing", next(n for n, it in enumerate(ways) if way in it)), m.Start())
    desk.table.menu("skip", "next")
    desk.table.menu("dealt", "next")


def test_a_slip_in_entering_real_cards_can_be_put_right(lobby):
    desk = Desk(lobby(moderator_link=True))
    desk.send(*map(m.AddGuest, NAMES))
    deal_real_cards(desk)
    desk.answer("own-card", dict.fromkeys(range(1, 7), "villager") | {3: "seer"})
    desk.table.hear(words.PUT_IT_RIGHT)
    assert desk.asked("own-card").seats[2].answer == "seer"
    desk.answer("own-card", {1: "werewolf", 2: "werewolf"})
    desk.table.until(lambda: desk.screen.secrets.seats)
    assert desk.table.store.latest().setup.deal == ("werewolf", "werewolf", "seer", *["villager"] * 3)


def test_so_can_a_slip_in_the_widows_inactive_secret(lobby):
    desk = Desk(lobby(moderator_link=True))
    desk.send(*map(m.AddGuest, NAMES[:5]), m.SetGame("mercia"))
    deal_real_cards(desk)
    desk.answer("own-villager", dict(enumerate(("knight", "bishop", "widow", "artist", "priest"), 1)))
    desk.table.menu("dealt", "next")
    desk.answer("own-secret", dict(enumerate(("werewolf", "sinner", "cultist", "cultist", "slayer"), 1)))
    desk.answer("own-inactive", {3: "werewolf"})
    desk.table.hear(words.PUT_IT_RIGHT)
    desk.answer("own-secret", {3: "cultist"})
    desk.answer("own-inactive", {3: "martyr"})
    desk.table.until(lambda: desk.screen.secrets.seats, 120)
    assert desk.table.store.latest().setup.deal[2] == "widow:cultist:martyr"


def test_a_wrong_deck_is_dealt_again_if_the_moderator_goes_before_putting_it_right(lobby):
    desk = Desk(table := lobby(moderator_link=True))
    guests(table, *NAMES)
    deal_real_cards(desk, "own screen")
    desk.answer("own-card", dict.fromkeys(range(1, 7), "villager"))
    table.hear(words.PUT_IT_RIGHT)
    table.send(table.host_page, m.SetModerator())
    table.hear(evening.GATHER, seconds=30)
    assert len(table.times_of(words.PUT_IT_RIGHT)) == 1


def test_going_on_before_all_have_seen_their_cards_is_asked_about(lobby):
    desk = Desk(lobby(moderator_link=True))
    desk.send(*map(m.AddGuest, NAMES), m.Start())
    desk.table.menu("skip", "next")
    desk.answer("ready", dict.fromkeys(range(2, 7), "yes"))
    (menu,) = [it for it in desk.screen.public.asks if it.kind == "all-ready"]
    assert menu.choices[0].cost == "Ada has not answered. Go on all the same?"


@pytest.mark.long
def test_in_mercia_everybody_is_shown_their_secret_again_at_dawn(make_table):
    table = make_table(Plan("mercia", 5, GUESTS, bots="pass", seed=2, moderator=True))
    table.until("day 2")
    assert table.until("ready").seats == (1, 2, 3, 4, 5) and table.phase == "day 2"
    table.send(table.sim.hands.moderator_page, m.Pause())
    table.menu("pause", table.until("pause").options[0].value)
    assert table.until("ready", 300) and table.phase == "day 2"


def test_a_saved_deck_keeps_the_night_that_the_host_wants(lobby):
    table = lobby(moderator_link=True)
    guests(table, *NAMES[:5])
    Desk(table).send(m.AddGuest("Finn"), m.SaveDeck("Friday"))
    assert table.store.recall("decks werewolf")[0]["options"]["night"] == "together"


def test_with_the_voice_off_the_page_has_the_lines_and_only_sounds_and_warnings_play(desk):
    desk = desk(m.SetVoice(False))
    table, played = desk.table, []
    table.sim.speaker.say = lambda clips: played.extend(clip.name for clip in clips)
    desk.asked("wolves")
    assert desk.screen.script[-1].startswith("Werewolves, open your eyes")
    to_the_day(desk)
    assert played and all(name.startswith(("dusk", "dawn", "knell")) for name in played)
    Desk(table, address="192.0.2.3")
    table.wait(10)
    assert played[-1].startswith("another-device")


def test_only_lovers_are_woken_for_their_news(desk):
    desk = desk(deal=("werewolf", "cupid", *["villager"] * 4))
    desk.answer("cupid", {2: 3})
    desk.table.wait(1)
    desk.answer("cupid", {2: 5})
    desk.next()
    desk.table.hear(night_words.ALL_LOOK)
    desk.table.wait(1)
    assert [it.seats for it in desk.screen.notes] == [(3,), (5,)]


def test_the_recap_tells_of_the_moderator_and_their_rulings(desk):
    desk = desk(m.Join("Mo"))
    to_the_day(desk)
    assert {it.kind for it in desk.screen.rulings if it.seat == 6} >= {"revive"}
    desk.send(m.MakeRuling("kill", 1))
    desk.table.until("rematch")
    assert refusal(desk.table, desk.page, m.MakeRuling("kill", 2)) == "The game is over."
    store = desk.table.store
    assert (
        recap_of(store.latest(), store.latest_journal())[0].lines[0].text.english
        == words.NAMED_IN_THE_RECAP.english
    )
    assert desk.screen.room.recap[0].lines[0].text == "Mo moderated this game, and saw every card."


def test_after_a_restart_the_moderator_has_their_page_and_their_settings(desk, lobby, tmp_path):
    before = desk(m.SetVoice(False), store=Store.open(tmp_path, threaded=False))
    before.answer("wolves", {1: 6})
    path = before.table.sim.phones.driver.moderator_path()
    before.table.close()
    after = Desk(lobby(Store.open(tmp_path, threaded=False), keeps_guests=True), path)
    after.table.menu("resume", "resume")
    assert after.asked("wolves").seats[0].answer == 6
    assert after.screen.step and not after.screen.voice


def test_a_game_that_waits_for_the_moderator_pauses_when_they_go(desk):
    desk = desk()
    desk.asked("wolves")
    assert refusal(desk.table, desk.table.host_page, m.SetModerator()) == str(words.NOT_AT_NIGHT)
    to_the_day(desk)
    desk.table.send(desk.table.host_page, m.SetModerator())
    desk.table.until("pause")
    assert desk.page.refused == "signed-out" and desk.table.heard(words.DISMISSED)


def test_the_printed_link_does_not_open_on_a_players_phone(lobby):
    table = lobby(moderator_link=True)
    (ada,) = guests(table, "Ada")
    desk = Desk(table, address=ada.address)
    assert desk.page.refused == "playing" and desk.screen is None and not ada.screen.room.moderator


def test_a_guest_gives_up_their_seat_to_moderate_and_nobody_else_is_sent_the_path(lobby):
    table = lobby()
    ada, ben = guests(table, "Ada", "Ben")
    table.send(table.host_page, m.SetModerator("Ben"))
    table.hear(words.APPOINTED)
    assert sitters(table) == ["Ada"] and ada.screen.room.moderator.startswith("Ben is the moderator")
    token = ben.screen.moderator_path.rpartition("/")[2].encode()
    assert token and not any(token in page.sent for page in (ada, table.host_page, table.board_page))
    desk = Desk(table, ben.screen.moderator_path, ben.address)
    assert desk.screen.name == "Ben"
    table.send(ben, m.Join("Ben"))
    assert desk.page.refused == "signed-out" and not ben.screen.room.moderator


def test_a_hunter_cannot_see_the_cards_before_shooting(lobby):
    table = lobby(deal=("werewolf", "seer", "hunter", *["villager"] * 3))
    guests(table, *NAMES)
    table.send(table.host_page, m.Start())
    table.lynch(1, 3, 2, (1, 2, 4, 5))
    table.hear(werewolf.HANGED, seat=3)
    table.pause()
    assert refusal(table, table.host_page, m.SetModerator("Cleo")) == str(words.CANNOT_MODERATE)


def test_a_dead_player_moderates_until_the_game_ends(hanged):
    desk, pages = hanged
    assert desk.screen.secrets.seats[0].place.card.id == "werewolf"
    assert all(it.seat != 3 for it in desk.screen.rulings)
    assert refusal(desk.table, desk.page, m.MakeRuling("revive", 3))
    desk.send(m.MakeRuling("kill", 1))
    desk.table.menu("pause", "go-on")
    desk.table.until("rematch")
    desk.table.wait(1)
    assert desk.page.refused == "signed-out" and not pages[2].screen.moderator_path
    assert desk.table.store.latest().setup.table["moderators"] == ["Cleo"]


def test_an_undo_that_brings_the_moderator_back_to_life_warns_and_takes_the_page(hanged):
    desk, _ = hanged
    desk.table.menu("pause", "undo")
    desk.table.hear(words.HAS_SEEN_ALL, seats=[3])
    desk.table.menu("undo", "undo")
    desk.table.until("vote")
    assert desk.page.refused == "signed-out"


@pytest.mark.parametrize(
    "game", ["werewolf", *(pytest.param(it, marks=pytest.mark.long) for it in ("mercia", "mercia-box"))]
)
def test_a_game_with_no_devices_is_played_to_its_end_and_never_speaks_of_one(make_table, game):
    table = make_table(Plan(game, 6, GUESTS, bots="random", seed=2, moderator=True, briefing=True))
    table.hear(evening.SEATED)
    start = len(table.lines)
    table.until("rematch")
    said = " ".join(table.lines[start:]).lower()
    assert not [
        it for it in ("your phone", "tap ", "on your screen", "own screen", "hold your") if it in said
    ]


def test_what_a_ruling_would_do_follows_a_seat_to_another_phone(hanged):
    desk, _ = hanged

    def sentence():
        return next(it.sentence for it in desk.screen.rulings if (it.seat, it.kind) == (5, "change"))

    assert "share a phone" not in sentence()
    desk.send(m.SharePhone((5,), 6))
    assert "share a phone" in sentence()


def test_a_decided_game_needs_no_moderator_to_tell_its_ending_after_a_restart(desk, lobby, tmp_path):
    before = desk(store=Store.open(tmp_path, threaded=False))
    to_the_day(before)
    before.send(m.MakeRuling("kill", 1))
    before.table.until(lambda: before.screen.public.stage.value == "ending")
    before.table.send(before.table.host_page, m.SetModerator())
    before.table.close()
    after = lobby(Store.open(tmp_path, threaded=False), keeps_guests=True)
    after.menu("resume", "resume")
    after.until(lambda: after.sim.asking("rematch") or after.sim.asking("pause"))
    assert after.sim.asking("rematch")
