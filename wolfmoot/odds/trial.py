"""What is being measured, and the playing of some of its games."""

import gc
import re
import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Final

from controller.config.packs import load_packs
from engine.bot_table import BotTable, Played, SeedFailed
from engine.chance import Chance
from engine.errors import BadInput
from engine.games import entry_for, make_bot, rules_for
from engine.rules import Rules
from wolfmoot.odds.tally import Tally

# The bots' random stream starts afresh after this many games, so work can be split at any multiple of it.
BATCH: Final = 50
MOST_GAMES: Final = 10**9


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Python would search every running game for garbage, again and again, and find none until it ends."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@dataclass(frozen=True)
class Trial:
    """Plain data, since each worker process builds the rules again from it."""

    game: str
    seats: int
    games: int
    bots: str
    seed: int
    wolves: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    packs: tuple[Path, ...] = ()

    def rules(self) -> Rules:
        """Raises BadInput for a trial that cannot be played."""
        entry = entry_for(self.game)
        if entry.why_not_refereed:
            raise BadInput(f"{self.game} has no odds, since {entry.why_not_refereed}")
        if not 1 <= self.games <= MOST_GAMES:
            raise BadInput(f"--games must be from 1 to {MOST_GAMES:,}, not {self.games}")
        for kind, refusal in entry.bot_play.endless_bots.items():
            if kind in (self.bots, self.wolves):
                raise BadInput(refusal)
        options = {**entry.bot_play.options.get(self.bots, {}), **self.options}
        rules = rules_for(self.game, options, load_packs(self.packs))
        rules.deal(self.seats, Chance(self.seed))
        for kind in (self.bots, self.wolves or self.bots):
            make_bot(kind, rules, rules.view(1), Random(0))
        return rules

    def play(self, rules: Rules, numbers: range) -> Tally:
        """Games count from 0, and `numbers` starts at a multiple of BATCH."""
        began, tally = time.process_time(), Tally()
        entry, random = entry_for(self.game), Random(0)
        table = BotTable(entry, rules, self.seats, self.bots, random, self.wolves)
        for first in numbers[::BATCH]:
            random.seed(f"{self.seed}/{first}")
            batch = range(first, min(first + BATCH, numbers.stop))
            with _collector_paused():
                tally.count(self._played(table, batch), entry.bot_play.cards_stay)
        tally.cpu_seconds = time.process_time() - began
        return tally

    def _played(self, table: BotTable, numbers: range) -> Iterator[Played]:
        """No people are playing, so the cause of a failure gives nothing away."""
        first_seed = self.seed * MOST_GAMES
        try:
            for number, played in zip(
                numbers, table.play_many([first_seed + n for n in numbers]), strict=True
            ):
                # A table plays on after a card's code has raised. Here that would skew the odds unseen.
                if played.card_failure:
                    raise self._failure(number, played.card_failure)
                yield played
        except SeedFailed as failure:
            details = "".join(traceback.format_exception(failure.__cause__))
            raise self._failure(failure.seed - first_seed, details) from None

    def _failure(self, number: int, details: str) -> BadInput:
        """From a traceback: the error, and the innermost line of a pack, or else of the rules."""
        places = re.findall(r'File "(.+)", line (\d+)', details)
        packs = {pack.resolve() for pack in self.packs}
        file, line = ([place for place in places if Path(place[0]).resolve() in packs] or places)[-1]
        error = details.strip().splitlines()[-1]
        return BadInput(f"game {number + 1} of seed {self.seed} failed at {file}, line {line}: {error}")
