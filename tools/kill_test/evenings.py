"""Takes evenings through their lives, and counts where the kills fell."""

import tempfile
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random
from typing import Final

import msgspec

from tools.kill_test.comparing import allowances, differences
from tools.kill_test.evening_life import Orders, live
from tools.kill_test.laptop import HOST, MODERATOR
from tools.kill_test.life import Life
from tools.kill_test.moments import Moment, Place, could_be_left, pages_in_common
from tools.kill_test.variants import EVENING_VARIANTS, PLAIN

# Each place's share of the kills, and about how many moments there pass before one.
AIMS: Final = {
    Place.LOBBY: (5, 25),
    Place.PAUSE: (5, 8),
    Place.ENDING: (5, 15),
    Place.PLAY: (4, 60),
    Place.BETWEEN: (1, 6),
    Place.RESTART: (1, 1),
}
# A disk is never so quick that it has a change before the pages do.
COMMIT_DELAYS_MS: Final = (1, 40, 600, 3000)
KILLS_AN_EVENING: Final = 12
PEOPLE: Final = (3, 5, 5, 6, 6, 7, 9)


@dataclass
class Tally:
    evenings: int = 0
    places: Counter[Place] = field(default_factory=Counter)
    # By the game that the pages showed or offered.
    games: Counter[str] = field(default_factory=Counter)
    # What else there is to say of the kills and the restarts.
    notes: Counter[str] = field(default_factory=Counter)
    requests: Counter[str] = field(default_factory=Counter)
    pages: int = 0
    faults: list[str] = field(default_factory=list)

    @property
    def kills(self) -> int:
        return self.places.total()


@dataclass
class Evenings:
    seed: int
    plant: str = ""
    # Fields that may differ, besides those that are exempt.
    overlooked: Collection[str] = ()
    live: Callable[[Orders], Life] = live
    tally: Tally = field(default_factory=Tally)
    variant: str = PLAIN

    def play_next(self, kills: int) -> None:
        """One evening, with at most so many kills. It goes on after pages have differed."""
        tally, variant = self.tally, EVENING_VARIANTS[self.variant]
        tally.evenings += 1
        random = Random(f"{self.seed}/evening/{tally.evenings}")
        people, delay = random.choice(PEOPLE), random.choice(COMMIT_DELAYS_MS)
        people += variant.crowd
        # The states that the last kill could have left, oldest first.
        left: list[Moment] = []
        with tempfile.TemporaryDirectory() as folder:
            for killed in range((last := min(kills, KILLS_AN_EVENING)) + 1):
                aim = None if killed == last else self._aim(random, restarts=bool(left))
                wait = int(random.expovariate(1 / AIMS[aim][1])) if aim else 0
                wait += variant.crowd_arrives * (aim is Place.LOBBY and not left)
                browsers, grace = left[-1].browsers if left else {}, random.choice((0, 1, 1, 3, 10))
                seed = random.randrange(1_000_000)
                orders = Orders(
                    folder, seed, people, delay, browsers, aim, wait, grace, self.plant, self.variant
                )
                life = self.live(orders)
                where = (
                    f"evening {tally.evenings} ({self.variant}, commits of {delay} ms) after {killed} kills"
                )
                if left and (back := _moments(life, "back")):
                    tally.faults += [f"{where}, {fault}" for fault in self._compare(left, back[0])]
                if life.complaint or (aim is not None and not life.killed):
                    tally.faults.append(f"{where}: the table complained: {life.complaint}")
                    return
                if life.killed:
                    left = self._count(life) or left

    def _aim(self, random: Random, restarts: bool) -> Place:
        variant = EVENING_VARIANTS[self.variant]
        if variant.aim is not None:
            return variant.aim
        if variant.crowd and not restarts:
            return Place.LOBBY
        places = [place for place in AIMS if restarts or place is not Place.RESTART]
        return random.choices(places, [AIMS[place][0] for place in places])[0]

    def _compare(self, left: list[Moment], back: Moment) -> list[str]:
        """With the latest state that fits, or else with the one that comes nearest."""
        last, notes = left[-1], self.tally.notes
        sitters = back.pages[HOST]["room"]["sitters"]
        if back.prompts == ("resume",) and all(it["away"] for it in sitters if it["device"] == "phones"):
            notes["restarts offered their game, since none of its phones was back"] += 1
            return []
        tries = [
            (differences(moment, back, pages_in_common(moment, last), self.overlooked), moment)
            for moment in reversed(left)
        ]
        found, before = min(tries, key=lambda each: len({it.field for it in each[0]}))
        self.tally.pages += len(before.pages)
        if before is not last:
            notes[f"restarts lost a change that was made {last.place}, and whose commit had not ended"] += 1
        notes["restarts had to show the very same pages"] += not allowances(before, back)
        first = {difference.field: difference for difference in reversed(found)}
        asked = ", ".join(dict.fromkeys(before.prompts)) or "nothing"
        lines = "".join(f"\n    {difference}" for difference in reversed(first.values()))
        told = f", with {before.told} events told and now {back.told}" if before.game else ""
        return [f"the last {before.place} (asking {asked}{told}), the pages differ:{lines}"] if found else []

    def _count(self, life: Life) -> list[Moment]:
        """Return the states that the kill could have left, unless it came before the pages were back."""
        tally, shown = self.tally, _moments(life, "shown")
        if not shown:
            tally.places[Place.RESTART] += 1
            return []
        committed = max(report["rows"] for report in life.of_kind("committed"))
        last = shown[-1]
        tally.places[last.place] += 1
        tally.games[last.pages[HOST]["room"]["title"]] += 1
        if last.place is Place.PAUSE:
            night = last.pages[HOST]["public"]["table"]["night"]
            when = "of a decided game" if last.decided else "by night" if night else "by day"
            tally.notes[f"kills fell in a pause {when}"] += 1
        tally.notes["kills fell with the moderator's page open"] += any(MODERATOR in it for it in last.pages)
        tally.notes["kills fell as a commit ran"] += life.reports[-1]["kind"] == "committing"
        tally.notes["kills fell with changes not yet on the disk"] += last.rows > committed
        for report in life.reports:
            tally.requests.update(report.get("requests", {}))
        return could_be_left(shown, committed)


def _moments(life: Life, kind: str) -> list[Moment]:
    return [msgspec.convert(report["moment"], Moment) for report in life.of_kind(kind)]
