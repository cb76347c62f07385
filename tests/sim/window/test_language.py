"""In a language that marks every message, the window draws no word without the mark."""

import pygame
import pytest

from controller.config.packs import load_packs
from controller.config.settings import Settings
from controller.games.registry import GAMES
from controller.scores import remember_regular
from engine.werewolf.pack_format import ROLE_TEMPLATE
from sim.plan import NAMES, Plan
from sim.window.language import KEY_NAMES, window_language
from sim.window.spots import Do
from sim.window.start.words import TABLES
from tests import made_up_language
from tests.sim.window.laptop import Laptop


@pytest.fixture
def play(drawn, monkeypatch):
    def play(script, plan, rules=None, start_screen=False):
        laptop = Laptop(settings=Settings(language=made_up_language.CODE, rules=rules or {}))
        remember_regular(laptop.store, "Ada")
        laptop.run(script, plan, start_screen)
        own = (*NAMES, *made_up_language.NUMERALS, *(name for name in KEY_NAMES if len(name) == 1))
        assert len(drawn) > 50
        assert sorted(text for text in drawn if made_up_language.unmarked(text, own)) == []

    made_up_language.install(monkeypatch)
    return play


def press(laptop, *codes):
    for code in codes:
        yield from laptop.key(code)
        yield from laptop.look()


@pytest.mark.long
def test_the_start_screen_and_its_pages(play, monkeypatch):
    def script(laptop):
        yield from press(laptop, pygame.K_d, pygame.K_2, pygame.K_RIGHT, pygame.K_PLUS, pygame.K_ESCAPE)
        yield from press(laptop, pygame.K_n, pygame.K_RIGHT, pygame.K_ESCAPE)
        yield from press(
            laptop, pygame.K_d, pygame.K_1, *[pygame.K_TAB] * 6, pygame.K_f, *[pygame.K_ESCAPE] * 2
        )
        yield from press(laptop, pygame.K_s, pygame.K_DOWN, pygame.K_DELETE, pygame.K_n, pygame.K_ESCAPE)
        for game in GAMES:
            yield from laptop.click(Do.SET, ("game", game))
            for row in laptop.app.lobby.form().rows[1:]:
                steps = {"names": 0, "table": len(TABLES), "day_limit": 5}.get(row.name, 4)
                yield from press(laptop, pygame.K_DOWN, *[pygame.K_RIGHT] * steps)
        yield from laptop.click(Do.SET, ("game", "mercia"))
        yield from press(laptop, pygame.K_RETURN)
        assert laptop.app.lobby.form().fault

    monkeypatch.setattr("controller.games.werewolf.deck_worker.Worker._run", lambda worker: None)
    play(script, Plan(), {"mercia": {"secrets": ("sinner",)}}, start_screen=True)


def test_a_game_whose_pack_is_broken_or_missing_is_refused_in_the_language(tmp_path, monkeypatch, caplog):
    def refusal(laptop):
        yield from laptop.key(pygame.K_r)
        fault = laptop.app.lobby.form().fault
        assert made_up_language.unmarked(window_language(language).text(fault), [str(pack)]) == []
        return laptop.read(fault)

    def resume(laptop):
        pack.write_text("1 / 0")
        assert "will not load" in (yield from refusal(laptop))
        assert f"{pack}, line 1: ZeroDivisionError" in caplog.text
        pack.unlink()
        assert f"{pack} is missing" in (yield from refusal(laptop))

    language = made_up_language.install(monkeypatch)
    pack = tmp_path.resolve() / "roles.py"
    pack.write_text(ROLE_TEMPLATE, encoding="utf-8")
    first = Laptop(cards=load_packs([pack]))
    first.run(lambda laptop: laptop.until(laptop.store.unfinished), Plan(seats=5))
    Laptop(first.store).run(resume, Plan(), start_screen=True)


@pytest.mark.parametrize(
    "plan",
    [
        Plan(seats=7, humans=1, seed=1, briefing=True),
        Plan(seats=5, table="buzzers,gamepads", humans=2, seed=2, reader="pn532", lamps="screen"),
        Plan(seats=6, table="phones,pods", humans=2, seed=2, dealing="own-cards"),
        Plan("mercia", 5, "phones,pods", humans=1, seed=2),
        Plan("mercia-box", 5, humans=5, dealing="menu", shared=True, ask_seats=True),
    ],
    ids=["boxes", "handsets", "two people", "mercia", "mercia-box"],
)
@pytest.mark.long
def test_a_whole_game_and_its_recap(play, plan):
    def script(laptop):
        last = None
        while not laptop.table.told_ending:
            snapshot = laptop.snapshot
            if last != (last := (snapshot.hint, snapshot.table.phase, laptop.runner.curtain)):
                yield from laptop.look()
            yield from laptop.follow_hint()
        yield from laptop.point((yield from laptop.find(Do.SEAT, 2)))
        yield from press(laptop, pygame.K_TAB, pygame.K_r, *[pygame.K_RIGHT] * 3, pygame.K_r, pygame.K_h)

    play(script, plan, {"werewolf": {"claims": True}})
