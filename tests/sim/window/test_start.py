"""The start screen, and leaving a table and coming back to it."""

import pygame
import pytest

from controller.config.settings import Settings
from controller.storage import Store
from sim.plan import Plan
from sim.window.spots import Do
from tests.sim.window.laptop import Laptop


def rows(laptop):
    return {row.name: laptop.read(row.value) for row in laptop.app.lobby.form().rows}


def test_enter_alone_starts_a_game_of_werewolf_with_its_briefing():
    def script(laptop):
        yield from laptop.key(pygame.K_r)
        assert laptop.runner is None, "there is nothing to go on with"
        assert (rows(laptop)["seats"], rows(laptop)["humans"]) == ("9", "You, and 8 bots")
        yield from laptop.key(pygame.K_RETURN)
        assert laptop.runner.plan == Plan("werewolf", 9, "buttons", humans=1, seed=7, briefing=True)

    Laptop().run(script, Plan(seed=7), start_screen=True)


def test_the_game_seats_role_and_options_that_are_chosen_are_played():
    def script(laptop):
        yield from laptop.click(Do.SET, ("game", "mercia"))
        assert rows(laptop)["table"] == "Pods"
        for _ in range(2):
            yield from laptop.key(pygame.K_DOWN)
        for _ in range(3):
            yield from laptop.key(pygame.K_LEFT)
        for name in ("role", "phantoms", "briefing"):
            yield from laptop.click(Do.SET, (name, 1))
        role = rows(laptop)["role"]
        yield from laptop.click(Do.START)
        yield from laptop.play_until(lambda: laptop.table.asking("ready"))
        assert (len(laptop.snapshot.places), laptop.read(laptop.snapshot.own.card.name)) == (6, role)
        assert laptop.store.unfinished().setup.options["phantoms"] is True

    Laptop().run(script, Plan(), start_screen=True)


def test_the_rows_offer_only_what_goes_together():
    def offered(laptop, name):
        seen = []
        while (value := rows(laptop)[name]) not in seen:
            seen.append(value)
            yield from laptop.click(Do.SET, (name, 1))
        return seen

    def script(laptop):
        assert (yield from offered(laptop, "dealing")) == ["Scanned", "Playing cards"]
        yield from laptop.click(Do.SET, ("night", 1))
        assert (yield from offered(laptop, "table")) == ["Pods", "Phones", "Pods and phones"]
        yield from laptop.click(Do.SET, ("dealing", 1))
        assert rows(laptop)["dealing"] == "Dealt on the screens"
        assert (yield from offered(laptop, "role")) == ["Whatever is dealt"]
        yield from laptop.click(Do.SET, ("game", "mercia-box"))
        yield from laptop.key(pygame.K_RETURN)
        assert laptop.runner.plan == Plan("mercia-box", humans=9, dealing="menu", briefing=True, shared=True)

    Laptop().run(script, Plan(), start_screen=True)


def test_the_parts_that_are_chosen_are_played_and_kept_and_a_flag_comes_first():
    def parts(plan):
        return plan.table, plan.reader, plan.lamps

    def choose(laptop):
        for name in ("table", "reader", "lamps"):
            yield from laptop.click(Do.SET, (name, 1))
        yield from laptop.key(pygame.K_RETURN)
        assert parts(laptop.runner.plan) == ("buzzers", "pn532", "strip")

    def again(laptop):
        yield from laptop.key(pygame.K_RETURN)
        assert parts(laptop.runner.plan) == ("buzzers", "pn532", "screen")

    first = Laptop()
    first.run(choose, Plan(), start_screen=True)
    Laptop(first.store).run(again, Plan(lamps="screen"), start_screen=True)


def test_a_deck_that_cannot_be_dealt_is_refused_on_the_start_screen():
    def script(laptop):
        yield from laptop.key(pygame.K_RIGHT)
        yield from laptop.key(pygame.K_RETURN)
        assert "cannot be dealt" in laptop.read(laptop.app.lobby.form().fault)
        yield from laptop.look()

    Laptop(settings=Settings(rules={"mercia": {"secrets": ("sinner",)}})).run(
        script, Plan(), start_screen=True
    )


def test_a_game_that_is_closed_goes_on_with_the_same_people(tmp_path):
    def first(laptop):
        yield from laptop.play_until(lambda: laptop.snapshot.public.night)

    def again(laptop):
        assert laptop.read(laptop.app.lobby.form().unfinished) == "Werewolf, night 1"
        yield from laptop.click(Do.RESUME)
        yield from laptop.until(lambda: laptop.runner.curtain)
        assert (laptop.runner.plan.humans, laptop.phase) == (2, "Night 1")
        assert laptop.runner.plan.lamps == "screen"
        yield from laptop.key(pygame.K_ESCAPE)
        yield from laptop.key(pygame.K_q)
        assert laptop.read(laptop.app.lobby.form().unfinished)

    with Store.open(tmp_path, threaded=False) as store:
        Laptop(store).run(first, Plan(seats=5, humans=2))
    with Store.open(tmp_path, threaded=False) as store:
        Laptop(store).run(again, Plan(lamps="screen"), start_screen=True)


def test_until_closes_the_window_on_time_and_saves_its_picture(tmp_path):
    def script(laptop):
        clocks.append(laptop.runner.loop)
        yield from laptop.wait(60_000)

    clocks = []
    Laptop(blink=False, until_ms=12_345, screenshot=tmp_path / "a.png").run(
        script, Plan(seats=5), closes=True
    )
    assert clocks[0].ms == 12_345
    assert pygame.image.load(tmp_path / "a.png").size == (900, 600)


@pytest.mark.parametrize("kinds", ["phones", "buttons", "pods,phones"])
@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_p], ids=["next", "pause"])
def test_the_host_keys_before_joining_leave_the_table_as_it_was_asked_for(kinds, key):
    def script(laptop):
        first = laptop.runner
        for _ in range(3):
            yield from laptop.until(lambda: laptop.runner is not first or laptop.snapshot.urgent)
            yield from laptop.wait(1000)
            yield from laptop.key(key)
            yield from laptop.wait(8000)
            assert laptop.runner is first
        yield from laptop.play_until(laptop.store.unfinished)
        setup = laptop.store.unfinished().setup
        assert (laptop.runner, setup.seed, len(setup.deal)) == (first, 11, 5)

    Laptop().run(script, Plan(seats=5, table=kinds, humans=1, seed=11))
