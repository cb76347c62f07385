"""Dealing the boxed Wolves of Mercia."""

from controller.games.mercia import deal_words as words
from controller.games.mercia.dealer import MerciaDealer
from controller.moderating.choices import BY_MENU
from controller.table.lights import Glow, steady
from controller.table.prompt import Option, Prompt, Style
from engine.game import BACK
from engine.messages import Message
from engine.rules import Deal


class BoxDealer(MerciaDealer):
    """Secrets change hands without the table's knowing, so they are at most checked, and never kept."""

    async def attempt(self) -> Deal | None:
        if (deck := await self.seat_villagers()) is None:
            return None
        await self.hand_out_secrets(deck)
        if self.way != BY_MENU and self.choices["check_deck"] and not await self.take_secrets(deck):
            return None
        return Deal(tuple(self.villagers))

    async def villager(self, seat: int) -> str:
        if self.way != BY_MENU:
            return await super().villager(seat)
        free = [card for card in self.cards.villagers.values() if card.id not in self.villagers]
        options = tuple(
            Option(card.id, self.cards.name(card.id), speech=words.VILLAGER(villager=card.name))
            for card in free
        )
        self.lights.rest(steady(range(1, seat)) | {seat: Glow.SLOW})
        if seat > 1:
            options += (Option(BACK, Message("Go back one seat"), speech=words.PREVIOUS_SEAT),)
        prompt = Prompt("villager", Style.PICK, (seat,), options, words.YOUR_VILLAGER)
        return str(await self.table.pick(words.WHICH_VILLAGER(seat=seat), prompt, self.roster.has_screens))
