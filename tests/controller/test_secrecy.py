import itertools

import pytest

from controller.config.settings import Settings
from controller.games.mercia import words as mercia
from controller.games.mercia.pages import BoardPages
from controller.games.werewolf import words as werewolf
from controller.games.werewolf.called_night import CalledTurn
from controller.moderating.scanner import Scanner
from controller.seats.buttons import ButtonSeats
from controller.seats.display import Display
from controller.seats.handsets.buzzers import BuzzerSeats
from controller.seats.pods import PodSeats
from controller.seats.ring import RingScreen
from controller.seats.roster import Roster
from controller.table.prompt import Prompt, Style
from controller.wording import evening
from engine.chance import Chance
from engine.games import rules_for
from hardware import clock
from hardware.signals import Key
from sim.plan import Plan
from tests.controller.rig import EIGHT, plan
from tests.controller.secrecy import leaks


@pytest.mark.parametrize("table", ["buttons", "pods"])
@pytest.mark.parametrize("seed", range(4))
def test_werewolf_gives_no_secret_away(table, seed):
    found, seconds = leaks("werewolf", table, 7 + seed, seed)
    assert found == [] and seconds > 45


@pytest.mark.parametrize(("table", "seed"), [("buzzers", 1), ("buzzers", 2), ("gamepads,buzzers,pods", 3)])
def test_handsets_give_no_secret_away(table, seed):
    found, seconds = leaks("werewolf", table, 7 + seed, seed)
    assert found == [] and seconds > 45


@pytest.mark.parametrize(
    ("seats", "seed", "bots"), [(5, 1, "random"), (7, 6, "random"), (10, 3, "random"), (6, 4, "pass")]
)
def test_mercia_gives_no_secret_away(seats, seed, bots):
    found, seconds = leaks("mercia", "pods", seats, seed, bots)
    assert found == [] and seconds > (700 if bots == "pass" else 60)


def pod_lamps_by_who_is_asked(patch):
    patch.setattr(PodSeats, "_lamp", lambda self, *_: (sum(sum(p.seats) for p in self.prompts), 0, 0))


def buzzers_lit_for_whoever_is_asked(patch):
    def lit(self, public):
        asked = {seat for prompt in self.prompts for seat in prompt.seats}
        return [it for it in self.handsets.values() if self.seat_of(it.device) in asked]

    patch.setattr(BuzzerSeats, "_lit", lit)


def cursor_on_the_ring(patch):
    draw = RingScreen._ring

    def as_if_for_boxes(ring):
        with patch.context() as meanwhile:
            meanwhile.setattr(Roster, "ring_is_the_screen", True)
            return draw(ring)

    patch.setattr(RingScreen, "_ring", as_if_for_boxes)


def a_pause_by_the_wolves_seats(patch):
    run = CalledTurn.run

    async def and_a_pause(self):
        await run(self)
        wolves = self._moderator.game.state.wolves
        await clock.sleep(wolves[0] + wolves[-1])

    patch.setattr(CalledTurn, "run", and_a_pause)


def a_click_for_a_pick(patch):
    tap = ButtonSeats.tap

    def click(self, seat, key, device):
        if key is Key.YES and self.prompts.for_seat(seat, Style.PICK):
            self._narrator.start(evening.SCANNED())
        tap(self, seat, key, device)

    patch.setattr(ButtonSeats, "tap", click)


def a_chime_for_a_wolf(patch):
    card = Scanner.card

    async def scan(self, *arguments):
        found = await card(self, *arguments)
        self._lead = evening.SCANNED() + evening.SCANNED() if found == "werewolf" else self._lead
        return found

    patch.setattr(Scanner, "card", scan)


def notes_on_every_pod(patch):
    set_note = Display.set_note
    patch.setattr(Display, "set_note", lambda self, _, note: [set_note(self, n, note) for n in range(1, 9)])


def the_ring_left_lit(patch):
    ring = RingScreen._ring

    def last_lit(self):
        self.last = ring(self) or getattr(self, "last", None)
        return self.last

    patch.setattr(RingScreen, "_ring", last_lit)


def the_wolf_in_the_reference(patch):
    def wolf(pages):
        return next(seat for seat in pages.public.villagers if pages.view(seat).card == "werewolf")

    patch.setattr(BoardPages, "_about", lambda self, reader, seat: f": {wolf(self)}")


