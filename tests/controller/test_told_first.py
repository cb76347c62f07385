"""No screen runs ahead of the voice: a page has a public fact only once the line that tells it has begun."""

import re
from dataclasses import replace
from random import Random

import pytest

from controller.config.settings import Pace, Settings
from controller.match.playback import Playback
from controller.moderating.moderator import Moderator
from controller.storage import Store
from controller.table.observer import Observer
from hardware import clock
from sim.plan import Plan

DEATH = r"dead|dies|died|hanged|killed|left|lost|did not live"
# The log has more than the voice tells: a token that has been used up, and the boxed game's night counters.
NEVER_SPOKEN = r"loses the|track goes from"
WIN = r"\b(wins?|won|winners?)\b"


class Listener(Observer):
    """Hears every line, and keeps each fact that a page had too soon."""

    def __init__(self, pages):
        self.lines, self.too_soon, self.checked = [], [], set()
        self._ending_from, self._logged = None, [0]
        for page in pages:
            known, others = set(), page.on_screen
            page.on_screen = lambda page=page, known=known, others=others: (others(), self._read(page, known))

    def said(self, text, ms):
        self.lines.append((clock.now(), text))

    def _read(self, page, known):
        screen = page.screen
        if screen.public.stage == "ending" and self._ending_from is None:
            self._ending_from = clock.now()
        for fact, is_told in self._facts(screen):
            if fact not in known:
                known.add(fact)
                self.checked.add(fact[0])
                if not is_told():
                    self.too_soon.append((clock.now(), fact, self.lines[-1]))

    def _heard(self, *patterns, since=0):
        lines = (text for at, text in self.lines if at >= since)
        return any(all(re.search(pattern, text, re.IGNORECASE) for pattern in patterns) for text in lines)

    def _facts(self, screen):
        """Each fact on the page, with a way to tell whether the voice has come to it."""
        public, now, names = screen.public, clock.now(), [sitter.name for sitter in screen.room.sitters]
        ending = now if self._ending_from is None else self._ending_from

        if public.table.verdict:
            yield ("verdict",), lambda: self._heard(WIN, since=ending)
        if moment := public.table.moment:
            yield ("moment", public.corner, moment.title, moment.text), lambda: self._heard("", since=now)
        for number, entry in enumerate(public.log):
            if not (entry.heading or entry.seat or re.search(NEVER_SPOKEN, entry.text)):
                yield ("log", number, entry.text), lambda entry=entry: self._is_logged(entry.text, names)
        for track in () if public.game == "mercia-box" else public.table.tracks:
            if track.value:
                yield (
                    ("track", track.id, track.value),
                    lambda: self._heard("stands at|down to|complete", since=now),
                )
        for place, name in zip(public.table.places, names, strict=False):
            if not place.alive:
                yield ("death", name), lambda name=name: self._heard(name, DEATH, since=now)
            if place.won:
                yield ("win", name), lambda name=name: self._heard(f"{name}|everyone else", since=ending)
            if card := place.card:
                told = f"{name}.*{card.name.rstrip('†')}|wol(f was|ves were).*{name}|{name} was|everyone else"
                yield ("card", name, card.id), lambda told=told: self._heard(told, since=min(now, ending))

    def _is_logged(self, text, names):
        """Since the log last grew, a line has named whoever this names first. A vote's gives just a count."""
        if clock.now() > self._logged[-1]:
            self._logged.append(clock.now())
        first = None if re.search("vote|spared|^At ", text) else re.search("|".join(names), text)
        return self._heard(first[0] if first else "", since=self._logged[-2] + 1)


def too_soon(make_table, game, seed, options):
    seats, dealing = Random(seed).randint(6, 9), "menu" if game == "mercia-box" else "table"
    plan = Plan(game, seats, "phones", bots="random", seed=seed, dealing=dealing, laptop=True)
    table = make_table(plan, Settings(pace=Pace(count=6), rules={game: options}))
    table.until("skip")
    table.sim.watch(listener := Listener([table.board_page, table.host_page, table.phone(2)]))
    table.until("rematch")
    assert {"verdict", "log"} <= listener.checked
    return listener.too_soon


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("werewolf", {"night": "together", "deck": ("potions",), "reveal": "all"}),
        ("werewolf", {"night": "called", "deck": ("turncoats",), "vote": "point"}),
        ("mercia", {"night": "together"}),
        ("mercia", {"night": "called", "phantoms": True}),
        ("mercia-box", {}),
    ],
    ids=str,
)
@pytest.mark.long
def test_no_page_has_a_public_fact_before_its_line_begins(make_table, game, options, seed):
    assert too_soon(make_table, game, seed, options) == []


def the_whole_ending_at_once(patch):
    open_ending = Moderator.open_ending

    async def at_once(moderator, ending):
        moderator.play.deliver(len(moderator.match.history))
        await open_ending(moderator, ending)

    patch.setattr(Moderator, "open_ending", at_once)


def all_the_news_at_once(patch):
    patch.setattr(Playback, "_next_public", lambda play, start: len(play.match.history))


@pytest.mark.parametrize(
    ("plant", "fact"), [(the_whole_ending_at_once, "card"), (all_the_news_at_once, "death")]
)
def test_a_screen_that_runs_ahead_is_caught(make_table, monkeypatch, plant, fact):
    plant(monkeypatch)
    assert fact in {found[0] for _, found, _ in too_soon(make_table, "werewolf", 1, {})}


@pytest.mark.long
def test_after_a_power_cut_in_an_ending_no_win_is_logged_before_it_is_told_again(make_table, tmp_path):
    plan = Plan("mercia", 6, "phones", bots="smart", seed=1, dealing="table")
    table = make_table(plan, store=Store.open(tmp_path, threaded=False))
    table.until(lambda: table.sim.now_at == "ending")
    table.close()
    table = make_table(replace(plan, resume=True), store=Store.open(tmp_path, threaded=False))
    table.until(lambda: table.sim.now_at in ("playing", "ending"))
    before = {entry.text for entry in table.sim.screens.public().log}
    table.until("rematch")
    wins = {entry.text for entry in table.sim.screens.public().log if re.search(WIN, str(entry.text))}
    assert wins and not wins & before
