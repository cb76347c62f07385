"""A night in which everybody picks at once."""

from dataclasses import replace

import pytest

from controller.config.settings import Pace, Settings
from controller.games.registry import kit_for
from controller.games.werewolf import night_words, timing
from controller.games.werewolf.night_together import Round
from controller.moderating.table_traits import TableTraits
from controller.recap.tale import Who
from controller.storage import Store
from controller.wording import evening
from engine.messages import ENGLISH
from engine.werewolf.rules import WerewolfRules
from tests.controller.rig import plan
from tests.controller.werewolf import lines
from tests.controller.werewolf.decks import filled, random_deal

# It has every round, and the most picks that any of them can have.
LONGEST = "alpha wolf-cub witch cupid seer"
# Each round of its first night, as the picks that give the morning below.
PICKS = (
    [(4, "cupid", 6), (4, "cupid", 7)],
    [(1, "wolves", 8), (5, "seer", 1)],
    [(3, "cure", "pass"), (3, "poison", 6)],
)
ROUNDS = (night_words.ROUND, *night_words.ROUND_OF.values())


def seconds_of_night(table, number):
    """From nightfall to the end of the line that tells of morning."""
    table.until(f"day {number}")
    table.hear(night_words.LOOK_UP)
    dusk = next(each["t"] for each in table.of_kind("phase") if each["name"] == f"night {number}")
    return (table.sim.screens.public().quiet_at - dusk) / 1000


@pytest.mark.parametrize(("roles", "most"), [("werewolf werewolf seer", 40), (LONGEST, 75)])
def test_a_night_is_short(game, roles, most):
    table = game(roles, "phones", night="together", day_limit=1)
    assert seconds_of_night(table, 1) <= most
    table.from_the_menu("leave")
    table.menu("leave", 8)
    table.menu("sure-leave", "leave")
    assert seconds_of_night(table, 2) <= most


def test_a_night_with_the_cubs_revenge_is_short_too(game):
    table = game(f"{LONGEST} gunner", "phones", night="together", day_limit=60)
    table.until("accuse")
    table.hold_both(6)
    table.pick(6, "aside-menu", 2)
    table.hear(night_words.ROUND_OF[3])
    assert seconds_of_night(table, 2) <= 75


@pytest.mark.parametrize("night", ["together", "called"])
def test_the_lobby_knows_how_long_a_night_takes(game, night):
    table = game("werewolf seer doctor", "pods", night=night, day_limit=1)
    table.until("night 2")
    table.until("day 2")
    dusk, dawn = (each["t"] for each in table.of_kind("phase")[-2:])
    rules = WerewolfRules({"deck": "werewolf,seer,doctor", "night": night})
    assert timing.night_lengths(rules, 8, Pace(), 1, TableTraits(on_ring=False)).later == pytest.approx(
        (dawn - dusk) / 1000, rel=0.05
    )


# Nothing tells a real pick from a decoy.


def rows_of(ask):
    return [bool(it.help) for it in ask.choices], sum(
        len(it.picked_by) + it.cover_marks for it in ask.choices
    )


def look_of(table, seat):
    """All that a neighbour could take in without reading: the layout, and a pod's light."""
    own = table.phone(seat).screen.own if table.has_phone(seat) else table.sim.screens.seat(seat)
    asks = [
        (
            ask.style,
            bool(ask.title),
            bool(ask.text),
            ask.deadline,
            ask.back,
            ask.answer is None,
            *rows_of(ask),
        )
        for ask in own.asks
    ]
    note = own.note and (bool(own.note.big), len(str(own.note.text)) > 54)
    if table.has_phone(seat):
        return asks, note
    pods = table.sim.pods
    return asks, note, int.from_bytes(pods.pixels(seat)).bit_count(), pods.lamp(seat)


def differences(make_table, deal, kind):
    """Everybody picks in step, through the first night. Returns the moments at which two devices differed."""
    settings = Settings(rules={"werewolf": {"night": "together", "first_kill": "always"}})
    table = make_table(plan(deal, table=kind), settings)
    table.until("night 1")
    table.without_bots()
    seats, found, kinds = range(1, len(deal) + 1), [], set()
    while table.phase == "night 1":
        looks = [look_of(table, seat) for seat in seats]
        if any(look != looks[0] for look in looks) or table.ring:
            found.append(table.loop.ms)
        for prompt in [prompt for prompt in table.sim.prompts if not prompt.chosen]:
            kinds.add(prompt.kind)
            table.pick(prompt.seats[0], prompt.kind, nearest_choice(prompt))
        table.wait(0.25)
    assert "suspect" in kinds and "wolves" in kinds
    return found


