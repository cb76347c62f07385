"""The dead: their last words, their guesses, and their look at every secret."""

import pytest

from controller.config.settings import Settings
from controller.storage import Store
from hardware.phones.messages import Answer, Guess, Look, SharePhone
from tests.controller.rig import plan
from tests.controller.werewolf import lines
from tests.controller.werewolf.haunting import ghost, guess, look, marked, refusal
from tests.controller.werewolf.ruling import offers, rule
from wolfmoot.recap.retell import retell

CLASSIC = "werewolf werewolf seer"


@pytest.fixture
def morning(game):
    """The talk of the first day. The wolves have killed seat 4."""

    def morning(roles=CLASSIC, kind="phones", until="accuse", **more):
        table = game(roles, kind, night="called", **more)
        table.pick(1, "wolves", 4)
        table.until(until)
        table.wait(0.1)
        return table

    return morning


def scores(table):
    tale = retell(table.store.latest(), table.store.latest_journal())
    return [text for it in tale.chapters[-1].moments if "As a ghost" in (text := str(it.text))]


@pytest.mark.parametrize("kind", ["buttons", "pods", "phones"])
def test_last_words_end_with_yes_or_with_their_time(morning, kind):
    table = morning(kind=kind, until="last-words", last_words=True)
    assert table.heard(lines.LAST_WORDS, seat=4) and not table.heard(lines.STAY_SILENT)
    table.tap(4, "yes")
    table.until("accuse", 2)
    table.lynch(3, 5, 6, ayes=[1, 2, 3, 6])
    assert table.until("last-words").seats == (5,)
    table.until("night 2", 30)


def test_a_guess_can_be_changed_until_its_player_dies_and_the_recap_scores_it(morning):
    table = morning(seats=10)
    guess(table, 4, 1, 5, 6, 7)
    guess(table, 4, 7, wolf=False)
    assert marked(table, 4) == [1, 5, 6]
    rule(table, "kill", 5)
    table.hear(lines.FALLS)
    guess(table, 4, 5, wolf=False)
    assert "alive" in refusal(table, 4) and marked(table, 4) == [1, 5, 6]
    guess(table, 5, 1, 2)
    assert scores(table) == [
        "As a ghost, seat 5 scores 2. Rightly marked: seat 1 and seat 2.",
        "As a ghost, seat 4 scores -1. Rightly marked: seat 1. Wrongly marked: seat 5 and seat 6.",
    ]


@pytest.mark.long
def test_what_a_ghost_knew_already_is_not_scored(game):
    table = game("werewolf werewolf seer minion werewolf", "phones", seats=14, night="called")
    table.pick(3, "seer", 1)
    table.until("accuse")
    for ruling in (("kill", 5), ("revive", 5), ("kill", 2), ("kill", 3), ("kill", 4), ("kill", 6)):
        rule(table, *ruling)
    table.until("accuse")
    for seat in (2, 3, 4, 6):
        guess(table, seat, 1, 5, 7)
    assert scores(table) == [
        "As a ghost, seat 6 scores 0. Rightly marked: seat 1. Wrongly marked: seat 7. "
        "Known already, and not counted: seat 5.",
        "As a ghost, seat 3 scores -1. Wrongly marked: seat 7. "
        "Known already, and not counted: seat 1 and seat 5.",
        "As a ghost, seat 2 marked only players whose side they knew.",
        "As a ghost, seat 4 marked only players whose side they knew.",
    ]


def test_a_guess_and_a_look_outlast_an_undo_and_a_restart_but_the_secrets_must_be_asked_for_again(
    morning, make_table, tmp_path
):
    table = morning(store=Store.open(tmp_path, threaded=False), ghosts="see")
    table.accuse(3, 5)
    guess(table, 4, 1)
    look(table, 4)
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.until("accuse")
    table.close()
    table = make_table(plan(table="phones", resume=True), Settings(), Store.open(tmp_path, threaded=False))
    table.without_bots().until("accuse")
    guess(table, 4, 2)
    assert "You have looked" in refusal(table, 4) and marked(table, 4) == [1] and not ghost(table, 4).secrets


def test_a_mark_and_the_secrets_show_only_once_they_are_on_the_disk(morning, tmp_path):
    table = morning(store=Store.open(tmp_path, threaded=False, commit_delay_ms=2000), ghosts="see")
    table.wait(10)
    guess(table, 4, 1)
    look(table, 4)
    assert not marked(table, 4) and not ghost(table, 4).secrets
    table.wait(4)
    assert marked(table, 4) and ghost(table, 4).secrets


def test_a_ghost_who_asks_follows_every_pick_until_they_hide_it(morning):
    table = morning(ghosts="see")
    assert (
        table.heard(lines.FOUND) and ghost(table, 4).may_look and b"Ada: Werewolf" not in table.phone(4).sent
    )
    look(table, 4)
    assert "Ada: Werewolf" in ghost(table, 4).secrets[0].text
    table.lynch(3, 5, 6, ayes=[1, 2, 3, 6])
    table.pick(2, "wolves", 7)
    assert "points at Greta" in ghost(table, 4).secrets[1].text and not ghost(table, 5).secrets
    look(table, 4, looking=False)
    assert not ghost(table, 4).secrets


