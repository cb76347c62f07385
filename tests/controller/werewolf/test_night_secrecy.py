"""Over random decks, a night's speech, lamps and timing depend on public facts alone.

Two evenings have one deck, dealt differently. Nobody is killed, and the same seats leave with their cards
unseen, so all that is public stays the same while what is hidden drifts apart: a role that lives and acts
in one evening is gone, or has changed, in the other.
"""

from random import Random

import pytest

from controller.config.settings import Pace, Settings
from controller.games.werewolf.called_night import CalledTurn
from controller.games.werewolf.night_together import Round
from engine.werewolf.catalogue import SHIPPED
from hardware import clock
from tests.controller.rig import plan
from tests.controller.secrecy import Evening
from tests.controller.werewolf.decks import filled, random_deal

SEATS, NIGHTS = 9, 3
KILLING = ("wolves", "revenge", "great-wolf", "white-wolf", "harlot", "killer", "poison", "aside", "accuse")
# Their picks would be told in the morning.
TELLING = ("raven", "judge")
# The bear tells where the wolves sit, and the Piper would win.
LEFT_OUT = ("bear-tamer", "piper")


def spare_everybody(players):
    opened = players.opened
    players.opened = lambda prompt: None if prompt.kind in (*KILLING, *TELLING) else opened(prompt)


def evening_of(deal, kind, night):
    options = {"night": night, "reveal": "none", "day_limit": 1, "first_kill": "always"}
    settings = Settings(pace=Pace(wolves=5, seer=10), rules={"werewolf": options})
    evening = Evening(plan(deal, table=kind, bots="random"), settings)
    table = evening.rig
    spare_everybody(table.sim.players)
    for number in range(1, NIGHTS):
        table.until(f"day {number}")
        table.from_the_menu("leave")
        table.menu("leave", number)
        table.menu("sure-leave", "leave")
    table.until(f"day {NIGHTS}")
    outputs = {"sound": list(evening.speaker.heard), "lamps": list(evening.lamps)}
    table.close()
    return [event for _, event in evening.told[0]], outputs


def wolves_of(deal):
    return [seat for seat, card in enumerate(deal, 1) if SHIPPED[card].wolf]


def dealt_again(deal, random):
    """The wolves move. Those who leave hold no card whose loss would end the game or be shown."""
    while True:
        again = tuple(random.sample(deal, len(deal)))
        noticed = any(SHIPPED[card].wolf or SHIPPED[card].shown_at_death for card in again[: NIGHTS - 1])
        if not noticed and wolves_of(again) != wolves_of(deal):
            return again


def leaks(seed, kind, night, deck=()):
    random = Random(seed)
    first = dealt_again(deck or random_deal(seed, SEATS, kind != "buttons", LEFT_OUT), random)
    deals = first, dealt_again(first, random)
    (public, one), (same, other) = (evening_of(deal, kind, night) for deal in deals)
    assert public == same
    return [name for name in one if one[name] != other[name]]


@pytest.mark.parametrize(
    ("seed", "kind", "night"),
    [
        *((seed, "buttons", "called") for seed in range(8)),
        (8, "phones", "called"),
        (9, "phones", "together"),
        (10, "pods", "together"),
    ],
)
def test_a_night_depends_on_public_facts_alone(seed, kind, night):
    assert leaks(seed, kind, night) == []


@pytest.mark.long
@pytest.mark.parametrize("night", ["called", "together"])
def test_taken_cards_hexes_and_charms_do_not_show(night):
    deck = filled("werewolf thief hound hag piper doppelganger detective cupid", 13)
    assert leaks(1, "phones", night, deck) == []


def test_a_call_that_is_cut_short_for_nobody_is_caught(monkeypatch):
    run = CalledTurn.run

    async def only_if_awake(self):
        await run(self) if self._awake else self._moderator.match.close()

    monkeypatch.setattr(CalledTurn, "run", only_if_awake)
    assert "sound" in leaks(0, "buttons", "called")


def test_a_round_that_waits_on_the_wolves_is_caught(monkeypatch):
    run = Round.run

    async def late(self):
        await clock.sleep(sum(seat**2 for seat in self._moderator.game.state.wolves))
        await run(self)

    monkeypatch.setattr(Round, "run", late)
    assert "sound" in leaks(9, "phones", "together")
