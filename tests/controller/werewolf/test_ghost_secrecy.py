"""Nothing that a ghost does, and no secret ruling, shows to anybody else. See tests/controller/secrecy.py."""

from contextlib import suppress
from random import Random

import pytest

from controller.games.werewolf.ghosts import WerewolfGhosts
from controller.match.playback import Playback
from controller.storage import Store
from controller.storage.writer import Writer
from engine.errors import BadInput
from hardware import clock
from hardware.phones.messages import Guess, Look
from hardware.signals import Key
from tests.controller.secrecy import leaks
from tests.controller.werewolf.haunting import guess
from tests.controller.werewolf.ruling import rule

SEE = {"ghosts": "see", "last_words": True}


async def haunt(evening):
    """The dead guess and look, by day and by night."""
    rig, random = evening.rig, Random(0)
    while True:
        await clock.sleep(random.randint(1, 1500))
        seat = random.randint(1, rig.sim.plan.seats)
        if not (rig.sim.roster.game and (ghost := rig.sim.screens.seat(seat).ghost)):
            continue
        evening.told[seat].append((clock.now(), "haunting"))
        suspect = random.choice(ghost.suspects)
        if rig.has_phone(seat):
            looks = random.random() < 0.15
            rig.phone(seat).send(
                Look(seat, True) if looks else Guess(seat, suspect.seat, not suspect.guessed)
            )
        elif not any(seat in prompt.seats for prompt in rig.sim.prompts):
            rig.sim.hands.tap(seat, random.choice((Key.RIGHT, Key.YES)))


def ghost_leaks(table="phones", night="called", seed=2, minutes=8):
    return leaks("werewolf", table, 8, seed, minutes=minutes, options=SEE | {"night": night}, deeds=haunt)


@pytest.mark.long
@pytest.mark.parametrize(
    ("table", "night"), [("phones", "called"), ("phones", "together"), ("pods", "called")]
)
def test_guesses_and_looks_show_to_nobody_else(table, night):
    found, seconds = ghost_leaks(table, night)
    assert found == [] and seconds > 150


@pytest.mark.long
def test_a_ghost_who_has_not_asked_is_sent_no_secret(monkeypatch):
    def found():
        return leaks("werewolf", "phones", 8, 2, minutes=4, options=SEE)[0]

    assert found() == []
    screen = WerewolfGhosts.screen

    def unasked(self, seat):
        self._looked.add(seat)
        self._looking[seat] = self._device(seat)
        return screen(self, seat)

    monkeypatch.setattr(WerewolfGhosts, "screen", unasked)
    assert found()


@pytest.mark.long
def test_a_guess_that_is_told_to_the_room_is_caught(monkeypatch):
    def aloud(self, seat, suspect, wolf):
        self._moderator.display.set_status(f"Somebody suspects {suspect}.")

    monkeypatch.setattr(WerewolfGhosts, "guess", aloud)
    assert any(it.startswith("board") for it in ghost_leaks(minutes=4)[0])


async def change_cards(evening):
    """By day, with cards that would show if they could. By night, rulings that are taken back."""
    rig, random = evening.rig, Random(0)
    while True:
        await clock.sleep(random.randint(1, 9000))
        if not (moderator := rig.sim.roster.game) or not moderator.game.state.round:
            continue
        if moderator.game.state.night:
            rulings = [(random.choice(("kill", "spare")), 8), ("change", 8, "witch"), ("withdraw", 8)]
        else:
            rulings = [("change", 8, card) for card in ("gunner", "werewolf", "doctor", "villager")]
        for ruling in rulings:
            with suppress(BadInput):
                moderator.make_ruling(*ruling)


def ruling_leaks(table="phones"):
    return leaks(
        "werewolf", table, 8, 0, bots="pass", minutes=5, options={"claims": True}, deeds=change_cards
    )


@pytest.mark.long
@pytest.mark.parametrize("table", ["phones", "buttons,pods"])
def test_a_secret_ruling_shows_to_nobody_else(table):
    found, seconds = ruling_leaks(table)
    assert found == [] and seconds > 200


@pytest.mark.long
def test_a_secret_ruling_that_wakes_the_day_is_caught(monkeypatch):
    def as_news(self, kind, seat, card, on_told):
        self.match.make_ruling(kind, seat, card)
        self._table.wake()

    monkeypatch.setattr(Playback, "make_ruling", as_news)
    assert any(it.startswith("sound") for it in ruling_leaks()[0])


@pytest.mark.parametrize("guarded", [True, False])
def test_the_voice_does_not_wait_for_a_secret_to_reach_a_slow_disk(game, tmp_path, monkeypatch, guarded):
    if not guarded:
        write = Writer.write
        monkeypatch.setattr(Writer, "write", lambda self, changes, secret: write(self, changes))
    table = game("werewolf seer", "phones", store=Store.open(tmp_path, threaded=False, commit_delay_ms=9000))
    table.pick(1, "wolves", 4)
    table.until("accuse")
    table.wait(20)
    guess(table, 4, 1)
    rule(table, "change", 5, "doctor")
    saved = table.loop.create_task(table.store.saved())
    table.wait(0.1)
    assert saved.done() == guarded
