"""Plays games through their lives, and counts where the kills fell."""

import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Final

from controller.storage import Status, Store
from engine.game import MOST_SEATS
from sim.plan import GUESTS, LampKind, Plan, ReaderKind
from tools.kill_test import checks
from tools.kill_test.life import Life, Orders, live
from tools.kill_test.variants import GAME_VARIANTS, PLAIN
from tools.monkey.options import as_flags, random_options

PARTS: Final = tuple(f" --reader {reader} --lamps {lamps}" for lamps in LampKind for reader in ReaderKind)
SHARES: Final = {"werewolf": 1, "mercia": 2, "mercia-box": 1}
# Some games are killed once or twice, and others again and again.
CROWDING: Final = (1, 3, 6)
COMMIT_DELAYS_MS: Final = (0, 40, 600, 3000)


@dataclass
class Tally:
    games: int = 0
    acknowledged: int = 0
    tables: Counter[tuple[str, str]] = field(default_factory=Counter)
    places: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    @property
    def kills(self) -> int:
        return self.tables.total()


@dataclass
class Rounds:
    """Gaps between kills are exponential, so every moment of a game is as likely as any other."""

    seed: int
    plant: str = ""
    most_seats: int = MOST_SEATS
    # Whether decks and rule options are drawn at random.
    varied: bool = False
    live: Callable[[Orders], Life] = live
    tally: Tally = field(default_factory=Tally)
    variant: str = PLAIN

    def play_next(self, kills: int) -> None:
        """One game, at the table that has had least of its share."""
        tables = GAME_VARIANTS[self.variant].tables
        self.play(*min(tables, key=lambda table: self.tally.tables[table] / SHARES[table[0]]), kills)

    def play(self, game: str, table: str, kills: int, parts: str = "") -> None:
        """With at most so many kills. `parts` is one of `PARTS`."""
        self.tally.games += 1
        random = Random(f"{self.seed}/{self.tally.games}")
        variant = GAME_VARIANTS[self.variant]
        fewest, most = variant.seats
        seats, delay = random.randint(fewest, min(most, self.most_seats)), random.choice(COMMIT_DELAYS_MS)
        seed, bots = random.randrange(1_000_000), random.choice(("smart", "random"))
        flags = f"--game {game} --table {table} --seats {seats} --bots {bots} --seed {seed}"
        # A moderator's players have no devices unless a table is named.
        flags = flags.replace(f" --table {GUESTS}", "")
        # In turn and not at random, so that any six games have had each mix.
        flags += parts or PARTS[self.tally.games % len(PARTS)]
        has_screens = Plan(game, seats, table.split()[0]).has_screens
        options = as_flags(random_options(game, seats, has_screens, random)) if self.varied else ""
        gap = seats * variant.tables[game, table] / random.choice(CROWDING)
        with tempfile.TemporaryDirectory() as folder:
            if variant.save_deck:
                with Store.open(Path(folder), threaded=False) as store:
                    variant.save_deck(store, "club", seats, random)
                options = " --option deck=club"
            before, killed = checks.Kept(), 0
            while before.game is None or before.game.status is Status.RUNNING:
                args = [*flags.split(), "--data", folder, *(["--resume"] if before.game else options.split())]
                at = 1 + int(random.expovariate(1 / gap))
                grace = random.choice((0, 1, 1, 5, 30))
                life = self.live(Orders(args, delay, at if killed < kills else None, grace, self.plant))
                after = checks.kept(Path(folder))
                where = (
                    f"game {self.tally.games} ({flags}{options}, commits of {delay} ms) after {killed} kills"
                )
                faults = [f"{where}: {fault}" for fault in checks.faults(before, life, after)]
                self.tally.faults += faults
                if life.killed:
                    killed += 1
                    self.tally.tables[game, table] += 1
                    self._count(life, after, again=killed > 1)
                if faults:
                    return
                before = after

    def _count(self, life: Life, after: checks.Kept, again: bool) -> None:
        game, places = after.game, self.tally.places
        if game is None or not game.phase:
            places["before the first phase"] += 1
        else:
            places["in the ending" if game.ending else "by " + game.phase.split()[0]] += 1
        written = [report["entry"]["number"] for report in life.of_kind("entry")]
        places["as a commit ran"] += life.reports[-1]["kind"] == "committing"
        places["with moves not yet on the disk"] += max(written, default=0) > len(after.journal)
        places["in a game that had been resumed"] += again
        self.tally.acknowledged += len(life.of_kind("acknowledged"))
