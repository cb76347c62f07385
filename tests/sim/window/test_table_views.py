import msgspec

from controller.seats.screens import encode
from controller.seats.table_view import TableView
from engine.messages import ENGLISH
from sim.plan import Plan
from tests.sim.window.laptop import WEREWOLF_DEAL, Laptop


def test_a_table_view_has_only_the_cards_that_its_reader_knows():
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.phase == "Night 1" and laptop.runner.watcher.in_game)
        yield from laptop.play_until(lambda: laptop.table.screens.public().table.phase)
        screens = laptop.table.screens

        def known(table):
            return {place.seat: place.card.id for place in table.places if place.card}

        assert known(screens.public().table) == {}
        assert known(screens.seat(1).table) == {1: "villager"}
        assert screens.seat(3).table.own_card.id == "seer"

        table = screens.seat(2).table
        assert screens.seat(2).table is table, "it is kept until there is news"
        assert encode(msgspec.json.decode(sent := encode(table, ENGLISH), type=TableView), ENGLISH) == sent

    Laptop().run(
        script, Plan(game="werewolf", table="buttons", seats=7, humans=1, seed=1, deal=WEREWOLF_DEAL)
    )
