"""The deck builder, with made-up odds; and once with the real bots, in their own process."""

import asyncio
import subprocess
from collections import Counter
from itertools import count

import pytest

from controller.config.packs import load_packs
from controller.config.settings import Settings
from controller.games.registry import kit_for
from controller.games.werewolf import deck_builder, deck_worker
from controller.games.werewolf.deck_balance import Findings, Job, imbalance, study
from controller.games.werewolf.deck_builder import WerewolfDeckBuilder
from controller.games.werewolf.deck_worker import Worker
from controller.moderating.choices import Choices
from controller.storage import Store
from engine.catalogues import NO_PACKS
from engine.werewolf.catalogue import SHIPPED as ROLES
from engine.werewolf.deck import PRESETS, SEATS, resolve, seats_for
from engine.werewolf.odds import bots_odds
from sim import clock as virtual


def by_weight(deck, games, seed):
    """Each point of weight is worth five in a hundred games."""
    village = round(games * min(1, max(0, 0.75 + 0.05 * sum(ROLES[role].weight for role in deck))))
    return {"village": village, "wolves": games - village}


class Instant:
    def __init__(self, job):
        self.job, self.stopped = job, False
        *_, self.findings = study(job.deck, ROLES, by_weight)

    def stop(self):
        self.stopped = True


class Desk:
    def __init__(self, seats=9, deck=None):
        self.store, self.seats, self.workers = Store.open(None, threaded=False), seats, []
        self.settings = Settings(rules={"werewolf": {"deck": deck}} if deck else {})
        self.builder = WerewolfDeckBuilder(self.choices(), lambda: self.seats, list, self.start)

    def choices(self):
        return Choices(kit_for("werewolf"), self.settings, self.store)

    def start(self, job, on_change):
        self.workers.append(Instant(job))
        return self.workers[-1]

    def counts(self):
        return {card.face.id: card.count for card in self.builder.view().cards if card.count}


def test_it_opens_on_the_classic_deck_and_offers_every_role():
    desk = Desk()
    view = desk.builder.view()
    assert desk.counts() == {"werewolf": 2, "seer": 1, "villager": 6}
    assert (view.preset, view.fault, [card.face.id for card in view.cards]) == ("classic", "", list(ROLES))
    assert sum(odds.percent for odds in view.odds) == 100 and "bots' odds" in str(view.odds_note)


def test_every_card_is_in_one_group_and_one_that_needs_screens_says_so():
    view = Desk().builder.view()
    groups = [(id, str(group.title)) for group in view.groups for id in group.ids]
    assert sorted(id for id, _ in groups) == sorted(ROLES)
    assert set(groups) >= {
        ("alpha", "Wolves"),
        ("minion", "The wolves' helpers"),
        ("witch", "Village: at night"),
        ("cupid", "Village: first night only"),
        ("gunner", "Village: no night turn"),
        ("killer", "On their own"),
    }
    assert [bool(card.note) for card in view.cards] == [role.needs_screens for role in ROLES.values()]


def test_a_built_deck_is_remembered_and_villagers_fill_it():
    desk = Desk()
    desk.builder.change("mason", 1)
    desk.builder.change("witch", 1)
    assert desk.builder.view().preset == ""
    assert Counter(desk.choices()["deck"].split(",")) == {"werewolf": 2, "seer": 1, "mason": 2, "witch": 1}
    desk.seats = 12
    assert desk.counts()["villager"] == 6
    desk.builder.change("mason", -1)
    assert "mason" not in desk.counts(), "a Mason is never alone"


@pytest.mark.parametrize(
    ("card", "by"), [("seer", 1), ("witch", -1), ("villager", 1), ("dragon", 1), ("doctor", 0)]
)
def test_a_change_that_is_not_on_offer_changes_nothing(card, by):
    desk = Desk()
    desk.builder.change(card, by)
    desk.builder.use("no-such-preset")
    assert desk.builder.view().preset == "classic"


def test_a_full_deck_takes_no_more_and_a_fault_is_named_with_no_odds():
    desk = Desk(5, ("werewolf", "seer", "witch", "doctor"))
    assert [card.can_add for card in desk.builder.view().cards if card.face.id in ("mason", "fox")] == [
        False,
        True,
    ]
    desk.builder.change("werewolf", -1)
    view = desk.builder.view()
    assert ("at least one wolf" in str(view.fault), view.odds, view.odds_note) == (True, (), "")
    assert desk.workers[-1].stopped
    desk.builder.change("sly-wolf", 1)
    assert desk.builder.view().fault == ""


def test_spare_cards_are_counted_and_make_room():
    desk = Desk(5, ("werewolf", "seer", "witch", "doctor", "fox"))
    assert [card.face.id for card in desk.builder.view().cards if card.can_add] == ["thief"]
    desk.builder.change("thief", 1)
    view = desk.builder.view()
    assert (view.seats, view.spare, view.fault, desk.counts()["villager"]) == (5, 2, "", 1)
    desk.builder.change("hunter", 1)
    assert sum(desk.counts().values()) == 7 and not any(card.can_add for card in desk.builder.view().cards)


def test_a_role_that_needs_screens_is_named_before_the_game():
    why = kit_for("werewolf").why_screens
    for role in ROLES.values():
        deck = ("werewolf", *[role.id] * role.fewest)
        assert (role.name in str(why({"deck": deck, "night": "called"}, NO_PACKS))) == role.needs_screens


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_needs_screens_at_every_size_or_at_none(preset):
    """The table asks before it knows how many will play."""
    assert len({any(ROLES[id].needs_screens for id in PRESETS[preset].roles(seats)) for seats in SEATS}) == 1


