"""The engine's speed beside werewolf-engine 0.1.0, another Python engine for Werewolf.

Both play whole 9-seat games between random players, set-up and choices included. Ours takes the path
that `odds` takes, with every answer checked, every event made and every game tallied.
That path plays 50 games side by side, with the garbage collector paused until they end. The peer plays one
after another.

Our time goes to much code that runs once or twice a turn, and the peer's to a few tight loops. So a count
of instructions flatters ours.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Final

from engine.errors import BadInput
from wolfmoot.bench.figure import Figure
from wolfmoot.odds.trial import Trial

SEATS: Final = 9
_GAMES_A_ROUND: Final = 250


@dataclass
class _Meter:
    # Takes a seed, plays a round, and counts its decisions.
    play: Callable[[int], int]
    games: int = 0
    decisions: int = 0
    seconds: float = 0.0

    def time(self, seed: int) -> None:
        began = time.process_time()
        self.decisions += self.play(seed)
        self.seconds += time.process_time() - began
        self.games += _GAMES_A_ROUND

    def figures(self, who: str) -> list[Figure]:
        return [
            Figure(f"{who}: decisions", self.decisions / self.seconds, "per CPU second"),
            Figure(f"{who}: games", self.games / self.seconds, "per CPU second"),
        ]


def measure(rounds: int = 80) -> list[Figure]:
    """Short rounds take turns, so that whatever else the machine does falls on both alike."""
    ours, peer = _Meter(_play_ours), _Meter(_play_peer)
    for meter in (peer, ours):
        meter.play(0)  # Imports and first calls are not timed.
    for seed in range(1, rounds + 1):
        for meter in (ours, peer) if seed % 2 else (peer, ours):
            meter.time(seed)
    ratio = (ours.decisions / ours.seconds) / (peer.decisions / peer.seconds)
    return [
        *ours.figures("Engine"),
        *peer.figures("werewolf-engine 0.1.0"),
        Figure.at_least("Engine: decisions against werewolf-engine", ratio, "times", 1.25),
    ]


def _play_ours(seed: int) -> int:
    trial = Trial("werewolf", SEATS, _GAMES_A_ROUND, "random", seed)
    return trial.play(trial.rules(), range(trial.games)).decisions


def _play_peer(seed: int) -> int:
    try:
        from werewolf_engine import Game, GameConfig, Phase
    except ImportError:
        raise BadInput("this benchmark needs its peer: pip install werewolf-engine==0.1.0") from None
    names = [f"seat {seat}" for seat in range(1, SEATS + 1)]
    config = GameConfig({"werewolf": 2, "seer": 1, "villager": SEATS - 3})
    random, decisions = Random(seed).random, 0
    night, end = Phase.NIGHT, Phase.END
    for _ in range(_GAMES_A_ROUND):
        game = Game(names, config)
        game.start()
        prey = [player for player in game.players if player.role.team != "werewolf"]
        while game.phase is not end:
            decisions += _peer_night(game, prey, random) if game.phase is night else _peer_day(game, random)
    return decisions


def _peer_night(game: Any, prey: list[Any], random: Callable[[], float]) -> int:
    """Listing the targets here is quicker than asking the peer for them."""
    night, decisions = game.night_manager, 0
    living = [player.id for player in game.players if player.alive]
    victims = [player.id for player in prey if player.alive]
    while actor := night.current_actor:
        targets = living if actor.role.name == "seer" else victims
        game.night_action(actor.id, targets[int(random() * len(targets))])
        decisions += 1
    return decisions


def _peer_day(game: Any, random: Callable[[], float]) -> int:
    """It has no nominations: each of the living votes for another."""
    living = [player.id for player in game.players if player.alive]
    vote, others = game.day_vote, len(living) - 1
    for place, voter in enumerate(living):
        # Counting back from the voter, round the table, reaches everybody else.
        vote(voter, living[place - 1 - int(random() * others)])
    return len(living)
