"""A pick at night: what it shows, how it is changed, and what is said of one that is lost."""

import pytest

from controller.games.registry import kit_for
from controller.seats.pod_screen import PodScreen
from engine.game import BACK
from engine.messages import ENGLISH
from engine.story.parser import parse
from engine.story_runner import play
from hardware.phones.messages import Start
from tests.controller.evening.hosting import arranged_table, guests
from tests.controller.rig import EIGHT, plan
from tests.controller.werewolf import lines
from wolfmoot.recap.retell import write_story

CLASSIC = "werewolf werewolf seer"


def asked(table, seat):
    return table.sim.screens.seat(seat).asks[0]


def marks(table, seat):
    return {choice.value: choice.picked_by for choice in asked(table, seat).choices if choice.picked_by}


def result(table, seat):
    return str(table.until(lambda: table.sim.screens.seat(seat).note).text)


def dead(table):
    table.until(lambda: table.sim.asking("accuse") or table.sim.asking("ready"))
    return {place.seat for place in table.sim.screens.public().table.places if not place.alive}


@pytest.mark.parametrize("kind", ["pods", "phones"])
def test_two_wolves_see_each_others_picks_and_come_to_agree(game, kind):
    table = game(CLASSIC, kind, night="together")
    table.pick(1, "wolves", 5)
    table.pick(2, "wolves", 6)
    assert marks(table, 1) == marks(table, 2) == {5: (1,), 6: (2,)}
    assert not any(marks(table, seat) for seat in range(3, 9))
    table.pick(2, "wolves", 5)
    assert asked(table, 2).answer == 5 and sorted(marks(table, 1)[5]) == [1, 2]
    assert "The pack agrees." in result(table, 1)
    assert dead(table) == {5}
    assert not any(entry.chance for entry in table.store.latest_journal()[1:]), "no lots were drawn"


def test_wolves_who_differ_are_told_that_lots_are_drawn(game):
    table = game(CLASSIC, "phones", night="together")
    table.pick(1, "wolves", 5)
    table.pick(2, "wolves", 6)
    assert "You pick Edith to die. The picks differ, so lots are drawn between Edith and Finn." in result(
        table, 1
    )


def test_a_bot_follows_a_person_who_changes_her_pick(make_table):
    people = plan(table="phones", laptop=True, dealing="table", humans=16)
    table = make_table(people, table=arranged_table(deal=EIGHT, bot_seats=7)).without_bots().without_host()
    table.wait(6)
    guests(table, "Ada")
    table.send(table.host_page, Start())
    for victim in (5, 6):
        table.pick(1, "wolves", victim)
        table.wait(5)
        assert sorted(marks(table, 1)[victim]) == [1, 2]


def test_any_of_several_picks_can_be_changed_and_only_those_that_stand_are_told(game):
    table = game("werewolf cupid", "phones", night="together")
    for seat, kind, value in ((2, "cupid", 5), (2, "cupid", 6), (3, "suspect", 1), (3, "suspect", 4)):
        table.pick(seat, kind, value)
    assert (asked(table, 2).answer, asked(table, 3).answer) == (5, 1)
    table.answer(2, "cupid", BACK)
    assert asked(table, 2).answer == 6
    table.pick(2, "cupid", 7)
    table.pick(3, "suspect", 8)
    assert "You make lovers of Edith and Greta." in result(table, 2)
    table.until("day 1")
    saved, journal = table.store.unfinished(), table.store.latest_journal()
    story = write_story(saved, journal)
    assert "3 suspect 8" in story and "3 suspect 1" not in story and play(parse(story))
    moments = kit_for("werewolf").moderator.teller_class(saved).tell(journal).chapters[1].moments
    assert sum(" is suspected by " in str(moment.text) for moment in moments) == 2


def test_a_change_that_spoils_a_later_pick_asks_for_that_one_again(game):
    table = game("werewolf cupid", "phones", night="together")
    for lover in (5, 6, 6):
        table.pick(2, "cupid", lover)
    assert asked(table, 2).answer is None and "Pick 2 of 2" in str(asked(table, 2).text)


def test_whoever_runs_out_of_time_is_told_what_was_lost(game):
    table = game("werewolf cupid seer", "phones", night="together")
    table.pick(2, "cupid", 5)
    assert "“Who falls in love?” takes 2 picks, so none of yours counts." in result(table, 2)
    assert "it was only cover" in result(table, 3)
    table.until("seer")
    assert "before you answered “Look at whom?” That pick is lost." in result(table, 3)


