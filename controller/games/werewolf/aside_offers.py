"""The way in to claims and powers by day. It is the same for all, so no screen shows who has a power."""

from typing import Final

from controller.games.werewolf import screen_words, words
from controller.games.werewolf.base import WerewolfBase
from controller.games.werewolf.seat_menu import open_asides
from controller.table.prompt import Prompt, Style
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.messages import Message, Text, for_phones, lines
from engine.werewolf.events import ClaimMade, PowerUsed

ASIDE: Final = "aside"
# So that bots cannot talk a day away.
_BOT_CLAIMS_A_DAY: Final = 2


class AsideOffers:
    """For the turn that is running."""

    def __init__(self, moderator: WerewolfBase) -> None:
        self._moderator, self._turn, self._bots = moderator, moderator.game.turn, moderator.roster.bots

    def hints(self) -> Line:
        """How to get at whatever is on offer."""
        line = words.POWER_HINT if self.power_is_possible() else SILENCE
        return line + (
            words.CLAIM_HINT if self._moderator.game.state.options.claims and self._bots else SILENCE
        )

    def with_keys(self, text: Text) -> Text:
        """A pod shows one prompt at a time, so that one's text must mention the other."""
        if not self._moderator.game.state.options.claims:
            keys = Message("Both keys: your power.") if self.power_is_possible() else ""
        else:
            keys = screen_words.POWER_OR_CLAIM_KEYS if self.power_is_possible() else screen_words.CLAIM_KEYS
        return for_phones(lines(text, keys), text)

    def offer_to(self, seat: Seat) -> Prompt | None:
        return self._offer_to_bot(seat) if seat in self._bots else self._offer_to_person(seat)

    def _offer_to_person(self, seat: Seat) -> Prompt | None:
        power, claim = self.power_is_possible(), open_asides(self._moderator, seat)[1] is not None
        if not power and not claim:
            return None
        one = screen_words.POWER_TITLE if power else Message("Make a claim")
        title = Message("Use a power, or make a claim") if power and claim else one
        text, button = screen_words.ASIDE_TEXT, Message("See my choices")
        return Prompt(ASIDE, Style.BOTH, (seat,), (), title, text, private=True, button=button, aside=True)

    def _offer_to_bot(self, seat: Seat) -> Prompt | None:
        """A bot has one thing on offer at a time, its power first."""
        questions, claim = open_asides(self._moderator, seat)
        said = sum(
            isinstance(each, ClaimMade) and each.seat == seat for each in self._moderator.public.this_phase()
        )
        assert self._turn is not None
        if claim is not None and (said < _BOT_CLAIMS_A_DAY or self._turn.seat):
            questions.append(claim)
        if not questions:
            return None
        return Prompt(
            ASIDE, Style.BOTH, (seat,), private=True, aside=True, turn=self._turn, question=questions[0]
        )

    def power_is_possible(self) -> bool:
        """Going by public facts alone."""
        view, accused = self._moderator.public, self._turn is not None and self._turn.seat
        if not self._moderator.game.plan.day_powers:
            return False
        used = [event.power for event in view.told if isinstance(event, PowerUsed)]
        dead = [card for seat, card in view.shown.items() if seat not in view.living]
        return any(
            (power.any_time or not accused)
            and dead.count(role) < (copies := max(1, view.deck.count(role)))
            and not 0 < power.uses * copies <= used.count(power.id)
            for role, power in self._moderator.game.plan.day_powers
        )
