"""Declaring victory in a boxed game. The table checks what the rulebook prints, and the host decides."""

from dataclasses import dataclass

from controller.games.mercia.box import words
from controller.games.mercia.box.menus import BoxMenus, give, item
from controller.games.mercia.counting import CountingModerator
from controller.games.mercia.kit import DECK
from controller.moderating.decks import card_in, knows_deck
from controller.table.prompt import Option, Prompt, Reply, Style
from controller.wording.line import SILENCE, Line
from engine.events import Seat
from engine.mercia.box.commands import Command, EndGame, NameWinner, Overrule, Uphold
from engine.mercia.box.rules import printed_goal_met
from engine.mercia.box.view import BoxView
from engine.mercia.deck import CULTIST
from engine.messages import Message
from hardware import clock

OTHERS_MS = 8000
# Time for whoever is acting to sit back and close their eyes.
FREEZE_MS = 2000

_HOW_TO_DECLARE = Message(
    "To declare victory, hold Yes and No.",
    phones="This stops the game, and you must show your Secret. Only somebody who is awake may declare.",
)


@dataclass(frozen=True)
class Claim:
    """A declaration. `count` is the one that was running, or None if everybody was awake."""

    reply: Reply
    count: int | None = None


class Victory:
    def __init__(self, moderator: CountingModerator[BoxView], menus: BoxMenus) -> None:
        self._moderator, self._menus, self._store = moderator, menus, moderator.parts.store
        self._table, self._roster, self._display = moderator.table, moderator.roster, moderator.display
        # A declaration that has not been judged yet. It outlasts a pause.
        self.pending: Claim | None = None

    @property
    def can_scan(self) -> bool:
        return self._moderator.parts.reader.exists() and knows_deck(self._store.tags, DECK.id)

    def prompts(self) -> list[Prompt]:
        declare = Prompt(
            "declare",
            Style.BOTH,
            self._roster.all if self._roster.shared else tuple(self._undeclared()),
            title=Message("Declare victory"),
            text=_HOW_TO_DECLARE,
            button=Message("I have won"),
            aside=True,
        )
        scan = Prompt("declare-scan", Style.SCAN, accepts=lambda uid: bool(self._secret_of(uid)), aside=True)
        return [declare, scan] if self.can_scan else [declare]

    async def hear(self, claim: Claim | None) -> None:
        """Hear this declaration and any that follow it. With one that stands, the game ends."""
        table, moderator = self._table, self._moderator
        self.pending = claim
        self._display.set_status(Message("Somebody declares victory.") if claim else "")
        if table.night:
            await table.say(words.DECLARED_AT_NIGHT)
            await clock.sleep(FREEZE_MS)
            table.set_night(False)
            await table.say(words.EYES_OPEN)
        elif claim is not None:
            await table.say(words.DECLARED)
        moderator.show()
        await moderator.play.tell_news(moderator)
        if claim is not None:
            await self._judge(claim, first=True)
        while reply := await table.offer(
            words.ANYONE_ELSE,
            *self.prompts(),
            ms=moderator.pacing.for_any(OTHERS_MS),
            step=Message("Nobody else"),
        ):
            await self._judge(Claim(reply, claim.count if claim else None), first=False)
        self._display.set_status("")
        if moderator.public.declared:
            give(moderator.match, EndGame())
        else:
            await table.say(words.PLAY_ON)
            moderator.show()

    async def after_night_five(self) -> None:
        table, moderator = self._table, self._moderator
        if table.night:
            table.set_night(False)
            self._display.set_status(Message("The fifth night is over. Tell the table of each winner."))
            moderator.show()
            await table.say(words.TIME_IS_UP)
        while True:
            named = bool(moderator.public.declared)
            line, none = (words.WHO_ELSE_WON, words.NOBODY_ELSE) if named else (words.WHO_WON, words.NOBODY)
            title = Message("Who else has won?") if named else ""
            if not (seat := await self._menus.seat(line, self._undeclared(), none=none, title=title)):
                return give(moderator.match, EndGame())
            if seat in moderator.public.living:
                await self._settle(NameWinner(seat))
            else:
                await self._have_host_rule(seat, words.IS_DEAD(seat=seat), doubtful=True)

    async def _judge(self, claim: Claim, first: bool) -> None:
        self.pending = claim
        if seat := await self._claimant(claim, first):
            scanned = claim.reply.prompt.style is Style.SCAN
            secret = self._secret_of(str(claim.reply.value)) if scanned else await self._ask_secret(seat)
            against = self._objections(seat, secret, claim.count, first)
            await self._have_host_rule(seat, against or self._support(secret), bool(against), secret)
        self.pending = None

    async def _claimant(self, claim: Claim, first: bool) -> Seat:
        """Whoever has stopped a night must own up to it, so that nobody can do it for a free look."""
        reply, seat = claim.reply, claim.reply.seat
        # At night a shared phone lies open, for any of its players.
        by_anybody = self._roster.shared or (
            claim.count is not None and seat in self._roster.sharing.sharers()
        )
        if reply.prompt.style is Style.SCAN or (by_anybody and reply.prompt.style is Style.BOTH):
            way_out = SILENCE if first and claim.count is not None else None
            seat = await self._menus.seat(words.WHO_DECLARES, self._undeclared(), none=way_out)
        if seat not in self._undeclared():
            return 0
        self._moderator.set_status(Message("{who} declares victory, and shows their Secret."), seat)
        await self._table.say(words.DECLARES(seat=seat))
        return seat

    def _objections(self, seat: Seat, secret: str, count: int | None, first: bool) -> Line:
        """All that the table knows against a claim."""
        view, card = self._moderator.public, self._moderator.cards.secrets.get(secret)
        met = printed_goal_met(secret, view)
        against = words.FAILS[secret] if met is False else SILENCE
        if seat not in view.living:
            against += words.IS_DEAD(seat=seat)
        # A Courtesan may be awake on any count, and some cards win in their sleep when another does.
        must_be_awake = (first or met is not None) and view.villagers[seat] != "courtesan"
        if card and card.count and count not in (None, card.count) and must_be_awake:
            against += words.WAS_ASLEEP(count=card.count)
        return against

    def _support(self, secret: str) -> Line:
        if printed_goal_met(secret, self._moderator.public):
            return words.HOLDS
        return words.CULT_CHECK if secret == CULTIST else words.CANNOT_CHECK

    async def _have_host_rule(self, seat: Seat, finding: Line, doubtful: bool, secret: str = "") -> None:
        self._moderator.set_status(Message("The host is ruling on the claim of {who}."), seat)
        options = [Option("confirm", speech=words.CONFIRM), Option("overrule", speech=words.OVERRULE)]
        line = finding + words.HOST_DECIDES
        stands = await self._table.menu("victory", options, line, int(doubtful)) == "confirm"
        await self._settle(Uphold(seat, secret) if stands else Overrule(seat, secret))

    async def _ask_secret(self, seat: Seat) -> str:
        """A spoken list keeps to the Secrets of which the table has something to say."""
        cards = self._moderator.cards
        secrets = cards.secrets if self._roster.has_screens else sorted([CULTIST, *words.FAILS])
        options = [item(secret, words.SECRET(card=cards[secret].name)) for secret in secrets]
        line, none = words.SHOW_SECRET(seat=seat), words.ANOTHER_SECRET
        title = Message("Which is your Secret?")
        return str(await self._menus.pick("box-secret", line, options, (seat,), none, title=title))

    async def _settle(self, command: Command) -> None:
        """Give the rules the outcome of a claim, and tell the table."""
        moderator = self._moderator
        give(moderator.match, command)
        self.pending = None
        await moderator.play.tell_news(moderator)

    def _undeclared(self) -> list[Seat]:
        declared = self._moderator.public.declared
        return [seat for seat in self._moderator.match.game.present() if seat not in declared]

    def _secret_of(self, uid: str) -> str:
        card = card_in(DECK.id, self._store.tags.get(uid))
        return card if card in self._moderator.cards.secrets else ""
