"""The secrecy rules, on the bytes that each socket is sent."""

import pytest
from msgspec.structs import replace

from controller.evening.phones.screens import PageScreens
from controller.seats.display import Display
from controller.seats.phones import PhoneSeats
from controller.table.lights import Lights
from controller.table.observer import Observer
from engine.events import Ended
from hardware.phones import patches
from hardware.signals import BOARD
from sim.plan import Plan
from tests.controller.secrecy import leaks, two_deals

MIXED = "buttons,pods,phones"


@pytest.mark.parametrize(
    ("table", "seed", "more"),
    [
        ("phones", 0, {"dealing": "own-cards"}),
        ("phones", 1, {"dealing": "own-cards", "laptop": True}),
        ("phones", 2, {}),
        (MIXED, 1, {}),
        (MIXED, 3, {}),
    ],
)
def test_werewolf_gives_no_secret_away(table, seed, more):
    found, seconds = leaks("werewolf", table, 7 + seed, seed, **more)
    assert found == [] and seconds > 20


@pytest.mark.parametrize(
    ("table", "seats", "seed", "bots"),
    [("phones", 5, 1, "random"), ("pods,phones", 7, 6, "random"), ("phones", 6, 4, "pass")],
)
@pytest.mark.long
def test_mercia_gives_no_secret_away(table, seats, seed, bots):
    found, seconds = leaks("mercia", table, seats, seed, bots)
    assert found == [] and seconds > (500 if bots == "pass" else 60)


@pytest.mark.parametrize("night", ["called", "together"])
@pytest.mark.parametrize(
    ("game", "table", "seed", "deck"),
    [
        ("werewolf", "phones", 1, "potions"),
        ("werewolf", "pods,phones", 2, "turncoats"),
        ("mercia", "phones,pods", 3, ""),
    ],
)
@pytest.mark.long
def test_neither_kind_of_night_gives_a_secret_away(game, table, seed, deck, night):
    options = {"night": night} | ({"deck": (deck,)} if deck else {})
    found, seconds = leaks(game, table, 7, seed, options=options)
    assert found == [] and seconds > 30


@pytest.mark.parametrize(
    ("game", "night"), [("werewolf", "called"), pytest.param("mercia", "together", marks=pytest.mark.long)]
)
def test_no_socket_but_the_moderators_is_sent_a_secret(game, night):
    found, seconds = leaks(game, "phones", 6, 2, minutes=6, options={"night": night}, moderator=True)
    assert [it.split()[0] for it in found] == ["moderator"] and seconds > 20


@pytest.mark.parametrize("night", ["called", "together"])
@pytest.mark.parametrize("game", ["werewolf", pytest.param("mercia", marks=pytest.mark.long)])
def test_phones_that_differ_in_language_give_no_secret_away(game, night):
    options = {"night": night} | ({"deck": ("potions",)} if game == "werewolf" else {})
    found, seconds = leaks(game, "phones", 7, 1, options=options, languages=("zh", "en", "de", "es", "fr"))
    assert found == [] and seconds > 30


@pytest.mark.long
def test_a_table_of_twenty_gives_no_secret_away():
    found, seconds = leaks("werewolf", "phones", 20, 2, minutes=4)
    assert found == [] and seconds > 20


NIGHT_PICKS = ("wolves", "seer", "suspect", "cupid", "cure", "poison", "doctor")
ROUND_PICKS = ("round-what", "round-who", "round-more")


@pytest.mark.parametrize("seat", [1, 3])
@pytest.mark.parametrize(
    ("game", "options", "kinds"),
    [
        ("werewolf", {}, ("vote",)),
        ("werewolf", {"vote": "point"}, ("point",)),
        ("werewolf", {"night": "together", "deck": ("potions",)}, NIGHT_PICKS),
        ("mercia", {"night": "together"}, ROUND_PICKS),
    ],
    ids=str,
)
@pytest.mark.long
def test_no_other_device_tells_how_a_seat_votes_or_picks(game, options, kinds, seat):
    found, seconds = leaks(game, "phones,pods", 7, 2, minutes=8, options=options, choices=(seat, kinds))
    assert found == [] and seconds > 30


def test_nor_whom_a_wolf_picks_in_a_called_night():
    wolf = two_deals("werewolf", 8, 2, {})[0].index("werewolf") + 1
    found, seconds = leaks(
        "werewolf", "phones", 8, 2, options={"night": "called"}, choices=(wolf, ("wolves",))
    )
    assert found == [] and seconds > 30


