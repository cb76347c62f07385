"""What a host with sense does about each variant's meddlers. A mend is tried again and again."""

from collections.abc import Callable

from controller.seats.phone_screens import HostPage
from hardware import clock
from hardware.phones import messages as m
from sim.phones import SimPage
from sim.phones.network import NETWORK
from sim.table import SimTable

Mend = Callable[[SimTable, SimPage, HostPage], None]


def stop_sharing(table: SimTable, page: SimPage, screen: HostPage) -> None:
    """Between games, send the guests home and give everybody their own phone back."""
    for sitter in screen.room.sitters if screen.setup else ():
        if sitter.device == "guests":
            page.send(m.RemoveGuests((sitter.name,)))
        elif sitter.phone_of not in (0, sitter.seat):
            page.send(m.StopSharing(sitter.seat))


def seat_a_crowd(table: SimTable, page: SimPage, screen: HostPage) -> None:
    """The monkey may have chosen a game that is too small for them, or sat some out."""
    if screen.setup and table.plan.seats > len(screen.room.sitters) and screen.room.waiting:
        page.send(m.SetGame(table.plan.game))
        page.send(m.BringIn(screen.room.waiting[0]))


def fill_the_seats(table: SimTable, page: SimPage, screen: HostPage) -> None:
    """A moderator can answer for anybody, so guests make up the number."""
    if screen.setup and len(screen.room.sitters) < table.plan.seats:
        page.send(m.AddGuest(f"Guest {clock.now() // 1000}"))


def moderate(table: SimTable, page: SimPage, screen: HostPage) -> None:
    """Whoever has the moderator's page keeps it open, and the simulated moderator does the rest."""
    open_moderator_page(table)


def open_moderator_page(table: SimTable) -> SimPage:
    """Open it unless it is: on the phone that it has been given to, or else by the printed link."""
    phones, page = table.phones, table.hands.moderator_page
    assert phones is not None and page is not None
    if not page.connected and phones.driver.on:
        devices = {phones.id_of(number): it.address for number, it in phones.pages.items()}
        for phone, address in (devices | {"": f"{NETWORK}.2"}).items():
            if path := phones.driver.moderator_path(phone):
                page.token, page.address = path.rpartition("/")[2], address
                page.open()
    return page
