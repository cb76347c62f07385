"""How long the parts of a night take."""

from typing import Final

from controller.config.settings import COUNT_SECONDS
from controller.games.mercia import words
from controller.moderating.choices import Choices
from controller.moderating.moderator import SETTLE_MS
from controller.moderating.rounds import RESULT_MS
from controller.voice import phrases
from controller.wording.night_lengths import NightLengths
from engine.mercia.board import COUNTS
from engine.mercia.catalogue import Catalogue, cards_in
from engine.mercia.together import ROUND_COUNTS, picks_in

# The time for all the picks of a night together, at the usual pace. Each round's line comes on top.
PICKING_MS: Final = 48_000


def count_ms(pace: str | float) -> int:
    """One count of a called night. A pace is a name, or the number of seconds from the settings."""
    return round(1000 * (COUNT_SECONDS[pace] if isinstance(pace, str) else pace))


def round_ms(cards: Catalogue, number: int, pace: str | float) -> int:
    """A round's share goes by its picks, so that a pack's cards cannot lengthen the night."""
    return _picking_ms(pace) * picks_in(cards, number) // sum(picks_in(cards, each) for each in ROUND_COUNTS)


def _picking_ms(pace: str | float) -> int:
    """Half of it is reading and tapping, which no pace can hurry."""
    return round(PICKING_MS * (1 + count_ms(pace) / count_ms("printed")) / 2)


def night_lengths(choices: Choices, seats: int) -> NightLengths:
    seconds = _night_seconds(choices)
    return NightLengths(seconds, seconds, seconds)


def _night_seconds(choices: Choices) -> float:
    """From the call of night to the morning, with no Curfew and no Phantom."""
    pace, pacing = choices["pace"], choices.traits.pacing
    if choices.values.get("night") != "together":
        # In the boxed game a shared phone lies open, and goes to nobody.
        legs_ms = 0 if choices.kit.can_share_box else pacing.in_the_dark(count_ms(pace))
        each_ms = pacing.stretched(count_ms(pace)) + legs_ms
        return (phrases.length(words.NIGHTFALL) + SETTLE_MS + len(COUNTS) * each_ms) / 1000
    cards = cards_in(choices.cards)
    rounds_ms = sum(
        pacing.for_round(
            phrases.length(line) + round_ms(cards, number, pace), RESULT_MS, is_first=number == 1
        )
        for number, line in words.ROUNDS.items()
    )
    return (phrases.length(words.NIGHT_TOGETHER) + rounds_ms) / 1000
