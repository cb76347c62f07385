"""Finding a card on the start screen's page for the deck."""

import pygame
import pytest

from sim.plan import Plan
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop


@pytest.fixture(autouse=True)
def no_odds(monkeypatch):
    monkeypatch.setattr("controller.games.werewolf.deck_worker.Worker._run", lambda worker: None)


def form(laptop):
    return laptop.app.lobby.form()


def focused(laptop):
    return form(laptop).deck.cards[form(laptop).focus]


def search(laptop, text):
    yield from laptop.key(pygame.K_f)
    assert laptop.app.lobby.typing
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    yield from laptop.look()


def test_the_keyboard_reaches_every_card_through_its_group():
    def script(laptop):
        yield from laptop.key(pygame.K_d)
        reached = []
        for _ in form(laptop).deck.groups:
            for _ in form(laptop).listed:
                reached.append(focused(laptop).face.id)
                yield from laptop.key(pygame.K_RIGHT)
            yield from laptop.key(pygame.K_TAB)
        assert sorted(reached) == sorted(card.face.id for card in form(laptop).deck.cards)

    Laptop().run(script, Plan(), start_screen=True)


def test_a_search_puts_names_first_and_its_letters_are_no_commands():
    def script(laptop):
        yield from laptop.key(pygame.K_d)
        yield from search(laptop, "WÍTCHH")
        assert form(laptop).focus is None
        for code in (pygame.K_2, pygame.K_SPACE, pygame.K_RIGHT, pygame.K_BACKSPACE, pygame.K_RETURN):
            yield from laptop.key(code)
        assert form(laptop).deck.preset == "classic"
        yield from laptop.key(pygame.K_PLUS)
        assert (focused(laptop).face.id, focused(laptop).count) == ("witch", 1)

        yield from search(laptop, "wolf")
        names = [str(form(laptop).deck.cards[place].face.name) for place in form(laptop).listed]
        assert names[0] == "Werewolf" and names.index("Sly Wolf") < names.index("Seer")
        yield from laptop.click(Do.PAGE, form(laptop).listed[12])
        assert form(laptop).in_sight.start == 12
        yield from laptop.key(pygame.K_ESCAPE)
        assert (form(laptop).group, form(laptop).typed) == (0, "")

    Laptop().run(script, Plan(), start_screen=True)
