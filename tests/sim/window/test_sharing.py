"""Several people and one laptop."""

from dataclasses import replace

import msgspec
import pygame
import pytest

from controller.config.settings import Settings
from controller.table.prompt import Style
from engine.events import Voted
from sim.observers import SimObserver
from sim.plan import Plan
from sim.window.compose import compose
from sim.window.snapshot import Viewer
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop

TWO = Plan(seats=7, table="pods", humans=2, seed=1)
WOLF_AND_SEER = ("werewolf", "seer", "villager", "villager", "werewolf", "villager", "villager")
SLEEPERS = ("villager", "villager", "seer", "werewolf", "werewolf", "villager", "villager")
BOX = Plan("mercia-box", 5, humans=5, dealing="menu", shared=True)


def test_two_people_on_pods_never_see_each_others_screens():
    def script(laptop):
        runner, holder = laptop.runner, 0
        while not laptop.table.told_ending:
            snapshot, viewer = laptop.snapshot, runner.viewer
            if runner.curtain:
                holder, before = viewer.seat, runner.loop.ms
                yield from laptop.wait(1000)
                assert runner.loop.ms == before, "time is held"
            if viewer.private:
                assert viewer.seat == holder, "the screen changes hands only behind the curtain"
                assert snapshot.own.device.pixels in (None, laptop.table.pods.pixels(holder))
            elif not snapshot.table.verdict:
                assert snapshot.own.card is None and snapshot.own.device.pixels is None
                assert not any(place.card for place in snapshot.places if place.alive)
            assert not any(place.device.pixels for place in snapshot.places)
            yield from laptop.follow_hint()
        votes = [event for event in laptop.view(0).told if isinstance(event, Voted)]
        assert {1, 2} <= set(votes[0].ayes)
        assert laptop.view(2).looks

    Laptop().run(script, replace(TWO, deal=WOLF_AND_SEER))


@pytest.mark.parametrize(
    ("plan", "rules", "secret", "open_to_all"),
    [
        (Plan(seats=6, briefing=True, humans=1), {}, {"scan-card", "vote", "wolves"}, {"second"}),
        (Plan(seats=6, humans=1), {"vote": "point"}, {"point"}, {"ready-to-vote"}),
        (Plan("mercia", 5, "pods", humans=1), {}, {"scan-secret", "ready"}, {"scan-villager"}),
    ],
)
def test_a_prompt_says_whether_it_is_answered_out_of_sight(plan, rules, secret, open_to_all):
    seen = set()

    def script(laptop):
        laptop.table.watch(watcher := SimObserver())
        watcher.opened = lambda prompt: seen.add((prompt.kind, prompt.is_secret))
        yield from laptop.play_until(lambda: len({kind for kind, _ in seen} & kinds) == len(kinds))

    kinds = secret | open_to_all
    Laptop(settings=Settings(rules={"werewolf": rules})).run(script, plan)
    assert {each for each in seen if each[0] in kinds} == {(kind, kind in secret) for kind in kinds}


def test_a_shared_screen_shows_a_phones_accusation_and_hides_its_ballot():
    def shown(laptop):
        return compose(laptop.runner.watcher, Viewer(1), laptop.runner.loop.ms, laptop.runner.keys).own.phone

    def script(laptop):
        phone = laptop.runner.keys.phone
        yield from laptop.play_until(lambda: (ask := phone.ask(1)) and ask.style is Style.HOLD)
        yield from laptop.read_the_question()
        yield from laptop.key(pygame.K_y)
        yield from laptop.until(lambda: (ask := phone.ask(1)) and ask.style is Style.PICK)
        assert phone.ask(1).private and shown(laptop).menu
        yield from laptop.play_until(lambda: (ask := phone.ask(1)) and ask.kind == "vote")
        assert not phone.ask(1).private and not shown(laptop).yes

    Laptop().run(script, replace(TWO, table="phones", humans=1, deal=WOLF_AND_SEER))


def test_a_vote_that_goes_round_with_time_held_takes_the_first_press():
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.table.asking("vote") and not laptop.runner.curtain)
        vote, voter = laptop.table.asking("vote"), laptop.runner.viewer.seat
        yield from laptop.wait(1000)
        yield from laptop.key(pygame.K_y, 100)
        yield from laptop.wait(500)
        assert vote.chosen.get(voter) == "yes"

    Laptop().run(script, replace(TWO, table="buttons", deal=WOLF_AND_SEER))


def test_the_passing_at_night_is_the_same_whoever_wakes():
    def night(deal):
        seen = []

        def script(laptop):
            yield from laptop.play_until(lambda: laptop.snapshot.public.night)
            start = laptop.wall_ms
            while laptop.snapshot.public.night:
                if laptop.runner.curtain:
                    seen.append(
                        (laptop.wall_ms - start, laptop.runner.viewer.seat, (yield from laptop.pixels()))
                    )
                yield from laptop.follow_hint()
            seen.append((laptop.wall_ms - start, 0, b""))

        Laptop().run(script, replace(TWO, deal=deal))
        return seen

    seen = night(WOLF_AND_SEER)
    assert [seat for _, seat, _ in seen] == [1, 2, 1, 0]
    assert seen == night(SLEEPERS)


