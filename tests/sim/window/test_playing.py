"""One person among bots."""

from dataclasses import replace

import pygame
import pytest

from controller.table.observer import Stage
from engine.events import Died, Voted
from engine.mercia.catalogue import cards_in
from engine.werewolf.events import Nominated, SeerLooked
from hardware.signals import Key
from hardware.speaker import Speaker
from sim.plan import Plan
from sim.window.spots import Do
from tests.sim.window.laptop import WEREWOLF_DEAL, Laptop

VILLAGER = Plan(seats=7, humans=1, deal=WEREWOLF_DEAL, seed=1)
NUMBERS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven"), 1))
SEER = replace(VILLAGER, deal=("seer", "werewolf", "villager", *WEREWOLF_DEAL[3:]))


def told(laptop, kind):
    return [event for event in laptop.view(1).told if isinstance(event, kind)]


def test_a_whole_game_with_mouse_and_keys_then_a_rematch_and_the_start_screen():
    def script(laptop):
        def asked(kind):
            return laptop.until(lambda: laptop.table.asking(kind) and laptop.snapshot.urgent)

        yield from asked("join")
        yield from laptop.click(Do.KEY, Key.YES)
        yield from asked("scan-card")
        assert laptop.read(laptop.snapshot.own.card.name) == "Seer"
        yield from laptop.click(Do.CARD, ms=250, to=Do.SCAN)

        yield from asked("seer")
        if laptop.table.asking("seer").offered(1).seat != 5:
            yield from laptop.click(Do.SEAT, 5)
        assert not told(laptop, SeerLooked)
        yield from laptop.click(Do.SEAT, 5)
        assert "Edith (5) is a wolf" in laptop.hint

        yield from asked("accuse")
        yield from laptop.key(pygame.K_y)
        assert not laptop.table.asking("nominate"), "a tap is no hold"
        yield from laptop.click(Do.KEY, Key.YES, ms=1000)
        while not laptop.snapshot.places[4].pointed:
            yield from laptop.key(pygame.K_RIGHT)
        yield from laptop.key(pygame.K_RETURN)
        yield from asked("vote")
        assert [(each.seat, each.accused) for each in told(laptop, Nominated)] == [(1, 5)]
        yield from laptop.read_the_question()
        yield from laptop.key(pygame.K_y)
        yield from laptop.until(lambda: told(laptop, Voted))
        assert 1 in told(laptop, Voted)[0].ayes

        yield from laptop.play_out()
        assert tuple(place.card.id for place in laptop.snapshot.places) == SEER.deal
        assert laptop.read(laptop.snapshot.table.verdict) in ("The village wins", "The werewolves win")
        assert any(entry.seat for entry in laptop.snapshot.log), "the bots have spoken"
        yield from laptop.click(Do.ROW, 0)
        yield from asked("scan-card")
        assert [place.card for place in laptop.snapshot.places[1:]] == [None] * 6

        yield from laptop.key(pygame.K_p)
        yield from laptop.click(Do.ROW, laptop.rows.index("End this game"))
        yield from laptop.until(lambda: laptop.app.lobby)

    Laptop().run(script, SEER)


def test_two_deals_give_a_sleeping_villager_the_same_frames():
    def night(deal):
        frames = []

        def script(laptop):
            yield from laptop.play_until(lambda: laptop.snapshot.public.night)
            while laptop.snapshot.public.night:
                frames.append((laptop.runner.loop.ms, laptop.snapshot, laptop.runner.state()))
                if len(frames) % 6 == 0:
                    frames.append((yield from laptop.pixels()))
                yield 250

        Laptop().run(script, replace(VILLAGER, seats=8, deal=deal))
        return frames

    first = night((*WEREWOLF_DEAL, "villager"))
    assert first == night(("villager",) * 5 + ("seer", "werewolf", "werewolf"))
    assert any(frame[2].hurrying for frame in first if isinstance(frame, tuple))