def test_a_lopsided_deck_gets_the_change_that_evens_it_most():
    desk = Desk(12, ("werewolf", "seer", "witch"))
    view = desk.builder.view()
    assert "Lopsided: the village" in str(view.warning) and view.advice
    before = desk.counts()
    desk.builder.take_advice()
    changed = {role for role in ROLES if before.get(role) != desk.counts().get(role)} - {"villager"}
    assert len(changed) == 1 and ROLES[changed.pop()].name in str(view.advice)
    assert desk.builder.view().odds[0].percent < view.odds[0].percent


def test_an_even_deck_gets_no_warning():
    *_, findings = study(["werewolf"], ROLES, lambda deck, games, seed: {"village": games, "wolves": games})
    assert (findings.done, findings.favoured, findings.advice) == (True, "", None)


def test_a_third_side_is_lopsided_only_if_it_wins_most():
    assert imbalance({"village": 33, "wolves": 33, "killer": 34})[0] < 0.15
    assert imbalance({"village": 20, "wolves": 20, "killer": 60}) == (pytest.approx(0.3), "killer")


@pytest.mark.parametrize(("seats", "wolves"), [(8, 3), (12, 5)])
def test_the_real_bots_find_a_deck_lopsided_in_which_one_wrong_hanging_loses(seats, wolves):
    deck = resolve(["seer", *["werewolf"] * wolves], seats)
    wins = bots_odds(deck, {}, games=60)
    studied = study(deck, ROLES, lambda *_: wins)
    assert [next(studied).favoured for _ in range(2)] == ["", "wolves"]


def test_advice_does_not_wait_for_the_last_game_and_goes_if_the_deck_proves_even():
    deck, batches = resolve(["seer", "werewolf"], 30), count()

    def lopsided_at_first(its_deck, games, seed):
        is_even = its_deck is not deck or next(batches) > 2
        return {"village": games, "wolves": games * is_even}

    found = list(study(deck, ROLES, lopsided_at_first))
    assert sum(next(it for it in found if it.advice).wins.values()) < 100
    assert (found[-1].done, found[-1].favoured, found[-1].advice) == (True, "", None)


def test_advice_can_take_out_a_side_that_wins_too_often_and_keeps_the_seats():
    def play(deck, games, seed):
        assert seats_for(deck) == 9
        return {"killer": games} if "killer" in deck else {"village": games, "wolves": games}

    *_, findings = study(resolve(["werewolf", "thief", "killer"], 9), ROLES, play)
    assert (findings.favoured, findings.advice.role, findings.advice.by) == ("killer", "killer", -1)


def test_a_packs_role_keeps_a_name_that_a_preset_has_since_taken(tmp_path):
    (pack := tmp_path / "pack.py").write_text(
        'from engine.packs import *\nclass Tribunal(Role):\n    name = "Tribunal"\n    effect = "Judge."\n'
    )
    store = Store.open(None, threaded=False)
    choices = Choices(kit_for("werewolf"), Settings(), store, cards=load_packs([pack]))
    builder = WerewolfDeckBuilder(choices, lambda: 9, list, lambda job, _: Instant(JOB))
    builder.change("tribunal", 1)
    view = builder.view()
    assert not view.fault and "tribunal" not in [preset.id for preset in view.presets]
    assert [card.count for card in view.cards if card.face.id == "tribunal"] == [1]


def test_odds_are_worked_out_only_while_somebody_looks_and_once_for_a_deck():
    desk = Desk()
    desk.builder.use("potions")
    assert not desk.workers
    for preset in ("starter", "potions", "starter"):
        desk.builder.use(preset)
        desk.builder.view()
        desk.builder.view()
    desk.builder.close()
    assert [worker.stopped for worker in desk.workers] == [True, True]


JOB = Job(("werewolf", "werewolf", "seer", "villager", "villager"), {})


def follow(job, until):
    async def main():
        changed = asyncio.Event()
        worker = Worker(job, changed.set)
        while not until(worker.findings):
            await changed.wait()
            changed.clear()
        worker.stop()
        return worker

    return asyncio.run(main())


def test_the_real_bots_play_in_another_process_which_ends_when_it_is_stopped(monkeypatch):
    monkeypatch.setattr(deck_worker, "DELAY_SECONDS", 0)
    # Only the first odds come from the process itself. A warning needs its own workers too.
    worker = follow(JOB, lambda findings: findings.favoured or findings.done)
    assert sum(worker.findings.wins.values()) >= 100 and worker.findings.favoured == "wolves"
    assert worker._process.wait(10) is not None


def test_a_worker_that_fails_is_said_to_have(monkeypatch, tmp_path):
    monkeypatch.setattr(deck_worker, "DELAY_SECONDS", 0)
    worker = follow(Job(JOB.deck, {}, (str(tmp_path / "gone.py"),)), lambda findings: findings.done)
    assert worker.findings == Findings(done=True)
    builder = WerewolfDeckBuilder(Desk().choices(), lambda: 9, list, lambda job, on_change: worker)
    assert builder.view().odds_note == deck_builder.NO_ODDS


def test_under_virtual_time_no_thread_or_process_is_started(monkeypatch):
    async def main():
        builder = WerewolfDeckBuilder(Desk().choices(), lambda: 9, list)
        return builder.view()

    monkeypatch.delattr(subprocess, "Popen")
    monkeypatch.delattr(deck_worker.threading, "Thread")
    assert virtual.run(main()).odds_note == deck_builder.WORKING
