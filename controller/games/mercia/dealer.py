"""Dealing Wolves of Mercia: Villagers first, since the Widow changes the deck of Secrets."""

from typing import cast

from controller.games.mercia import deal_words as words
from controller.moderating.choices import OWN_CARDS, TABLE, Choices
from controller.moderating.dealer import Dealer
from controller.moderating.parts import TableParts
from controller.moderating.scanner import miscount
from controller.table.prompt import Option
from controller.wording import evening, screens
from controller.wording.line import SILENCE
from engine.chance import Chance
from engine.game import BACK
from engine.mercia.deck import CULTIST, Deck, DeckFault
from engine.mercia.rules import MerciaRules
from engine.messages import Message
from engine.rules import Deal, Rules


class MerciaDealer(Dealer):
    def __init__(self, parts: TableParts, rules: Rules, choices: Choices, chance: Chance) -> None:
        super().__init__(parts, rules, choices, chance)
        self.mercia = cast(MerciaRules, choices.kit.rules_of_whole_hands(rules))
        self.cards = self.mercia.cards
        # Misinformation has a Secret's back, so it may be dealt by mistake. The deck's check finds it.
        self._secrets = (*self.cards.secrets, "misinformation")
        self.villagers: list[str] = []
        self._hands: list[list[str]] = []

    async def attempt(self) -> Deal | None:
        if self.way == TABLE:
            return self.mercia.deal(len(self.seats), self.chance)
        if (deck := await self.seat_villagers()) is None:
            return None
        return await self.take_secrets(deck)

    async def seat_villagers(self) -> Deck | None:
        """The deck of Secrets that goes with them, if there is one."""
        if len(self.villagers) < len(self.seats):
            await self.hand_out(words.DEAL_VILLAGERS)
            if self.way == OWN_CARDS:
                self.villagers = await self._ask_villagers()
        while len(self.villagers) < len(self.seats):
            card = await self.villager(len(self.villagers) + 1)
            self.villagers = self.villagers[:-1] if card == BACK else [*self.villagers, card]
        await self.scanner.finish()
        try:
            return self.mercia.deck(self.villagers)
        except DeckFault:
            await self.table.say(words.NO_ROOM_FOR_WIDOW)
            self.start_over()
            return None

    async def _ask_villagers(self) -> list[str]:
        """They lie face up, so the table can say who has picked the same one, and ask only them again."""
        options = [Option(card, self.cards.name(card)) for card in self.cards.villagers]
        line, title = words.TELL_VILLAGER, words.YOUR_VILLAGER
        while True:
            told = await self.ask_cards(line, "own-villager", title, options)
            villagers = [str(told[seat]) for seat in self.seats]
            if not (twice := next((card for card in villagers if villagers.count(card) > 1), "")):
                return villagers
            seats, name = [seat for seat in self.seats if told[seat] == twice], self.cards.name(twice)
            for seat in seats:
                del self._told["own-villager"][seat]
            who = [screens.who(seat, self.display.names, numbered=False) for seat in seats]
            line = words.SAME_VILLAGER(villager=name.english, seats=seats)
            title = words.PICKED_TWICE(who=who, villager=name)

    def start_over(self) -> None:
        self.villagers, self._hands = [], []
        self.misdeal()

    async def villager(self, seat: int) -> str:
        wanted = self.cards.villagers.keys() - set(self.villagers)
        return await self.scanner.card(seat, words.SCAN_VILLAGER(seat=seat), "villager", wanted)

    async def _ask_secrets(self) -> None:
        options = [Option(card, self.cards.name(card)) for card in self._secrets]
        told = await self.ask_cards(words.TELL_SECRET, "own-secret", Message("Your Secret"), options)
        hands = [[str(told[seat])] for seat in self.seats]
        widows = [seat for seat in self.seats if self.cards.villagers[self.villagers[seat - 1]].second_secret]
        if widows:
            line = sum((words.TELL_INACTIVE(seat=seat) for seat in widows), SILENCE)
            told = await self.ask_cards(
                line, "own-inactive", Message("Your inactive Secret"), options, widows
            )
            for seat in widows:
                hands[seat - 1].append(str(told[seat]))
        self._hands = hands

    async def _scan_secrets(self) -> None:
        scan, wanted = self.scanner.card, self._secrets
        for seat, villager in zip(self.seats, self.villagers, strict=True):
            if len(self._hands) < seat:
                self._hands.append([await scan(seat, words.SCAN_SECRET(seat=seat), "secret", wanted)])
            hand = self._hands[seat - 1]
            if self.cards.villagers[villager].second_secret and len(hand) == 1:
                hand.append(await scan(seat, words.SCAN_INACTIVE(seat=seat), "inactive", wanted))
        await self.scanner.finish()

    async def take_secrets(self, deck: Deck) -> Deal | None:
        """The deck is checked only after the last card, so that a fault does not show who holds what."""
        await self.hand_out_secrets(deck)
        await (self._ask_secrets() if self.way == OWN_CARDS else self._scan_secrets())
        try:
            deck.check([secret for hand in self._hands for secret in hand])
        except DeckFault as fault:
            named = miscount(self.cards.name(fault.card).english, fault.surplus) if fault.card else SILENCE
            # The slip may be in an inactive Secret, so that is asked for again after the others.
            self._told.pop("own-inactive", None)
            if not await self.asks_for_correction(evening.WRONG_DECK + named):
                await self.table.say(evening.WRONG_DECK + named + words.GATHER_SECRETS)
                self._hands = []
                self.misdeal()
            return None
        hands = zip(self.villagers, self._hands, strict=True)
        return Deal(tuple(":".join([card, *hand]) for card, hand in hands))

    async def hand_out_secrets(self, deck: Deck) -> None:
        options, others = self.mercia.options, deck.size - len(deck.required)
        line = words.TAKE_SECRETS(few=deck.required.count(CULTIST))
        if options.true_love:
            line += words.TAKE_LONELY_HEART if "lonely-heart" in deck.required else words.TAKE_LOVERS
        if others:
            line += (words.TAKE_LISTED if options.secrets else words.TAKE_OTHERS)(n=others)
        line += words.SHUFFLE_WITH_WIDOW if deck.size > deck.seats else words.SHUFFLE
        await self.hand_out(line + evening.HAND_OUT)