def a_stranger_shown_the_first_seat(patch):
    page = PageScreens._seat_page

    def seat_page(self, *arguments):
        shown = page(self, *arguments)
        return replace(shown, own=shown.own or (self._display.seat(1) if self._roster.all else None))

    patch.setattr(PageScreens, "_seat_page", seat_page)


def a_neighbours_card(patch):
    seat = Display.seat

    def with_neighbours(self, n, brief=False):
        return replace(seat(self, n, brief=brief), secrets=seat(self, n % 8 + 1, brief=brief).secrets)

    patch.setattr(Display, "seat", with_neighbours)


def the_cards_on_the_hosts_page(patch):
    page = PageScreens._host_page

    def host_page(self, *arguments):
        return replace(
            page(self, *arguments), hints=(repr([self._display.seat(n).secrets for n in self._roster.all]),)
        )

    patch.setattr(PageScreens, "_host_page", host_page)


def the_nights_ring_on_the_board(patch):
    glows = Lights.glows
    patch.setattr(Lights, "glows", lambda self, ring: glows(self, ring=True))


def the_board_stirs_as_somebody_answers(patch):
    """Only the moment tells."""
    answer = PhoneSeats._answer

    def stir(self, *arguments):
        screen, log = self.made[BOARD]["en"]
        self.driver.show(BOARD, screen + b" ", log)
        self.driver.show(BOARD, screen, log)
        answer(self, *arguments)

    patch.setattr(PhoneSeats, "_answer", stir)


def patches_padded_by_the_wolves_seats(patch):
    """Only the size of a patch tells, so this is found only if the pages are sent what real ones are."""
    draw, changes, padding = PhoneSeats._draw, patches.changes, [0]

    def noting_the_wolves(self):
        cards = [self.screens.seat(n).table.own_card for n in self.roster.all]
        padding[0] = sum(2**n for n, card in enumerate(cards) if card and card.id == "werewolf")
        draw(self)

    patch.setattr(PhoneSeats, "_draw", noting_the_wolves)
    patch.setattr(patches, "changes", lambda old, new: changes(old, new) + b" " * padding[0])


@pytest.mark.parametrize(
    ("plant", "table", "where"),
    [
        (a_stranger_shown_the_first_seat, "phones", "stranger"),
        (a_neighbours_card, "phones", "phone"),
        (the_cards_on_the_hosts_page, "phones", "host"),
        (the_nights_ring_on_the_board, MIXED, "board"),
        (the_board_stirs_as_somebody_answers, "phones", "board"),
        (patches_padded_by_the_wolves_seats, "phones", "phone"),
    ],
)
@pytest.mark.long
def test_a_planted_leak_is_found(monkeypatch, plant, table, where):
    plant(monkeypatch)
    found, _ = leaks("werewolf", table, 8, 2, minutes=5)
    assert any(leak.startswith(where) for leak in found)


class Onlooker(Observer):
    """Keeps the public events' words, and checks each screen of the pages that have no seat against them."""

    def __init__(self, pages):
        self.public, self.over, self.screens = "", False, 0
        for page in pages:
            page.on_screen = lambda page=page: self._check(page.screen)

    def event(self, event):
        self.over |= isinstance(event, Ended)
        if event.to is None:
            self.public += repr(event)

    def _check(self, screen):
        if not self.over:
            self.screens += 1
            table = screen.public.table
            assert getattr(screen, "own", None) is None and table.own_card is None and not table.found
            assert not screen.room.recap and not any(ask.private or ask.answer for ask in screen.public.asks)
            for place in table.places:
                assert place.awake is None or not screen.public.night or not place.awake
                assert place.card is None or repr(place.card.id) in self.public


@pytest.mark.parametrize(("game", "seats"), [("werewolf", 9), ("mercia", 6)])
@pytest.mark.long
def test_in_a_whole_game_the_board_the_host_and_a_stranger_get_no_secret_before_the_end(
    make_table, game, seats
):
    table = make_table(Plan(game, seats, "phones", bots="random", seed=3, dealing="table", laptop=True))
    table.sim.watch(onlooker := Onlooker([table.board_page, table.host_page, table.new_phone(20)]))
    table.until("rematch")
    table.wait(1)
    assert onlooker.screens > 100
    assert any(line.secret for chapter in table.board_page.screen.room.recap for line in chapter.lines)
