"""In a night together, no phone tells a real pick from a decoy: each is compared with the rest."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from controller.config.settings import Settings
from controller.games.mercia.round_screens import RoundScreens
from controller.seats.display import Display
from controller.table.prompt import Style
from hardware.phones.messages import Answer
from sim.plan import Plan

DECK = ("werewolf", "werewolf", "seer", "witch", "cupid", "doctor", "hunter")


def marks_on(ask):
    return sum(len(it.picked_by) + it.cover_marks for it in ask.choices)


def outline(page):
    """What a neighbour could make out without reading."""
    own = page.screen.own
    asks = [(it.style, it.aside, it.deadline, it.back, it.answer is None, marks_on(it)) for it in own.asks]
    return asks, own.note is not None, page.screen.public.closes_at


def night_by_seat(table, night):
    """Everybody taps at the same moments. Return what each phone did and when, and the kinds of pick."""
    table.until(lambda: table.phase == f"night {night}" and table.sim.screens.public(brief=True).closes_at)
    table.without_bots()
    pages = {
        place.seat: table.phone(place.seat)
        for place in table.sim.screens.public().table.places
        if place.alive
    }
    seen, kinds, random = defaultdict(list), set(), Random(night)

    def note(seat, what):
        if not seen[seat] or seen[seat][-1][1] != what:
            seen[seat].append((table.loop.ms, what))

    def look():
        for seat, page in pages.items():
            note(seat, outline(page))

    while table.sim.screens.public(brief=True).night:
        taps = {}
        kinds |= {prompt.question.kind for prompt in table.sim.prompts if prompt.question}
        for seat, page in pages.items():
            for ask in page.asks:
                if ask.answer is None and ask.style is Style.PICK and not ask.aside:
                    choices = [it.value for it in ask.choices if not it.barred and it.value != "back"]
                    taps[seat] = Answer(ask.number, random.choice(choices))
                    note(seat, "tap")
        table.do(lambda taps=taps: [pages[seat].send(answer) for seat, answer in taps.items()])
        table.loop.advance(1000, lambda: look() or not table.sim.screens.public(brief=True).night)
    return list(seen.values()), kinds


@pytest.fixture
def together(make_table):
    def together(game, seats, seed):
        options = {"night": "together"} | ({"deck": DECK} if game == "werewolf" else {})
        plan = Plan(game, seats, "phones", bots="pass", seed=seed, dealing="table")
        return make_table(plan, Settings(rules={game: options}))

    return together


@pytest.mark.parametrize(
    ("game", "seats", "seed"), [("werewolf", 8, 1), ("werewolf", 11, 2), ("mercia", 6, 1), ("mercia", 12, 2)]
)
@pytest.mark.long
def test_every_phone_has_the_same_night(together, game, seats, seed):
    nights, kinds = night_by_seat(together(game, seats, seed), 1)
    assert len(nights) == seats and "suspect" in kinds and len(kinds) > 1
    assert all(night == nights[0] for night in nights)
    assert sum(what == "tap" for _, what in nights[0]) >= 3


def a_decoy_with_its_own_countdown(patch):
    prompt = RoundScreens.prompt

    def with_countdown(self, question):
        return replace(prompt(self, question), deadline=10**9 if question.kind == "suspect" else None)

    patch.setattr(RoundScreens, "prompt", with_countdown)


def no_result_for_one_seat(patch):
    set_note = Display.set_note
    patch.setattr(Display, "set_note", lambda self, seat, note: seat == 2 or set_note(self, seat, note))


@pytest.mark.parametrize("plant", [a_decoy_with_its_own_countdown, no_result_for_one_seat])
def test_a_planted_difference_is_found(together, monkeypatch, plant):
    plant(monkeypatch)
    nights, _ = night_by_seat(together("mercia", 6, 1), 1)
    assert any(night != nights[0] for night in nights)