def test_nobody_looks_who_is_alive_or_has_left_or_is_not_yet_told_of_or_by_anothers_number(game):
    table = game(CLASSIC, "phones", night="called", ghosts="see")
    table.pick(1, "wolves", 4)
    table.until("day 1")
    look(table, 4)
    assert refusal(table, 4) and ghost(table, 4) is None
    table.until("accuse")
    table.from_the_menu("leave")
    table.menu("leave", 6)
    table.menu("sure-leave", "leave")
    table.until("accuse")
    for seat, message in ((5, Look(5, True)), (6, Look(6, True)), (5, Look(4, True)), (7, Guess(4, 1, True))):
        table.send(table.phone(seat), message)
        assert refusal(table, seat) and ghost(table, seat) is None
    assert not ghost(table, 4).secrets and not marked(table, 4)


def test_on_a_shared_phone_only_its_holder_guesses_and_nobody_looks_while_a_sharer_lives(morning):
    table = morning(ghosts="see")
    page = table.phone(4)
    look(table, 4)
    table.send(table.host_page, SharePhone((5,), 4))

    def take(seat):
        if not page.screen.shared.covered:
            table.send(page, Answer(page.asks[-1].number, "yes"))
        table.send(page, Answer(page.asks[0].number, seat))
        return page.screen.own.ghost

    assert not take(4).secrets
    table.send(page, Look(4, True))
    assert "living player" in page.screen.notice.text and not page.screen.own.ghost.secrets
    rule(table, "kill", 5)
    table.hear(lines.FALLS)
    table.until("accuse")
    take(5)
    for seat in (4, 5):
        table.send(page, Guess(seat, 1, True))
    assert page.screen.own.ghost.may_look and (marked(table, 4), marked(table, 5)) == ([], [1])
    take(4)
    table.send(page, Guess(5, 2, True))
    assert marked(table, 5) == [1]


def test_a_blind_ghost_cannot_look(morning):
    look(table := morning(), 4)
    assert "may not look" in refusal(table, 4) and not ghost(table, 4).secrets


@pytest.mark.parametrize(
    ("card", "last_words", "kind", "value"),
    [("hunter", False, "hunter", "pass"), ("villager", True, "last-words", "yes")],
)
def test_a_ghost_looks_only_after_their_last_act_and_their_last_words(morning, card, last_words, kind, value):
    table = morning(f"{CLASSIC} {card}", until=kind, ghosts="see", last_words=last_words)
    look(table, 4)
    assert "last turn" in refusal(table, 4) and not ghost(table, 4).secrets
    table.answer(4, kind, value)
    look(table, 4)
    assert ghost(table, 4).secrets


def test_a_revival_and_an_undo_warn_of_the_rule_and_end_the_look(morning):
    table = morning(ghosts="see")
    assert "have not yet" in str(offers(table, 4)["revive"].sentence)
    look(table, 4)
    assert "have looked" in str(offers(table, 4)["revive"].sentence)
    rule(table, "revive", 4)
    table.hear(lines.MAY_KNOW)
    assert ghost(table, 4) is None
    rule(table, "kill", 4)
    table.hear(lines.FALLS)
    table.until("accuse")
    assert not ghost(table, 4).secrets
    table.from_the_menu("undo")
    table.hear(lines.GHOSTS_MAY_KNOW, seats=[4], seconds=5)


@pytest.mark.long
def test_the_briefing_tells_of_both_rules(make_table):
    rules = {"werewolf": {"ghosts": "see", "last_words": True}}
    table = make_table(plan(briefing=True), Settings(rules=rules))
    table.hear("a moment for last words")
    table.hear("the dead may ask their own screen")


def test_a_pod_has_a_menu_for_the_guess_and_shows_the_secrets_only_under_a_held_key(morning):
    table = morning(kind="pods", ghosts="see")
    for key in ("right", "yes", "right", "yes"):
        table.tap(4, key)
    assert marked(table, 4) == [2] and "WOLF?" in table.screen(4)
    for key in ("left", "left", "yes"):
        table.tap(4, key)
    assert "Hide every card" in table.screen(4) and "Werewolf" not in table.screen(4)
    assert any("Seat 1: Werewolf" in table.peek(4, page) for page in range(2, 5))


def test_the_dead_are_not_told_to_give_nothing_away_once_the_ending_has_begun(morning):
    table = morning("werewolf seer", seats=5, first_kill="always")

    def is_hushed():
        return "Give nothing away" in str(table.sim.screens.seat(4).secrets[0].text)

    assert is_hushed()
    table.lynch(2, 1, 3, ayes=[2, 3, 5])
    table.until(lambda: table.sim.screens.seat(4).table.over)
    assert not is_hushed()
