"""One player's way to an accusation, a claim, or the use of a power by day."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from controller.games.werewolf import bot_words, words
from controller.games.werewolf.base import IDLE_MS, WerewolfBase
from controller.games.werewolf.slots import role_in
from controller.table.prompt import Option, Prompt, Reply, Style
from controller.wording import evening
from controller.wording.line import SILENCE, Line
from engine.events import Seat, Value
from engine.game import BACK, YES, Question
from engine.messages import Message, Text, for_phones, lines
from engine.werewolf.asides import CLAIM
from engine.werewolf.claims import Claim
from engine.werewolf.events import ClaimMade, PowerUsed
from hardware import clock

ASIDE: Final = "aside"
MENU: Final = "aside-menu"
ASK: Final = "ask-a-bot"
_POWER: Final = "use power"
# A menu on a screen may show a secret, so it is not left open for longer. Its player sees the time run.
_SCREEN_MS: Final = 40_000
# A spoken menu keeps others waiting, however often its cursor is moved.
_SPOKEN_MS: Final = 60_000
_BOT_IDLE_MS: Final = 3000
# So that bots cannot talk a day away.
_BOT_CLAIMS_A_DAY: Final = 2

_POWER_TITLE = Message("Use your card's power")
_GO_BACK = Message("Never mind")
_ASK_A_BOT = Message("Ask a bot")
_QUESTIONS_LEFT = Message(
    "It says aloud whom it suspects. You have {n} question left today.",
    plural="It says aloud whom it suspects. You have {n} questions left today.",
)
_HOW_TO_OPEN = Message(
    "Hold Yes and No together.", phones="Only you see the choices. Nothing happens until you confirm."
)


def _open_asides(moderator: WerewolfBase, seat: Seat) -> tuple[list[Question], Question | None]:
    """The powers that a seat could use now, which are secret, and its claim, if it may make one."""
    own = [each for each in moderator.game.questions if each.aside and seat in each.seats]
    return [each for each in own if each.kind != CLAIM], next((it for it in own if it.kind == CLAIM), None)


class SeatMenu:
    """Each menu gives the match the answer that it ends in, if it ends in one."""

    def __init__(self, moderator: WerewolfBase, seat: Seat) -> None:
        self._moderator, self._seat = moderator, seat
        self._on_screen = moderator.roster.has_private_menus(seat)
        self._powers, self._claim = _open_asides(moderator, seat)
        self._stretched = moderator.roster.pacing([seat]).stretched
        self._until = clock.now() + self._stretched(_SPOKEN_MS)

    async def accusation(self) -> None:
        """On a screen it holds nobody up, and so has no limit. The first accusation to be made stands."""
        moderator, seat, question = self._moderator, self._seat, self._moderator.game.questions[0]
        options = self._players(question.options_for(seat))
        prompt = Prompt(
            question.kind,
            Style.PICK,
            (seat,),
            options,
            Message("Accuse", phones="Whom do you accuse?"),
            Message("", phones="When you confirm, everybody is told."),
            secret=False,
            question=question,
        )
        if self._on_screen:
            return self._give(question, await self._reply_to(prompt, None))
        moderator.set_status(Message("{who} is choosing whom to accuse."), seat)
        keys = (
            SILENCE
            if seat in moderator.roster.bots
            else moderator.roster.how_to_pick(seat) + words.THINK_AGAIN
        )
        moderator.narrator.start(words.ACCUSER_CHOOSES(seat=seat) + keys)
        start = moderator.play.cursor_start(f"{question.kind} {seat}", len(options))
        reply = await self._reply_to(replace(prompt, start=start), self._stretched(IDLE_MS))
        if reply is None and not moderator.narrator.speaking:
            moderator.narrator.start(words.NO_ACCUSATION + words.HOW_TO_ACCUSE)
        return self._give(question, reply)

    async def bots_aside(self, question: Question) -> None:
        """A bot takes the rules' question as it is."""
        options = tuple(Option(value, str(value)) for value in question.options)
        prompt = Prompt(MENU, Style.PICK, (self._seat,), options, private=True, question=question)
        self._give(question, await self._reply_to(prompt, _BOT_IDLE_MS))

    async def question(self) -> None:
        """To a bot, which answers once the speaker is free."""
        talk, seat = self._moderator.bot_talk, self._seat
        keys = self._moderator.roster.how_to_pick(seat) + words.THINK_AGAIN
        title, text = (
            Message("Ask a bot", phones="Which bot do you ask?"),
            _QUESTIONS_LEFT(n=talk.questions_left(seat)),
        )
        if reply := await self._ask(
            title, self._players(talk.speakers), bot_words.WHICH_BOT + keys, for_phones("", text)
        ):
            talk.ask(seat, int(reply.value))

    async def aside(self, offer_power: bool, offer_question: bool) -> None:
        """Its first page is the same for every card, so it can be read aloud to a seat with no screen."""
        if (question := self._claim) is None and not offer_question:
            await self._use_power()
            return
        claims = [Claim.read(value) for value in question.options] if question else []
        # A claim about somebody is listed once, with 1 in the place of whom.
        kinds = dict.fromkeys(claim._replace(target=min(claim.target, 1)) for claim in claims)
        options = [Option(_POWER, Message("Use my power"), speech=words.USE_POWER)] * offer_power
        options += [Option(ASK, _ASK_A_BOT, speech=bot_words.I_ASK_A_BOT)] * offer_question
        options += [self._claim_option(kind) for kind in kinds]
        options.append(Option(BACK, _GO_BACK, speech=words.NEVER_MIND))
        line = words.WHAT_DO_YOU_SAY(seat=self._seat) + options[0].speech + evening.PICK_KEYS
        if (reply := await self._ask(Message("What do you say?"), options, line)) is None:
            return
        if reply.value == _POWER:
            await self._use_power()
        elif question is None or reply.value == ASK:
            await self.question()
        elif not (claim := Claim.read(reply.value)).target:
            self._give(question, reply)
        else:
            offered = [each.target for each in claims if each._replace(target=1) == claim]
            if reply := await self._ask_whom(Message("Who is it?"), offered, words.WHOM):
                self._give(question, reply, claim._replace(target=int(reply.value)).value)

    def _claim_option(self, claim: Claim) -> Option:
        roles = self._moderator.roles
        if not claim.role:
            return Option(claim.value, Message("I vouch for somebody"), speech=words.I_VOUCH)
        i_am = words.I_AM(role=role_in(roles, claim.role))
        if not claim.target:
            return Option(claim.value, claim.words(roles).but(is_label=True), speech=i_am)
        label = Message("{card}: I found a wolf") if claim.wolf else Message("{card}: I found no wolf")
        found = words.FOUND_A_WOLF if claim.wolf else words.FOUND_NO_WOLF
        return Option(claim.value, label(card=roles.named(claim.role)), speech=i_am + found)

    async def _use_power(self) -> None:
        back = Option(BACK, _GO_BACK)
        if not self._powers and self._on_screen:
            await self._ask(
                _POWER_TITLE, [back], text=Message("Your card has no power that you can use now.")
            )
        for question in self._powers:
            power = self._moderator.roles.powers[question.kind]
            if power.picks:
                reply = await self._ask_whom(Message(power.title), question.options, SILENCE)
            elif self._on_screen:
                options = [back, Option(YES, Message(power.yes_label))]
                reply = await self._ask(_POWER_TITLE, options, text=Message(power.title))
            else:
                reply = Reply(Prompt(MENU, Style.BOTH), self._seat, YES)  # Holding both keys has said it.
            if reply is not None:
                self._give(question, reply)
                return

    def _give(self, question: Question, reply: Reply | None, value: Value | None = None) -> None:
        if reply is not None:
            self._moderator.play.answer(question, reply, value)

    def _players(self, seats: Sequence[Value]) -> tuple[Option, ...]:
        # Where any seat has no screen the ring shows every pick that has places, a private one too.
        placed = not (self._on_screen and self._moderator.roster.ring_is_the_screen)
        return tuple(Option(seat, self._moderator.name(seat), seat * placed) for seat in map(int, seats))

    async def _ask_whom(self, title: Text, seats: Sequence[Value], lead: Line) -> Reply | None:
        keys = self._moderator.roster.how_to_pick(self._seat) + words.THINK_AGAIN
        return await self._ask(title, self._players(seats), lead + keys)

    async def _ask(
        self, title: Text, options: Sequence[Option], line: Line = SILENCE, text: Text = ""
    ) -> Reply | None:
        """`line` is for a seat with no screen."""
        prompt = Prompt(MENU, Style.PICK, (self._seat,), tuple(options), title, text)
        if self._on_screen:
            return await self._reply_to(
                replace(prompt, deadline=clock.now() + self._stretched(_SCREEN_MS)), None
            )
        self._moderator.narrator.start(line)
        return await self._reply_to(prompt, self._stretched(IDLE_MS))

    async def _reply_to(self, prompt: Prompt, idle_ms: int | None) -> Reply | None:
        """None if the player goes back, or the time runs out."""
        private, turn = prompt.private or self._on_screen, self._moderator.game.turn
        prompt = replace(prompt, private=private, back=BACK, reports_moves=True, turn=turn)
        reply = await self._moderator.table.ask_in_parallel(
            prompt, idle_ms, self._until if idle_ms else prompt.deadline
        )
        return None if reply is None or reply.value == BACK else reply


