"""A new kind of seat needs no change to the source: it draws the two screen models, and answers by number."""

import json
from random import Random

import pytest

from controller.games.mercia import words as mercia
from controller.seats.kind import SeatKind
from controller.seats.screens import encode
from controller.storage import Store
from controller.wording import evening, faults
from engine.messages import ENGLISH
from hardware import clock
from sim.table import SimTable
from tests.controller.rig import EIGHT, MERCIA, plan


class Slates(SeatKind):
    """A slate has no keys. It is sent both models as JSON, and sends back a prompt's number and a value."""

    most_seats = 16
    name = "slates"
    has_screen = True

    def __init__(self, parts):
        super().__init__(parts)
        self.shown = {}

    def owns(self, device):
        return isinstance(device, str) and device.startswith("slate:")

    def refresh(self):
        public = self.screens.public()
        for seat, device in enumerate(self.roster.devices, 1):
            if self.owns(device):
                self.shown[device] = encode({"public": public, "own": self.screens.seat(seat)}, ENGLISH)

    def send(self, device, number, value):
        return self.prompts.answer(self.roster.seat_of(device), number, value)


class SlateTable(SimTable):
    """A table with slates for `plan.humans` of its seats. Bots sit at seat boxes in the others."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.seat_kinds.append(self._make_slates)
        self.devices = [f"slate:{n}" for n in range(1, self.plan.humans + 1)]

    def _make_slates(self, parts):
        self.slates = Slates(parts)
        return self.slates

    def read(self, seat):
        return json.loads(self.slates.shown[self.devices[seat - 1]])

    async def play_at_random(self):
        """The players know nothing but what their slates show."""
        random = Random(self.plan.seed)
        while True:
            await clock.sleep(2000)
            for seat, device in random.sample(list(enumerate(self.devices, 1)), len(self.devices)):
                ask = next((ask for ask in self.read(seat)["own"]["asks"] if ask["answer"] is None), None)
                if ask is not None and ask["kind"] != "held":
                    values = [choice["value"] for choice in ask["choices"]] or ["yes"]
                    self.slates.send(device, ask["number"], random.choice(values))


@pytest.fixture
def seated(make_table):
    def seated(deal, slates, store=None, **more):
        table = make_table(plan(deal, table="buttons", humans=slates, **more), store=store, table=SlateTable)
        table.until("join")
        table.do(lambda: [table.sim.slates.join(device) for device in table.sim.devices])
        return table

    return seated


def play_to_the_end(table):
    table.loop.create_task(table.sim.play_at_random())
    table.until("rematch")


@pytest.mark.parametrize("deal", [EIGHT, MERCIA], ids=["werewolf", "mercia"])
@pytest.mark.long
def test_slates_alone_play_an_evening(seated, deal):
    table = seated(deal, len(deal), dealing="table")
    play_to_the_end(table)
    table.next()
    table.until("ready")
    table.until("rematch")
    table.menu("rematch", "power-off")
    table.wait(30)
    assert len(table.of_kind("end")) == 2 and table.evening.done()
    assert not table.heard(mercia.STILL_WAITING) and not table.heard(faults.POD_UNPLUGGED)
    assert all(record["seat"] is None for record in table.of_kind("key"))


def test_a_slate_shows_its_own_card_and_only_the_wolves_see_their_question(seated):
    table = seated(EIGHT, 8, dealing="table")
    table.until("wolves")
    for seat, card in enumerate(table.store.unfinished().setup.deal, 1):
        shown = table.sim.read(seat)
        assert card.capitalize() in json.dumps(shown["own"]["secrets"])
        assert [ask["kind"] for ask in shown["own"]["asks"]] == ["wolves"] * (card == "werewolf")
        assert shown["public"]["night"] and shown["public"]["asks"] == []
    assert table.ring == set()


def test_slates_mix_with_seat_boxes(seated):
    table = seated(EIGHT, 3, bots="random")
    for seat, card in enumerate(("werewolf/werewolf", "werewolf/werewolf", "werewolf/seer"), 1):
        table.until("scan-card")
        table.scan(card, 2 if seat == 2 else 1)
    table.until("night 1")
    assert table.store.unfinished().setup.table["kind"] == "buttons,slates"
    play_to_the_end(table)
    assert len(table.of_kind("end")) == 1


def test_a_game_on_slates_resumes_only_where_there_are_slates(seated, make_table, tmp_path):
    def power_on(kind):
        store = Store.open(tmp_path, threaded=False)
        return make_table(plan(humans=8, resume=True), store=store, table=kind)

    table = seated(EIGHT, 8, Store.open(tmp_path, threaded=False), dealing="table")
    table.until("day 1")
    table.close()
    table = power_on(SimTable)
    table.hear(evening.CANNOT_RESUME)
    table.close()
    table = power_on(SlateTable)
    table.hear(evening.IT_IS_DAY, n=1)
    play_to_the_end(table)
    assert len(table.of_kind("end")) == 1
