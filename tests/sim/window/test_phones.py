"""Phones and mixed tables, nights together, the log and the recap."""

from dataclasses import replace

import pygame
import pytest

from controller.config.settings import Settings
from controller.storage import Store
from engine.events import Voted
from engine.werewolf.events import ClaimMade, PowerUsed, SeerLooked
from sim.plan import Plan, resumed_plan
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop

DEAL = ("seer", "villager", "werewolf", "villager", "villager")
ALONE = Plan(seats=5, table="phones", humans=1, seed=1, deal=DEAL)


def rules(deal, **options):
    return Settings(rules={"werewolf": {"deck": deal, **options}})


def told(laptop, kind, seat=1):
    return [event for event in laptop.view(seat).told if isinstance(event, kind)]


def test_a_night_together_on_a_phone_then_the_log_and_the_recap():
    def script(laptop):
        yield from laptop.play_until(lambda: laptop.table.asking("seer"))
        yield 250
        assert not laptop.snapshot.blind and not any(place.asleep for place in laptop.snapshot.places)
        while not laptop.snapshot.places[2].pointed:
            yield from laptop.key(pygame.K_DOWN)
        yield from laptop.read_the_question()
        assert not told(laptop, SeerLooked), "pointing sends nothing"
        yield from laptop.click(Do.SEAT, 3)
        yield from laptop.until(lambda: told(laptop, SeerLooked))
        yield 250
        assert "is a wolf" in laptop.read(laptop.snapshot.own.phone.text) and "is a wolf" in laptop.hint

        yield from laptop.until(lambda: laptop.table.asking("accuse"))
        yield from laptop.key(pygame.K_n)
        assert "Seer" in laptop.read(laptop.snapshot.own.phone.text) and "wolf" in laptop.read(
            laptop.snapshot.own.phone.text
        )
        yield from laptop.key(pygame.K_n)
        while not laptop.snapshot.table.verdict:
            assert not laptop.snapshot.recap
            yield from laptop.key(pygame.K_r)
            assert laptop.runner.state().recap is None
            yield from laptop.follow_hint()
        yield from laptop.play_out()
        log = [str(entry.text) for entry in laptop.table.screens.public().log if not entry.seat]
        assert [str(entry.text) for entry in laptop.snapshot.log if not entry.seat] == log
        yield from laptop.click(Do.RECAP)
        yield from laptop.look()
        assert any(line.secret for chapter in laptop.snapshot.recap for line in chapter.lines)
        yield from laptop.key(pygame.K_RETURN)
        assert laptop.table.told_ending and laptop.runner.state().recap is None

    Laptop(settings=rules(DEAL)).run(script, ALONE)


@pytest.mark.parametrize("table", ["buttons", "pods,buttons", "phones,pods"])
def test_a_claim_and_a_shot_by_day_on_every_kind_of_seat(table):
    def script(laptop):
        for row, event in (("I am the Gunner", ClaimMade), ("Use my power", PowerUsed)):
            yield from laptop.play_until(lambda: "[A]" in laptop.hint and laptop.table.asking("accuse"))
            yield from laptop.read_the_question()
            yield from laptop.key(pygame.K_a)
            yield from laptop.choose(row)
            yield from laptop.wait(1500)
            yield from laptop.play_until(lambda e=event: any(it.seat == 1 for it in told(laptop, e)))

    deal = ("gunner", *DEAL[1:], "villager", "werewolf")
    plan = replace(ALONE, seats=7, table=table, deal=deal, bots="pass")
    Laptop(settings=rules(deal)).run(script, plan)


def test_people_who_share_the_laptop_see_a_phones_secrets_only_behind_the_curtain():
    def night(deal):
        passes = []

        def script(laptop):
            runner, start = laptop.runner, None
            while not laptop.table.asking("vote"):
                snapshot = laptop.snapshot
                if snapshot.public.night:
                    start = start or laptop.wall_ms
                    if runner.curtain:
                        passes.append((laptop.wall_ms - start, runner.viewer.seat))
                elif laptop.table.asking("accuse") and not runner.viewer.private and not runner.curtain:
                    yield from laptop.key(pygame.K_n)
                    assert "Seer" not in str(laptop.snapshot.own) and "Werewolf" not in str(
                        laptop.snapshot.own
                    )
                yield from laptop.follow_hint()
            assert bool(told(laptop, SeerLooked)) == (deal[0] == "seer")

        Laptop(settings=rules(deal)).run(script, replace(ALONE, humans=2, deal=deal))
        return passes

    passes = night(("seer", "werewolf", "villager", "villager", "villager"))
    assert [seat for _, seat in passes] == [1, 2, 1], "each picks, and then each reads their result"
    assert passes == night(("villager", "villager", "villager", "seer", "werewolf"))


def test_the_log_marks_what_was_undone_and_comes_back_with_a_resumed_game(tmp_path):
    def first(laptop):
        yield from laptop.play_until(lambda: laptop.runner.watcher.in_game and told(laptop, Voted))
        yield from laptop.key(pygame.K_p)
        yield from laptop.choose("Undo")
        yield from laptop.until(lambda: laptop.table.asking("undo"))
        yield from laptop.read_the_question()
        yield from laptop.play_until(lambda: any(entry.undone for entry in laptop.snapshot.log))
        yield from laptop.look()
        logs.append([str(entry.text) for entry in laptop.snapshot.log if not entry.seat])

    def again(laptop):
        yield from laptop.until(lambda: laptop.snapshot.log)
        logs.append([str(entry.text) for entry in laptop.snapshot.log if not entry.seat])

    logs = []
    with Store.open(tmp_path, threaded=False) as store:
        Laptop(store).run(first, Plan(seats=9, humans=1, seed=1))
    with Store.open(tmp_path, threaded=False) as store:
        Laptop(store).run(again, resumed_plan(store.unfinished(), store))
    assert logs[0] == logs[1]
    assert any("Yes:" in line and "(undone)" in line for line in logs[1])


@pytest.mark.long
def test_at_a_table_of_forty_a_player_picks_any_seat_by_a_click():
    deal = ("seer", *["villager"] * 38, "werewolf")

    def script(laptop):
        yield from laptop.play_until(lambda: laptop.table.asking("seer"))
        yield from laptop.read_the_question()
        for _ in range(2):
            yield from laptop.click(Do.SEAT, 40)
        yield from laptop.until(lambda: told(laptop, SeerLooked))
        yield 250
        assert "Nico is a wolf" in laptop.read(laptop.snapshot.own.phone.text)

    Laptop(settings=rules(deal)).run(script, replace(ALONE, seats=40, deal=deal))
