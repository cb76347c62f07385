"""How long the turns of a night last. Only public facts come in here."""

from collections.abc import Sequence
from typing import Final

from controller.config.settings import Pace
from controller.games.werewolf import night_words, role_words
from controller.moderating.moderator import SETTLE_MS
from controller.moderating.rounds import RESULT_MS
from controller.voice import phrases
from controller.wording.seats import RING_KEYS, TAP_NO
from engine.werewolf.plan import rounds
from engine.werewolf.role import Call
from engine.werewolf.rules import WerewolfRules

# Each multiplies the length of every turn.
PACES: Final = {"normal": 1.0, "relaxed": 1.5, "brisk": 0.7}
# A look made at the last moment is still seen, and eyes have time to close.
LINGER_MS: Final = 2000
# A turn in which nothing can be chosen.
GLANCE_SECONDS: Final = 5
# All the picking of a night together, which keeps the longest night within 75 seconds.
_PICKING_SECONDS: Final = 48


def call_seconds(call: Call, pace: Pace) -> float:
    if not call.asks:
        return GLANCE_SECONDS
    return pace.wolves if call.shared else pace.seer * (1 + call.most_picks) / 2


def round_seconds(picks: int, rounds_tonight: int) -> float:
    """From the start of the round's line, since picks can be made during it."""
    return min(15 + 6 * picks, _PICKING_SECONDS / rounds_tonight)


def night_seconds(rules: WerewolfRules, seats: int, pace: Pace, factor: float) -> float:
    """About how long a night after the first takes, lines included, if no card has been shown."""
    calls, together = rules.longest_nights(seats)[1], rules.options.night == "together"
    dusk = night_words.EYES_DOWN if together else night_words.CLOSE_EYES + TAP_NO
    ms = phrases.length(night_words.nightfall(2) + dusk + night_words.morning(2, together))
    turns = _rounds_ms(rules, calls, factor) if together else _calls_ms(rules, calls, pace, factor)
    return (ms + turns) / 1000


def _rounds_ms(rules: WerewolfRules, calls: Sequence[Call], factor: float) -> float:
    sizes = rounds(calls, rules.roles).values()
    return sum(1000 * factor * round_seconds(picks, len(sizes)) + RESULT_MS for picks in sizes)


def _calls_ms(rules: WerewolfRules, calls: Sequence[Call], pace: Pace, factor: float) -> float:
    assert RING_KEYS.brief is not None
    keys = phrases.length(RING_KEYS.brief)
    return SETTLE_MS + sum(
        phrases.length(role_words.wake(rules.roles, call) + role_words.sleep(call))
        + keys * call.asks
        + 1000 * factor * call_seconds(call, pace)
        + LINGER_MS * (1 + (call.asks and not call.shared))
        for call in calls
    )
