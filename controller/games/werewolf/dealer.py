"""Dealing Werewolf, with any deck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy

from controller.games.werewolf import deal_words as words
from controller.games.werewolf import night_words
from controller.games.werewolf.slots import role_in
from controller.games.werewolf.timing import CLAIM_MS
from controller.moderating.choices import OWN_CARDS, PLAYING_CARDS, SCAN, TABLE, Choices
from controller.moderating.dealer import Dealer
from controller.moderating.decks import card_in
from controller.moderating.legs import send_to_sleep, wake_for
from controller.moderating.moderator import SETTLE_MS
from controller.moderating.parts import TableParts
from controller.moderating.scanner import miscount
from controller.table.prompt import Option, Prompt, Style
from controller.wording import evening, sharing
from controller.wording.line import SILENCE, Line
from controller.wording.night_lengths import first_night
from engine.chance import Chance
from engine.events import Seat
from engine.messages import COMMA, Message, listed
from engine.rules import Deal
from engine.werewolf.deck import FILLER, playing_cards, will_have_a_wolf
from engine.werewolf.rules import WerewolfRules
from hardware import clock

_MAKE_KNOWN = Message(
    "If I called your card, hold Yes and No together.", phones="Only if I called your card:"
)
_WHICH_CARD = Message("Which card is yours?")


class WerewolfDealer(Dealer):
    def __init__(self, parts: TableParts, rules: WerewolfRules, choices: Choices, chance: Chance) -> None:
        super().__init__(parts, rules, choices, chance)
        self._roles, self._deck = rules.roles, rules.deck(len(self.seats))
        self._spare = len(self._deck) - len(self.seats)
        self._hand_them_out = words.left_over(self._spare) + evening.HAND_OUT
        # In the dark, a card that nobody answers to could be a spare one or a missed call.
        self._eyes_stay_open = rules.options.night == "together" or self.roster.all_phones or self._spare > 0
        self._taught = Counter(card_in(rules.id, tag) for tag in parts.store.tags.values())
        self._cards: list[str] = []
        self._parts = parts

    async def attempt(self) -> Deal | None:
        if self.way == SCAN and Counter(self._deck) - self._taught:
            await self.table.say(words.NOT_TAUGHT)
            self.way = next(way for way in self.ways if way != SCAN)
        if self.way == TABLE:
            return self.rules.deal(len(self.seats), self.chance)
        if self.way == PLAYING_CARDS:
            return await self._with_playing_cards()
        await self.hand_out(words.SHUFFLE(deck=words.counted(self._deck, self._roles)) + self._hand_them_out)
        if self.way == OWN_CARDS:
            return await self._ask_on_screens({role: self._roles.named(role) for role in self._deck})
        for seat in self.seats[len(self._cards) :]:
            self._cards.append(await self.scanner.card(seat, evening.SCAN(seat=seat), "card", self._roles))
        await self.scanner.finish()
        return await self._checked(self._cards)

    def start_over(self) -> None:
        self._cards.clear()
        self.misdeal()

    async def _checked(self, cards: Sequence[str]) -> Deal | None:
        """Only after the last card: a complaint at one seat's would tell everybody what it was."""
        surplus = Counter(cards)
        surplus.subtract(self._deck)
        # In the catalogue's order, since the order of the seats would say who had which.
        faults = [
            miscount(role.name, surplus[id])
            for id, role in self._roles.items()
            if (surplus[id] > 0 if self._spare else surplus[id] and id != FILLER)
        ]
        # In the deck's order, since that of `surplus` follows the seats.
        spare = tuple((Counter(self._deck) - Counter(cards)).elements())
        if not faults and will_have_a_wolf(cards, spare, self._roles):
            return Deal(tuple(cards), spare)
        if not faults:
            await self.table.say(words.NO_WOLF_DEALT + evening.GATHER)
            self.start_over()
            return None
        if not await self.asks_for_correction(fault := sum(faults, evening.WRONG_DECK)):
            await self.table.say(fault + evening.GATHER)
            self.start_over()
        return None

    async def _ask_on_screens(self, labels: Mapping[str, Message]) -> Deal | None:
        options = [Option(role, label) for role, label in labels.items()]
        told = await self.ask_cards(words.TELL_YOUR_CARD, "own-card", _WHICH_CARD, options)
        return await self._checked([str(told[seat]) for seat in self.seats])

    async def _with_playing_cards(self) -> Deal | None:
        cards = playing_cards(self._deck, self._roles)
        pairs = words.standing_for(self._deck, self._roles, cards)
        line = words.SHUFFLE_PLAYING_CARDS + pairs + words.SHUFFLE_THEM + self._hand_them_out
        await self.hand_out(line, status=pairs, first=self._longer_first_night())
        if not self._eyes_stay_open:
            return await self._ask_in_the_dark(cards)
        labels = {
            role: Message("{card}: {cards}")(
                card=self._roles.named(role), cards=listed(map(Message, its), COMMA)
            )
            for role, its in cards.items()
        }
        return await self._ask_on_screens(labels)

    def _longer_first_night(self) -> Line:
        """Its length was announced for another way of dealing, if playing cards are only a way out."""
        if self._eyes_stay_open or self.choices.traits.deals_in_the_dark:
            return SILENCE
        choices = copy(self.choices)
        choices.traits = choices.traits._replace(deals_in_the_dark=True)
        return choices.night_line(len(self.seats), first_night)

    async def _ask_in_the_dark(self, cards: Mapping[str, Sequence[str]]) -> Deal | None:
        """The first night begins here, and the game goes on from it with all eyes still closed."""
        table = self.table
        table.set_phase("night 1")
        self.lights.board(("time-1", "moon"))
        self.lights.rest({})
        table.set_night(True)
        await table.say(night_words.nightfall(1) + night_words.CLOSE_EYES + self.roster.cover_at_night())
        await table.say(sharing.WAIT_FOR_YOUR_NAME if self.roster.sharing.shared_phones() else SILENCE)
        await clock.sleep(SETTLE_MS)
        claims: list[tuple[Seat, str]] = []
        for role in dict.fromkeys(role for role in self._deck if role != FILLER):
            claims += [(seat, role) for seat in await self._holders(role, cards[role])]
        held = dict(claims)
        deal = tuple(held.get(seat, FILLER) for seat in self.seats)
        if len(held) == len(claims) and Counter(deal) == Counter(self._deck):
            return Deal(deal)
        table.set_night(False)
        table.set_phase("")
        self.lights.board(())
        await table.say(words.WRONG_CLAIMS)
        self.misdeal()
        return None

    async def _holders(self, role: str, cards: Sequence[str]) -> set[Seat]:
        line = words.calling(role_in(self._roles, role), cards) + self.roster.how_to_hold_both()
        pacing = self.roster.pacing(self.seats)
        holders = await self._claims(role, self.seats, self.narrator.start(line) + pacing.stretched(CLAIM_MS))
        await self.table.say(words.EYES_CLOSED)
        await clock.sleep(SETTLE_MS)
        for leg in pacing.dark_legs:
            holders |= await self._claims(role, leg.seats, wake_for(self._parts, leg, CLAIM_MS))
            await send_to_sleep(self._parts)
        return holders

    async def _claims(self, role: str, seats: tuple[Seat, ...], deadline: int) -> set[Seat]:
        table = self.table
        prompt = Prompt(
            "claim",
            Style.BOTH,
            seats,
            title=self._roles.named(role),
            card=role,
            text=_MAKE_KNOWN,
            private=True,
            deadline=deadline,
            lights_answers=True,
            button=Message("That is me"),
        )
        with table.asking(prompt):
            claims = table.taken(prompt)
            while reply := await table.wait(deadline):
                table.show_taken(prompt, {reply.seat: reply.value})
        return set(claims)