def nearest_choice(prompt):
    return next(each.value for each in (prompt.options * 2)[prompt.start :] if not each.barred)


@pytest.mark.parametrize("kind", ["pods", "phones"])
@pytest.mark.parametrize("deal", [filled(LONGEST, 6), *(random_deal(seed, 6) for seed in range(3))], ids=str)
def test_no_device_tells_a_real_pick_from_a_decoy(make_table, deal, kind):
    assert differences(make_table, deal, kind) == []


def only_the_legal_rows(patch):
    prompt = Round.prompt

    def unpadded(self, question):
        padded = prompt(self, question)
        return replace(padded, options=tuple(each for each in padded.options if not each.barred), start=0)

    patch.setattr(Round, "prompt", unpadded)


def a_bare_result_for_a_decoy(patch):
    result = Round.result

    def bare(self, seat, unanswered):
        note = result(self, seat, unanswered)
        return replace(note, big="") if "suspect" in str(note.text) else note

    patch.setattr(Round, "result", bare)


def no_marks_of_cover(patch):
    patch.setattr(Round, "marks", 0)


@pytest.mark.parametrize("kind", ["pods", "phones"])
@pytest.mark.parametrize("plant", [only_the_legal_rows, a_bare_result_for_a_decoy, no_marks_of_cover])
def test_a_planted_difference_is_caught(make_table, monkeypatch, plant, kind):
    plant(monkeypatch)
    assert differences(make_table, filled("werewolf werewolf seer", 6), kind)


def test_a_cursor_starts_at_the_same_row_whatever_the_card(game):
    starts = []
    for roles in ("werewolf seer", "villager villager seer werewolf"):
        table = game(roles, "pods", night="together")
        table.until("suspect")
        starts.append([(prompt.seats, prompt.start, len(prompt.options)) for prompt in table.sim.prompts])
    assert starts[0] == starts[1] and len({start for _, start, _ in starts[0]}) > 2


# Nothing is lost.


def pause(table, restart):
    table.from_the_menu("go-on")
    return table


def a_leaver(table, restart):
    table.from_the_menu("leave")
    table.menu("leave", 10)
    table.menu("sure-leave", "leave")
    return table


def a_leaver_undone(table, restart):
    a_leaver(table, restart).hear(ROUNDS)
    table.from_the_menu("undo")
    table.menu("undo", "undo")
    table.hear(evening.UNDO_LEAVING)
    while table.sim.asking("undo"):
        table.wait(1)
        table.next()
    return table


def a_power_cut(table, restart):
    table.close()
    return restart()


@pytest.mark.parametrize("number", [0, 1, 2])
@pytest.mark.parametrize("mishap", [pause, a_leaver, a_leaver_undone, a_power_cut])
@pytest.mark.long
def test_a_mishap_in_any_round_loses_nothing(game, make_table, tmp_path, mishap, number):
    def restart():
        resumed = plan(filled(LONGEST, 10), table="pods", resume=True)
        return make_table(resumed, store=Store.open(tmp_path, threaded=False)).without_bots()

    table = game(LONGEST, "pods", 10, Store.open(tmp_path, threaded=False), night="together")
    for place, (first, second) in enumerate(PICKS):
        table.pick(*first)
        if place == number:
            table = mishap(table, restart)
        table.pick(*second)
    table.until("ready")
    dead = {place.seat for place in table.sim.screens.public().table.places if not place.alive}
    assert dead == {6, 7, 8} | ({10} if mishap is a_leaver else set())
    assert "Seat 1 is a wolf" in table.peek(5) and table.heard(lines.GRIEF, seat=7)


def test_the_recap_tells_who_suspected_whom(game):
    table = game("werewolf werewolf seer", "phones", night="together")
    table.pick(4, "suspect", 1)
    table.pick(6, "suspect", 1)
    table.until("day 1")
    saved = table.store.unfinished()
    tale = kit_for("werewolf").moderator.teller_class(saved).tell(table.store.latest_journal())
    (told,) = (moment.text for moment in tale.chapters[1].moments if " is suspected by " in str(moment.text))
    marks = dict.fromkeys(piece.mark for piece in ENGLISH.pieces(tale.with_names(told)))
    assert [mark for mark in marks if isinstance(mark, Who)] == [Who(1), Who(4), Who(6)]