def test_at_dusk_each_reads_for_as_long_as_they_like_and_may_look_again_by_day():
    def script(laptop):
        runner = laptop.runner
        yield from laptop.play_until(lambda: laptop.phase == "Day 1" and not runner.viewer.private)
        yield from laptop.click(Do.SEAT, 2)
        yield from laptop.key(pygame.K_c)
        assert runner.state().curtain == 2
        yield from laptop.lift_curtain()
        assert laptop.snapshot.own.card.id == runner.watcher.card(2).id
        yield from laptop.key(pygame.K_c)
        assert laptop.snapshot.own.card is None

        yield from laptop.play_until(lambda: laptop.phase == "Dusk 1" and laptop.table.asking("ready"))
        ready = laptop.table.asking("ready")
        for _ in range(2):
            if runner.curtain:
                yield from laptop.lift_curtain()
            yield from laptop.wait(60_000)
            before = laptop.snapshot.own.device.pixels
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_n))
            yield from laptop.wait(1000)
            assert laptop.snapshot.own.device.pixels != before
            yield from laptop.key(pygame.K_n)
            yield from laptop.key(pygame.K_y)
        assert {1, 2} <= ready.chosen.keys()

    Laptop().run(script, Plan("mercia", 5, "pods", humans=2, seed=4, bots="pass"))


def test_the_boxed_game_is_played_on_two_keys_in_real_time():
    def script(laptop):
        runner, table = laptop.runner, laptop.table

        def choose(row):
            yield from laptop.read_the_question()
            while row not in laptop.rows[laptop.snapshot.menu.cursor]:
                yield from laptop.key(pygame.K_n)
            yield from laptop.key(pygame.K_y)

        yield from laptop.until(lambda: laptop.snapshot.urgent)
        lag = laptop.wall_ms - runner.loop.ms
        yield from laptop.read_the_question()
        yield from laptop.key(pygame.K_y)
        for villager in ("Knight", "Bishop", "Noble", "Priest", "Artist"):
            yield from choose(villager)
        yield from laptop.play_until(lambda: laptop.read(laptop.snapshot.public.caption) == "Count five.")
        assert laptop.read(laptop.snapshot.places[0].role.name) == "Knight"

        before, still = laptop.snapshot, (yield from laptop.pixels())
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_n))
        yield 250
        assert (yield from laptop.pixels()) == still, "a press at night does not show"
        yield from laptop.key(pygame.K_n)
        yield from laptop.key(pygame.K_y)
        tracks = laptop.snapshot.table.tracks
        assert [track.value for track in tracks] == [1, 0, 0]
        *earlier, counter = laptop.snapshot.log
        assert "1" in str(counter.text) and "(" not in str(counter.text), (
            "the log has the counter, and not whose it is"
        )
        assert laptop.snapshot._replace(log=tuple(earlier)) == before._replace(
            lit=before.lit | {"fire-1"}, table=msgspec.structs.replace(before.table, tracks=tracks)
        )

        for code in (pygame.K_y, pygame.K_n):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code))
        yield from laptop.wait(1000)
        for code in (pygame.K_y, pygame.K_n):
            pygame.event.post(pygame.Event(pygame.KEYUP, key=code))
        for row in ("Noble", "Another", "stands"):
            yield from laptop.until(lambda: laptop.snapshot.menu)
            yield from laptop.look()
            yield from choose(row)
        yield from laptop.until(lambda: table.told_ending)
        assert laptop.read(laptop.snapshot.table.verdict) == "Seat 3 wins"
        assert abs(laptop.wall_ms - runner.loop.ms - lag) < 50

    Laptop().run(script, BOX)


def test_playing_cards_are_claimed_with_an_ordinary_hold_however_many_share_the_laptop():
    people = 16

    def script(laptop):
        passed = set()
        while not laptop.store.unfinished():
            assert laptop.wall_ms < 2 * people * 20_000 + 200_000, "it is dealing again"
            passed.add(
                laptop.runner.viewer.seat
                * bool(laptop.table.asking("claim") and laptop.runner.viewer.private)
            )
            if "hold [Y] and [N]" in laptop.hint and not laptop.runner.curtain:
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_n))
                yield from laptop.key(pygame.K_y, 750)
                pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_n))
                yield from laptop.until(lambda: laptop.runner.curtain or not laptop.table.asking("claim"))
            yield from laptop.follow_hint()
        assert passed >= set(range(1, people + 1))
        hands = laptop.table.dealt.hands
        assert laptop.store.unfinished().setup.deal == tuple(hands[seat]["card"] for seat in sorted(hands))

    Laptop().run(script, Plan(seats=people, humans=people, dealing="playing-cards"))
