"""The timeline of a night, which the moderator follows and the lobby adds up. Only public facts come in."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Final, NamedTuple

from controller.config.settings import Pace
from controller.games.werewolf import deal_words, role_words
from controller.games.werewolf import night_words as words
from controller.games.werewolf.slots import role_in
from controller.moderating.moderator import SETTLE_MS
from controller.moderating.rounds import RESULT_MS
from controller.moderating.table_traits import Stopwatch, TableTraits
from controller.seats.pacing import Pacing
from controller.voice import phrases
from controller.wording.evening import SEAT
from controller.wording.line import SILENCE, Line
from controller.wording.night_lengths import NightLengths
from controller.wording.sharing import ONLY_ON_YOUR_OWN, WAIT_FOR_YOUR_NAME
from engine.events import Seat
from engine.werewolf.catalogue import Roles
from engine.werewolf.deck import FILLER, playing_cards
from engine.werewolf.plan import rounds
from engine.werewolf.role import Call, Power
from engine.werewolf.rules import WerewolfRules

# Each multiplies the length of every turn.
PACES: Final = {"normal": 1.0, "relaxed": 1.5, "brisk": 0.7}
# For eyes to close before the next role wakes.
EYES_CLOSE_MS: Final = 1500
# Between a role's two questions, so that a late Yes to the first cannot answer the second.
BETWEEN_STEPS_MS: Final = 2000
# For the holder of a playing card to make themselves known.
CLAIM_MS: Final = 8000
# A turn in which nothing can be chosen.
_GLANCE_SECONDS: Final = 5
# In a roll call: the dark after a seat is named, in which the last player's eyes close, and then its look.
DARK_MS: Final = 400
_LOOK_MS: Final = 1700
# All the picking of a night together, which keeps three rounds within 75 seconds. A fourth is as long.
_PICKING_SECONDS: Final = 48


class Step(NamedTuple):
    """A line, and the time in which the players who are awake choose or look."""

    line: Line
    powers: Sequence[Power]
    allowed_ms: int

    def ms(self, line_ms: int) -> int:
        """They can begin during the line, but half of the time is always left after it."""
        return max(self.allowed_ms, line_ms + self.allowed_ms // 2)


@dataclass(frozen=True)
class CalledNight:
    """A call is explained only the first time that it is made. Those that are `known` have been."""

    roles: Roles
    pace: Pace
    factor: float
    traits: TableTraits
    known: Container[str]

    @property
    def look_ms(self) -> int:
        """It is too short to be hurried."""
        return self.traits.pacing.stretched(_LOOK_MS * max(1, self.factor))

    def steps(self, call: Call) -> list[Step]:
        ms, is_new = self.traits.pacing.stretched(self.usual_ms(call)), call.id not in self.known
        if everybody_looks(call):
            return [Step(words.ALL_LOOK, (), ms)]
        wake = role_words.wake(self.roles, call)
        wake += role_words.ring(call) if self.traits.on_ring and is_new else SILENCE
        if not (self.traits.on_ring and len(call.steps) > 1):
            # Everybody hears the wolves' call, so it is the night's reminder of the keys.
            return [
                Step(wake + (self._how(call.steps) if is_new or call.shared else SILENCE), call.steps, ms)
            ]
        # The ring cannot say which power it is asking about, so each has its own spoken question and time.
        first, *rest = (
            Step(
                role_words.question(it.title) + (self._how([it]) if is_new else _way_out(it)),
                [it],
                ms // len(call.steps),
            )
            for it in call.steps
        )
        return [first._replace(line=wake + first.line), *rest]

    def has_roll_call(self, call: Call) -> bool:
        return self.traits.on_ring and everybody_looks(call)

    def roll_call_line(self, call: Call) -> Line:
        how = words.ROLL_CALL_BY_NAME if self.traits.has_names else words.ROLL_CALL
        return how + (role_words.ring(call) or words.DARK_IS_NO_NEWS)

    def name_in_roll_call(self, seat: Seat) -> Line:
        return SEAT(seat=seat) if self.traits.has_names else words.NUMBER(m=seat)

    def ms(self, number: int, seats: int, calls: Sequence[Call], time: Stopwatch) -> int:
        """From dusk to dawn, with everybody alive."""
        dusk_ms = time(words.nightfall(number) + words.CLOSE_EYES + self.traits.cover) + EYES_CLOSE_MS
        dusk_ms += time(WAIT_FOR_YOUR_NAME) if self.traits.pacing.legs else 0
        return dusk_ms + sum(self._call_ms(call, seats, time) + EYES_CLOSE_MS for call in calls)

    def _call_ms(self, call: Call, seats: int, time: Stopwatch) -> int:
        if self.has_roll_call(call):
            names = sum(map(self.name_in_roll_call, range(1, seats + 1)), SILENCE)
            return time(self.roll_call_line(call) + names + words.LOOK_AWAY) + seats * (
                DARK_MS + self.look_ms
            )
        steps = self.steps(call)
        turns_ms = sum(step.ms(time(step.line)) for step in steps) + BETWEEN_STEPS_MS * (len(steps) - 1)
        return turns_ms + time(closing_line(call)) + self.traits.pacing.in_the_dark(self.usual_ms(call))

    def usual_ms(self, call: Call) -> int:
        """For a player who has the usual time. Where everybody looks, there is a sentence to read."""
        picking = self.pace.wolves if call.shared else self.pace.seer * (1 + call.most_picks) / 2
        ms = round(1000 * self.factor * (picking if call.asks else _GLANCE_SECONDS))
        return 2 * ms if everybody_looks(call) else ms

    def _how(self, powers: Sequence[Power]) -> Line:
        if self.traits.pacing.dark_legs and not self.traits.on_ring:
            return ONLY_ON_YOUR_OWN + (words.AGREE if powers and powers[0].shared else SILENCE)
        if not powers:
            return SILENCE if self.traits.on_ring else words.SEE_YOUR_SCREEN
        if self.traits.on_ring and not powers[0].picks:
            return words.YES_OR_NOTHING
        line = self.traits.how_to_pick + (words.AGREE if powers[0].shared else SILENCE)
        return line + (_way_out(powers[0]) if self.traits.on_ring else SILENCE)


def everybody_looks(call: Call) -> bool:
    """Whether any player may have news in this call, and nobody has a choice."""
    return call.roll_call and not call.asks


def _way_out(power: Power) -> Line:
    return words.OR_NOTHING if power.optional else SILENCE


def closing_line(call: Call) -> Line:
    return words.CLOSE_EYES if everybody_looks(call) else role_words.sleep(call)


def round_seconds(picks: int, rounds_tonight: int) -> float:
    """From the start of the round's line, since picks can be made during it."""
    return min(15 + 6 * picks, _PICKING_SECONDS / min(rounds_tonight, 3))


