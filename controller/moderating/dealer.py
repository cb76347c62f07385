"""What every dealer has."""

from collections.abc import Mapping, Sequence
from random import Random

from controller.moderating.choices import BY_MENU, SCAN, TABLE, Choices, GameProfile
from controller.moderating.decks import knows_deck
from controller.moderating.parts import TableParts
from controller.moderating.scanner import GaveUp, Scanner, StartOver
from controller.table.observer import Stage
from controller.table.prompt import Option, Prompt, Style, next_key
from controller.wording import evening, screens
from controller.wording.line import SILENCE, Line
from controller.wording.moderator import PUT_IT_RIGHT
from engine.chance import Chance
from engine.events import Seat, Value
from engine.messages import Message, Text
from engine.rules import Deal, Rules


def ways_to_deal(parts: TableParts, game: GameProfile) -> tuple[str, ...]:
    """Those that this table can offer, the best first."""
    if not parts.roster.all_hold_cards:
        return (TABLE,) if TABLE in game.ways_to_deal else ()
    tagged = parts.reader.exists() and game.deck is not None and knows_deck(parts.store.tags, game.deck.id)
    return game.ways_for(tagged=tagged, has_screens=parts.roster.has_screens, shared=parts.roster.shared)


def way_to_deal(parts: TableParts, choices: Choices) -> str:
    ways = ways_to_deal(parts, choices.kit)
    return choices["dealing"] if choices["dealing"] in ways else (*ways, *choices.kit.ways_to_deal)[0]


class Dealer:
    """It keeps its progress, so that `deal` can be cut off by a pause and called again."""

    def __init__(self, parts: TableParts, rules: Rules, choices: Choices, chance: Chance) -> None:
        self.rules, self.choices, self.chance = rules, choices, chance
        self.table, self.narrator, self.lights = parts.table, parts.narrator, parts.lights
        self.display, self.roster, self.observer = parts.display, parts.roster, parts.observer
        self.ways = ways_to_deal(parts, choices.kit)
        self.way = way_to_deal(parts, choices)
        self.seats = self.roster.all
        self.scanner = Scanner(parts, choices.kit.deck.id if choices.kit.deck else "")
        self._handed_out: list[Line] = []
        self._told: dict[str, dict[Seat, Value]] = {}
        self._must_correct = False
        self.observer.dealing(rules, len(self.seats))

    async def deal(self) -> Deal:
        self.display.set_stage(Stage.DEALING)
        while True:
            try:
                if deal := await self.attempt():
                    return deal
            except GaveUp:
                self.way = next(way for way in self.ways if way != SCAN)
                # Villagers that have been scanned lie face up, and can stay. Other cards have been seen.
                if self.way != BY_MENU:
                    self.start_over()
                    await self.table.say(evening.DEALING_ON_PODS if self.way == TABLE else evening.GATHER)
            except StartOver:
                self.start_over()

    async def attempt(self) -> Deal | None:
        """None after a misdeal."""
        raise NotImplementedError

    async def hand_out(self, line: Line, status: Text = screens.LISTEN, first: Line = SILENCE) -> None:
        """Have cards handed out as the line says, unless they have been in this deal.

        The deal is known by its line, so words that could differ after a pause go `first`.
        """
        if line not in self._handed_out:
            self.display.set_status(status)
            await self.table.ask(first + line, next_key("dealt"))
            self._handed_out.append(line)

    async def ask_cards(
        self, line: Line, kind: str, title: Text, options: Sequence[Option], seats: Sequence[Seat] = ()
    ) -> Mapping[Seat, Value]:
        """Have these seats, or all, tell their own screens what they hold. Check it only after the last."""
        told = self._told.setdefault(kind, {})
        prompts = []
        for seat in seats or self.seats:
            # A random place, so that counted clicks tell nothing.
            start = Random(f"{self.chance.seed}/cards/{seat}").randrange(len(options))
            prompts.append(
                Prompt(
                    kind,
                    Style.PICK,
                    (seat,),
                    tuple(options),
                    title,
                    private=True,
                    start=start,
                    goes_round=True,
                )
            )

        def reminder() -> Line:
            slow = [each.seats[0] for each in prompts if each.seats[0] not in told]
            return evening.WAITING_FOR(seats=slow) if slow else PUT_IT_RIGHT

        def is_done() -> bool:
            return len(told) == len(prompts) and not self._awaits_correction

        self.display.set_status(Message("The players are telling the table their cards."))
        self.narrator.start(PUT_IT_RIGHT if self._awaits_correction else line)
        with self.table.asking(*prompts):
            for prompt in prompts:
                self.table.show_taken(prompt, {seat: told[seat] for seat in prompt.seats if seat in told})
            # A moderator sends many at once, and the last of them may change an earlier one.
            while reply := await self.table.wait(0) or await self.table.wait_with_reminders(
                reminder, is_done
            ):
                told[reply.seat], self._must_correct = reply.value, False
                self.table.show_taken(reply.prompt, {reply.seat: reply.value})
        return dict(told)

    @property
    def _awaits_correction(self) -> bool:
        """The moderator may have gone since. Players with no device wait for the next one."""
        return self._must_correct and (self.roster.has_moderator or bool(self.roster.without_device))

    async def asks_for_correction(self, fault: Line) -> bool:
        """Under a moderator, a wrong deck is most likely a slip in entering it. Then the entries stay."""
        self._must_correct = bool(self._told) and self.roster.has_moderator
        if self._must_correct:
            await self.table.say(fault)
        return self._must_correct

    def start_over(self) -> None:
        """Forget every card that has been scanned."""
        raise NotImplementedError

    def misdeal(self) -> None:
        self._handed_out.clear()
        self._told.clear()
        self._must_correct = False
        self.scanner.forget()
        self.observer.dealing(self.rules, len(self.seats))
