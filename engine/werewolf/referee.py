"""Deaths and the end: one queue of deaths, then changes of role, then one check."""

from collections.abc import Callable, Container, Sequence
from typing import Any, TypeVar

from engine.chance import Chance
from engine.events import EVERYONE, NOBODY, Died, Ended, Seat, Value
from engine.game import PASS, YES, Game, without
from engine.werewolf.catalogue import SHERIFF, Roles
from engine.werewolf.day_step import DayStep
from engine.werewolf.events import RoleFailed
from engine.werewolf.moot import Moot
from engine.werewolf.office import Office
from engine.werewolf.plan import DeckPlan
from engine.werewolf.role import Call, Power, Role
from engine.werewolf.sides import LOVERS, NO_SIDE, VILLAGE, WOLVES, Side
from engine.werewolf.state import Options, WerewolfState

T = TypeVar("T")


def offices_in(roles: Roles, options: Options, deck: Container[str]) -> list[Office]:
    """A pack's office that takes the Sheriff's place also follows the option."""
    brought = [office for office in roles.offices.values() if not office.role or office.role in deck]
    return [office for office in brought if options.sheriff or office.id != SHERIFF.id]


class Referee(Game[WerewolfState]):
    def __init__(self, state: WerewolfState, chance: Chance, roles: Roles, plan: DeckPlan) -> None:
        super().__init__(state, chance)
        self.roles, self.plan = roles, plan
        self.moot = Moot(state, plan.roles, roles.extra_votes, chance, self.emit)
        # Who has woken for the call that is running. This is secret.
        self.awake: tuple[Seat, ...] = ()
        # How many picks every player makes in the round that is running. This is public.
        self.picks_each = 0
        # The calls of the night that is running. These are public.
        self.calls_tonight: Sequence[Call] = ()

    def plan_again(self) -> None:
        """After a ruling, or once a card has come from outside the deck, the plan is this game's own."""
        state = self.state
        self.plan = DeckPlan(state.deck, self.roles, state.brought, state.dealt + state.spare)

    def allow_for_taken_cards(self) -> None:
        """One that no card of the deck could become is called from the next night, as a moderator's is."""
        state = self.state
        if new := [card for card in state.taken.values() if self.roles[card] not in self.plan.in_play]:
            state.deck, state.brought = state.deck or self.plan.deck, (*state.brought, *new)
            self.plan_again()

    @property
    def offices(self) -> list[Office]:
        """Those that this game has."""
        return offices_in(self.roles, self.state.options, self.plan.counts)

    def votes_of(self, seat: Seat) -> int:
        """How often the player's vote on a hanging counts."""
        held = [self.roles.offices[id] for id, holder in self.state.offices.items() if holder == seat]
        return self.state.votes.get(seat, 1) + sum(office.extra_votes for office in held)

    @property
    def new_cards(self) -> set[str]:
        """The cards that a human moderator has given since the last night, and that are still held."""
        state = self.state
        return {state.dealt[seat - 1] for seat in state.newcomers}

    # Running a role's code.

    def run(
        self, part: Power | Side | DayStep | Office, hook: Callable[..., T], otherwise: T, *arguments: Any
    ) -> T:
        """If a role's code raises, what it was doing comes to nothing, and the game goes on."""
        self.moot.acting = part.id
        try:
            return hook(self.moot, *arguments)
        except Exception as error:
            self.report(part, error)
            return otherwise

    def report(self, part: Power | Side | DayStep | Office, error: Exception) -> None:
        card = part.id if isinstance(part, Side) else part.role or part.id
        self.emit(RoleFailed(NOBODY, card, self.note_card_failure(error)))

    def choices(self, power: Power, me: Seat) -> tuple[Value, ...]:
        """What `me` may answer, or nothing if the power cannot be used now."""
        moot = self.moot
        options: tuple[Value, ...] = (YES,)
        try:
            if power.uses and moot.used(me, power.id) >= power.uses:
                return ()
            if "offered" in power.hooks and not power.offered(moot, me):
                return ()
            if power.cards_offered:
                options = self._cards_on_offer(power, me)
            elif power.picks:
                targets = power.targets(moot, me)  # The default ones are alive and in order already.
                options = moot.living_among(targets) if "targets" in power.hooks else tuple(targets)
        except Exception as error:
            self.report(power, error)
            return ()
        if len(options) < (power.fewest_picks or power.picks):
            return ()
        return (*options, PASS) if power.optional and not self.must_pick(power, me) else options

    def _cards_on_offer(self, power: Power, me: Seat) -> tuple[str, ...]:
        cards = dict.fromkeys(self.moot.role_named(card).id for card in power.cards_to_pick(self.moot, me))
        return tuple(cards)[: power.cards_offered]

    def must_pick(self, power: Power, me: Seat) -> bool:
        return "is_compulsory" in power.hooks and self.run(power, power.is_compulsory, False, me)

    def use(self, power: Power, me: Seat, targets: tuple[Value, ...]) -> None:
        if power.uses:
            self.moot.count_use(me, power.id)
        # As `run` does. Passing the targets on through it would be slow.
        self.moot.acting = power.id
        try:
            power.act(self.moot, me, *targets)
        except Exception as error:
            self.report(power, error)

    def holders(self, hook: str, seats: Sequence[Seat]) -> Sequence[tuple[Role, Seat]]:
        """Those of `seats` whose role has this hook, in the catalogue's order."""
        roles = self.plan.hooked[hook]
        return [(role, seat) for role in roles for seat in seats if self.state.cards[seat - 1] == role.id]

    # Deaths.

    def kill(self, seat: Seat, cause: str, true_causes: tuple[str, ...] = ()) -> None:
        """`cause` is what the table is told. What follows from the death waits for `settle`."""
        state = self.state
        role = self.plan.roles[state.cards[seat - 1]]
        reveal = state.options.reveal
        shown = role.shown_at_death or reveal == "all" or (reveal == "hanged" and cause != "night")
        card = role.id if shown else ""
        state.living = without(state.living, seat)
        if role.wolf:
            state.wolves = without(state.wolves, seat)
        state.causes[seat] = true_causes or (cause,)
        state.dead += (card,)
        self.emit(Died(EVERYONE, seat, cause, card))
        if cause != "left":
            state.lately += (card,)
            if state.options.last_words:
                state.last_words += (seat,)
            if "dies" in role.hooks:
                self.run(role, role.dies, None, seat)
            for power in self.roles.last_acts[role.id]:
                state.last_acts += ((seat, power),)

    def settle(self) -> None:
        """Let deaths run their course. A last act takes a turn, so it ends this, and calls it again."""
        state, moot = self.state, self.moot
        while not moot.winner:
            if (moot.doomed or state.lovers) and (death := self._next_death()):
                self.kill(*death)
            elif state.last_acts and self._last_act_waits():
                return
            elif not (self.plan.hooked["changes"] and self._changes_lead_on()):
                break
        if state.taken:
            self.allow_for_taken_cards()
        if moot.winner or self._could_be_over():
            self.check_end()
        if state.news_is_due and not self.over:
            self._give_morning_news()

    def _changes_lead_on(self) -> bool:
        """Let roles change. A card that is taken may change in its turn, and a pack's change may kill."""
        taken = dict(self.state.taken)
        for role, seat in self.holders("changes", self.state.living):
            self.run(role, role.changes, None, seat)
            if self.state.taken != taken:
                return True
        return bool(self.moot.doomed)

    def _give_morning_news(self) -> None:
        state = self.state
        state.news_is_due = False
        # The next night's facts, since they allow for all who have died so far.
        public = self.plan.public(state.round + 1, True, state.dead, state.lately)
        for role in self.plan.hooked["morning_news"]:
            self.run(role, role.morning_news, None, public)
        self.settle()

    def _next_death(self) -> tuple[Seat, str] | None:
        state, doomed = self.state, self.moot.doomed
        while doomed:
            if (death := doomed.pop(0))[0] in state.living:
                return death
        for lover, beloved in (state.lovers, state.lovers[::-1]) if state.lovers != state.parted else ():
            if lover in state.living and state.causes.get(beloved, ("left",)) != ("left",):
                return lover, "grief"
        return None

    def _last_act_waits(self) -> bool:
        state = self.state
        while state.last_acts:
            seat, power = state.last_acts[0]
            if self.choices(self.roles.powers[power], seat):
                return True
            state.last_acts = state.last_acts[1:]
        return False

    # The end.

    def _could_be_over(self) -> bool:
        """Not while some wolves live, but fewer than half, unless the game has other rules for its end."""
        state = self.state
        if self.plan.sides or self.plan.hooked["plays_on"] or state.options.wolves_win == "all":
            return True
        return not 0 < 2 * len(state.wolves) < len(state.living)

    def check_end(self) -> None:
        if (verdict := self._verdict()) is None:
            return
        state, (reason, winners) = self.state, verdict
        for role, seat in self.holders("also_wins", self.moot.seats) if self.plan.hooked["also_wins"] else ():
            if seat not in winners and self.run(role, role.also_wins, False, seat):
                winners = tuple(sorted((*winners, seat)))
        state.winners, state.last_acts, state.last_words = winners, (), ()
        self.emit(Ended(EVERYONE, winners, reason, state.cards))

    def _verdict(self) -> tuple[str, tuple[Seat, ...]] | None:
        """The first line that holds decides."""
        state, moot = self.state, self.moot
        if moot.winner:
            return state.cards[moot.winner - 1], (moot.winner,)
        if not state.living:
            return NO_SIDE.id, ()
        if state.lovers and (winners := LOVERS.winners(moot)):
            return LOVERS.id, winners
        for side in self.plan.sides:
            if winners := self.run(side, side.winners, None):
                return side.id, winners
        for role, seat in self.holders("plays_on", state.living) if self.plan.hooked["plays_on"] else ():
            if len(state.living) > 2 and self.run(role, role.plays_on, False, seat):
                return None
        if VILLAGE.wins(moot):
            return VILLAGE.id, moot.members(VILLAGE.id)
        return (WOLVES.id, moot.members(WOLVES.id)) if WOLVES.wins(moot) else None