def night_lengths(
    rules: WerewolfRules, seats: int, pace: Pace, factor: float, traits: TableTraits
) -> NightLengths:
    """From dusk to dawn. A later night is midway between one with nobody dead and one with most calls."""
    first, *later = rules.likely_nights(seats)

    def seconds(number: int, calls: Sequence[Call]) -> float:
        if rules.options.night == "together":
            return _together_ms(rules, number, calls, factor, traits.pacing) / 1000
        time, known, deal_ms = traits.new_stopwatch(), set[str](), 0
        night = CalledNight(rules.roles, pace, factor, traits, known)
        if number > 1:
            night.ms(1, seats, first, time)  # What that has explained is not said again.
            known.update(call.id for call in first)
        elif traits.deals_in_the_dark and len(rules.deck(seats)) == seats:
            deal_ms = _claims_ms(rules, seats, traits, time)
        return (deal_ms + night.ms(number, seats, calls, time)) / 1000

    usual = fmean(seconds(2, calls) for calls in later)
    fewest = rules.fewest_calls(seats)
    return NightLengths(seconds(1, first), usual, usual if fewest == later[-1] else seconds(2, fewest))


def _claims_ms(rules: WerewolfRules, seats: int, traits: TableTraits, time: Stopwatch) -> int:
    """With playing cards, the first night begins with the holders of each role making themselves known."""
    cards = playing_cards(rules.deck(seats), rules.roles)
    calls = (deal_words.calling(role_in(rules.roles, it), its) for it, its in cards.items() if it != FILLER)
    ms = traits.pacing.stretched(CLAIM_MS) + SETTLE_MS + traits.pacing.in_the_dark(CLAIM_MS)
    return sum(time(call + traits.how_to_hold_both + deal_words.EYES_CLOSED) + ms for call in calls)


def _together_ms(
    rules: WerewolfRules, number: int, calls: Sequence[Call], factor: float, pacing: Pacing
) -> float:
    sizes = rounds(calls, rules.roles).values()
    rounds_ms = sum(
        pacing.for_round(1000 * factor * round_seconds(picks, len(sizes)), RESULT_MS, is_first=not place)
        for place, picks in enumerate(sizes)
    )
    return phrases.length(words.nightfall(number) + words.EYES_DOWN) + rounds_ms
