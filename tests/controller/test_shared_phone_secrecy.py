"""The secrecy rules where seats share phones. A cover is public, and a seat's screen is that seat's alone."""

import pytest
from msgspec.structs import replace

from controller.moderating.rounds import NightRound
from controller.seats.shared_screens import SharedScreens
from tests.controller.secrecy import leaks

ONE_PHONE = {1: (2, 3, 4, 5, 6, 7)}
SOME = {1: (2, 3), 5: (6,)}
# Among boxes, so that the ring is the night's screen.
MIXED = "phones,phones,phones,buttons,phones,phones,buttons"

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    ("game", "table", "shares", "options", "more"),
    [
        ("werewolf", "phones", ONE_PHONE, {}, {"dealing": "own-cards"}),
        ("werewolf", "phones", SOME, {"deck": ("potions",), "vote": "point"}, {}),
        ("werewolf", "phones", SOME, {"deck": ("turncoats",), "night": "called"}, {}),
        ("werewolf", MIXED, SOME, {"deck": ("potions",)}, {}),
        ("werewolf", MIXED.replace("buttons", "pods"), SOME, {}, {"dealing": "playing-cards"}),
        ("mercia", "phones", SOME, {}, {}),
        ("mercia", "phones", {1: (2,)}, {"night": "called"}, {}),
    ],
    ids=str,
)
def test_shared_phones_give_no_secret_away(game, table, shares, options, more):
    found, seconds = leaks(game, table, 7, 2, minutes=14, options=options, shares=shares, **more)
    assert found == [] and seconds > 100


@pytest.mark.parametrize("kinds", [("vote",), ("wolves", "seer", "suspect")])
def test_the_next_holder_cannot_tell_how_the_last_voted_or_picked(kinds):
    found, seconds = leaks("werewolf", "phones", 7, 2, minutes=8, choices=(2, kinds), shares=SOME)
    assert found == [] and seconds > 100


def the_owners_card_under_the_cover(patch):
    own = SharedScreens.own
    patch.setattr(
        SharedScreens,
        "own",
        lambda self, *given: replace(own(self, *given), secrets=self._screens.seat(1).secrets),
    )


def a_longer_leg_for_a_wolf(patch):
    pick = NightRound._pick

    def longer(self, place, line, ms):
        cards = [self._play.match.setup.deal[seat - 1] for seat in self._legs[place].seats]
        return pick(self, place, line, ms + cards.count("werewolf"))

    patch.setattr(NightRound, "_pick", longer)


@pytest.mark.parametrize(
    ("plant", "where"),
    [(the_owners_card_under_the_cover, "phone 1"), (a_longer_leg_for_a_wolf, "sound")],
)
def test_a_planted_leak_is_found(monkeypatch, plant, where):
    plant(monkeypatch)
    found, _ = leaks("werewolf", "phones", 7, 2, minutes=7, shares=ONE_PHONE)
    assert any(leak.startswith(where) for leak in found)
