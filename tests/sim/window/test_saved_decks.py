"""Saving, choosing and deleting decks on the start screen."""

import pygame
import pytest

from sim.plan import Plan
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop
from tests.sim.window.test_start import rows


@pytest.mark.long
def test_a_deck_is_saved_chosen_again_and_deleted_only_after_a_yes():
    def names(laptop):
        return [laptop.read(deck.name) for deck in laptop.app.lobby.form().decks]

    def save_as(laptop, name):
        laptop.app.lobby.handle(pygame.Event(pygame.TEXTINPUT, text=name))
        yield from laptop.key(pygame.K_RETURN)

    def script(laptop):
        for row in ("deck", "vote"):
            yield from laptop.click(Do.SET, (row, 1))
        yield from laptop.key(pygame.K_s)
        yield from save_as(laptop, "Seer")
        assert "ready-made" in laptop.read(laptop.app.lobby.form().fault)
        yield from save_as(laptop, "s' night")
        yield from laptop.key(pygame.K_ESCAPE)
        assert rows(laptop)["saved"] == "Seers' night"

        yield from laptop.click(Do.SET, ("vote", 1))
        yield from laptop.key(pygame.K_d)
        yield from laptop.click(Do.PAGE, 1)
        yield from laptop.click(Do.ROW, (1, -1))
        yield from laptop.click(Do.SET, "potions")
        yield from laptop.click(Do.DONE)
        assert rows(laptop)["saved"] == "Not saved"
        yield from laptop.click(Do.OPEN, "saved")
        assert names(laptop) == ["Seers' night", "Unsaved deck 1"]
        yield from save_as(laptop, "seers' night")
        yield from laptop.key(pygame.K_n)
        yield from laptop.click(Do.ROW, ("use", 0))
        assert (rows(laptop)["deck"], rows(laptop)["vote"]) == ("Starter", "All point at once")

        yield from laptop.key(pygame.K_s)
        for _ in range(2):
            yield from laptop.click(Do.ROW, ("delete", 0))
        assert len(names(laptop)) == 2, "a double click deletes nothing"
        yield from laptop.click(Do.ROW, ("delete", 0))
        yield from laptop.key(pygame.K_y)
        assert names(laptop) == ["Unsaved deck 1"]

    Laptop().run(script, Plan(), start_screen=True)
