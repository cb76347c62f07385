"""Guests whom the host adds by name."""

from hardware.phones import messages as m
from hardware.phones.messages import AddGuest, RemoveGuests, Start
from tests.controller.evening.hosting import FIVE, guests, refusal, sitters


def add(table, *names):
    for name in names:
        table.send(table.host_page, AddGuest(name))


def test_added_guests_are_seated_in_order_and_hold_up_the_start(lobby):
    table = lobby()
    guests(table, *FIVE[:3])
    add(table, *FIVE[3:])
    assert sitters(table) == list(FIVE)
    assert not any(sitter.away for sitter in table.host_page.screen.room.sitters)
    assert refusal(table, table.host_page, Start()).startswith("Dev and Edith need a phone.")


def test_a_name_that_is_taken_is_refused_until_its_guest_is_removed(lobby):
    table = lobby()
    add(table, "Ada")
    assert "Ada" in refusal(table, table.host_page, AddGuest("ada"))
    table.send(table.host_page, RemoveGuests(("Ada",)))
    add(table, "ada")
    assert sitters(table) == ["ada"]


def test_added_guests_outlast_a_restart(lobby):
    table = lobby(keeps_guests=True)
    add(table, "Ada", "Ben")
    again = lobby(store=table.store, keeps_guests=True)
    add(again, "Cleo")
    assert sitters(again) == ["Ada", "Ben", "Cleo"]


def test_a_guest_with_no_phone_keeps_their_place_in_line(lobby):
    table = lobby()
    for request in (m.SetGame("mercia"), *(m.AddGuest(f"Guest {it}") for it in "abcdefghijklmnopq")):
        table.send(table.host_page, request)
    guests(table, "Late")
    table.send(table.host_page, m.RemoveGuests(("Guest a",)))
    assert table.host_page.screen.room.waiting == ("Late",)