@pytest.mark.parametrize(
    ("plant", "game", "table", "where"),
    [
        (pod_lamps_by_who_is_asked, "werewolf", "pods", "pod"),
        (buzzers_lit_for_whoever_is_asked, "werewolf", "buzzers", "set"),
        (cursor_on_the_ring, "werewolf", "pods", "lamps"),
        (a_pause_by_the_wolves_seats, "werewolf", "buttons", "sound"),
        (a_click_for_a_pick, "werewolf", "buttons", "sound"),
        (a_chime_for_a_wolf, "werewolf", "buttons", "sound"),
        (notes_on_every_pod, "werewolf", "pods", "pod"),
        (the_ring_left_lit, "werewolf", "buttons", "lamps"),
        (the_wolf_in_the_reference, "mercia", "pods", "pod"),
    ],
)
def test_a_planted_leak_is_found(monkeypatch, plant, game, table, where):
    plant(monkeypatch)
    found, _ = leaks(game, table, 8, 2, minutes=5)
    assert any(leak.startswith(where) for leak in found)


def timeline(table, start, stop):
    began = next(record["t"] for record in table.of_kind("phase") if record["name"] == start)
    return [
        (record["t"] - began, record["text"])
        for record in table.of_kind("say")
        if began <= record["t"] < stop
    ]


def test_at_eight_seats_every_deal_has_one_timeline_until_the_victim_is_named(make_table):
    deals = sorted(set(itertools.permutations(EIGHT)))[::21]
    timelines = set()
    for seed, (deal, bots) in enumerate(zip(deals, itertools.cycle(("random", "pass", "smart")))):
        table = make_table(plan(deal, bots=bots, seed=seed), Settings())
        table.until("day 1")
        table.hear((*werewolf.FOUND, werewolf.NOBODY_DIED))
        *night, (named_at, _) = timeline(table, "night 1", table.loop.ms + 1)
        timelines.add((tuple(night), named_at))
    assert len(deals) == 8 and len(timelines) == 1


def test_with_pass_bots_the_same_villagers_give_one_timeline_up_to_the_ending(make_table):
    rules, villagers = rules_for("mercia"), ("widow", "courtesan", "jester", "noble", "knight", "medium")
    timelines = []
    for seed in range(3):
        table = make_table(plan(rules.deal_secrets(villagers, Chance(seed))))
        table.until("rematch")
        timelines.append(timeline(table, "day 1", table.of_kind("end")[0]["t"]))
    assert timelines[0] == timelines[1] == timelines[2] and len(timelines[0]) > 150


def test_on_pods_the_lamps_hold_still_from_nightfall_to_dawn(make_table):
    table = make_table(plan(rules_for("mercia").deal(9, Chance(5)).hands, bots="random"))
    table.until("night 2")
    dusk, three = table.loop.ms, mercia.COUNT(count=3)
    table.until(lambda: table.just_said(three))
    assert len({table.sim.pods.lamp(seat) for seat in range(1, 10)}) == 1
    table.until(lambda: table.phase != "night 2" or table.of_kind("end"))
    assert [record for record in table.of_kind("lamps") if dusk < record["t"] < table.loop.ms] == []


@pytest.mark.parametrize("game", ["werewolf", "mercia-box"])
def test_no_buzzer_is_lit_or_written_to_from_nightfall_to_dawn(make_table, game):
    table = make_table(Plan(game, 8, "buzzers", bots="random", seed=1))
    hub, written = table.sim.handsets, []

    def is_night():
        return table.sim.screens.public(brief=True).night

    table.until("night 1")
    table.until(is_night)
    hub.outputs.append(lambda *report: written.append(report) if is_night() else None)
    assert not any(map(hub.lamp, range(1, 9)))
    # By day, this would light a lamp.
    table.do(lambda: table.sim._running.table.open(Prompt("turn", Style.KEYS, (1,))))
    table.until(lambda: not is_night())
    assert written == []


def test_a_cursor_starts_at_a_random_place(make_table):
    starts = {make_table(plan(seed=seed)).until("seer").start for seed in range(10)}
    assert len(starts) > 3