@pytest.mark.long
def test_in_mercia_too_the_others_secrets_change_nothing_that_you_see_or_how_fast():
    def first_night(*secrets):
        frames = []

        def script(laptop):
            yield from laptop.play_until(lambda: laptop.snapshot.public.night)
            while laptop.snapshot.public.night:
                frames.append((laptop.runner.loop.ms, laptop.snapshot, laptop.runner.state()))
                yield 250

        villagers = ("knight", "bishop", "priest", "artist", "noble")
        deal = tuple(map(":".join, zip(villagers, ("arsonist", *secrets), strict=True)))
        Laptop().run(script, Plan("mercia", 5, "pods", humans=1, bots="pass", deal=deal))
        return frames

    frames = first_night("werewolf", "cultist", "cultist", "sinner")
    assert frames == first_night("cultist", "fugitive", "werewolf", "cultist")
    assert {snapshot.blind for _, snapshot, _ in frames} == {True, False}


def test_a_wolf_sees_the_pack_and_the_ring_only_while_awake_and_tab_shows_everything():
    def script(laptop):
        def cards():
            return {place.seat: place.card.id for place in laptop.snapshot.places if place.card}

        yield from laptop.play_until(lambda: laptop.table.asking("wolves"))
        assert cards() == {1: "werewolf", 5: "werewolf"}
        assert any(lamp.startswith("seat-") for lamp in laptop.snapshot.lit)
        yield from laptop.until(lambda: laptop.table.asking("seer"))
        assert cards() == {1: "werewolf"}
        assert any(lamp.startswith("seat-") for lamp in laptop.table.centre.lit)
        assert laptop.snapshot.lit == {"moon", "time-1"}
        yield from laptop.key(pygame.K_TAB)
        assert len(cards()) == 8
        assert laptop.snapshot.lit == laptop.table.centre.lit

    deal = ("werewolf", "villager", *WEREWOLF_DEAL[2:], "villager")
    Laptop().run(script, replace(VILLAGER, seats=8, deal=deal))


def test_speech_is_dropped_while_time_runs_fast_and_your_own_call_is_heard(monkeypatch):
    def script(laptop):
        monkeypatch.setattr(
            Speaker, "say", lambda _, clips: heard.append(laptop.read(laptop.runner.watcher.public.caption))
        )
        yield from laptop.play_until(lambda: laptop.table.asking("seer"))
        start, deadline = laptop.wall_ms, laptop.table.asking("seer").deadline - laptop.runner.loop.ms
        yield from laptop.key(pygame.K_PLUS)
        yield from laptop.until(lambda: not laptop.table.asking("seer"))
        assert laptop.wall_ms - start >= deadline, "no speed takes a turn away"

    heard = []
    Laptop().run(script, SEER)
    assert any("Now the Seer" in line for line in heard)
    assert not any("Werewolves" in line or "Seat three" in line for line in heard)


def test_the_dead_are_hurried_along_and_still_hear_the_news(monkeypatch):
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.phase == "Day 1")
        yield from laptop.key(pygame.K_p)
        for row in ("A player leaves", "1"):
            yield from laptop.choose(row)
        yield from laptop.read_the_question()
        yield from laptop.click(
            Do.ROW, [it.value for it in laptop.table.asking("sure-leave").options].index("leave")
        )
        yield from laptop.until(lambda: laptop.snapshot.places[0].alive is False)
        monkeypatch.setattr(
            Speaker, "say", lambda _, clips: heard.append(laptop.read(laptop.runner.watcher.public.caption))
        )
        wall, table = laptop.wall_ms, laptop.runner.loop.ms
        yield from laptop.until(lambda: laptop.snapshot.table.verdict)
        assert laptop.wall_ms - wall < 0.6 * (laptop.runner.loop.ms - table)
        deaths = [each.seat for each in told(laptop, Died) if each.cause != "left"]
        assert deaths
        assert all(any(f"(seat {NUMBERS[seat]}) " in line for line in heard) for seat in deaths)

    heard = []
    Laptop().run(script, VILLAGER)


def test_playing_cards_are_claimed_with_the_mouse_alone():
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.table.now_at is Stage.PLAYING)
        assert laptop.view(1).card == "seer"

    Laptop().run(script, replace(SEER, dealing="playing-cards"))