def test_so_is_a_seer_in_a_called_night(game):
    table = game(CLASSIC, "phones", night="called")
    table.until("seer")
    assert "That pick is lost." in result(table, 3)


def test_the_witch_is_shown_both_victims_and_told_what_she_did_in_sentences(game):
    table = game("werewolf wolf-cub witch", "phones", seats=10, night="together", first_kill="never")
    table.lynch(4, 2, 5, ayes=range(3, 11))
    table.pick(1, "wolves", 6)
    table.pick(1, "revenge", 7)
    table.until("cure")
    assert "the wolves picked Finn and Greta. Choose Finn, Greta or Nobody." in str(asked(table, 3).text)
    table.pick(3, "cure", 6)
    table.pick(3, "poison", 8)
    assert "You cure Finn. You poison Hugo." in result(table, 3)


@pytest.mark.parametrize(
    ("first_kill", "line"), [("never", lines.NOBODY_HUNTED), ("always", lines.NOBODY_DIED)]
)
def test_there_are_paw_prints_only_after_a_night_on_which_the_wolves_could_kill(game, first_kill, line):
    table = game(CLASSIC, first_kill=first_kill)
    assert not dead(table) and table.heard(line)


def test_a_hunter_who_is_about_to_shoot_can_read_the_card(game):
    table = game("werewolf hunter", "phones")
    table.pick(1, "wolves", 2)
    table.until("hunter")
    table.wait(0.1)
    assert "you may shoot one player" in table.peek(2) and "out of the game" not in table.peek(2)


def test_marks_of_cover_move_and_gather_as_those_of_wolves_who_agree_do(game):
    def marked(seat):
        return {it.value for it in asked(table, seat).choices if it.cover_marks or set(it.picked_by) - {seat}}

    table = game("werewolf werewolf werewolf", "phones", seats=16, night="together")
    table.until("wolves")
    decoys = range(4, 17)
    at_first = [marked(seat) for seat in decoys]
    table.wait(14)
    assert at_first != [marked(seat) for seat in decoys]
    for seat in range(1, 17):
        table.pick(seat, "wolves" if seat < 4 else "suspect", 9 if seat < 4 else 1)
    assert all(marked(wolf) == {9} for wolf in (1, 2, 3))
    assert sum(marked(seat) == {1} for seat in decoys) > 3, "so many look just like the wolves"
    assert not any(it.cover_marks for seat in decoys for it in asked(table, seat).choices if it.barred)


def test_a_lost_pick_is_said_again_by_later_rounds_and_stays_with_the_card(game):
    table = game("werewolf seer witch", "phones", night="together")
    table.until("poison")
    assert "That pick is lost." in result(table, 2)
    table.until("accuse")
    assert "That pick is lost." in table.peek(2) and "lost" not in table.peek(4)


def test_on_phones_every_pick_has_about_as_many_words(game):
    table = game("werewolf werewolf seer witch", "phones", night="together")
    for kind in ("wolves", "cure"):
        table.until(kind)
        table.wait(0.1)
        lengths = [len(table.phone(seat).asks[0].text) for seat in range(1, 9)]
        assert max(lengths) - min(lengths) < 10
        if kind == "wolves":
            table.pick(1, "wolves", 5)


def test_no_mark_of_cover_is_on_a_barred_row_before_the_player_picks(game):
    table = game("werewolf werewolf werewolf", "phones", seats=16, night="together")
    table.until("wolves")
    for _ in range(3):
        barred = [it for seat in range(1, 17) for it in asked(table, seat).choices if it.barred]
        assert barred and not any(it.cover_marks for it in barred)
        table.wait(5)


def test_a_lost_pick_leaves_the_card_of_a_player_who_has_died(game):
    table = game("werewolf seer witch", "phones", night="together")
    table.pick(1, "wolves", 2)
    table.until("cure")
    assert "That pick is lost." in result(table, 2)
    assert dead(table) == {2}
    assert "That pick is lost." not in table.peek(2)


def test_on_pods_every_pick_has_its_menu_at_the_same_height(game):
    table = game("werewolf werewolf seer witch", "pods", night="together")
    table.until("wolves")
    screens = table.sim.screens
    drawn = [
        PodScreen(ENGLISH).screen(screens.public(), screens.seat(seat), 0, False) for seat in range(1, 9)
    ]
    assert all(screen.menu and screen.cut_text for screen in drawn)
