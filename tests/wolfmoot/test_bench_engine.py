import asyncio
import sys

import pytest

from controller.games.werewolf.deck_balance import Advice, Findings
from engine.errors import BadInput
from wolfmoot.bench import bots, engine


def test_both_sides_play_whole_games():
    pytest.importorskip("werewolf_engine", reason="the peer is in the extra 'bench'")
    ours, our_games, peers, peer_games, ratio = engine.measure(rounds=1)
    assert 30 < ours.value / our_games.value < 45
    assert 24 < peers.value / peer_games.value < 36
    assert ratio.value == pytest.approx(ours.value / peers.value)


def test_without_the_peer_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "werewolf_engine", None)
    with pytest.raises(BadInput, match="pip install werewolf-engine"):
        engine.measure()


def test_the_bots_rows_cover_the_cost_of_a_game_and_each_preset(monkeypatch):
    monkeypatch.setattr(bots, "BATCH", 2)
    monkeypatch.setattr(bots, "LOPSIDED", {})
    cost, *presets = bots.measure(rounds=1, games=2)
    assert cost.value > 1
    assert [figure.name.split()[4] for figure in presets] == [
        "starter,",
        "potions,",
        "turncoats,",
        "tribunal,",
        "disguises,",
    ]


def test_the_deck_builder_is_timed_to_its_first_odds_and_to_its_advice(monkeypatch):
    class Worker:
        def __init__(self, job, on_change):
            self.findings = Findings({"wolves": 9})
            asyncio.get_running_loop().call_soon(self._advise, on_change)

        def _advise(self, on_change):
            self.findings = Findings({"wolves": 9}, "wolves", Advice("werewolf", -1, {}))
            on_change()

        def stop(self):
            stopped.append(self)

    stopped = []
    monkeypatch.setattr(bots, "Worker", Worker)
    figures = bots.deck_builder()
    assert [figure.target for figure in figures] == ["1 or less", "5 or less"] * len(stopped) != []
    assert figures[0].value < figures[1].value