def test_mercia_shows_your_pods_own_pixels_and_every_text_with_its_source():
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.table.asking("ready"))
        yield 250
        before = laptop.snapshot.own.device.pixels
        assert before == laptop.table.pods.pixels(1)
        assert [place.device.pixels or place.card for place in laptop.snapshot.places[1:]] == [None] * 4
        yield from laptop.click(Do.POD)
        assert laptop.snapshot.own.device.pixels != before, "a click on the screen holds No down"
        yield from laptop.click(Do.POD)
        assert laptop.snapshot.own.device.pixels == before

        yield from laptop.key(pygame.K_RIGHT)
        assert "[N] goes back" in laptop.hint
        yield from laptop.key(pygame.K_n)
        assert "Then press [Y]" in laptop.hint

        plain = yield from laptop.pixels()
        yield from laptop.point((yield from laptop.find(Do.SEAT, 3)))
        (read,) = laptop.app.pointer.spot().about
        card = cards_in(laptop.table.cards)[laptop.runner.watcher.role(3).id]
        assert (str(read.text), read.source) == (card.text, card.source.value)
        assert (yield from laptop.pixels()) != plain

        yield from laptop.key(pygame.K_TAB)
        assert [place.device.pixels for place in laptop.snapshot.places] == [
            laptop.table.pods.pixels(n) for n in range(1, 6)
        ]
        yield from laptop.look()
        yield from laptop.key(pygame.K_TAB)
        yield from laptop.play_until(lambda: laptop.phase == "Day 2")
        yield from laptop.look()

    Laptop().run(script, Plan("mercia", 5, "pods", humans=1, seed=2))


@pytest.mark.parametrize("size", [(900, 570), (1500, 640), (920, 1000)])
def test_after_a_resize_everything_is_in_the_window_and_can_be_clicked(size):
    def script(laptop):
        yield from laptop.until(lambda: laptop.snapshot.urgent)
        laptop.app.window.size = size
        yield 0
        yield 0
        surface = laptop.app.window.get_surface()
        assert surface.size == size
        assert all(surface.get_rect().contains(rect) for rect, _ in laptop.app.pointer.spots)
        assert surface.get_at((size[0] - 1, size[1] - 1))[:3] != (0, 0, 0)
        yield from laptop.click(Do.KEY, Key.YES)
        assert laptop.snapshot.places[0].taken

    Laptop(blink=False).run(script, Plan(seats=16, humans=1))


def test_help_holds_the_time_and_no_sound_is_a_warning(monkeypatch):
    def script(laptop):
        yield from laptop.wait(500)
        assert "captions" in laptop.read(laptop.runner.state().warning)
        yield from laptop.click(Do.HELP)
        before = laptop.runner.loop.ms
        yield from laptop.wait(2000)
        yield from laptop.look()
        assert laptop.runner.loop.ms == before
        yield from laptop.key(pygame.K_ESCAPE)
        assert laptop.runner.loop.ms > before

    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Laptop().run(script, VILLAGER)


@pytest.mark.parametrize("kind", ["buzzers", "gamepads"])
def test_a_person_sits_at_a_handset_and_has_the_hosts_keys(kind):
    def script(laptop):
        yield from laptop.until(lambda: laptop.table.asking("join") and laptop.snapshot.urgent)
        yield from laptop.key(pygame.K_y)
        yield from laptop.key(pygame.K_n)
        yield from laptop.until(lambda: laptop.table.asking("scan-card") and laptop.snapshot.urgent)
        yield from laptop.key(pygame.K_p)
        yield from laptop.until(lambda: laptop.table.asking("pause"))
        assert "Check who has which seat" in laptop.rows

    Laptop().run(script, replace(VILLAGER, table=kind))


@pytest.mark.parametrize(("table", "key"), [("buttons", pygame.K_a), ("phones", pygame.K_b)])
def test_a_bot_that_is_asked_answers_by_name_at_its_seat_and_in_the_log(table, key):
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.table.asking("accuse"))
        yield from laptop.read_the_question()
        assert "Ask a bot" in laptop.hint
        yield from laptop.key(key)
        if table == "buttons":
            yield from laptop.choose("Ask a bot")
        yield from laptop.choose("Cleo")
        yield from laptop.until(lambda: "answers" in laptop.read(laptop.snapshot.public.caption))
        answer = laptop.read(laptop.snapshot.places[2].remark)
        assert answer.rstrip(".").split()[-1].lower() in [
            *(it.lower() for it in laptop.table.screens.names),
            "1",
        ]
        assert laptop.read(laptop.snapshot.log[-2].text).endswith("“Whom do you suspect, Cleo?”")
        assert laptop.read(laptop.snapshot.log[-1].text) == f"Cleo: “{answer}”"

    Laptop().run(script, Plan(seats=7, table=table, humans=1, seed=1))