class AsideOffers:
    """Offers the menu in the running turn. It is the same for all, so no screen shows who has a power."""

    def __init__(self, moderator: WerewolfBase) -> None:
        self._moderator, self._turn, self._bots = moderator, moderator.game.turn, moderator.roster.bots

    @property
    def is_free_talk(self) -> bool:
        return self._turn is not None and self._turn.kind in ("nominate", "talk", "campaign")

    def hints(self) -> Line:
        """How to get at whatever is on offer."""
        line = words.POWER_HINT if self.power_is_possible() else SILENCE
        if not (self._moderator.game.state.options.claims and self._bots):
            return line
        return line + words.CLAIM_HINT + (bot_words.ASK_HINT if self._bots_can_be_asked() else SILENCE)

    def with_keys(self, text: Text) -> Text:
        """A pod shows one prompt at a time, so that one's text must mention the other."""
        if not self._moderator.game.state.options.claims:
            keys = Message("Both keys: your power.") if self.power_is_possible() else ""
        elif self.power_is_possible():
            keys = Message("Both keys: power, claim.")
        else:
            keys = Message("Both keys: make a claim.")
        if self._bots_can_be_asked():
            has_power = self.power_is_possible()
            keys = Message("Both keys: more choices.") if has_power else Message("Both keys: ask, claim.")
        return for_phones(lines(text, keys), text)

    def offers_to(self, seat: Seat) -> list[Prompt]:
        """Keys have one way into the menu. A phone has room for a button that asks a bot."""
        if seat in self._bots:
            return list(filter(None, [self._offer_to_bot(seat)]))
        ask = Prompt(
            ASK, Style.KEYS, (seat,), (Option(YES, _ASK_A_BOT),), _ASK_A_BOT, private=True, aside=True
        )
        has_button = self._may_ask(seat) and not self.asks_in_menu(seat)
        return [*filter(None, [self._offer_to_person(seat)]), *[ask] * has_button]

    def asks_in_menu(self, seat: Seat) -> bool:
        return self._may_ask(seat) and self._moderator.roster.menu_takes_keys(seat)

    def _may_ask(self, seat: Seat) -> bool:
        return self.is_free_talk and self._moderator.bot_talk.questions_left(seat) > 0

    def _bots_can_be_asked(self) -> bool:
        return any(map(self._moderator.bot_talk.questions_left, self._moderator.public.living))

    def _offer_to_person(self, seat: Seat) -> Prompt | None:
        power, claim = self.offers_power(seat), _open_asides(self._moderator, seat)[1] is not None
        asks = self.asks_in_menu(seat)
        if not (power or claim or asks):
            return None
        one = _POWER_TITLE if power else Message("Make a claim")
        title = Message("Use a power, or make a claim") if power and claim else one
        if asks:
            title = (
                Message("Use a power, ask a bot, or claim")
                if power
                else Message("Ask a bot, or make a claim")
            )
        text, button = _HOW_TO_OPEN, Message("See my choices")
        return Prompt(ASIDE, Style.BOTH, (seat,), (), title, text, private=True, button=button, aside=True)

    def _offer_to_bot(self, seat: Seat) -> Prompt | None:
        """A bot has one thing on offer at a time, its power first."""
        questions, claim = _open_asides(self._moderator, seat)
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

    def offers_power(self, seat: Seat) -> bool:
        """Nobody else knows of a card that a human moderator has given, so its holder alone is offered it."""
        return self.power_is_possible() or bool(_open_asides(self._moderator, seat)[0])

    def power_is_possible(self) -> bool:
        """Going by public facts alone."""
        view, accused = self._moderator.public, self._turn is not None and self._turn.seat
        plan = self._moderator.game.plan
        if not plan.day_powers:
            return False
        used = [event.power for event in view.told if isinstance(event, PowerUsed)]
        dead = [card for seat, card in view.shown.items() if seat not in view.living]
        copiers = sum(view.roles[card].takes_any_card and card not in dead for card in view.deck)
        return any(
            (power.any_time or not accused)
            and dead.count(role) < (copies := max(1, view.deck.count(role)) + copiers)
            and not 0 < power.uses * copies <= used.count(power.id)
            for role, power in plan.day_powers
            if view.roles[role] in plan.declared
        )
