"""Names and the deck, from the start screen to the table."""

import pygame

from controller.config.settings import Settings
from controller.scores import regulars, remember_regular
from controller.storage import Store
from sim.plan import Plan
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop

# Two marks that hardly any font has.
NO_FONT = "\U00016fe1\U00016fe3"


def form(laptop):
    return laptop.app.lobby.form()


def type_in(laptop, text):
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    yield from laptop.key(pygame.K_RETURN)


def test_names_are_typed_or_taken_from_the_regulars_and_remembered():
    def script(laptop):
        for _ in range(2):
            yield from laptop.click(Do.SET, ("humans", 1))
        yield from laptop.key(pygame.K_n)
        yield from type_in(laptop, " Nguyễn ")
        yield from type_in(laptop, "NGUYỄN")
        assert (
            form(laptop).refused and "already" in laptop.read(form(laptop).note) and form(laptop).focus == 1
        )
        yield from laptop.key(pygame.K_DELETE)
        yield from laptop.click(Do.SET, "Zoë")
        yield from laptop.click(Do.DONE)
        yield from laptop.key(pygame.K_RETURN)
        yield from laptop.wait(500)
        assert [place.name for place in laptop.snapshot.places[:4]] == ["Nguyễn", "Zoë", "", "Dev"]

    def again(laptop):
        yield from laptop.look()
        assert "Nguyễn, Zoë, Seat 3" in [laptop.read(row.value) for row in form(laptop).rows]

    store = Store.open(None, threaded=False)
    remember_regular(store, "Zoë")
    Laptop(store).run(script, Plan(), start_screen=True)
    assert regulars(store) == ["Nguyễn", "Zoë"]
    Laptop(store).run(again, Plan(), start_screen=True)


def test_a_name_that_cannot_be_drawn_is_warned_of_as_it_is_typed():
    def script(laptop):
        yield from laptop.key(pygame.K_n)
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=NO_FONT))
        yield from laptop.look()
        assert "will show as Seat 1" in laptop.read(form(laptop).note) and not form(laptop).refused

    Laptop().run(script, Plan(), start_screen=True)


def test_at_the_table_its_seat_stands_in_for_it(drawn):
    def script(laptop):
        yield from laptop.until(lambda: laptop.snapshot.urgent)
        assert "seat 2" in laptop.read(laptop.runner.state().warning)
        while not laptop.snapshot.public.night:
            yield from laptop.look()
            yield from laptop.follow_hint()
        assert "Seat 2" in drawn and not any(NO_FONT in text for text in drawn)
        assert laptop.read(laptop.snapshot.places[1].name) == "Seat 2"
        assert laptop.store.unfinished().setup.names[1] == NO_FONT

    Laptop(settings=Settings(names=("Ada", NO_FONT))).run(script, Plan(seats=5, humans=1))


def test_a_deck_that_is_built_is_dealt(monkeypatch):
    def script(laptop):
        yield from laptop.key(pygame.K_d)
        yield from laptop.click(Do.SET, "starter")
        fox = [card.face.id for card in form(laptop).deck.cards].index("fox")
        yield from laptop.click(Do.OPEN, 2)
        yield from laptop.click(Do.ROW, (fox, 1))
        wanted = {card.face.id: card.count for card in form(laptop).deck.cards if card.count}
        assert {"fox", "doctor", "hunter"} <= wanted.keys() and form(laptop).deck.night
        yield from laptop.key(pygame.K_ESCAPE)
        assert "Your own" in [laptop.read(row.value) for row in form(laptop).rows]
        yield from laptop.key(pygame.K_RETURN)
        yield from laptop.play_until(laptop.store.unfinished)
        deal = laptop.store.unfinished().setup.deal
        assert {card: deal.count(card) for card in deal} == wanted

    monkeypatch.setattr("controller.games.werewolf.deck_worker.Worker._run", lambda worker: None)
    Laptop().run(script, Plan(), start_screen=True)


def test_a_name_that_reads_like_a_persons_is_neither_offered_nor_given_to_a_bot():
    def script(laptop):
        yield from laptop.key(pygame.K_n)
        yield from laptop.key(pygame.K_DELETE)
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Ada"))
        yield 250
        assert form(laptop).regulars == ("Zoë",)
        yield from laptop.key(pygame.K_RETURN)
        yield from laptop.key(pygame.K_RETURN)
        assert laptop.table.settings.names[:3] == ("Ada", "Ben", "Cleo")
        assert laptop.store.recall("start screen")["names"] == ["Ada", "", "Cleo"]

    store = Store.open(None, threaded=False)
    for name in ("\u0410da", "Zoë"):
        remember_regular(store, name)
    Laptop(store, settings=Settings(names=("Kit", "\u0410da", "Cleo"))).run(script, Plan(), start_screen=True)
